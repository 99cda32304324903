/// Goes through every state, transition and loop of a document without drawing it, and notes where its layers fall.
struct Study {
    /// How far beyond each edge of the screen a phone may look as it is tilted, as a share of the screen.
    static let parallaxMargin: CGFloat = 0.1
    /// The even samples of all states together. Keyframes come on top.
    private static let evenSampleBudget: Double = 8_000
    private static let samplesPerSecond: Double = 120
    /// Past this many in one state, some keyframes are passed over, and nothing counts as never shown.
    private static let mostKeyTimes: Int = 40_000
    /// In seconds: how long particles, and motions that never meet, are watched.
    private static let particleLength: Double = 8
    private static let irregularLength: Double = 60
    /// Between more states than this, only the transitions that are named, and those to neighbours, are followed.
    private static let mostPairedStates: Int = 32
    /// The frames that are drawn to check the states, and the same for the transitions.
    private static let checkedFrames: Int = 24

    private(set) var observations: Observations
    /// The layers that may come to places where they were not seen.
    private(set) var irregularLayers: Set<SourcePlace> = []
    /// Some of each state and of the transitions, across the whole loop.
    private(set) var checkedMoments: [Moment] = []
    private let parsed: ParsedDocument
    private let screen: Screen
    private let states: [String?]
    private let namedTransitions: [(from: String, to: String)]

    init(of parsed: ParsedDocument, _ cast: Cast, on screen: Screen, progress: (Int, Int) throws -> Void) throws {
        self.parsed = parsed
        self.screen = screen
        states = cast.states
        namedTransitions = cast.document.namedTransitions
        observations = Observations(covers: cast.covers)
        let ways: Int = screen.turns ? 2 : 1
        for step in 0..<ways * states.count {
            try progress(step, ways * states.count)
            let index: Int = step % states.count
            let passage: Passage = Passage(state: states[index], isTurned: step >= states.count)
            let period: Double = try stay(in: passage, state: index)
            try leave(passage, state: index, period: period)
        }
    }

    /// - Returns: The longest period of its loops.
    private mutating func stay(in passage: Passage, state index: Int) throws -> Double {
        let performance: Performance = try start(passage)
        let table: Timetable = Timetable(of: performance.document.layer, from: 0)
        let isPartial: Bool = table.keyTimes.count > Self.mostKeyTimes
        let irregular: [CALayer] = isPartial ? Array(performance.places.keys) : table.irregularLayers
        irregularLayers.formUnion(irregular.compactMap { performance.places[$0] })
        let times: [Double]
        var length: Double = max(table.length, table.hasParticles ? Self.particleLength : 0)
        if let rate = performance.document.framesPerSecond, let loop = performance.document.loopDuration {
            // Lottie's frames are known, and players also show the moments between them.
            length = loop
            times = Self.even(count: min(2 * rate * loop, Double(Self.mostKeyTimes)), over: loop)
        } else {
            let watched: Double = max(length, irregular.isEmpty ? 0 : Self.irregularLength)
            let wanted: Double = watched * (table.length > 0 ? Self.samplesPerSecond : 2)
            let even: [Double] = Self.even(
                count: min(wanted, Self.evenSampleBudget / Double(states.count)), over: watched)
            times = (even + table.keyTimes.spread(atMost: Self.mostKeyTimes)).sorted()
        }
        try survey(performance, at: times) { Moment(passage: passage, time: $0) }
        let share: Int = index == 0 ? Self.checkedFrames / 2 : Self.checkedFrames / 2 / states.count
        let count: Int = length == 0 ? 1 : states.count == 1 ? Self.checkedFrames : max(share, 1)
        // Each state is seen at other parts of the loop than the one before.
        let phase: Double = (Double(index) * 0.618 + 0.3).truncatingRemainder(dividingBy: 1)
        checkedMoments += (0..<count).map {
            Moment(passage: passage, time: length * (Double($0) + phase) / Double(count))
        }
        return table.longestPeriod
    }

    private mutating func leave(_ origin: Passage, state index: Int, period: Double) throws {
        let state: String? = states[index]
        let targets: [String] = targets(fromState: index)
        guard !targets.isEmpty else { return }
        // A transition can start at any point of a loop.
        let phases: [Double] = period > 0 && states.count <= 6 ? [0, 0.37, 0.71] : [0]
        let performance: Performance = try start(origin)
        let look: DocumentAppearance = performance.document.appearance
        var now: Double = 0
        for next in targets {
            for phase in phases {
                now += 1 + phase * period
                let passage: Passage = Passage(state: state, next: next, start: now, isTurned: origin.isTurned)
                try performance.go(to: next, at: now, animated: true)
                let table: Timetable = Timetable(of: performance.document.layer, from: now, isNewOnly: true)
                observations.follow(performance)
                let times: [Double] = table.keyTimes.spread(atMost: states.count <= 6 ? 2_000 : 24)
                try survey(performance, at: times) { Moment(passage: passage, time: $0) }
                if phase == 0, table.length > 0 { check(passage, fromState: index, length: table.length) }
                now = max(times.last ?? now, now)
                try performance.go(to: state, at: now, animated: false)
                if performance.document.appearance != look { performance.document.appearance = look }
            }
        }
    }

    private func targets(fromState index: Int) -> [String] {
        let others: [String] = states.compactMap { $0 }.filter { $0 != states[index] }
        guard states.count > Self.mostPairedStates else { return others }
        let neighbors: [String?] = [1, states.count - 1].map { states[(index + $0) % states.count] }
        return Set(neighbors.compactMap { $0 } + namedTransitions.filter { $0.from == states[index] }.map(\.to))
            .sorted()
    }

    /// All pairs of a few states are drawn. Of many, each is left once and entered once.
    private mutating func check(_ passage: Passage, fromState index: Int, length: Double) {
        let pairs: Int = states.count * (states.count - 1)
        guard pairs <= Self.checkedFrames || passage.next == states[(index + 1) % states.count] else { return }
        // Springs do most of their moving early.
        for share in 2 * pairs <= Self.checkedFrames ? [0.12, 0.4] : [0.2] {
            checkedMoments.append(Moment(passage: passage, time: passage.start + share * length))
        }
    }

    private mutating func start(_ passage: Passage) throws -> Performance {
        let performance: Performance = try Performance(
            of: parsed, on: screen, startingOn: passage, margin: Self.parallaxMargin)
        observations.follow(performance)
        return performance
    }

    private mutating func survey(_ performance: Performance, at times: [Double], moment: (Double) -> Moment) throws {
        for time in times {
            try Task.checkCancellation()
            observations.add(try performance.survey(at: time), of: performance.document, at: moment(time))
        }
    }

    private static func even(count wanted: Double, over length: Double) -> [Double] {
        let count: Int = max(Int(wanted.rounded(.up)), 1)
        return (0..<count).map { length * Double($0) / Double(count) }
    }
}
