/// Fills a picture.
package struct Pass {
    package enum Work {
        /// The first item clears the picture.
        case draw([DrawItem])
        /// With `asSilhouette`, the result is white wherever the blur has alpha.
        case blur(Picture, sigma: Double, keepsEdges: Bool, asSilhouette: Bool)
        case sharpen(Picture, UnsharpMask)
        case colorMatrix(Picture, [Float])
        /// An image as Core Graphics would scale it.
        case resample(Bitmap, CoreGraphicsFilter)
    }

    package let target: Picture
    package internal(set) var work: Work
    /// Whether a blur is to be worked out on a finer grid than usual.
    package let isFine: Bool

    package init(target: Picture, work: Work, isFine: Bool = false) {
        self.target = target
        self.work = work
        self.isFine = isFine
    }
}

/// Pixels that a pass makes. The top left of `area` is the first pixel of `offscreen`, which may be larger.
package struct Picture {
    package let offscreen: Offscreen
    package var area: IntRect

    package init(_ offscreen: Offscreen, area: IntRect) {
        self.offscreen = offscreen
        self.area = area
    }

    package var window: IntRect { IntRect(width: area.width, height: area.height) }
    package var bitmap: Bitmap { offscreen.bitmap }
    package var surface: Surface { bitmap.surface.cropped(to: window).placed(atX: area.minX, y: area.minY) }
}
