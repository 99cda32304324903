extension Replay {
    /// How long a replay goes on drawing after a commit, where the program itself drew nothing.
    private static let longestFollowThrough: Double = 1

    /// Profiles one stage of a recording.
    ///
    /// - Parameters:
    ///   - clip: Nil for the frames that the program drew. If it drew fewer than two, each commit gets a frame, and more
    ///     follow it while anything moves.
    ///   - pictures: How many frames to keep for the page.
    ///   - progress: Is given the number of the step about to be taken and their count. It may throw.
    package static func profile(
        _ place: Int, of recording: RecordingIndex, clip: Clip? = nil, pictures: Int = 0, options: Options = Options(),
        progress: (_ done: Int, _ total: Int) throws -> Void = { _, _ in }
    ) throws -> Profile {
        let (stage, replay): (Stage, Replay) = try make(place, of: recording, options: options)
        let recorded: RecordedStage = replay.recorded
        let length: Double = clip?.duration ?? recorded.times.upperBound - recorded.times.lowerBound
        let profiler: Profiler = Profiler(
            stage, pictureInterval: pictures > 0 ? max(length, 0.1) / Double(pictures) : nil)
        if let clip {
            for frame in try clip.frames() {
                try progress(frame.index, frame.count)
                _ = try stage.frame(at: frame.time)
            }
        } else if recorded.frames.count > 1 {
            for (index, frame) in recorded.frames.enumerated() {
                try progress(index, recorded.frames.count)
                try replay.draw(frame)
            }
        } else {
            for index in recorded.commits.indices {
                try progress(index, recorded.commits.count)
                try replay.followCommit(index, on: stage)
            }
        }
        return profiler.profile(
            places: replay.places, framesPerSecond: clip?.framesPerSecond ?? recorded.framesPerSecond)
    }

    private func followCommit(_ index: Int, on stage: Stage) throws {
        var moment: RecordedStage.Moment = recorded.commits[index].moment
        let start: Double = moment.time
        let next: Double = recorded.commits.dropFirst(index + 1).first?.moment.time ?? .infinity
        let interval: Double = 1 / recorded.description.framesPerSecond
        try draw(moment)
        for offset in stride(
            from: interval, to: min(next - start - interval / 2, Self.longestFollowThrough), by: interval)
        {
            guard let change = stage.nextChange(after: moment.time) else { return }
            guard change <= start + offset else { continue }
            moment.time = start + offset
            try draw(moment)
        }
    }
}
