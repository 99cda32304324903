/// A flat transform by the parts that designers animate, in the order in which they act. Angles are in radians.
package struct PlanarPose: Equatable, Sendable {
    package var anchor: Point = .zero
    package var scale: Point = .one
    /// Leans the y axis towards -x, after turning by `skewAxis` and before turning back.
    package var skew: Double = 0
    package var skewAxis: Double = 0
    package var rotation: Double = 0
    package var position: Point = .zero

    package init() {}

    package var transform: CGAffineTransform {
        var axes: (x: Point, y: Point) = (Point(scale.x, 0), Point(0, scale.y))
        if skew != 0 {
            let along: Point = Point(angle: -skewAxis)
            let lean: Double = -tan(skew)
            axes.x += along * (lean * along.cross(axes.x))
            axes.y += along * (lean * along.cross(axes.y))
        }
        if rotation != 0 {
            let turn: Point = Point(angle: rotation)
            axes.x = turn * axes.x.x + turn.perpendicular * axes.x.y
            axes.y = turn * axes.y.x + turn.perpendicular * axes.y.y
        }
        return CGAffineTransform(xAxis: axes.x, yAxis: axes.y, origin: position - axes.x * anchor.x - axes.y * anchor.y)
    }

    /// Each part applied `times` over, about an anchor that stays where it is. `times` need not be whole.
    func repeated(_ times: Double) -> PlanarPose {
        func power(_ base: Double) -> Double {
            pow(abs(base), times) * (base < 0 && times.rounded().remainder(dividingBy: 2) != 0 ? -1 : 1)
        }
        var result: PlanarPose = self
        result.scale = Point(power(scale.x), power(scale.y))
        result.skew *= times
        result.rotation *= times
        result.position = anchor + position * times
        return result
    }
}
