/// Reads one file of one format. Everything that formats have in common, from limits to orientation, is `ImageFile`'s.
protocol ImageDecoder: Sendable {
    static func recognizes(_ bytes: Bytes) -> Bool

    /// Reads the header, and no pixels.
    init(_ bytes: Bytes) throws

    var properties: ImageProperties { get }

    /// For formats whose pages differ from one another.
    func properties(ofFrame index: Int) -> ImageProperties

    /// Whether the file is known to end early, as far as can be told without decoding.
    var isTruncated: Bool { get }

    /// Where each frame goes, if frames are patches on a canvas; otherwise empty.
    var patches: [FramePatch] { get }

    /// The stored pixels of a frame or patch. A decoder that can save work by it may shrink them, down to `minimum`.
    func decode(frame index: Int, minimum: ImageSize) throws -> Raster

    /// The frame in sRGB, where converting it after it is cut to 8 bits would leave bands; otherwise nil.
    func decodeConverted(frame index: Int) throws -> Raster?
}

extension ImageDecoder {
    func properties(ofFrame index: Int) -> ImageProperties { properties }
    var isTruncated: Bool { false }
    var patches: [FramePatch] { [] }
    func decodeConverted(frame index: Int) throws -> Raster? { nil }
}

/// Pixels as a decoder leaves them, four bytes each.
struct Raster {
    enum Layout {
        /// The compositor's format, with every alpha 255.
        case opaque
        /// The compositor's format.
        case premultiplied
        /// The compositor's byte order, not yet multiplied by alpha.
        case straight
        /// Bytes C, M, Y, K, in which 255 means no ink.
        case invertedCMYK
    }

    var bitmap: Bitmap
    var layout: Layout
    /// The picture's exact size, if shrinking has left the last column or row only partly covered.
    var extent: CGSize?
}
