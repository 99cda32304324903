/// Nil for a gradient layer that draws nothing.
func gradientPaint(of layer: ReferenceLayer, _ setting: Setting) -> Paint? {
    let gradient: GradientValues = layer.values.special.gradient
    let colors: [Color] = gradient.colors?.map(\.rgba.vector) ?? []
    let locations: [Double] = gradient.locations ?? colors.indices.map { Double($0) / Double(colors.count - 1) }
    let start: Point = Point(gradient.startPoint)
    let step: Point = Point(gradient.endPoint) - start
    guard colors.count >= 2, locations.count >= colors.count, gradient.form != .radial || step.x * step.y != 0,
        let toUnit = Projection(from: .unit, to: layer.bounds).then(setting.toPixels).inverse
    else { return nil }

    func position(of place: Point) -> Double {
        let offset: Point = toUnit.apply(to: place) - start
        switch gradient.form {
        case .axial: return step == .zero ? 0 : (offset * step).sum() / (step * step).sum()
        case .radial: return (offset / step).length
        case .conic:
            let turns: Double = (atan2(offset.y, offset.x) - atan2(step.y, step.x)) / (2 * .pi)
            return turns - turns.rounded(.down)
        }
    }

    /// Stops are blended as straight colours.
    func color(at position: Double) -> Sample {
        let position: Double = min(max(position, 0), 1)
        let next: Int = colors.indices.first { locations[$0] >= position } ?? colors.count
        guard next > 0, next < colors.count else {
            return Sample(color: colors[min(next, colors.count - 1)].premultiplied)
        }
        let share: Float = Float((position - locations[next - 1]) / (locations[next] - locations[next - 1]))
        return Sample(color: (colors[next - 1] + (colors[next] - colors[next - 1]) * share).premultiplied)
    }

    let tint: Color = setting.tint()
    return looselyPlaced { place in
        let position: Double = position(of: place)
        let step: Float = color(at: position - Tolerance.gradientPosition).distance(
            to: color(at: position + Tolerance.gradientPosition))
        return color(at: position).doubting(step).rounded.tinted(tint)
    }
}
