import AcetateVideoKernels

/// How a stream's pixels become the compositor's: what ffmpeg does to them, and what is left to do here.
///
/// The curves of BT.709 and BT.601 are taken as sRGB's, as browsers do, so that footage keeps its levels.
struct FootageColor {
    /// ffprobe's name for each matrix, with the one that ffmpeg's scaler knows, and its shares of red and blue.
    private static let matrices: [String: (name: String, red: Double, blue: Double)] = [
        "bt709": ("bt709", 0.2126, 0.0722), "smpte170m": ("bt601", 0.299, 0.114), "bt470bg": ("bt601", 0.299, 0.114),
        "fcc": ("fcc", 0.3, 0.11), "smpte240m": ("smpte240m", 0.212, 0.087), "bt2020nc": ("bt2020", 0.2627, 0.0593),
    ]
    private static let highRangeCurves: [String?] = ["arib-std-b67", "smpte2084"]
    private static let widePrimaries: [String?] = ["bt2020", "smpte431", "smpte432"]

    let filters: String
    /// Set if frames arrive as 4:2:0, which is less than half the bytes. Otherwise they are BGRA with straight alpha.
    let matrix: YCbCrMatrix?

    init(_ stream: MediaFile.Stream, width: Int, height: Int) {
        // Players guess an absent tag from the size.
        let isHighDefinition: Bool = (stream.width ?? 0) >= 1_280 || (stream.height ?? 0) > 576
        let tagged: (name: String, red: Double, blue: Double)? = stream.colorSpace.flatMap { Self.matrices[$0] }
        let (name, red, blue): (String, Double, Double) =
            tagged ?? (isHighDefinition ? ("bt709", 0.2126, 0.0722) : ("bt601", 0.299, 0.114))
        let isFullRange: Bool = stream.colorRange == "pc" || stream.pixFmt?.hasPrefix("yuvj") == true
        let range: String = isFullRange ? "pc" : "tv"
        let scale: String = "scale=\(width):\(height):in_range=\(range):in_color_matrix=\(name)"
        let toRGB: String = scale + ":flags=bicubic+accurate_rnd+full_chroma_int"
        let isHighRange: Bool = Self.highRangeCurves.contains(stream.colorTransfer)
        if isHighRange || Self.widePrimaries.contains(stream.colorPrimaries) {
            // Diffuse white is 203 nits (BT.2408). Mobius leaves the middle tones alone, and rolls off what is brighter.
            let curve: String = isHighRange ? stream.colorTransfer ?? "" : "iec61966-2-1"
            let primaries: String =
                Self.widePrimaries.contains(stream.colorPrimaries) ? stream.colorPrimaries ?? "" : "bt2020"
            filters = [
                toRGB, "format=gbrp16le", "setparams=range=pc:color_primaries=\(primaries):color_trc=\(curve)",
                "zscale=t=linear:npl=203", "format=gbrpf32le", "zscale=p=bt709",
                isHighRange ? "tonemap=mobius:param=0.6:desat=0:peak=5" : "null", "zscale=t=iec61966-2-1",
                "format=gbrp",
                "format=bgra",
            ].joined(separator: ",")
            matrix = nil
        } else if ["yuv420p", "yuvj420p"].contains(stream.pixFmt), !stream.hasSeparateAlpha {
            filters = scale + ":out_range=\(range):out_color_matrix=\(name),format=yuv420p"
            matrix = YCbCrMatrix(red: red, blue: blue, isFullRange: isFullRange)
        } else {
            filters = toRGB + ",format=bgra"
            matrix = nil
        }
    }
}

extension MediaFile.Stream {
    /// WebM keeps alpha beside the frames, where only libvpx looks for it.
    var hasSeparateAlpha: Bool { tag("alpha_mode") == "1" && ["vp8", "vp9"].contains(codecName) }
}
