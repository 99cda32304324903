protocol Cacheable: AnyObject {
    var byteCount: Int { get }
    /// Whether the frame's record counts its hits and misses.
    var isPicture: Bool { get }
}

enum CacheKey: Hashable {
    case roundedBox(RoundedBox, hole: RoundedBox?, OutlineDetail)
    case fill(Identity, CGPathFillRule, OutlineDetail)
    case stroke(Identity, StrokeStyle, from: Double, to: Double, OutlineDetail)
    case ramp([RGBA], [Double]?)
    case shadowPatch(RoundedBox, sigma: Double)
    case pathShadow(Identity, sigma: Double)
    case subtree(NodeRef)
    case rasterization(NodeRef)

    /// Whether a change replaces the entry, in place of leaving it behind under a key that nobody will ask for again.
    var belongsToLayer: Bool {
        switch self {
        case .subtree, .rasterization: true
        default: false
        }
    }

    /// False for a key that holds a NaN, which could never be found or removed again.
    var isUsable: Bool { self == self }
}

/// A path, compared by which object it is. Holding it keeps its address from being reused.
struct Identity: Hashable {
    private let path: CGPath

    init(_ path: CGPath) { self.path = path }

    static func == (first: Identity, second: Identity) -> Bool { first.path === second.path }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(path)) }
}

/// How finely curves are flattened. It moves in steps of √2, so that one outline serves a range of scales.
struct OutlineDetail: Hashable {
    /// The most that a flattened curve strays, in pixels.
    private var pixelTolerance: Double { isFine ? 0.04 : 0.2 }

    private let step: Int32
    private let isFine: Bool

    init?(_ placement: Projection, over box: @autoclosure () -> Box, isFine: Bool = false) {
        let scale: Double = placement.isAffine ? placement.largestScale(at: .zero) : placement.largestScale(over: box())
        guard scale > 1e-12, scale < 1e12 else { return nil }
        step = Int32(truncatingIfNeeded: Box.ceiling(2 * log2(scale) - 1e-6))
        self.isFine = isFine
    }

    var scale: Double { exp2(Double(step) / 2) }
    var tolerance: Double { pixelTolerance / scale }
}

/// An outline that no longer changes, laid out for the rasteriser.
package final class SharedOutline: Cacheable, @unchecked Sendable {
    package let outline: Outline
    /// The box and its hole, if the outline was made from those, for a back end that can draw them directly.
    package let roundedBoxes: (outer: RoundedBox, hole: RoundedBox?)?
    /// The box around the points, and the same turned by 45°, which together fit a turned shape closely.
    private let box: Box
    private let diagonalBox: Box

    init(_ outline: Outline, roundedBoxes: (outer: RoundedBox, hole: RoundedBox?)? = nil) {
        self.outline = outline
        self.roundedBoxes = roundedBoxes
        box = outline.bounds
        diagonalBox = outline.points.reduce(into: .null) {
            $0.include(Point(Double($1.x) + Double($1.y), Double($1.x) - Double($1.y)))
        }
    }

    convenience init(_ shape: RoundedBox, hole: RoundedBox?, _ detail: OutlineDetail) {
        var outline: Outline = Outline()
        // Corners are compared with perfect ones at a glance, and cost few points.
        for box in [shape, hole] { box?.flatten(tolerance: detail.tolerance / 8, into: &outline) }
        // Coverage is summed with signs, so where both edges cross one pixel the hole must run the other way.
        outline.points[(outline.contourEnds.first ?? 0)...].reverse()
        self.init(outline, roundedBoxes: shape.isPointed || hole?.isPointed == true ? nil : (shape, hole))
    }

    var byteCount: Int { 128 + outline.points.count * MemoryLayout<SIMD2<Float>>.stride }
    var isPicture: Bool { false }

    package func bounds(under placement: Projection) -> Box {
        guard !placement.isAxisAligned else { return placement.apply(to: box) }
        let fromDiagonals: Projection = Projection(a: 0.5, b: 0.5, c: 0.5, d: -0.5).then(placement)
        return placement.apply(to: box).intersection(fromDiagonals.apply(to: diagonalBox))
    }
}

extension GradientRamp: Cacheable {
    var isPicture: Bool { false }
}

final class CachedPicture: Cacheable {
    let picture: Picture?

    init(_ picture: Picture?) { self.picture = picture }

    var byteCount: Int { picture?.bitmap.byteCount ?? 0 }
    var isPicture: Bool { true }
}

/// Where something was last drawn, and its picture once it has been seen to stay that way.
final class Sighting: Cacheable {
    let placement: Projection
    let frame: Int
    let picture: Picture?
    var isCostly: Bool = false

    init(placement: Projection, frame: Int, picture: Picture? = nil) {
        self.placement = placement
        self.frame = frame
        self.picture = picture
    }

    var byteCount: Int { 256 + (picture?.bitmap.byteCount ?? 0) }
    var isPicture: Bool { picture != nil }

    /// How many whole pixels it has moved, if that is all that has changed anywhere in `area`.
    func wholeShift(to new: Projection, over area: IntRect) -> (x: Int, y: Int)? {
        guard let back = new.inverse else { return nil }
        let change: Projection = back.then(placement)
        let box: Box = Box(area)
        let shift: Point = box.center - change.apply(to: box.center)
        let whole: (x: Int, y: Int) = (Box.ceiling(shift.x - 0.5), Box.ceiling(shift.y - 0.5))
        let isWhole: Bool = (0..<4).allSatisfy { index in
            let error: Point =
                box.corner(index) - change.apply(to: box.corner(index)) - Point(Double(whole.x), Double(whole.y))
            return abs(error.x) < Box.pixelSnapTolerance && abs(error.y) < Box.pixelSnapTolerance
        }
        return isWhole ? whole : nil
    }
}
