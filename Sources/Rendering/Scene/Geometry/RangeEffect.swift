/// A change to one member of a row, such as a glyph in a line, by as much as a moving range selects it.
///
/// A shape layer's `rangeEffects` together give its transform, opacity, colours and line width, starting from the
/// identity, full opacity and no paint. Setting the list sets those.
package struct RangeEffect: Equatable, Sendable {
    /// How selection varies from the start of the range to its end.
    package enum Profile: UInt8, Sendable {
        /// Selects wholly, whatever the range.
        case everything
        case square, rampUp, rampDown, triangle, round, smooth
    }

    package var profile: Profile
    /// The range, which `offset` moves. One member is `memberSize` long.
    package var start: Double = 0
    package var end: Double = 1
    package var offset: Double = 0
    package var memberSize: Double = 1
    /// Multiplies the selection.
    package var amount: Double = 1
    /// For a square profile, the share of a member over which its selection changes.
    package var smoothness: Double = 1
    /// From -1 to 1: how gently the selection leaves nothing, and reaches all.
    package var easeLow: Double = 0
    package var easeHigh: Double = 0

    /// The number by which the range selects each member of the row.
    package var members: [Int] = [0]
    /// This layer's place in `members`.
    package var place: Int = 0
    /// Which point of the row stays still as `spacing` widens it, from 0 for its start to 1 for its end.
    package var flush: Double = 0

    // What a member that is wholly selected gets.
    package var pose: PlanarPose = PlanarPose()
    /// Added after it.
    package var spacing: Double = 0
    /// A further move.
    package var shift: Point = .zero
    package var opacity: Double = 1
    package var fillColor: LayerColor?
    package var fillOpacity: Double = 1
    package var strokeColor: LayerColor?
    package var strokeOpacity: Double = 1
    /// Added to the width.
    package var lineWidth: Double = 0

    package init(_ profile: Profile) { self.profile = profile }

    /// From 0 to `amount`.
    package func selection(ofMember number: Int) -> Double {
        let low: Double = (min(start, end) + offset) / memberSize - Double(number)
        let high: Double = (max(start, end) + offset) / memberSize - Double(number)
        func clamp(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
        let along: Double = clamp((0.5 - low) / (high - low))
        let share: Double =
            switch profile {
            case .everything: 1
            case .square: clamp((clamp(high) - clamp(low) - 0.5) / max(smoothness, 1e-9) + 0.5)
            case .rampUp: along
            case .rampDown: 1 - along
            case .triangle: 1 - abs(2 * along - 1)
            case .round: (4 * along * (1 - along)).squareRoot()
            case .smooth: (1 - cos(2 * .pi * along)) / 2
            }
        let ease: TimingCurve = TimingCurve(
            Float(max(easeLow, 0)), Float(max(-easeLow, 0)), Float(1 - max(easeHigh, 0)), Float(1 + min(easeHigh, 0)))
        return ease.progress(at: share) * amount
    }

    /// How far the spacing of all members moves this one along the row.
    fileprivate var spacingShift: Double {
        guard spacing != 0 else { return 0 }
        return members.indices.dropLast().reduce(0) { shift, index in
            shift + spacing * selection(ofMember: members[index]) * (index < place ? 1 - flush : -flush)
        }
    }
}

extension LayerValues {
    /// Stores the effects, and unless there are none, what they give.
    package mutating func setRangeEffects(_ effects: [RangeEffect]) {
        special.rangeEffects = effects
        guard !effects.isEmpty else { return }
        var pose: PlanarPose = PlanarPose()
        var fill: PropertyValue = .none
        var stroke: PropertyValue = .none
        var opacities: SIMD3<Double> = .one
        var lineWidth: Double = 0
        for effect in effects where effect.members.indices.contains(effect.place) {
            let weight: Double = effect.selection(ofMember: effect.members[effect.place])
            pose.anchor += effect.pose.anchor * weight
            pose.scale *= 1 + (effect.pose.scale - 1) * weight
            pose.skew += effect.pose.skew * weight
            pose.skewAxis += effect.pose.skewAxis * weight
            pose.rotation += effect.pose.rotation * weight
            pose.position += (effect.pose.position + effect.shift) * weight
            pose.position.x += effect.spacingShift
            opacities *= 1 + (SIMD3(effect.opacity, effect.fillOpacity, effect.strokeOpacity) - 1) * weight
            lineWidth += effect.lineWidth * weight
            if let color = effect.fillColor { fill = fill.mixed(with: .color(color), by: weight) }
            if let color = effect.strokeColor { stroke = stroke.mixed(with: .color(color), by: weight) }
        }
        func faded(_ color: PropertyValue, _ opacity: Double) -> LayerColor? {
            LayerColor(propertyValue: color).map { LayerColor($0.rgba.multiplyingAlpha(by: Float(opacity))) }
        }
        transform = CATransform3DMakeAffineTransform(pose.transform)
        opacity = Float(opacities.x)
        special.shape.fillColor = faded(fill, opacities.y)
        special.shape.strokeColor = faded(stroke, opacities.z)
        special.shape.lineWidth = lineWidth
    }
}

extension RangeEffect: NamedElement {
    package static var listType: PropertyType { .rangeEffects }
    package static func value(of list: [Self]) -> PropertyValue { .rangeEffects(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .rangeEffects(let list) = value { list } else { nil }
    }

    package var elementName: String? { nil }

    package static let properties: PropertyTable<RangeEffect> = PropertyTable(
        rows + Property.pose({ $0.pose }, { $0.pose = $1 }))

    private static let rows: [Property<RangeEffect>] = [
        .plain("start", { $0.start }, { $0.start = $1 }),
        .plain("end", { $0.end }, { $0.end = $1 }),
        .plain("offset", { $0.offset }, { $0.offset = $1 }),
        .plain("amount", { $0.amount }, { $0.amount = $1 }),
        .plain("smoothness", { $0.smoothness }, { $0.smoothness = $1 }),
        .plain("easeLow", { $0.easeLow }, { $0.easeLow = $1 }),
        .plain("easeHigh", { $0.easeHigh }, { $0.easeHigh = $1 }),
        .plain("spacing", { $0.spacing }, { $0.spacing = $1 }),
        .plain("shift", { $0.shift.cgPoint }, { $0.shift = Point($1) }),
        .plain("opacity", { $0.opacity }, { $0.opacity = $1 }),
        .plain("fillColor", { $0.fillColor }, { $0.fillColor = $1 }),
        .plain("fillOpacity", { $0.fillOpacity }, { $0.fillOpacity = $1 }),
        .plain("strokeColor", { $0.strokeColor }, { $0.strokeColor = $1 }),
        .plain("strokeOpacity", { $0.strokeOpacity }, { $0.strokeOpacity = $1 }),
        .plain("lineWidth", { $0.lineWidth }, { $0.lineWidth = $1 }),
    ]
}
