import AcetateLayers

/// Works out after how long a tree's animations have all come round to their start, or have all ended.
struct LoopLength {
    /// Unrelated periods meet only after hours, which is no use as the length of a video.
    private static let longestCommonPeriod: Double = 120
    /// A miss of less than this is invisible at any frame rate.
    private static let tolerance: Double = 0.002

    private var periods: Set<Double> = []
    private var lastEnd: Double = 0
    private var hasParticles: Bool = false

    init(of root: CALayer, watch: ReadingWatch) throws {
        // For each depth, the timing that leads from the root's parent to the layer there.
        var clocks: [(speed: Double, offset: Double)] = [(1, 0)]
        try root.forEachLayer { layer, depth in
            try watch.check()
            clocks.removeLast(clocks.count - depth - 1)
            let speed: Double = clocks[depth].speed * Double(layer.speed)
            let offset: Double = (clocks[depth].offset - layer.beginTime) * Double(layer.speed) + layer.timeOffset
            clocks.append((speed, offset))
            guard speed > 0 else { return }
            if let emitter = layer as? CAEmitterLayer, !emitter.isHidden { hasParticles = true }
            for attached in layer.attachedAnimations { add(attached.animation, speed: speed, offset: offset) }
        }
    }

    /// Nil if nothing moves, only particles do, or the loops never meet.
    var seconds: Double? {
        guard let longest = periods.max() else { return lastEnd > 0 ? lastEnd : nil }
        let first: Double = max((lastEnd / longest - 1e-9).rounded(.up), 1)
        let limit: Double = max(Self.longestCommonPeriod, first * longest)
        return (0..<10_000).lazy.map { (first + Double($0)) * longest }.prefix { $0 <= limit }.first { length in
            periods.allSatisfy { abs(length.remainder(dividingBy: $0)) <= Self.tolerance }
        }
    }

    /// Whether anything moves for ever.
    var isEndless: Bool { hasParticles || !periods.isEmpty }

    private mutating func add(_ animation: CAAnimation, speed: Double, offset: Double) {
        let timing: MediaTiming = animation.mediaTiming
        guard timing.speed != 0, timing.hasDuration else { return }
        if timing.activeDuration > 1e6 {
            let period: Double = timing.duration * (timing.autoreverses ? 2 : 1) / abs(Double(timing.speed)) / speed
            if period.isNormal { periods.insert(period) }
        } else {
            let end: Double = (timing.endTime - (timing.beginTime == 0 ? 0 : offset)) / speed
            if end.isFinite { lastEnd = max(lastEnd, end) }
        }
    }
}

extension CAAnimation {
    package var mediaTiming: MediaTiming {
        var timing: MediaTiming = MediaTiming()
        for property in MediaTiming.properties {
            property.set(&timing, PropertyValue(value(forKey: property.name)) ?? .none)
        }
        return timing
    }
}
