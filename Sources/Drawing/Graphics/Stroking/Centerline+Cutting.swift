extension Centerline {
    /// Walks one run from its start, copying stretches of it.
    private struct Cursor {
        let source: [Segment]
        let run: Run
        let length: Double
        private var index: Int
        /// The distance along the run at which the segment at `index` starts.
        private var distance: Double = 0

        init(_ source: [Segment], _ run: Run) {
            self.source = source
            self.run = run
            index = run.segments.lowerBound
            length = source[run.segments].reduce(0) { $0 + $1.length }
        }

        /// Stretches must be asked for in order.
        mutating func copy(from near: Double, to far: Double, into target: inout [Segment]) {
            let last: Int = run.segments.upperBound - 1
            while index < last, distance + source[index].length <= near { advance() }
            while true {
                target.append(source[index].part(from: near - distance, to: far - distance))
                guard index < last, distance + source[index].length < far else { return }
                advance()
            }
        }

        private mutating func advance() {
            distance += source[index].length
            index += 1
        }
    }

    /// The painted stretches; the pattern starts afresh on each run. A pattern with a negative or NaN length, or that
    /// would make more than `limit` dashes, is ignored.
    func dashed(_ lengths: [Double], phase: Double, limit: Int) -> Centerline {
        guard !lengths.isEmpty, lengths.allSatisfy({ $0 >= 0 }) else { return self }
        let pattern: [Double] = lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
        let period: Double = pattern.reduce(0, +)
        let repeats: Double = length / period + Double(runs.count)
        guard period > 0, period.isFinite, repeats * Double(pattern.count / 2) <= Double(limit) else { return self }
        var skipped: Double = phase.isFinite ? phase.truncatingRemainder(dividingBy: period) : 0
        if skipped < 0 { skipped += period }

        var result: Centerline = Centerline()
        var poll: StopPoll = StopPoll(every: 4096)
        for run in runs {
            if poll.shouldStop(after: run.segments.count) { break }
            result.addDashes(of: Cursor(segments, run), pattern: pattern, skipped: skipped, poll: &poll)
        }
        return result
    }

    private mutating func addDashes(of start: Cursor, pattern: [Double], skipped: Double, poll: inout StopPoll) {
        var cursor: Cursor = start
        var near: Double = -skipped
        var index: Int = 0
        // On a closed run, a dash over the starting point is one dash, so its second half waits until the end.
        var wrapped: [Segment] = []
        while near < cursor.length || near == 0, !poll.shouldStop() {
            let far: Double = near + pattern[index]
            if far > 0 || near == 0 {
                let isFirst: Bool = near <= 0 && far > 0
                let isLast: Bool = far >= cursor.length
                if cursor.run.isClosed, isFirst, !isLast {
                    cursor.copy(from: 0, to: far, into: &wrapped)
                } else {
                    cursor.copy(from: max(near, 0), to: far, into: &segments)
                    if isLast {
                        segments += wrapped
                        wrapped = []
                    }
                    finishRun(closed: cursor.run.isClosed && isFirst && isLast)
                }
            }
            near = far + pattern[index + 1]
            index = (index + 2) % pattern.count
        }
        segments += wrapped
        finishRun(closed: false)
    }
}
