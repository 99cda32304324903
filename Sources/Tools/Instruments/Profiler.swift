/// Records what a stage does, from now until the profiler is released.
///
///     let profiler = Profiler(stage)
///     // … let the stage draw some frames …
///     print(profiler.profile)
///
/// It works under either clock. Its own work is left out of the times that it reports, but it slows the stage, and its
/// memory grows with every frame. A stage has one profiler at a time: a new one takes over from the old.
public final class Profiler: Sendable {
    private let stage: Stage
    private let recorder: Recorder

    /// Starts to record. The next frame is drawn whole.
    ///
    /// - Parameter pictureInterval: The seconds between the frames that are kept for `Profile.html(title:)`, of which
    ///   there are at most 12. Nil keeps none.
    public convenience init(_ stage: Stage, pictureInterval: Double? = nil) {
        self.init(stage, pictureInterval: pictureInterval, startingWith: nil)
    }

    /// - Parameter wholeTree: The layers of the stage that this one mirrors.
    package init(_ stage: Stage, pictureInterval: Double?, startingWith wholeTree: CommitNote?) {
        self.stage = stage
        recorder = Recorder(pictureInterval: pictureInterval)
        recorder.read(wholeTree, times: AppTimes())
        stage.watcher = recorder
    }

    deinit { stage.perform { if stage.watcher === recorder { stage.watcher = nil } } }

    /// All that has been recorded so far.
    public var profile: Profile {
        stage.perform {
            let latest: [LayerNote] = stage.watcher === recorder ? stage.latestNotes : []
            return recorder.makeProfile(frameInterval: stage.frameInterval) { $0.refresh(latest) }
        }
    }

    /// The same, for a stage that mirrors another.
    ///
    /// - Parameter places: Those of `StageMirror`.
    package func profile(places: [LayerID: Int], framesPerSecond: Double) -> Profile {
        recorder.makeProfile(frameInterval: 1 / framesPerSecond) { $0.refresh(places: places) }
    }

    /// The same, for frames that were meant to come at `framesPerSecond`.
    package func profile(atRate framesPerSecond: Double) -> Profile {
        var profile: Profile = profile
        profile.frameInterval = 1 / framesPerSecond
        return profile
    }

    /// Judges the frames from now on apart from those before, so that a costly state is not lost in the average.
    package func beginPart(_ name: String?) { recorder.changeAnalysis { $0.beginPart(name) } }

    package func keepNextPicture() { recorder.changeAnalysis { $0.wantsNextPicture = true } }

    /// Has flip-books judged by this many bytes, if that is less than usual.
    package func limitFlipBooks(to bytes: Int) {
        recorder.changeAnalysis { $0.flipBookLimit = min($0.flipBookLimit, bytes) }
    }
}

extension Stage {
    /// Draws the frames of `clip` and profiles them.
    ///
    /// - Parameters:
    ///   - pictures: How many frames to keep for `Profile.html(title:)`, up to 12.
    ///   - willRender: Runs before each frame, inside `perform(_:)`. It may change layers or throw.
    public func profile(_ clip: Clip, pictures: Int = 0, willRender: (Clip.Frame) throws -> Void = { _ in }) throws
        -> Profile
    {
        let profiler: Profiler = Profiler(self, pictureInterval: pictures > 0 ? clip.duration / Double(pictures) : nil)
        for next in try clip.frames() {
            try Task.checkCancellation()
            advance(to: next.time)
            try perform { try willRender(next) }
            _ = try frame(at: next.time)
        }
        return profiler.profile(atRate: clip.framesPerSecond)
    }
}
