/// A keyframe animation made ready to sample.
///
/// Progress first becomes a place, which counts intervals: 1.5 is half way through the second. The place then gives the
/// value. Pacing only changes the first step, and splines and paths only the second.
final class Keyframes: Sendable {
    private typealias Vector = SIMD4<Double>

    /// One interval as a Bézier curve.
    private struct Arc {
        var start: Vector
        var first: Vector
        var second: Vector
        var end: Vector

        func value(at t: Double) -> Vector {
            let rest: Double = 1 - t
            let ends: Vector = start * (rest * rest * rest) + end * (t * t * t)
            let middle: Vector = first * rest + second * t
            return ends + middle * (3 * rest * t)
        }
    }

    /// Enough to hold the speed along a quarter circle steady to well under 1%.
    private static let pacingStepsPerArc: Int = 32

    let source: KeyframeValues
    private let values: [PropertyValue]
    /// The values as bare numbers; empty unless all can be.
    private let vectors: [Vector]
    /// Empty unless the values lie on a spline or a path.
    private let arcs: [Arc]
    /// The progress at which each step begins, then that at which the last ends.
    private let times: [Double]
    /// The same as they were given. A step after a time that goes backwards is joined part of the way through.
    private let statedTimes: [Double]
    private let stepsPerInterval: Double
    private let curves: [TimingCurve]
    private let routes: [Route?]
    private let isDiscrete: Bool

    /// Nil if there is nothing to show.
    init?(_ source: KeyframeValues) {
        var values: [PropertyValue] = source.values
        var arcs: [Arc] = []
        if let path = source.path {
            func wide(_ point: Point) -> Vector { Vector(lowHalf: point, highHalf: .zero) }
            let curves: [Cubic] = path.data.contours(lineHandles: 1.0 / 3).flatMap(\.curves)
            arcs = curves.map {
                Arc(start: wide($0.start), first: wide($0.first), second: wide($0.second), end: wide($0.end))
            }
            values = (curves.map(\.start) + curves.suffix(1).map(\.end)).map(PropertyValue.point)
        } else if source.calculation == .cubic || source.calculation == .cubicPaced {
            arcs = Self.spline(through: values.compactMap(\.vector), source)
            if arcs.count != values.count - 1 { arcs = [] }
        }
        // In Apple's output, a lone discrete value leaves the model's on show.
        guard values.count > (source.calculation == .discrete ? 1 : 0) else { return nil }

        isDiscrete = source.calculation == .discrete
        let isPaced: Bool = source.calculation == .paced || source.calculation == .cubicPaced
        let paced: [Double]? = isPaced ? Self.pacedTimes(values, arcs) : nil
        let count: Int = isDiscrete ? values.count + 1 : values.count
        statedTimes = paced ?? Self.times(from: isPaced ? [] : source.keyTimes, count: count)
        times = statedTimes.reduce(into: []) { $0.append(max($1, $0.last ?? $1)) }
        // On a path, the last key time only ends the last step: Apple's output never shows the point that it pairs with.
        if isDiscrete, source.path != nil, times.count > 1 { values = Array(values.prefix(times.count - 1)) }
        stepsPerInterval = paced == nil || arcs.isEmpty ? 1 : Double(Self.pacingStepsPerArc)
        curves = isPaced ? [] : source.curves
        routes = source.routes
        self.source = source
        self.arcs = arcs
        self.values = values
        vectors = values.allSatisfy { $0.vector != nil } ? values.compactMap(\.vector) : []
    }

    var hasVectors: Bool { !vectors.isEmpty }

    /// As `value(at:)`, for keyframes that `hasVectors`.
    func vector(at progress: Double) -> SIMD4<Double> {
        let (index, fraction): (Int, Double) = place(at: progress)
        let next: Int = min(index + 1, vectors.count - 1)
        if isDiscrete { return vectors[fraction < 1 ? index : next] }
        if index < arcs.count { return arcs[index].value(at: fraction) }
        if let route = route(index) { return Vector(lowHalf: route.point(atShare: fraction), highHalf: .zero) }
        return fraction == 1 ? vectors[next] : vectors[index] + (vectors[next] - vectors[index]) * fraction
    }

    func value(at progress: Double) -> PropertyValue {
        let (index, fraction): (Int, Double) = place(at: progress)
        if isDiscrete { return values[min(fraction < 1 ? index : index + 1, values.count - 1)] }
        if index < arcs.count { return values[index].replacingVector(arcs[index].value(at: fraction)) }
        if let route = route(index) { return .point(route.point(atShare: fraction)) }
        return index + 1 < values.count ? values[index].mixed(with: values[index + 1], by: fraction) : values[index]
    }

    /// The direction of travel, in radians from +x towards +y.
    func heading(at progress: Double) -> Double {
        let (index, fraction): (Int, Double) = place(at: progress)
        var step: Vector = .zero
        if index < arcs.count {
            let inside: Double = min(max(fraction, 1e-5), 1 - 1e-5)
            step = arcs[index].value(at: inside + 1e-5) - arcs[index].value(at: inside - 1e-5)
        } else if let route = route(index) {
            step.lowHalf = route.heading(atShare: fraction)
        } else if index + 1 < values.count, let start = values[index].vector, let end = values[index + 1].vector {
            step = end - start
        }
        return atan2(step.y, step.x)
    }

    /// The progress from which, and up to which, the value stays as it is at `progress`; nil if it is changing.
    func hold(around progress: Double) -> (start: Double, end: Double)? {
        guard let first = times.first, let last = times.last, times.count > 1 else { return (-.infinity, .infinity) }
        // A discrete step is reached a little early.
        let lead: Double = 2e-9
        if progress < first { return (-.infinity, first - lead) }
        if progress >= last { return (last, .infinity) }
        let step: Int = step(at: progress)
        let isLevel: Bool =
            isDiscrete
            || arcs.isEmpty && route(step) == nil && step + 1 < values.count && values[step] == values[step + 1]
        return isLevel ? (times[step], times[step + 1] - lead) : nil
    }

    /// The last step to have begun, or else the first. There must be one.
    @inline(__always) private func step(at progress: Double) -> Int {
        times.withUnsafeBufferPointer { times in
            var step: Int = 0
            var high: Int = times.count - 1
            while high &- step > 1 {
                let middle: Int = (step &+ high) >> 1
                if times[middle] <= progress { step = middle } else { high = middle }
            }
            return step
        }
    }

    @inline(__always) private func route(_ interval: Int) -> Route? { interval < routes.count ? routes[interval] : nil }

    private func place(at progress: Double) -> (interval: Int, fraction: Double) {
        guard times.count > 1 else { return (0, 0) }
        // A frame that falls on a key time, but for rounding, belongs to what starts there.
        let reached: Double = isDiscrete ? progress + 1e-9 : progress
        let step: Int = step(at: reached)
        let high: Int = step + 1
        var fraction: Double = reached >= times[high] ? 1 : 0
        if reached >= times[step], reached < times[high] {
            fraction = (reached - statedTimes[step]) / (times[high] - statedTimes[step])
        }
        if step < curves.count, !isDiscrete { fraction = curves[step].progress(at: fraction) }
        if stepsPerInterval == 1 { return (step, fraction) }
        let (interval, within): (Int, Int) = step.quotientAndRemainder(dividingBy: Self.pacingStepsPerArc)
        return (interval, (Double(within) + fraction) / stepsPerInterval)
    }

    /// Real documents have lists that are too long, too short or out of order. What is usable of them is used.
    private static func times(from keyTimes: [Double], count: Int) -> [Double] {
        guard keyTimes.count > 1, keyTimes.allSatisfy(\.isFinite) else {
            return (0..<count).map { Double($0) / Double(max(count - 1, 1)) }
        }
        return keyTimes.count <= count ? keyTimes : Array(keyTimes.prefix(count))
    }

    /// Times in proportion to distance travelled; nil if the values have no distances.
    private static func pacedTimes(_ values: [PropertyValue], _ arcs: [Arc]) -> [Double]? {
        var lengths: [Double] = [0]
        func travel(from start: Vector, to end: Vector) {
            let step: Vector = end - start
            lengths.append(lengths[lengths.count - 1] + (step * step).sum().squareRoot())
        }
        let size: Double = 1 / Double(pacingStepsPerArc)
        for arc in arcs {
            for step in 0..<pacingStepsPerArc {
                travel(from: arc.value(at: Double(step) * size), to: arc.value(at: Double(step + 1) * size))
            }
        }
        if arcs.isEmpty {
            for (start, end) in zip(values, values.dropFirst()) {
                guard let start = start.vector, let end = end.vector else { return nil }
                travel(from: start, to: end)
            }
        }
        guard let total = lengths.last, total > 0, total.isFinite else { return nil }
        return lengths.map { $0 / total }
    }

    /// The Kochanek-Bartels spline, which is Catmull-Rom when tension, continuity and bias are all zero.
    private static func spline(through points: [Vector], _ source: KeyframeValues) -> [Arc] {
        guard points.count > 1 else { return [] }
        func tangent(at index: Int, isLeaving: Bool) -> Vector {
            func setting(_ list: [Double]) -> Double { index < list.count ? list[index] : 0 }
            let previous: Int = max(index, 1)
            let next: Int = min(index, points.count - 2)
            let before: Vector = points[previous] - points[previous - 1]
            let after: Vector = points[next + 1] - points[next]
            let corner: Double = isLeaving ? setting(source.continuity) : -setting(source.continuity)
            let bias: Double = setting(source.bias)
            let beforeWeight: Double = (1 + bias) * (1 + corner)
            let afterWeight: Double = (1 - bias) * (1 - corner)
            let slackness: Double = (1 - setting(source.tension)) / 2
            return (before * beforeWeight + after * afterWeight) * slackness
        }
        return (0..<points.count - 1).map { index in
            let start: Vector = points[index]
            let end: Vector = points[index + 1]
            let first: Vector = start + tangent(at: index, isLeaving: true) / 3.0
            let second: Vector = end - tangent(at: index + 1, isLeaving: false) / 3.0
            return Arc(start: start, first: first, second: second, end: end)
        }
    }
}
