/// Corners in order, either way round.
package typealias ConvexPolygon = [Point]

/// The points at which the dot product of this with (x, y, 1) is not negative.
package typealias HalfPlane = SIMD3<Double>

extension ConvexPolygon {
    /// Its part in `half`, which has no corners if there is none.
    package func cut(to half: HalfPlane) -> ConvexPolygon {
        var kept: ConvexPolygon = []
        for (point, next) in zip(self, dropFirst() + prefix(1)) {
            let here: Double = half.height(at: point)
            let there: Double = half.height(at: next)
            if here >= 0 { kept.append(point) }
            if here < 0 && there > 0 || here > 0 && there < 0 {
                // From the nearer end, which keeps the precision when the other is very far away.
                let isNearer: Bool = abs(here) < abs(there)
                let share: Double = isNearer ? here / (here - there) : there / (there - here)
                kept.append(isNearer ? point + (next - point) * share : next + (point - next) * share)
            }
        }
        return kept.count < 3 ? [] : kept
    }
}

extension HalfPlane {
    package func height(at point: Point) -> Double { x * point.x + y * point.y + z }
}

extension Box {
    package init(around points: [Point]) { self = points.reduce(into: .null) { $0.include($1) } }

    package var polygon: ConvexPolygon { (0..<4).map(corner) }

    /// The box is what they have in common.
    package var halfPlanes: [HalfPlane] {
        [HalfPlane(1, 0, -minX), HalfPlane(-1, 0, maxX), HalfPlane(0, 1, -minY), HalfPlane(0, -1, maxY)]
    }
}
