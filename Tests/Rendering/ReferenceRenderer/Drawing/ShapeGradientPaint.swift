/// What a shape's `color` becomes under its gradient; nil if it has none.
func shapeGradientPaint(of layer: ReferenceLayer, color: LayerColor, _ setting: Setting) -> Paint? {
    let gradient: ShapeGradient = layer.values.special.shapeGradient
    guard gradient.colorStops.count >= 4, let toLayer = setting.toPixels.inverse else { return nil }
    let axis: Point = gradient.end - gradient.start
    let direction: Double = atan2(axis.y, axis.x) + gradient.angle
    let focus: Point = gradient.start + Point(angle: direction) * (axis.length * min(max(gradient.focus, -0.99), 0.99))

    func position(of place: Point) -> Double {
        let point: Point = toLayer.apply(to: place)
        if gradient.form == .conic {
            let turns: Double = (atan2(point.y - gradient.start.y, point.x - gradient.start.x) - direction) / (2 * .pi)
            return turns - turns.rounded(.down)
        }
        guard axis != .zero else { return 1 }
        guard gradient.form == .radial else { return (point - gradient.start).dot(axis) / axis.lengthSquared }
        // The share of the way along the ray from the focus to the circle.
        let distance: Double = (point - focus).length
        guard distance > 0 else { return 0 }
        let toCenter: Point = gradient.start - focus
        let along: Double = toCenter.dot((point - focus) / distance)
        return distance / (along + (axis.lengthSquared - toCenter.lengthSquared + along * along).squareRoot())
    }

    /// One number of the stops in `list`, each of which is `stride` numbers that begin with a location.
    func channel(_ offset: Int, of list: [Double], stride: Int, at position: Double) -> Float {
        let stops: [(location: Double, value: Double)] = (0..<list.count / stride).map {
            (list[$0 * stride], list[$0 * stride + offset])
        }
        guard let next = stops.firstIndex(where: { $0.location >= position }) else {
            return Float(stops.last?.value ?? 1)
        }
        guard next > 0 else { return Float(stops[0].value) }
        let share: Double = (position - stops[next - 1].location) / (stops[next].location - stops[next - 1].location)
        return Float(stops[next - 1].value + (stops[next].value - stops[next - 1].value) * share)
    }

    func sample(at position: Double) -> Sample {
        let position: Double = min(max(position, 0), 1)
        let colors: [Float] = (1...3).map { channel($0, of: gradient.colorStops, stride: 4, at: position) }
        return Sample(
            color: Color(colors + [channel(1, of: gradient.opacityStops, stride: 2, at: position)]).premultiplied)
    }

    let tint: Color = setting.tint(color.rgba.vector)
    return looselyPlaced { place in
        let position: Double = position(of: place)
        let step: Float = sample(at: position - Tolerance.gradientPosition).distance(
            to: sample(at: position + Tolerance.gradientPosition))
        return sample(at: position).doubting(step).rounded.tinted(tint)
    }
}
