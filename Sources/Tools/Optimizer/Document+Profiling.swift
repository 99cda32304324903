extension Document {
    /// The frames that each other state gets, across its loop, and each transition.
    private static let framesInState: Int = 10
    private static let framesInTransition: Int = 6
    /// Between more states than this, only one transition into each is drawn, and those that the document names.
    private static let mostPairedStates: Int = 4

    /// Profiles `clip` in the state on show, and then every other state and the transitions between them.
    ///
    /// The others get a few frames each, spread over their length. A finding gives the state in which it costs most.
    /// The stage's clock, and the document's state, are left where the last of them ends.
    ///
    /// - Parameters:
    ///   - stage: The one that the document made.
    ///   - pictures: How many frames to keep for `Profile.html(title:)`, up to 12.
    ///   - progress: Is given the number of the frame about to be drawn and about how many there are. It may throw.
    public func profileAllStates(
        on stage: Stage, _ clip: Clip, pictures: Int = 0,
        progress: (_ done: Int, _ total: Int) throws -> Void = { _, _ in }
    ) throws -> Profile {
        try profile(states: stateNames, on: stage, clip, with: Profiler(stage), pictures: pictures, progress: progress)
    }

    package func profile(
        states: [String], on stage: Stage, _ clip: Clip, with profiler: Profiler, pictures: Int,
        progress: (Int, Int) throws -> Void
    ) throws -> Profile {
        let route: [String] = route(through: states)
        let first: [Double] = try clip.frames().map(\.time)
        let total: Int = first.count + route.count * Self.framesInTransition + Set(route).count * Self.framesInState
        var done: Int = 0
        func draw(_ times: [Double], of part: String?, pictures: Int) throws {
            profiler.beginPart(part)
            let pictured: Set<Int> = Set(Array(times.indices).spread(atMost: pictures))
            for (index, time) in times.enumerated() {
                try Task.checkCancellation()
                try progress(min(done, total), total)
                done += 1
                if pictured.contains(index) { profiler.keepNextPicture() }
                _ = try stage.frame(at: time)
            }
        }
        var unseen: Set<String> = Set(route).subtracting([state ?? ""])
        let pictured: [String] = unseen.sorted().spread(atMost: max(pictures - 2, 0))
        try draw(first, of: route.isEmpty ? nil : state ?? "the start", pictures: pictures - pictured.count)
        for next in route {
            let from: String = state ?? "the start"
            stage.advance(by: 1 / clip.framesPerSecond)
            try setState(next)
            stage.advance(by: 0)
            let transition: Timetable = Timetable(of: layer, from: stage.time, isNewOnly: true)
            if transition.length > 0 {
                try draw(
                    Self.times(Self.framesInTransition, from: stage.time, over: transition.length),
                    of: "\(from) → \(next)", pictures: 0)
                stage.advance(to: transition.lastEnd)
            }
            guard unseen.remove(next) != nil else { continue }
            let loop: Timetable = Timetable(of: layer, from: stage.time)
            let length: Double = max(loop.length, clip.duration)
            try draw(
                Self.times(Self.framesInState, from: stage.time, over: length), of: next,
                pictures: pictured.contains(next) ? 1 : 0)
        }
        return profiler.profile(atRate: clip.framesPerSecond)
    }

    /// The states to go to in turn, from the one on show.
    private func route(through states: [String]) -> [String] {
        let others: [String] = states.filter { $0 != state }
        guard !others.isEmpty else { return [] }
        var wanted: [(from: String, to: String)] = namedTransitions.filter {
            states.contains($0.from) && states.contains($0.to)
        }
        if states.count <= Self.mostPairedStates { wanted = states.flatMap { from in states.map { (from, $0) } } }
        var route: [String] = others + (state.map { [$0] } ?? [])
        func lacks(_ pair: (from: String, to: String)) -> Bool {
            pair.from != pair.to && !zip([state ?? ""] + route, route).contains { $0 == pair.from && $1 == pair.to }
        }
        while let pair = wanted.first(where: { $0.from == route.last && lacks($0) }) ?? wanted.first(where: lacks) {
            route += pair.from == route.last ? [pair.to] : [pair.from, pair.to]
        }
        return route
    }

    private static func times(_ count: Int, from start: Double, over length: Double) -> [Double] {
        (0..<count).map { start + length * (Double($0) + 0.5) / Double(count) }
    }
}
