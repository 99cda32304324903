/// The commits and frames of one stage in a recording.
///
/// Times that users give and see are a manual clock's own. For a real clock they count from the first commit.
package struct RecordedStage: Sendable {
    /// One picture of the stage.
    struct Moment {
        /// By the stage's own clock.
        var time: Double
        var commitCount: Int
        /// A place in `descriptions`.
        var description: Int
        /// What the app did between the last commit and the frame.
        var appTimes: AppTimes = AppTimes()
    }

    struct Entry {
        let record: RecordReader.Record
        /// The stage just after it.
        let moment: Moment
        /// The latest time of any commit so far, since a manual clock may be turned back.
        let latestTime: Double
    }

    /// Two times this close are taken for the same.
    private static let tolerance: Double = 1e-7

    let process: Int
    var descriptions: [StageDescription]
    private(set) var commits: [Entry] = []
    /// Those that the program drew, in that order.
    private(set) var frames: [Moment] = []

    init(process: Int, _ description: StageDescription) {
        self.process = process
        descriptions = [description]
    }

    /// The last that it had.
    package var description: StageDescription { descriptions[descriptions.count - 1] }
    package var commitCount: Int { commits.count }
    package var frameCount: Int { frames.count }

    /// The time of the first frame that the program drew, or else of its first commit.
    package var start: Double { (frames.first?.time ?? commits[0].moment.time) - origin }
    /// The time of the last frame that the program drew, or else of its last commit.
    package var end: Double { (frames.last?.time ?? commits[commits.count - 1].moment.time) - origin }
    /// From the first commit to the last commit or frame.
    package var times: ClosedRange<Double> {
        let all: [Double] = commits.map(\.moment.time) + frames.map(\.time)
        return (all.min() ?? 0) - origin...(all.max() ?? 0) - origin
    }

    /// The rate at which the program drew by a manual clock, if that was steady, or else the stage's.
    package var framesPerSecond: Double {
        guard !description.hasRealClock, frames.count > 1 else { return description.framesPerSecond }
        let step: Double = (frames[frames.count - 1].time - frames[0].time) / Double(frames.count - 1)
        let isSteady: Bool = zip(frames, frames.dropFirst()).allSatisfy {
            abs($1.time - $0.time - step) < Self.tolerance
        }
        guard isSteady, Clip.frameRates.contains(1 / step) else { return description.framesPerSecond }
        return abs((1 / step).rounded() - 1 / step) < 1e-6 ? (1 / step).rounded() : 1 / step
    }

    var activity: Int { commits.count + frames.count }
    var origin: Double { description.hasRealClock ? commits[0].moment.time : 0 }

    /// The last frame that the program drew at just that time, or else what it had committed by then.
    ///
    /// - Parameter sortedFrames: `frames`, in order of time.
    func moment(at shownTime: Double, among sortedFrames: [Moment]) -> Moment {
        let time: Double = origin + shownTime
        let frameCount: Int = sortedFrames.prefixLength { $0.time <= time + Self.tolerance }
        if frameCount > 0, sortedFrames[frameCount - 1].time >= time - Self.tolerance {
            return sortedFrames[frameCount - 1]
        }
        let count: Int = commits.prefixLength { $0.latestTime <= time + Self.tolerance }
        return Moment(time: time, commitCount: count, description: commits[max(count - 1, 0)].moment.description)
    }

    mutating func addCommit(_ record: RecordReader.Record, time: Double) {
        let moment: Moment = Moment(time: time, commitCount: commits.count + 1, description: descriptions.count - 1)
        commits.append(Entry(record: record, moment: moment, latestTime: max(time, commits.last?.latestTime ?? time)))
    }

    mutating func addFrame(at time: Double, commitCount: Int, times: AppTimes) throws(WireError) {
        guard (0...commits.count).contains(commitCount) else { throw WireError("a frame shows commits that it lacks") }
        frames.append(
            Moment(time: time, commitCount: commitCount, description: descriptions.count - 1, appTimes: times))
    }
}

extension Array {
    /// How many elements pass, where all that do come first.
    fileprivate func prefixLength(while passes: (Element) -> Bool) -> Int {
        var range: Range<Int> = indices
        while !range.isEmpty {
            let middle: Int = range.lowerBound + range.count / 2
            range = passes(self[middle]) ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }
}
