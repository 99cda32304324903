/// Timed input, for tests and recordings.
///
///     var script = InputScript()
///     script.drag(from: CGPoint(x: 100, y: 400), to: CGPoint(x: 100, y: 100), duration: 0.2)
///     script.wait(2)
///     stage.run(script)
public struct InputScript: Sendable {
    /// A moving touch reports this often, as a touch screen does.
    private static let sampleRate: Double = 120

    /// The events in order, each with its seconds from the start.
    public private(set) var events: [(time: TimeInterval, event: InputEvent)] = []
    /// The seconds from the start to the end.
    public private(set) var duration: TimeInterval = 0

    /// An empty script.
    public init() {}

    /// Adds an event at the end.
    public mutating func add(_ event: InputEvent) { events.append((duration, event)) }

    /// Adds a pause. One that is not a positive, finite time is ignored.
    public mutating func wait(_ seconds: TimeInterval) { if seconds > 0, seconds.isFinite { duration += seconds } }

    /// Adds a touch that stays in one place for `duration`.
    public mutating func tap(at point: CGPoint, duration: TimeInterval = 0.05) {
        add(.touch(.began, at: point))
        wait(duration)
        add(.touch(.ended, at: point))
    }

    /// Adds a touch that moves in a straight line at one speed, and rests for `hold` before it lifts.
    public mutating func drag(from start: CGPoint, to end: CGPoint, duration: TimeInterval, hold: TimeInterval = 0) {
        trace(duration: duration, hold: hold) { share in (Point(start) + (Point(end) - Point(start)) * share).cgPoint }
    }

    /// Adds a touch that follows `path` as its argument goes from 0 to 1.
    public mutating func trace(duration: TimeInterval, hold: TimeInterval = 0, along path: (Double) -> CGPoint) {
        let steps: Int = max(Int(exactly: (duration * Self.sampleRate).rounded()) ?? 1, 1)
        add(.touch(.began, at: path(0)))
        for step in 1...steps {
            wait(duration / Double(steps))
            add(.touch(.moved, at: path(Double(step) / Double(steps))))
        }
        wait(hold)
        add(.touch(.ended, at: path(1)))
    }

    /// Adds two touches on a level line through `center`, whose distance apart changes at one speed as they turn.
    public mutating func pinch(
        at center: CGPoint, from start: CGFloat, to end: CGFloat, turning angle: CGFloat = 0, duration: TimeInterval
    ) {
        let steps: Int = max(Int(exactly: (duration * Self.sampleRate).rounded()) ?? 1, 1)
        func addBoth(_ phase: UITouch.Phase, _ share: Double) {
            let arm: Point =
                Point(cos(angle.native * share), sin(angle.native * share)) * (start + (end - start) * share).native / 2
            add(.touch(phase, at: (Point(center) - arm).cgPoint, id: 0))
            add(.touch(phase, at: (Point(center) + arm).cgPoint, id: 1))
        }
        addBoth(.began, 0)
        for step in 1...steps {
            wait(duration / Double(steps))
            addBoth(.moved, Double(step) / Double(steps))
        }
        addBoth(.ended, 1)
    }

    /// Adds typed text, a character at a time.
    public mutating func type(_ text: String) {
        for character in text { add(.keyDown(UIKey(typing: String(character)))) }
    }

    /// Adds a key going down and up.
    public mutating func press(_ key: UIKey) {
        add(.keyDown(key))
        add(.keyUp(key))
    }
}

extension Stage {
    /// Plays `script` from now on as the clock moves, and returns at once. Each frame sends the events that are due.
    public func start(_ script: InputScript) {
        let start: Double = time
        var rest: ArraySlice<(time: TimeInterval, event: InputEvent)> = script.events[...]
        CADisplayLink { [unowned self] link in
            while let next = rest.first, start + next.time <= time + 1e-9 {
                rest.removeFirst()
                send(next.event, at: start + next.time)
            }
            if rest.isEmpty { link.invalidate() }
        }.add(to: self)
    }

    /// Plays all of `script`, advancing a manual clock to each event and then to the end.
    public func run(_ script: InputScript) {
        let start: Double = time
        for (offset, event) in script.events {
            advance(to: start + offset)
            send(event, at: start + offset)
        }
        advance(to: start + script.duration)
    }
}
