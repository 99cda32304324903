import AcetateVideoKernels

/// What ffmpeg is given for a format, and told to do with it.
struct Codec {
    /// GIF counts in hundredths of a second, and readers show a frame that lasts one of them for ten.
    private static let fastestGIF: Double = 50
    /// The sRGB curve is passed through and tagged. From version 7.1, the frames' tags override the options.
    private static let colorTags: [String] = [
        "-vf", "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
    ]

    let layout: PackedFrame.Layout
    /// Lower than the clip's if frames must be left out.
    let rate: FrameRate
    let arguments: [String]
    let soundArguments: [String]

    /// Nil for the formats that ffmpeg does not write.
    init?(_ format: ClipFormat, framesPerSecond: Double, options: ExportOptions) {
        let loss: Double = 1 - (options.quality ?? 0.75)
        func level(_ value: Double) -> String { "\(Int(value.rounded()))" }
        rate = FrameRate(format == .gif ? min(framesPerSecond, Self.fastestGIF) : framesPerSecond)
        switch format {
        case .mp4:
            layout = .yuv420p
            // Without this, x264 may fit the stream's header to the frames, and parts could not share one.
            let stitching: [String] = options.part == nil ? [] : ["-x264-params", "stitchable=1"]
            arguments =
                Self.colorTags + stitching + ["-chroma_sample_location", "center", "-c:v", "libx264"]
                + ["-preset", options.preset.rawValue, "-crf", level(8 + 40 * loss)]
            soundArguments = ["-c:a", "aac", "-b:a", "192k"]
        case .webm:
            layout = options.keepsAlpha ? .yuva420p : .yuv420p
            let haste: Int = options.preset.choose(from: [8, 6, 5, 4, 3, 2, 2, 1, 0])
            arguments =
                Self.colorTags + ["-chroma_sample_location", "center", "-c:v", "libvpx-vp9", "-row-mt", "1"]
                + ["-b:v", "0", "-crf", level(14 + 48 * loss), "-cpu-used", "\(haste)"]
                + (haste > 5 ? ["-deadline", "realtime"] : [])
            soundArguments = ["-c:a", "libopus", "-b:a", "160k"]
        case .mov:
            layout = .yuva444p10le
            // A fixed quantiser spares the search for one in each slice, and eight bits hold all of our alpha.
            arguments =
                Self.colorTags + ["-c:v", "prores_ks", "-profile:v", "4444", "-alpha_bits", "8"]
                + ["-qscale:v", level(1 + 30 * loss * loss)]
            soundArguments = ["-c:a", "pcm_s24le"]
        case .gif:
            layout = .bgr0
            // One palette for the whole clip would keep every frame in memory until the end.
            let palettes: String = "format=rgb24,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"
            arguments = ["-vf", palettes + ":dither=bayer:bayer_scale=4", "-loop", "0"]
            soundArguments = []
        case .apng, .webp: return nil
        }
    }
}
