/// When each animation on a stage will start or end, for delegates, completion blocks and removal.
struct Timeline {
    private struct Event {
        var time: Double
        let ticket: Int
    }

    /// A binary heap with the earliest first. An event that is no longer watched, or has moved, is skipped.
    private var events: [Event] = []
    private var watched: [Int: (animation: AttachedAnimation, layer: CALayer, time: Double)] = [:]
    private var nextTicket: Int = 0
    private var isStale: Bool = false

    /// An event counts as due this much early, since a frame's time is rarely the exact sum of some durations.
    static let tolerance: Double = 1e-9

    mutating func watch(_ animation: AttachedAnimation, on layer: CALayer) {
        guard animation.ticket == nil, !animation.hasFinished,
            animation.activePeriod.end < .infinity || animation.awaitsStart
        else { return }
        animation.ticket = nextTicket
        schedule(animation, on: layer, ticket: nextTicket)
        nextTicket += 1
    }

    mutating func forget(_ animation: AttachedAnimation) {
        guard let ticket = exchange(&animation.ticket, with: nil) else { return }
        watched[ticket] = nil
        if events.count > 2 * watched.count + 64 { isStale = true }
    }

    /// Works out again the times of the events in a subtree; of all events, if that is less work than finding those.
    mutating func reschedule(under top: CALayer) {
        var allowance: Int = isStale ? 0 : watched.count
        var waiting: [CALayer] = [top]
        while let layer = waiting.popLast() {
            let animations: AnimationList? = layer.extrasIfAny?.animations
            allowance -= 1 + (layer.sublayerList?.count ?? 0) + (animations?.count ?? 0)
            guard allowance > 0, events.count < 2 * watched.count + 64 else {
                isStale = true
                return
            }
            for animation in animations?.elements ?? [] {
                if let ticket = animation.ticket { schedule(animation, on: layer, ticket: ticket) }
            }
            waiting += layer.heldLayers.filter { $0.isOn(top.tree) }
        }
    }

    /// Infinite if nothing is to come.
    mutating func nextEventTime() -> Double {
        if exchange(&isStale, with: false) {
            watched = watched.mapValues { ($0.animation, $0.layer, Self.eventTime(of: $0.animation, on: $0.layer)) }
            events = watched.map { Event(time: $1.time, ticket: $0) }.sorted(by: Self.precedes)
        }
        while let first = events.first, watched[first.ticket]?.time != first.time { popFirst() }
        return events.first?.time ?? .infinity
    }

    /// Takes the earliest animation with an event at or before `time`, which is no longer watched.
    mutating func takeDue(at time: Double) -> (animation: AttachedAnimation, layer: CALayer)? {
        guard nextEventTime() <= time + Self.tolerance, let due = watched[events[0].ticket] else { return nil }
        popFirst()
        forget(due.animation)
        return (due.animation, due.layer)
    }

    private mutating func schedule(_ animation: AttachedAnimation, on layer: CALayer, ticket: Int) {
        let time: Double = Self.eventTime(of: animation, on: layer)
        guard watched.updateValue((animation, layer, time), forKey: ticket)?.time != time else { return }
        push(Event(time: time, ticket: ticket))
    }

    private static func eventTime(of animation: AttachedAnimation, on layer: CALayer) -> Double {
        let awaitsStart: Bool = animation.awaitsStart
        let local: Double = awaitsStart ? animation.activePeriod.start : animation.activePeriod.end
        // A paused layer may already be past the start.
        if awaitsStart, let now = layer.tree?.commitTime, layer.localTime(atStageTime: now) >= local { return now }
        let time: Double = layer.stageTime(atLocalTime: local)
        return time.isNaN ? .infinity : time
    }

    private static func precedes(_ first: Event, _ second: Event) -> Bool {
        (first.time, first.ticket) < (second.time, second.ticket)
    }

    private mutating func push(_ event: Event) {
        var index: Int = events.count
        events.append(event)
        while index > 0, Self.precedes(events[index], events[(index - 1) / 2]) {
            events.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
    }

    private mutating func popFirst() {
        events.swapAt(0, events.count - 1)
        events.removeLast()
        var index: Int = 0
        while case var child = 2 * index + 1, child < events.count {
            if child + 1 < events.count, Self.precedes(events[child + 1], events[child]) { child += 1 }
            guard Self.precedes(events[child], events[index]) else { return }
            events.swapAt(index, child)
            index = child
        }
    }
}
