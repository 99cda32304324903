import AcetateLayers

/// A Lottie property: one value, or keyframes. Its values are converted here, before any layer gets them.
struct Animated<Value: PropertyRepresentable & Equatable> {
    /// When and how the values follow one another. A hold, or any other jump, is two keys at one time.
    struct Pacing {
        /// In local seconds.
        var times: [Double] = []
        /// One for each interval.
        var curves: [TimingCurve] = []
        /// For the second dimension of a point, where they differ from `curves`.
        var secondCurves: [Int: TimingCurve] = [:]
        /// For the intervals in which a point moves along a curve: the steps from its ends to its control points.
        var tangents: [Int: (leaving: Point, arriving: Point)] = [:]
    }

    /// The slot that the values came from, and how they were converted.
    struct SlotUse {
        let id: String
        let original: PropertyValue
        let convert: (PropertyValue) -> Value?
    }

    var first: Value
    /// Empty if the value never changes.
    var values: [Value] = []
    var pacing: Pacing = Pacing()
    var slot: SlotUse?

    init(_ value: Value) { first = value }

    /// Whether the value can be worked into others once and for all.
    var isFixed: Bool { values.isEmpty && slot == nil }

    func isAlways(_ value: Value) -> Bool { isFixed && first == value }

    /// `convert` must be linear, since it is its results that are interpolated.
    func map<Result>(_ convert: @escaping (Value) -> Result) -> Animated<Result> {
        var result: Animated<Result> = Animated<Result>(convert(first))
        guard !isFixed else { return result }
        result.slot = slot.map { slot in
            Animated<Result>.SlotUse(id: slot.id, original: slot.original) { slot.convert($0).map(convert) }
        }
        let converted: [Result] = values.map(convert)
        guard converted.contains(where: { $0 != result.first }) || !pacing.tangents.isEmpty else { return result }
        result.values = converted
        result.pacing.times = pacing.times
        result.pacing.curves = pacing.curves
        return result
    }

    /// What a layer needs beyond `first` to show this at `keyPath`.
    func motions(_ keyPath: @autoclosure () -> String) -> [Motion] {
        guard !isFixed else { return [] }
        let keyPath: String = keyPath()
        if !pacing.secondCurves.isEmpty, pacing.tangents.isEmpty, let point = self as? Animated<CGPoint> {
            return point.axis(0).motions("\(keyPath).x") + point.axis(1).motions("\(keyPath).y")
        }
        var motion: Motion = Motion(keyPath: keyPath)
        motion.slot = slot.map { slot in
            Motion.SlotUse(id: slot.id, original: slot.original) { slot.convert($0)?.propertyValue }
        }
        if !values.isEmpty { motion.keys = Motion.Keys(self) }
        return [motion]
    }
}

extension Animated<Double> {
    static func * (animated: Animated, factor: Double) -> Animated { animated.map { $0 * factor } }
}

extension Animated<CGPoint> {
    /// One coordinate, with its own easing.
    func axis(_ axis: Int) -> Animated<Double> {
        var result: Animated<Double> = map { Point($0)[axis] }
        guard axis == 1, !result.values.isEmpty else { return result }
        for (interval, curve) in pacing.secondCurves { result.pacing.curves[interval] = curve }
        return result
    }

    func scaled(by factor: Point) -> Animated {
        var result: Animated = map { (Point($0) * factor).cgPoint }
        guard !result.values.isEmpty else { return result }
        result.pacing.secondCurves = pacing.secondCurves
        result.pacing.tangents = pacing.tangents.mapValues { ($0.leaving * factor, $0.arriving * factor) }
        return result
    }
}

/// A part of a layer that has properties of its own, such as a step of its path, with their motions.
struct Parameterized<Element: NamedElement> {
    var element: Element
    /// Their key paths start from the element.
    var motions: [Motion] = []

    init(_ element: Element) { self.element = element }

    mutating func set<Value>(_ keyPath: String, to animated: Animated<Value>) {
        PropertyPath(keyPath, in: Element.properties)?.set(&element, animated.first.propertyValue)
        motions += animated.motions(keyPath)
    }
}
