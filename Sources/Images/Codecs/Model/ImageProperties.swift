import Foundation

/// What a file's header says, without any pixel being decoded.
public struct ImageProperties: Sendable {
    /// The channels that the file stores.
    public enum ColorModel: String, Sendable {
        case gray = "Gray"
        case rgb = "RGB"
        case cmyk = "CMYK"
    }

    /// The format, as recognised from the content.
    public internal(set) var format: ImageFormat
    /// The size before `orientation` is applied.
    public internal(set) var storedSize: ImageSize
    /// How the stored pixels must be turned.
    public internal(set) var orientation: CGImagePropertyOrientation = .up
    /// Whether the file can hold transparency. Its pixels may still all be opaque.
    public internal(set) var hasAlpha: Bool = false
    /// The channels that the file stores.
    public internal(set) var colorModel: ColorModel = .rgb
    /// The stored precision. Decoding always gives 8 bits.
    public internal(set) var bitsPerComponent: Int = 8
    /// The embedded ICC profile.
    public internal(set) var iccProfile: Data?
    /// A profile made from what the file says of its colours in other ways.
    var impliedProfile: Data?
    /// The number of animation frames or pages.
    public internal(set) var frameCount: Int = 1
    /// Seconds for each frame of an animation, as stored; empty for a still image.
    public internal(set) var frameDurations: [Double] = []
    /// How many times an animation plays; 0 means for ever.
    public internal(set) var loopCount: Int = 0
    /// The number of stored mipmap levels, counting the full size.
    public internal(set) var mipmapCount: Int = 1
    /// The kind of coding within the format, such as `progressive` or `PVRTC 4 bpp`.
    public internal(set) var variant: String?

    /// The upright size.
    public var size: ImageSize { orientation.swapsAxes ? storedSize.transposed : storedSize }
    /// Whether there are several timed frames.
    public var isAnimated: Bool { frameDurations.count > 1 }
    /// The embedded profile's own description.
    public var profileName: String? { iccProfile.flatMap(ICCProfile.init)?.name }

    /// How long to show a frame. Like browsers, this takes 10 ms or less to mean 100 ms, as such files expect.
    public func displayDuration(ofFrame index: Int) -> Double {
        frameDurations.indices.contains(index) && frameDurations[index] > 0.0101 ? frameDurations[index] : 0.1
    }

    /// The embedded profile, or else one that says what the file says in other ways.
    package var colorProfile: Data? { iccProfile ?? impliedProfile }

    /// To sRGB; nil if the pixels need none.
    var colorConversion: ColorConversion? {
        colorProfile.flatMap { .cached(profile: $0, model: colorModel) }
    }

    mutating func setFrames(_ durations: [Double]) {
        frameCount = durations.count
        frameDurations = durations
    }
}
