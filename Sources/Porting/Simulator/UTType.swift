/// A kind of image, which Apple's systems have in UniformTypeIdentifiers. Other kinds conform only to themselves.
public struct UTType: Hashable, Sendable {
    /// Any image.
    public static let image: UTType = UTType(known: "public.image")
    /// A PNG file.
    public static let png: UTType = UTType(known: kUTTypePNG)
    /// A JPEG file.
    public static let jpeg: UTType = UTType(known: kUTTypeJPEG)
    /// A GIF file.
    public static let gif: UTType = UTType(known: kUTTypeGIF)
    /// A TIFF file.
    public static let tiff: UTType = UTType(known: kUTTypeTIFF)

    /// Such as `public.png`.
    public let identifier: String

    /// Nil for an empty identifier.
    public init?(_ identifier: String) {
        guard !identifier.isEmpty else { return nil }
        self.identifier = identifier
    }

    private init(known identifier: String) { self.identifier = identifier }

    /// Whether this is that type, or a format that Acetate reads and that type is `image`.
    public func conforms(to type: UTType) -> Bool {
        type == self || (type == .image && ImageFormat.allCases.contains { $0.typeIdentifier == identifier })
    }
}
