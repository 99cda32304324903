extension MediaTiming: Wired {
    static var blank: MediaTiming { MediaTiming() }

    mutating func pass(over wire: Wire) {
        wire.pass(&beginTime)
        wire.pass(&duration)
        wire.pass(&timeOffset)
        wire.pass(&repeatDuration)
        wire.pass(&speed)
        wire.pass(&repeatCount)
        wire.pass(&autoreverses)
        wire.pass(choice: &fillMode)
    }
}

extension TimingCurve: Wired {
    static var blank: TimingCurve { .linear }

    mutating func pass(over wire: Wire) {
        let first: SIMD2<Float> = wire.passing(first)
        let second: SIMD2<Float> = wire.passing(second)
        self = TimingCurve(first.x, first.y, second.x, second.y)
    }
}

extension Pacing: Wired {
    static var blank: Pacing { Pacing() }

    mutating func pass(over wire: Wire) {
        wire.pass(&timing)
        wire.pass(&curve)
    }
}

extension Spring: Wired {
    static var blank: Spring { Spring() }

    mutating func pass(over wire: Wire) {
        wire.pass(&mass)
        wire.pass(&stiffness)
        wire.pass(&damping)
        wire.pass(&initialVelocity)
        wire.pass(&allowsOverdamping)
    }
}

extension Transition: Wired {
    static var blank: Transition { Transition() }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &kind)
        wire.pass(choice: &direction)
        wire.pass(&pacing)
        wire.pass(&startProgress)
        wire.pass(&endProgress)
    }
}

extension Route: Wired {
    static var blank: Route { Route(.blank) }

    mutating func pass(over wire: Wire) {
        let curve: Cubic = wire.passing(curve)
        if wire.isReading { self = Route(curve) }
    }
}

extension ValueFunction: Wired {
    static var blank: ValueFunction { .scale }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &self)
    }
}

extension KeyframeValues: Wired {
    static var blank: KeyframeValues { KeyframeValues() }

    mutating func pass(over wire: Wire) {
        wire.pass(&values)
        wire.pass(resource: &path)
        wire.pass(&keyTimes)
        wire.pass(&curves)
        wire.pass(&routes)
        wire.pass(choice: &calculation)
        wire.pass(&tension)
        wire.pass(&continuity)
        wire.pass(&bias)
        wire.pass(&headingOffset)
    }
}

extension PropertyAnimationValues.Motion: Wired {
    static var blank: PropertyAnimationValues.Motion { .basic(from: .none, to: .none, by: .none, spring: nil) }

    mutating func pass(over wire: Wire) {
        var frames: KeyframeValues? = if case .keyframes(let frames) = self { frames } else { nil }
        wire.pass(&frames)
        if let frames { return self = .keyframes(frames) }
        guard case .basic(let from, let to, let by, let spring) = self else { return }
        self = .basic(
            from: wire.passing(from), to: wire.passing(to), by: wire.passing(by), spring: wire.passing(spring))
    }
}

extension PropertyAnimationValues: Wired {
    static var blank: PropertyAnimationValues { PropertyAnimationValues(keyPath: "", motion: .blank) }

    mutating func pass(over wire: Wire) {
        wire.pass(&keyPath)
        wire.pass(&motion)
        wire.pass(&isAdditive)
        wire.pass(&isCumulative)
        wire.pass(&valueFunction)
    }
}

extension TrackRecipe: Wired {
    static var blank: TrackRecipe {
        TrackRecipe(kind: .plain, keyType: .any, groups: [], pacing: .blank, animation: .blank)
    }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &kind)
        wire.pass(choice: &keyType)
        wire.pass(&groups)
        wire.pass(&pacing)
        wire.pass(&animation)
        wire.pass(&isHeading)
    }
}
