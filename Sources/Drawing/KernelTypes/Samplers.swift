/// How to find an image's colour at each device pixel.
package struct ImageSampler: Sendable, BitwiseCopyable {
    /// The pixel at (0, 0). Memory must be readable for one row and one vector past the last pixel.
    package nonisolated(unsafe) var pixels: UnsafePointer<Pixel>
    package var stride: Int
    /// The pixels that may be sampled. Outside, the nearest one inside is used.
    package var window: IntRect
    /// From device space to the image, in which pixel (i, j) covers i..<i + 1 and j..<j + 1.
    package var map: Projection
    /// Bilinear if true, else the nearest pixel.
    package var isSmooth: Bool
    /// Repeats the image instead. The window's last column and row must be copies of its first, and start at zero.
    package var repeats: Bool = false

    package init(pixels: UnsafePointer<Pixel>, stride: Int, window: IntRect, map: Projection, isSmooth: Bool) {
        self.pixels = pixels
        self.stride = stride
        self.window = window
        self.map = map
        self.isSmooth = isSmooth
    }
}

/// The part of an image's plane to draw, in the image's pixels.
package struct ImageQuad: Sendable, BitwiseCopyable {
    package var min: SIMD2<Double>
    package var max: SIMD2<Double>
    package var isAntialiased: Bool

    package init(min: SIMD2<Double>, max: SIMD2<Double>, isAntialiased: Bool) {
        self.min = min
        self.max = max
        self.isAntialiased = isAntialiased
    }
}

/// How to find a gradient's colour at each device pixel.
package struct GradientSampler: Sendable, BitwiseCopyable {
    /// How a point (u, v) in gradient space gives a position along the ramp.
    package enum Form: Sendable, BitwiseCopyable {
        /// The position is u.
        case linear
        /// Circles that grow from one about the origin to one about `endCenter`; the later circle wins.
        case radial(startRadius: Float, endCenter: SIMD2<Float>, endRadius: Float)
        /// The share of a turn from +u towards +v.
        case conic
    }

    package nonisolated(unsafe) var ramp: UnsafePointer<Pixel>
    package var rampCount: Int
    package var form: Form
    /// From device space to gradient space.
    package var map: Projection
    /// Whether the end colours go on outside 0...1, or nothing is drawn there.
    package var extendsBefore: Bool = true
    package var extendsAfter: Bool = true

    package init(ramp: UnsafePointer<Pixel>, rampCount: Int, form: Form, map: Projection) {
        self.ramp = ramp
        self.rampCount = rampCount
        self.form = form
        self.map = map
    }
}
