/// A rectangle with some of its corners rounded.
package struct RoundedBox: Hashable, Sendable {
    /// How far along each edge a continuous corner reaches, in radii.
    private static var continuousReach: Double { 1.528665 }

    package private(set) var origin: Point
    package private(set) var size: Point
    package let radius: Double
    /// Whether the radius is too large for the box, so that the corners' arcs meet in points, as on Apple's screens.
    let isPointed: Bool
    /// Bits 0 to 3 round the corners at (minX, minY), (maxX, minY), (minX, maxY) and (maxX, maxY).
    package let corners: UInt8
    package let isContinuous: Bool

    package init(_ box: Box, radius: Double = 0, corners: UInt8 = 0b1111, isContinuous: Bool = false) {
        origin = Point(box.minX, box.minY)
        size = Point(box.width, box.height)
        // Corners on one side alone have the whole of the other dimension to themselves.
        let sharesWidth: Bool = corners & 0b0011 == 0b0011 || corners & 0b1100 == 0b1100
        let sharesHeight: Bool = corners & 0b0101 == 0b0101 || corners & 0b1010 == 0b1010
        let room: Double = min(size.x / (sharesWidth ? 2 : 1), size.y / (sharesHeight ? 2 : 1))
        isPointed = corners != 0 && room > 0 && radius > room * (1 + 1e-9)
        // At this radius any one corner cuts the whole box away.
        let largest: Double = isPointed ? 2 * (size.x + size.y) : room
        self.radius = corners == 0 ? 0 : max(0, min(radius, largest))
        self.corners = corners
        self.isContinuous = isContinuous && !isPointed
        reach = self.isContinuous ? min(self.radius * Self.continuousReach, max(room, 0)) : self.radius
    }

    /// How far along each edge a corner reaches.
    package let reach: Double

    package var box: Box { Box(minX: origin.x, minY: origin.y, maxX: origin.x + size.x, maxY: origin.y + size.y) }

    /// The rows that no corner touches, and the columns.
    package var wideInterior: Box {
        Box(minX: box.minX, minY: box.minY + reach, maxX: box.maxX, maxY: box.maxY - reach)
    }
    package var tallInterior: Box {
        Box(minX: box.minX + reach, minY: box.minY, maxX: box.maxX - reach, maxY: box.maxY)
    }

    /// The same shape with its minimum corner at the origin, which is how outlines are shared.
    package var atOrigin: RoundedBox { moved(by: -origin) }

    package func moved(by shift: Point) -> RoundedBox {
        var moved: RoundedBox = self
        moved.origin += shift
        return moved
    }

    package func inset(by distance: Double) -> RoundedBox {
        RoundedBox(box.outset(by: -distance), radius: radius - distance, corners: corners, isContinuous: isContinuous)
    }

    /// Adds its edge, which strays by no more than `tolerance`.
    func flatten(tolerance: Double, into outline: inout Outline) {
        guard isPointed else { return path.flatten(tolerance: tolerance, into: &outline) }
        for corner in pointedPolygon(tolerance: tolerance) { outline.add(corner) }
        outline.closeContour()
    }

    /// The box, cut along each chord of each corner's arc.
    private func pointedPolygon(tolerance: Double) -> ConvexPolygon {
        let chordCount: Int = min(max(Box.ceiling(.pi / 2 * (radius / (8 * tolerance)).squareRoot()), 2), 128)
        let step: Double = .pi / 2 / Double(chordCount)
        var polygon: ConvexPolygon = box.polygon
        for corner in 0..<4 where corners >> corner & 1 != 0 {
            let outwards: Point = Point(corner & 1 == 0 ? -1 : 1, corner & 2 == 0 ? -1 : 1)
            let center: Point = box.center + outwards * (size / 2 - radius)
            for chord in 0..<chordCount {
                let angle: Double = (Double(chord) + 0.5) * step
                let normal: Point = outwards * Point(cos(angle), sin(angle))
                polygon = polygon.cut(to: HalfPlane(-normal, (center * normal).sum() + radius * cos(step / 2)))
            }
        }
        return polygon
    }

    private var path: PathData {
        var path: PathData = PathData()
        let turns: [(bit: UInt8, arriving: Point)] = [
            (1, Point(0, -1)), (2, Point(1, 0)), (8, Point(0, 1)), (4, Point(-1, 0)),
        ]
        for (index, turn) in turns.enumerated() {
            let corner: Point = box.corner(index)
            let leaving: Point = Point(-turn.arriving.y, turn.arriving.x)
            let curve: [Point] = radius > 0 && corners & turn.bit != 0 ? cornerCurve : [.zero]
            let points: [Point] = curve.map { corner - turn.arriving * $0.x + leaving * $0.y }
            if index == 0 { path.move(to: points[0]) } else { path.addLine(to: points[0]) }
            for first in stride(from: 1, to: points.count, by: 3) {
                path.addCubic(points[first], points[first + 1], to: points[first + 2])
            }
        }
        path.close()
        return path
    }

    /// A start and then cubics, as distances back along the arriving edge and on along the leaving one.
    private var cornerCurve: [Point] {
        guard isContinuous else {
            let handle: Double = radius * (1 - PathData.quarterCircleControl)
            return [Point(radius, 0), Point(handle, 0), Point(0, handle), Point(0, radius)]
        }
        let half: [Point] = Self.halfContinuousCorner(reach: reach / radius)
        return (half + half.reversed().map { Point($0.y, $0.x) }).map { $0 * radius }
    }

    /// The first five points of a continuous corner of radius 1. The other five mirror them.
    package static func halfContinuousCorner(reach: Double) -> [Point] {
        // Where there is no room for the whole run-in, it is shortened towards a circle's.
        let share: Double = (reach - 1) / (continuousReach - 1)
        return [
            Point(reach, 0), Point(0.873 + (1.088_493 - 0.873) * share, 0),
            Point(0.749 + (0.868_407 - 0.749) * share, 0.024 * (1 - share)),
            Point(0.631_494, 0.074_911), Point(0.372_824, 0.169_060),
        ]
    }
}
