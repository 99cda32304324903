/// Pixels that are made only when they are first needed, such as those of a compressed file.
package protocol DeferredPixels: Sendable {
    var width: Int { get }
    var height: Int { get }
    var hasAlpha: Bool { get }
    /// Whether the source has one colour component.
    var isGray: Bool { get }
    /// Whether a context that draws the image leaves the decoded pixels with it.
    var isWorthCaching: Bool { get }
    /// A PNG, JPEG or WebP file that gives these pixels when it is loaded in the default way.
    var commonFile: Data? { get }
    func decode() throws -> Bitmap
    /// The samples as they are stored, without the conversion from their own colour space.
    func decodeUnconverted() throws -> Bitmap
}

extension DeferredPixels {
    package var isGray: Bool { false }
    package var isWorthCaching: Bool { true }
    package var commonFile: Data? { nil }
    package func decodeUnconverted() throws -> Bitmap { try decode() }
}

/// An immutable picture. Layers and contexts that are given the same image share its memory.
public final class CGImage: Hashable, Sendable {
    package enum Decoding {
        case pending, failed
        case done(Bitmap)
    }

    /// The width in pixels.
    public let width: Int
    /// The height in pixels.
    public let height: Int
    /// Whether a context smooths the image when it enlarges it at the default quality.
    public let shouldInterpolate: Bool
    let layout: PixelLayout
    package let deferred: (any DeferredPixels)?
    private let plain: Bitmap?
    private let decoding: Locked<Decoding> = Locked(.pending)

    /// Shares `bitmap`, which must not change while the image lives.
    package convenience init(bitmap: Bitmap) { self.init(bitmap: bitmap, presentedAs: .native) }

    /// `layout` is how the image's data provider gives the pixels. Its colours must be sRGB.
    init(bitmap: Bitmap, presentedAs layout: PixelLayout, shouldInterpolate: Bool = true) {
        width = bitmap.width
        height = bitmap.height
        plain = bitmap
        deferred = nil
        self.layout = layout
        self.shouldInterpolate = shouldInterpolate
    }

    package init(deferred: any DeferredPixels, shouldInterpolate: Bool = true) {
        width = deferred.width
        height = deferred.height
        plain = nil
        self.deferred = deferred
        layout = (deferred as? RawPixels)?.layout ?? .decoded(hasAlpha: deferred.hasAlpha, isGray: deferred.isGray)
        self.shouldInterpolate = shouldInterpolate
    }

    /// The pixels in the compositor's format, decoded on first use; nil if that fails.
    package var bitmap: Bitmap? { plain ?? decodedBitmap() }

    /// The same, without keeping pixels that are not worth it.
    var bitmapForDrawing: Bitmap? {
        guard let deferred, !deferred.isWorthCaching, !isDecoded else { return bitmap }
        return try? deferred.decode()
    }

    /// The pixels, if having them takes no work.
    package var decodingSoFar: Decoding { plain.map(Decoding.done) ?? decoding.withLock { $0 } }

    package var isDecoded: Bool {
        plain != nil || decoding.withLock { if case .done = $0 { true } else { false } }
    }

    package func shows(_ pixels: Bitmap) -> Bool { isDecoded && bitmap === pixels }

    /// Frees a deferred image's pixels once nobody else holds them. They are decoded again when needed.
    package func discardDecodedPixels() { decoding.withLock { $0 = .pending } }

    private func decodedBitmap() -> Bitmap? {
        decoding.withLock { state in
            if case .pending = state {
                // Decoding that was only stopped may be tried again.
                state = (try? deferred?.decode()).map(Decoding.done) ?? (StopCondition.isMet ? .pending : .failed)
            }
            guard case .done(let bitmap) = state else { return nil }
            return bitmap
        }
    }

    /// An image equals only itself.
    public static func == (first: CGImage, second: CGImage) -> Bool { first === second }

    /// Hashes the image's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
