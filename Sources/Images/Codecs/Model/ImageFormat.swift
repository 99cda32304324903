/// A kind of image file.
public enum ImageFormat: String, CaseIterable, Sendable {
    /// PNG, including animated PNG and, for reading, Apple's CgBI variant.
    case png
    case jpeg
    /// JPEG colour followed by a PNG alpha mask, in one file.
    case jpng
    case gif
    case webp
    case tiff
    case jpeg2000
    case avif
    case heic
    /// PowerVR textures, in the legacy or the version 3 container.
    case pvr
    /// Khronos textures, version 1 or 2.
    case ktx
    /// One ASTC texture, as Arm's encoder writes it.
    case astc

    /// The format that a file name's extension stands for, in any letter case.
    public init?(pathExtension: String) {
        let wanted: String = pathExtension.lowercased()
        guard let format = Self.allCases.first(where: { $0.pathExtensions.contains(wanted) }) else { return nil }
        self = format
    }

    /// The extensions in use, the usual one first.
    public var pathExtensions: [String] {
        switch self {
        case .png: ["png", "apng"]
        case .jpeg: ["jpg", "jpeg", "jpe", "jfif"]
        case .tiff: ["tiff", "tif"]
        case .jpeg2000: ["jp2", "j2k", "jpf", "jpx"]
        case .heic: ["heic", "heif"]
        case .ktx: ["ktx", "ktx2"]
        case .jpng, .gif, .webp, .avif, .pvr, .astc: [rawValue]
        }
    }

    /// The name to show to people.
    public var name: String {
        switch self {
        case .webp: "WebP"
        case .jpeg2000: "JPEG 2000"
        default: rawValue.uppercased()
        }
    }

    /// Whether Acetate writes this format as well as reading it.
    public var isWritable: Bool { encoder != nil }

    /// Whether a written file can hold several frames.
    public var holdsSeveralFrames: Bool { [.png, .gif, .webp, .tiff].contains(self) }
}
