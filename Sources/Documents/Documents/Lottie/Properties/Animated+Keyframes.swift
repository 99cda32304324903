import AcetateLayers

extension Animated {
    /// Nil if no keyframe has a value.
    ///
    /// An interval ends at the next keyframe's `s`, or in files from old exporters at its own `e`.
    init?(keyframes: JSON, clock: FrameClock, _ parse: (JSON) throws -> Value) throws {
        var values: [Value] = []
        var pacing: Pacing = Pacing()
        var statedEnd: Value?
        var previous: JSON?
        func append(_ value: Value, at time: Double) throws {
            if let key = previous.take(), let start = values.last {
                try pacing.addInterval(after: key, from: start, to: value)
            } else if !values.isEmpty {
                pacing.curves.append(.linear)
            }
            values.append(value)
            pacing.times.append(time)
        }
        for key in keyframes.elements {
            guard let value = try key["s"].map(parse) ?? statedEnd ?? values.last else { continue }
            let frame: Double = min(
                max(try key.required("t").number(), -FrameClock.farthestFrame), FrameClock.farthestFrame)
            let time: Double = max(clock.seconds(atFrame: frame), pacing.times.last ?? -.infinity)
            if let statedEnd, statedEnd != value { try append(statedEnd, at: time) }
            try append(value, at: time)
            let isHeld: Bool = try key.flag("h")
            statedEnd = try isHeld ? value : key["e"].map(parse)
            previous = isHeld ? nil : key
        }
        guard let first = values.first else { return nil }
        self.init(first)
        guard values.contains(where: { $0 != first }) || !pacing.tangents.isEmpty else { return }
        // The first value must last for a while, or there would be no time at which to find it.
        if !(pacing.times[1] > pacing.times[0]) {
            pacing.times[0] -= 1
            values.insert(first, at: 1)
            pacing.times.insert(pacing.times[1], at: 1)
            pacing.curves.insert(.linear, at: 0)
            pacing.secondCurves = Dictionary(uniqueKeysWithValues: pacing.secondCurves.map { ($0 + 1, $1) })
            pacing.tangents = Dictionary(uniqueKeysWithValues: pacing.tangents.map { ($0 + 1, $1) })
        }
        self.values = values
        self.pacing = pacing
    }
}

extension Animated.Pacing {
    fileprivate mutating func addInterval(after key: JSON, from start: Value, to end: Value) throws {
        let interval: Int = curves.count
        let curve: TimingCurve = try key.easing(ofDimension: 0)
        curves.append(curve)
        guard Value.propertyType == .point, case .point(let from) = start.propertyValue,
            case .point(let to) = end.propertyValue
        else { return }
        let second: TimingCurve = try key.easing(ofDimension: 1)
        if second != curve { secondCurves[interval] = second }
        guard let leaving = try key["to"]?.point(), let arriving = try key["ti"]?.point() else { return }
        let chord: Point = to - from
        func keepsToTheChord(_ tangent: Point) -> Bool {
            let along: Double = chord == .zero ? 0 : min(max(tangent.dot(chord) / chord.lengthSquared, 0), 1)
            return (tangent - chord * along).length < 0.01
        }
        if !keepsToTheChord(leaving) || !keepsToTheChord(-arriving) { tangents[interval] = (leaving, arriving) }
    }
}

extension JSON {
    /// A keyframe's timing curve. Each of its coordinates is one number, or one for each dimension.
    fileprivate func easing(ofDimension dimension: Int) throws -> TimingCurve {
        guard let leaving = self["o"], let arriving = self["i"] else { return .linear }
        func coordinate(_ value: JSON?, or fallback: Float) throws -> Float {
            guard let value else { return fallback }
            var numbers: Elements = value.elements
            if dimension == 1 { _ = numbers.next() }
            return Float(min(max(try (numbers.first ?? value).number(), -1e6), 1e6))
        }
        return TimingCurve(
            try coordinate(leaving["x"], or: 0), try coordinate(leaving["y"], or: 0),
            try coordinate(arriving["x"], or: 1), try coordinate(arriving["y"], or: 1))
    }
}
