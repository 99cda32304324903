import AcetateCodecs

/// The options of `acetate image`.
struct ImageOptions: Sendable {
    private static let maxSize: Option<Int> = .integer(
        "max-size", in: 1...Bitmap.largestSide, help: "Shrink until no side is longer than this.")
    private static let quality: Option<Double> = .number(
        "quality", "Q", in: 0...100,
        help:
            "For lossy formats, from 2 to 100 or as a fraction up to 1; 85 by default. The highest makes WebP and JPEG 2000 lossless."
    )
    private static let writable: [String] = ImageFormat.allCases.filter(\.isWritable).map { $0.pathExtensions[0] }
    private static let format: Option<ImageFormat> = Option(
        "format", "FORMAT",
        help: "What to write, whatever the extension. A folder's images otherwise keep their formats.",
        expecting: "one of " + writable.joined(separator: ", "), completion: .words(writable)
    ) { (ImageFormat(pathExtension: $0) ?? ImageFormat(rawValue: $0)).flatMap { $0.isWritable ? $0 : nil } }
    private static let pixelLimit: Option<Int> = .integer(
        "pixel-limit", in: 1...Bitmap.largestArea,
        help: "Refuse an image with more pixels than this; \(ImageDecodingOptions.defaultPixelLimit) by default.")
    private static let twoBits: Option<Bool> = .flag("pvr-2bpp", help: "Write PVRTC at 2 bits a pixel instead of 4.")
    private static let legacy: Option<Bool> = .flag(
        "pvr-legacy", help: "Write the legacy .pvr header instead of version 3.")
    private static let mipmaps: Option<Bool> = .flag("pvr-mipmaps", help: "Add mipmaps to a .pvr file.")
    private static let pad: Option<Bool> = .flag("pvr-pad", help: "Pad to the square power of two that PVRTC needs.")

    static let all: [OptionSyntax] = [
        maxSize.syntax, quality.syntax, format.syntax, pixelLimit.syntax, twoBits.syntax, legacy.syntax, mipmaps.syntax,
        pad.syntax,
    ]

    let format: ImageFormat?
    private(set) var decoding: ImageDecodingOptions = ImageDecodingOptions()
    private(set) var encoding: ImageEncodingOptions = ImageEncodingOptions()

    init(_ arguments: Arguments) throws {
        format = try arguments.value(of: Self.format)
        if let side = try arguments.value(of: Self.maxSize) { decoding.scaling = .fit(side) }
        if let limit = try arguments.value(of: Self.pixelLimit) { decoding.pixelLimit = limit }
        if let quality = try arguments.value(of: Self.quality) {
            encoding.quality = quality > 1 ? quality / 100 : quality
        }
        encoding.pvrtc.bitsPerPixel = arguments.has(Self.twoBits) ? 2 : 4
        encoding.pvrtc.usesLegacyHeader = arguments.has(Self.legacy)
        encoding.pvrtc.includesMipmaps = arguments.has(Self.mipmaps)
        encoding.pvrtc.padsToSquare = arguments.has(Self.pad)
    }
}
