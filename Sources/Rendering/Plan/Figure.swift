// What items refer to. References are unmanaged, so that threads which share a plan count none; the plan keeps their
// objects alive.

package struct Figure: BitwiseCopyable {
    package var geometry: Geometry
    package var paint: Paint
    /// Takes the geometry, and the paint's own space, to pixels.
    package var placement: Projection

    @inline(__always) package init(geometry: Geometry, paint: Paint, placement: Projection) {
        self.geometry = geometry
        self.paint = paint
        self.placement = placement
    }
}

package enum Geometry: BitwiseCopyable {
    /// All of the item's bounds.
    case everywhere
    case quad(Box, isAntialiased: Bool)
    /// A box that is already in pixels, with exact coverage along fractional edges.
    case pixelBox(Box)
    case outline(Unmanaged<SharedOutline>, isEvenOdd: Bool)
    /// A run of the plan's `corners`, already in pixels, without antialiasing.
    case convex(start: Int, count: Int)
}

package enum Paint: BitwiseCopyable {
    case color
    /// The paint's space is the bitmap's pixels.
    case image(ImagePaint)
    /// `space` goes from the figure's space to the gradient's.
    case gradient(Unmanaged<GradientRamp>, GradientSampler.Form, space: AffineMap)

    @inline(__always) package var isOpaque: Bool {
        switch self {
        case .color: true
        case .image(let image): image.isOpaque
        case .gradient(let ramp, _, _): ramp.takeUnretainedValue().isOpaque
        }
    }
}

package struct ImagePaint: BitwiseCopyable {
    package enum Source: BitwiseCopyable {
        case image(Unmanaged<Bitmap>)
        case offscreen(Unmanaged<Offscreen>)
    }

    package let source: Source
    /// The pixels that may be sampled; the nearest of them stands for any other.
    package var window: IntRect
    package var isSmooth: Bool
    package var isOpaque: Bool
    /// Set for trilinear filtering.
    package var mipmapBias: Float?

    @inline(__always) package init(_ source: Source, window: IntRect, isSmooth: Bool = true, isOpaque: Bool = false) {
        self.source = source
        self.window = window
        self.isSmooth = isSmooth
        self.isOpaque = isOpaque
    }

    /// For back ends: while a frame is planned, an offscreen picture has none yet.
    @inline(__always) package var bitmap: Unmanaged<Bitmap> {
        switch source {
        case .image(let bitmap): bitmap
        case .offscreen(let offscreen): offscreen._withUnsafeGuaranteedRef { .passUnretained($0.bitmap) }
        }
    }
}

/// A run of the plan's `sprites`, which may overlap.
package struct SpriteBatch {
    package let sprites: Range<Int>
    /// What `Sprite.image` counts in.
    package let images: [SpriteImage]

    package init(sprites: Range<Int>, images: [SpriteImage]) {
        self.sprites = sprites
        self.images = images
    }
}

/// Sampled bilinearly.
package struct SpriteImage: BitwiseCopyable {
    package let paint: ImagePaint
    /// The part that is shown, in the bitmap's pixels.
    package let source: Box

    package init(paint: ImagePaint, source: Box) {
        self.paint = paint
        self.source = source
    }
}

/// An affine projection in half the room.
package struct AffineMap: BitwiseCopyable {
    private let (a, b, c, d, tx, ty): (Double, Double, Double, Double, Double, Double)

    package init(_ map: Projection) {
        a = map.a
        b = map.b
        c = map.c
        d = map.d
        tx = map.tx
        ty = map.ty
    }

    package var projection: Projection { Projection(a: a, b: b, c: c, d: d, tx: tx, ty: ty) }
}

package struct ClipShape: BitwiseCopyable {
    package var geometry: Geometry
    package var placement: Projection
    /// Two rectangles, crossed for a rounded box, in which the clip takes nothing away.
    package var wideInterior: IntRect
    package var tallInterior: IntRect = .empty

    package init(geometry: Geometry, placement: Projection, wideInterior: IntRect = .empty) {
        self.geometry = geometry
        self.placement = placement
        self.wideInterior = wideInterior
    }

    /// A part of `area` in which the clip takes nothing away. For a turned box it runs the whole height of the area.
    package func interior(of area: IntRect) -> IntRect {
        guard case .quad(let box, _) = geometry, placement.isAffine, let back = placement.inverse else {
            return wideInterior
        }
        var from: Double = Double(area.minX - 1)
        var to: Double = Double(area.maxX + 1)
        func keep(slope: Double, offset: Double, within low: Double, _ high: Double) {
            let first: Double = (low - offset) / slope
            let second: Double = (high - offset) / slope
            if first.isNaN || second.isNaN { to = -.infinity }
            from = max(from, min(first, second))
            to = min(to, max(first, second))
        }
        for y in [Double(area.minY - 1), Double(area.maxY + 1)] {
            keep(slope: back.a, offset: back.c * y + back.tx, within: box.minX, box.maxX)
            keep(slope: back.b, offset: back.d * y + back.ty, within: box.minY, box.maxY)
        }
        guard from + 2 < to else { return .empty }
        return IntRect(minX: Box.ceiling(from) + 1, minY: area.minY, maxX: -Box.ceiling(-to) - 1, maxY: area.maxY)
    }
}
