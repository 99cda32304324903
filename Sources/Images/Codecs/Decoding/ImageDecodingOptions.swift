/// How to turn a file into pixels.
public struct ImageDecodingOptions: Hashable, Sendable {
    /// When the work is done.
    public enum Timing: Sendable {
        /// Before the call returns, so that drawing never waits and every fault is thrown.
        case immediate
        /// When the pixels are first needed. Damage that is found only then leaves the image transparent.
        case deferred
    }

    /// The default for `pixelLimit`: 16,384 squared, which takes 1 GiB once decoded.
    public static let defaultPixelLimit: Int = 1 << 28

    /// How far to shrink the upright image.
    public var scaling: ImageScaling
    /// When the work is done.
    public var timing: Timing
    /// An image whose header declares more pixels than this is refused, whatever `scaling` says.
    public var pixelLimit: Int
    /// Whether to turn the image upright; true by default.
    public var appliesOrientation: Bool = true
    /// Whether to convert to sRGB from an embedded profile, or from a PNG's gamma and primaries.
    public var appliesColorProfile: Bool = true
    /// Takes a texture's colour as already multiplied by alpha, for containers that cannot say so.
    public var assumesPremultipliedTextures: Bool = false
    /// Whether a decode that is stopped returns at once, and leaves a library's call to end on another thread.
    package var mayAbandonWork: Bool = true

    /// By default an image is decoded at once and at full size.
    public init(scaling: ImageScaling = .original, timing: Timing = .immediate, pixelLimit: Int = defaultPixelLimit) {
        self.scaling = scaling
        self.timing = timing
        self.pixelLimit = pixelLimit
    }

    func check(_ size: ImageSize) throws {
        guard size.width > 0, size.height > 0 else { throw ImageError(.damaged, "its size is \(size)") }
        guard size.width <= pixelLimit / size.height else {
            throw ImageError(.tooLarge, "\(size) is over the limit of \(pixelLimit) pixels")
        }
        guard max(size.width, size.height) <= Bitmap.largestSide else {
            throw ImageError(.tooLarge, "\(size) is over the limit of \(Bitmap.largestSide) pixels a side")
        }
    }
}
