/// A layer's plane, or a piece of it, as it falls on the layer that flattens it.
struct DepthPlane {
    let member: Int
    /// Its depth at (x, y) is the dot product of this with (x, y, 1), which stays true under perspective.
    fileprivate let depth: SIMD3<Double>
    fileprivate var corners: [Point]
    /// The same polygon with room for antialiasing at its original edges.
    fileprivate var roomyCorners: [Point]
    fileprivate var bounds: Box
    fileprivate var isCut: Bool = false

    /// What to clip the layer to; nil if it is whole.
    var piece: [Point]? { isCut ? roomyCorners : nil }

    /// Nil if the plane is seen edge on, or not at all.
    init?(member: Int, box: Box, toFlattener matrix: CATransform3D, margin: Double) {
        let projection: Projection = matrix.flattened
        guard !box.isEmpty, let inverse = projection.inverse else { return nil }
        self.member = member
        let (x, y, constant) = (matrix.m13.native, matrix.m23.native, matrix.m43.native)
        depth = SIMD3(
            x * inverse.a + y * inverse.b + constant * inverse.wx,
            x * inverse.c + y * inverse.d + constant * inverse.wy,
            x * inverse.tx + y * inverse.ty + constant * inverse.w)
        var corners: [Point] = []
        projection.forEachVisibleVertex(count: 4, box.corner) { corners.append($0) }
        guard corners.count >= 3 else { return nil }
        self.corners = corners
        bounds = Box(around: corners)
        roomyCorners = (0..<4).map(bounds.outset(by: margin).corner)
    }

    fileprivate func depth(at point: Point) -> Double { depth.x * point.x + depth.y * point.y + depth.z }

    /// The part that lies in front of `other`, or with a `side` of −1 behind it.
    fileprivate func cut(by other: DepthPlane, side: Double) -> DepthPlane {
        func cut(_ polygon: [Point]) -> [Point] {
            var kept: [Point] = []
            for (point, next) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) {
                let (here, there) = (depth(at: point) - other.depth(at: point), depth(at: next) - other.depth(at: next))
                if here * side >= 0 { kept.append(point) }
                if here * there < 0 { kept.append(point + (next - point) * (here / (here - there))) }
            }
            return kept
        }
        var piece: DepthPlane = self
        (piece.corners, piece.roomyCorners, piece.isCut) = (cut(corners), cut(roomyCorners), true)
        piece.bounds = Box(around: piece.corners)
        return piece
    }
}

/// Orders planes by partitioning space at each in turn, cutting those that cross it.
enum DepthSorter {
    /// Up to this many planes are first compared in pairs, to spare those that overlap nothing from being cut.
    private static let mostComparedInPairs: Int = 256
    /// Past this many cuts, planes are ordered by their middles.
    private static let mostCuts: Int = 20_000

    /// Planes at the same depth keep their order.
    static func backToFront(_ planes: [DepthPlane]) -> [DepthPlane] {
        var (result, cuts): ([DepthPlane], Int) = ([], 0)
        var pending: [(planes: [DepthPlane], isOrdered: Bool)] = [(planes, false)]
        while case (var planes, let isOrdered)? = pending.popLast() {
            if isOrdered || planes.count < 2 {
                result += planes
                continue
            }
            if planes.count <= mostComparedInPairs { planes = removingLoners(from: planes, into: &result) }
            guard !planes.isEmpty else { continue }
            let splitter: DepthPlane = planes[planes.count / 2]
            var (behind, level, inFront): ([DepthPlane], [DepthPlane], [DepthPlane]) = ([], [], [])
            for plane in planes {
                let gaps: [Double] = plane.corners.map { plane.depth(at: $0) - splitter.depth(at: $0) }
                let (least, most) = (gaps.min() ?? 0, gaps.max() ?? 0)
                let tolerance: Double = 1e-7 * (plane.bounds.width + plane.bounds.height)
                switch (least < -tolerance, most > tolerance) {
                case (false, false): level.append(plane)
                case (true, false): behind.append(plane)
                case (false, true): inFront.append(plane)
                case (true, true) where cuts < mostCuts:
                    cuts += 1
                    behind.append(plane.cut(by: splitter, side: -1))
                    inFront.append(plane.cut(by: splitter, side: 1))
                case (true, true): if least + most < 0 { behind.append(plane) } else { inFront.append(plane) }
                }
            }
            pending += [(inFront, false), (level, true), (behind, false)]
        }
        return result
    }

    private static func removingLoners(from planes: [DepthPlane], into result: inout [DepthPlane]) -> [DepthPlane] {
        let boxes: [Box] = planes.map(\.bounds)
        var rest: [DepthPlane] = []
        for (index, plane) in planes.enumerated() {
            let overlaps: Bool = boxes.indices.contains { $0 != index && !boxes[$0].intersection(plane.bounds).isEmpty }
            if overlaps { rest.append(plane) } else { result.append(plane) }
        }
        return rest
    }
}

extension Box {
    init(around points: [Point]) { self = points.reduce(into: .null) { $0.include($1) } }
}
