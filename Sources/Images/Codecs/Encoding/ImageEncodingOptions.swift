/// How to turn pixels into a file. Each format reads the options that concern it.
public struct ImageEncodingOptions: Hashable, Sendable {
    /// How to write a `.pvr` texture.
    public struct PVRTC: Hashable, Sendable {
        /// 2 or 4.
        public var bitsPerPixel: Int = 4
        /// Whether to write the legacy header rather than version 3.
        public var usesLegacyHeader: Bool = false
        /// Whether to add every smaller level, down to one pixel.
        public var includesMipmaps: Bool = false
        /// Whether to extend the image, at the right and bottom, to the square power of two that the format needs.
        public var padsToSquare: Bool = false
    }

    /// From 0 to 1, for JPEG, JPNG, WebP and JPEG 2000. At 1, the last two are lossless.
    public var quality: Double
    /// From 0 to 12, for PNG and TIFF: higher is smaller and slower, with the same pixels.
    public var compressionLevel: Int = 5
    /// How many times an animation plays; 0 means for ever.
    public var loopCount: Int = 0
    /// How to write a `.pvr` texture.
    public var pvrtc: PVRTC = PVRTC()

    /// Makes options with the given quality.
    public init(quality: Double = 0.85) { self.quality = quality }

    /// The quality from 1 to 100.
    var percentQuality: Int { quality > 0.01 ? Int((min(quality, 1) * 100).rounded()) : 1 }
}
