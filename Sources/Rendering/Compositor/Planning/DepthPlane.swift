/// A layer's plane, or a piece of it, as it falls on the pixels.
struct DepthPlane {
    enum Side {
        case behind, level, inFront
        /// With the side that most of it is on.
        case crossing(isMostlyBehind: Bool)
    }

    /// Pixels of room for antialiasing.
    private static var margin: Double { 2 }

    /// Its place in the order of the tree.
    let member: Int
    /// A backdrop reads the pixels around it, so a plane that holds one cannot be drawn in pieces.
    let holdsBackdrop: Bool
    /// Around all that it may touch.
    private(set) var bounds: Box
    /// Its height at a pixel is the depth there, times a positive factor that all planes share.
    private let depth: HalfPlane
    private var corners: ConvexPolygon
    /// The same polygon with the margin at its original edges.
    private var roomyCorners: ConvexPolygon
    private var isCut: Bool = false

    /// What to clip the layer to; nil if it is whole.
    var piece: ConvexPolygon? { isCut ? roomyCorners : nil }

    /// Nil if the plane is seen edge on, or misses `area`.
    init?(
        member: Int, holdsBackdrop: Bool, box: Box, toFlattener matrix: CATransform3D, flattenerToPixels: Projection,
        area: IntRect
    ) {
        let toPixels: Projection = matrix.flattened.then(flattenerToPixels)
        guard !box.isEmpty, let back = toPixels.inverse else { return nil }
        let toDepth: Projection = back.then(
            Projection(a: matrix.m13.native, c: matrix.m23.native, tx: matrix.m43.native))
        var shown: ConvexPolygon = []
        toPixels.forEachVisibleVertex(count: 4, box.corner) { shown.append($0) }
        let limit: Box = Box(area).outset(by: Self.margin)
        bounds = Box(around: shown).outset(by: Self.margin).intersection(limit)
        guard !bounds.isEmpty else { return nil }
        bounds = Box(bounds.touchedPixels)
        self.member = member
        self.holdsBackdrop = holdsBackdrop
        depth = HalfPlane(toDepth.a, toDepth.c, toDepth.tx)
        roomyCorners = bounds.polygon
        if !limit.contains(Box(around: shown)) { shown = limit.halfPlanes.reduce(shown) { $0.cut(to: $1) } }
        corners = holdsBackdrop || shown.isEmpty ? roomyCorners : shown
    }

    func depth(at point: Point) -> Double { depth.height(at: point) }

    /// Where this plane is in front of `other`.
    func half(inFrontOf other: DepthPlane) -> HalfPlane { depth - other.depth }

    /// - Parameter counting: The places to compare; by default, the plane's own corners.
    func side(of other: DepthPlane, counting places: [Point]? = nil) -> Side {
        let front: HalfPlane = half(inFrontOf: other)
        var least: Double = 0
        var most: Double = 0
        for place in places ?? corners {
            least = min(least, front.height(at: place))
            most = max(most, front.height(at: place))
        }
        let tolerance: Double = 1e-7 * (bounds.width + bounds.height)
        return switch (least < -tolerance, most > tolerance) {
        case (false, false): .level
        case (true, false): .behind
        case (false, true): .inFront
        case (true, true): .crossing(isMostlyBehind: least + most < 0)
        }
    }

    /// Nil if no part of it is in `half`.
    func cut(to half: HalfPlane) -> DepthPlane? {
        guard roomyCorners.contains(where: { half.height(at: $0) > 0 }) else { return nil }
        guard roomyCorners.contains(where: { half.height(at: $0) < 0 }) else { return self }
        var piece: DepthPlane = self
        piece.roomyCorners = roomyCorners.cut(to: half)
        piece.corners = corners.cut(to: half)
        if piece.corners.isEmpty { piece.corners = piece.roomyCorners }
        piece.bounds = Box(around: piece.roomyCorners)
        piece.isCut = true
        return piece.roomyCorners.isEmpty ? nil : piece
    }
}
