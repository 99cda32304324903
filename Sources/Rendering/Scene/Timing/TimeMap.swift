/// Keyframes that take a layer's time to another, so that its contents can freeze, ease or run backwards.
package struct TimeMap: Equatable, Sendable {
    private static var numbersPerKey: Int { 6 }

    /// For each key, in order of time: its time, the time that it stands for, and the two control points of the timing
    /// curve towards the next key. Without keys, time is left alone.
    package var numbers: [Double] = []

    package init() {}

    package var isIdentity: Bool { numbers.count < Self.numbersPerKey }

    package mutating func addKey(at time: Double, showing shown: Double, curve: TimingCurve = .linear) {
        numbers += [time, shown] + [curve.first.x, curve.first.y, curve.second.x, curve.second.y].map(Double.init)
    }

    /// The first and last keys hold.
    package func apply(to time: Double) -> Double {
        guard !isIdentity else { return time }
        func number(_ place: Int, ofKey key: Int) -> Double { numbers[key * Self.numbersPerKey + place] }
        let count: Int = numbers.count / Self.numbersPerKey
        var key: Int = 0
        var next: Int = count
        while next - key > 1 {
            let middle: Int = (key + next) / 2
            if number(0, ofKey: middle) <= time { key = middle } else { next = middle }
        }
        guard next < count else { return number(1, ofKey: key) }
        func control(_ place: Int) -> Float { Float(number(place, ofKey: key)) }
        let curve: TimingCurve = TimingCurve(control(2), control(3), control(4), control(5))
        let share: Double = (time - number(0, ofKey: key)) / (number(0, ofKey: next) - number(0, ofKey: key))
        return number(1, ofKey: key) + (number(1, ofKey: next) - number(1, ofKey: key)) * curve.progress(at: share)
    }
}

extension LayerDetails {
    /// The time of the layer's animations and sublayers, or nil while the layer is inactive.
    package func layerTime(fromParent time: Double) -> Double? {
        timing.layerTime(fromParent: time).map(timeMap.apply)
    }
}
