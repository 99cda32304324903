/// What to draw for one frame. It holds decisions and geometry, never pixels, so any back end can carry it out.
///
/// All coordinates are pixels, y down. A pass's items use the coordinates of its area, wherever that lies.
package struct Plan {
    /// Offscreen work, in an order in which each pass reads only what earlier ones wrote.
    package internal(set) var passes: [Pass] = []
    /// Back to front.
    package internal(set) var items: [DrawItem] = []
    /// What the items of all lists refer to.
    package internal(set) var figures: [Figure] = []
    package internal(set) var clips: [ClipShape] = []
    package internal(set) var corners: [SIMD2<Float>] = []
    package internal(set) var spriteBatches: [SpriteBatch] = []
    package internal(set) var sprites: [Sprite] = []
    /// Keeps the figures' bitmaps, outlines and ramps alive.
    private var owners: [AnyObject] = []

    /// What its lists take, but for those of its passes.
    var byteCount: Int {
        items.byteCount + figures.byteCount + clips.byteCount + corners.byteCount + sprites.byteCount
    }

    mutating func keep<Owner: AnyObject>(_ owner: Owner) -> Unmanaged<Owner> {
        if owners.last !== owner { owners.append(owner) }
        return .passUnretained(owner)
    }

    mutating func removeAll() {
        passes.removeAll(keepingCapacity: true)
        items.removeAll(keepingCapacity: true)
        figures.removeAll(keepingCapacity: true)
        clips.removeAll(keepingCapacity: true)
        corners.removeAll(keepingCapacity: true)
        spriteBatches.removeAll(keepingCapacity: true)
        sprites.removeAll(keepingCapacity: true)
        owners.removeAll(keepingCapacity: true)
    }
}

extension Array {
    var byteCount: Int { count * MemoryLayout<Element>.stride }
}

package struct DrawItem: BitwiseCopyable {
    package enum Operation: UInt8, BitwiseCopyable {
        /// Paints all of `bounds` with `tint`.
        case fill
        /// Paints `figures[index]`.
        case figure
        /// Paints `spriteBatches[index]`, by source-over or plus-lighter. Each sprite has its own tint.
        case sprites
        /// What follows is drawn on a clear surface, until the matching `endGroup`.
        case beginGroup
        /// What follows is the open group's mask.
        case beginMask
        /// Draws the group, through its mask if it has one, with `tint` and `blend`.
        case endGroup
        /// What follows shows only inside `clips[index]`, until the matching `endClip`.
        case beginClip
        case endClip
        case nothing
    }

    /// Nothing is drawn outside. Both ends of a group or clip have the same bounds, around all that is between them.
    package var bounds: IntRect
    /// A part in which nothing beneath shows through, up to the enclosing group.
    package var solid: IntRect = .empty
    /// A premultiplied colour that multiplies the paint.
    package var tint: Pixel = .max
    package var index: Int32 = 0
    package var layer: LayerID
    package var operation: Operation
    package var blend: BlendOperation = .sourceOver
}

package struct Figure: BitwiseCopyable {
    package var geometry: Geometry
    package var paint: Paint
    /// Takes the geometry, and the paint's own space, to pixels.
    package var placement: Projection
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
}

package struct ImagePaint: BitwiseCopyable {
    package var bitmap: Unmanaged<Bitmap>
    /// The pixels that may be sampled; the nearest of them stands for any other.
    package var window: IntRect
    package var isSmooth: Bool = true
    package var isOpaque: Bool = false
    /// Set for trilinear filtering.
    package var mipmapBias: Float?
}

/// A run of the plan's `sprites`, which may overlap.
package struct SpriteBatch {
    package let sprites: Range<Int>
    /// What `Sprite.image` counts in.
    package let images: [SpriteImage]
}

/// Sampled bilinearly.
package struct SpriteImage: BitwiseCopyable {
    package let paint: ImagePaint
    /// The part that is shown, in the bitmap's pixels.
    package let source: Box
}

/// An affine projection in half the room.
package struct AffineMap: BitwiseCopyable {
    private let (a, b, c, d, tx, ty): (Double, Double, Double, Double, Double, Double)

    init(_ map: Projection) {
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
    package var wideInterior: IntRect = .empty
    package var tallInterior: IntRect = .empty
}

/// Pixels that a pass makes. The top left of `area` is the bitmap's first pixel; the bitmap may be larger.
package struct Picture {
    package let bitmap: Bitmap
    package var area: IntRect

    package var window: IntRect { IntRect(width: area.width, height: area.height) }
    package var surface: Surface { bitmap.surface.cropped(to: window).placed(atX: area.minX, y: area.minY) }
}

/// Fills a picture.
package struct Pass {
    package enum Work {
        /// The first item clears the picture.
        case draw([DrawItem])
        /// With `asSilhouette`, the result is white wherever the blur has alpha.
        case blur(Picture, sigma: Double, keepsEdges: Bool, asSilhouette: Bool)
        case colorMatrix(Picture, [Float])
    }

    package let target: Picture
    package let work: Work
    /// Whether a blur is to be worked out on a finer grid than usual.
    package var isFine: Bool = false
}
