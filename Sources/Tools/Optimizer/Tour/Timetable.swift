/// When a tree's animations do something, from one moment on, in the stage's time.
///
/// Even samples would miss what shows for a single frame, so every keyframe is visited, and the middle of every interval.
struct Timetable {
    /// Each animation is seen at least this often in a cycle, which finds the peaks of curves and springs.
    private static let leastSamplesInCycle: Int = 32
    /// Past a key time by enough to be in the interval that it starts.
    private static let nudge: Double = 1e-4
    /// An animation that is longer than this is as good as endless, in seconds.
    private static let longestEnding: Double = 1e6
    private static let mostRepeats: Double = 4

    /// How long the loops of one layer take, and whether anything on it happens only once.
    private struct Rhythm {
        var periods: Set<Double> = []
        var hasEnding: Bool = false
    }

    /// In order.
    private(set) var keyTimes: [Double] = []
    /// When all that ends has ended.
    private(set) var lastEnd: Double
    private(set) var longestPeriod: Double = 0
    private(set) var hasParticles: Bool = false
    /// The layers that several motions carry at different paces, so that one cycle does not show all that they do.
    private(set) var irregularLayers: [CALayer] = []
    private let now: Double

    /// - Parameter isNewOnly: Whether to leave out the animations that began before `now`.
    init(of root: CALayer, from now: Double, isNewOnly: Bool = false) {
        self.now = now
        lastEnd = now
        var rhythms: [Rhythm] = [Rhythm()]
        root.forEachLayer { layer, depth in
            rhythms.removeLast(rhythms.count - depth - 1)
            var rhythm: Rhythm = rhythms[depth]
            add(layer, isNewOnly: isNewOnly, to: &rhythm)
            rhythms.append(rhythm)
            if rhythm.periods.count + (rhythm.hasEnding ? 1 : 0) > 1 { irregularLayers.append(layer) }
        }
        keyTimes = Set(keyTimes.filter { $0 >= now && $0.isFinite }).sorted()
    }

    /// The seconds after which nothing new happens on any one layer.
    var length: Double { lastEnd - now + longestPeriod }

    private mutating func add(_ layer: CALayer, isNewOnly: Bool, to rhythm: inout Rhythm) {
        if layer is CAEmitterLayer { hasParticles = true }
        let own: MediaTiming = layer.values.details.timing
        if !isNewOnly, own.hasDuration || own.beginTime > 0, let parent = layer.parent {
            add(own, ownTimes: own.hasDuration ? [0, own.duration / 2] : [0], in: parent, to: &rhythm)
        }
        guard !layer.attachedAnimations.isEmpty else { return }
        let layerNow: Double = layer.convertTime(now, from: nil)
        for attached in layer.attachedAnimations {
            var timing: MediaTiming = attached.animation.mediaTiming
            guard !isNewOnly || timing.beginTime >= layerNow - Self.nudge else { continue }
            if !timing.hasDuration { timing.duration = 0.25 }
            // Another picture in the same place changes no geometry.
            var ignored: Rhythm = Rhythm()
            let times: [Double] = Self.ownTimes(of: attached.animation, duration: timing.duration)
            if attached.animation.keyPaths == ["contents"] {
                add(timing, ownTimes: times, in: layer, to: &ignored)
            } else {
                add(timing, ownTimes: times, in: layer, to: &rhythm)
            }
        }
    }

    private mutating func add(_ timing: MediaTiming, ownTimes: [Double], in layer: CALayer, to rhythm: inout Rhythm) {
        let layerNow: Double = layer.convertTime(now, from: nil)
        let pace: Double = layer.convertTime(now + 1, from: nil) - layerNow
        guard pace > 0, timing.speed != 0 else { return }
        func stageTime(_ layerTime: Double) -> Double { now + (layerTime - layerNow) / pace }
        let times: [Double] = Self.parentTimes(of: ownTimes, timing, from: layerNow).map(stageTime)
        keyTimes += times.map { $0 + Self.nudge }
        if timing.hasDuration, timing.activeDuration > Self.longestEnding {
            let period: Double = timing.duration * (timing.autoreverses ? 2 : 1) / abs(Double(timing.speed)) / pace
            rhythm.periods.insert((period * 1_000).rounded() / 1_000)
            longestPeriod = max(longestPeriod, period)
            lastEnd = max(lastEnd, stageTime(timing.beginTime))
        } else {
            let end: Double = stageTime(timing.hasDuration ? timing.endTime : timing.beginTime)
            guard end > now, end.isFinite else { return }
            rhythm.hasEnding = true
            lastEnd = max(lastEnd, end)
            keyTimes += [end - Self.nudge, end + Self.nudge]
        }
    }

    /// The moments of one whole cycle after `start`, or of the first few if the repeats end.
    private static func parentTimes(of ownTimes: [Double], _ timing: MediaTiming, from start: Double) -> [Double] {
        let speed: Double = abs(Double(timing.speed))
        guard timing.hasDuration else { return ownTimes.map { timing.beginTime + $0 / speed } }
        let cycle: Double = timing.duration * (timing.autoreverses ? 2 : 1)
        let isMirrored: Bool = timing.autoreverses || timing.speed < 0
        let elapsed: Double = max(start - timing.beginTime, 0) * speed
        let repeats: Double = timing.activeDuration > longestEnding ? 1 : timing.activeDuration / cycle
        return (ownTimes + (isMirrored ? ownTimes.map { cycle - $0 } : [])).flatMap { own in
            let first: Double = own - timing.timeOffset
            let next: Double = first + ((elapsed - first) / cycle).rounded(.up) * cycle
            return stride(from: 0, to: min(max(repeats, 1), mostRepeats), by: 1).map {
                timing.beginTime + (next + $0 * cycle) / speed
            }
        }
    }

    /// The moments to see within one pass of `animation`, in its own seconds.
    private static func ownTimes(of animation: CAAnimation, duration: Double) -> [Double] {
        if let group = animation as? CAAnimationGroup {
            return (group.animations ?? []).flatMap { child -> [Double] in
                var timing: MediaTiming = child.mediaTiming
                if !timing.hasDuration { timing.duration = duration }
                guard timing.speed != 0 else { return [] }
                return parentTimes(of: ownTimes(of: child, duration: timing.duration), timing, from: 0)
                    .filter { $0 <= duration }
            }
        }
        var shares: [Double] = [0, 1]
        if let keyframes = animation as? CAKeyframeAnimation {
            let count: Int = (keyframes.values?.count ?? 2) - (keyframes.calculationMode == .discrete ? 0 : 1)
            let even: [Double] = (0..<max(count, 1)).map { Double($0) / Double(max(count, 1)) }
            let stated: [Double] = keyframes.keyTimes?.map(\.doubleValue).filter((0...1).contains) ?? []
            shares += stated.count >= count ? stated : stated + even
        }
        shares = Set(shares).sorted()
        let parts: Int = max(leastSamplesInCycle / (shares.count - 1), 2)
        let inside: [Double] = zip(shares, shares.dropFirst()).flatMap { start, end in
            (0..<parts).map { (start + (end - start) * Double($0) / Double(parts)) * duration }
        }
        return inside + [max(duration - 2 * nudge, 0)]
    }
}
