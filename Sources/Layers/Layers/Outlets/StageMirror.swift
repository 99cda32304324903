import AcetateWire

/// Supplies a mirror with commits as they are needed.
package protocol CommitFeed: AnyObject {
    /// Applies the commits that a frame at `time` shows, and gives the time by their own clock.
    func prepareFrame(at time: Double) throws -> Double
}

/// Shows the commits of another process's stage on a stage of this one. One thread at a time feeds it.
package final class StageMirror {
    package private(set) var commitCount: Int = 0
    /// Unowned, so that a stage can own the feed that owns its mirror.
    private unowned let stage: Stage
    private var decoder: CommitDecoder

    /// A stage that draws as the described one does, and shows none of its own layers.
    ///
    /// - Parameter given: Supplies what is the receiver's to choose: limits, threads and the back end.
    package static func makeStage(_ description: StageDescription, clock: Stage.Clock, options given: Stage.Options)
        throws -> Stage
    {
        var options: Stage.Options = given
        options.isMirror = true
        options.server = nil
        options.isYUp = description.isYUp
        options.backgroundColor = given.backgroundColor ?? CGColor(RGBA(pixel: description.background))
        options.optimizes = description.optimizes
        options.framesPerSecond = description.framesPerSecond
        options.cacheByteLimit = min(description.cacheByteLimit, given.cacheByteLimit)
        options.particleLimit = [description.particleLimit, given.particleLimit].compactMap { $0 }.min()
        return try Stage(size: description.size, scale: description.scale, clock: clock, options: options)
    }

    /// - Parameter stage: From `makeStage`. The caller keeps it alive.
    package init(on stage: Stage, account: MemoryAccount) {
        self.stage = stage
        decoder = CommitDecoder(account: account)
    }

    /// Each layer's place among its siblings.
    package var places: [LayerID: Int] { decoder.places }

    package var outline: CommitNote { decoder.outline }

    /// Has the stage, which holds `feed` from now on, ask it for commits before each frame.
    package func follow(_ feed: any CommitFeed) { stage.feed = feed }

    package func apply(_ message: CommitMessage) throws(WireError) {
        guard let commit = try decoder.decode(message) else { return }
        commitCount += 1
        stage.renderer.submit(commit, number: commitCount, madeIn: 0)
        stage.renderer.catchUp()
    }

    /// Passes on what the app said, to any profiler.
    package func post(_ note: CommitNote?, times: AppTimes) {
        var numbered: CommitNote? = note
        numbered?.number = commitCount + (note?.isWholeTree == true ? 0 : 1)
        stage.watcher?.read(numbered, times: times)
    }

    /// Goes back to before the first commit.
    package func restart(account: MemoryAccount) throws {
        try stage.renderer.reset()
        decoder = CommitDecoder(account: account)
        commitCount = 0
    }
}
