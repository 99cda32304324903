extension Stage {
    /// A tint that shows where the work is. It may be changed at any time, from any thread.
    ///
    /// While there is one, a frame in which anything changes is drawn whole, so times are longer.
    public var overlay: Overlay? {
        get { renderer.instruments.overlay }
        set { renderer.changeInstruments { $0.overlay = newValue } }
    }

    /// The last 240 frames, oldest first. Reading this never waits for a frame or a commit.
    public var recentFrames: [FrameStatistics] { renderer.history.withLock { $0.inOrder } }

    /// Follows the stage's work. The stage holds it.
    package var watcher: (any StageWatcher)? {
        get { perform { tree.watcher } }
        set {
            perform { tree.watcher = newValue }
            renderer.changeInstruments { $0.watcher = newValue }
        }
    }

    package var frameInterval: Double { 1 / options.frameRate }

    /// How many commits have changed anything.
    package var commitCount: Int { renderer.submittedCount }
}

extension CALayer {
    /// Its mask, and any layer of the engine's own that it holds.
    package final var unlistedLayers: [CALayer] { [extrasIfAny?.mask, extrasIfAny?.underlay].compactMap { $0 } }
}

/// Marks a layer, or a layer's delegate, whose drawing is text.
package protocol TextDrawing {}

extension CATextLayer: TextDrawing {}

/// A part of the work on the app's thread.
package enum CommitPhase: Sendable {
    /// The app's own code, in `perform(_:)` or a callback.
    case application
    case layout, display, commit
}

/// Is told what a stage does. All but `didRender` is called with the stage's lock held.
package protocol StageWatcher: AnyObject, Sendable {
    /// Phases nest, and each ends with a call of `endPhase()`.
    func begin(_ phase: CommitPhase)
    func endPhase()
    /// - Parameter old: What the backing store held before.
    func didDraw(_ layer: CALayer, old: CGImage?, new: CGImage?, isWhole: Bool)
    /// - Parameter layers: Those that the commit updates.
    func didCommit(_ commit: Commit, layers: [CALayer])
    /// Called on the thread that drew.
    ///
    /// - Parameter commitCount: How many of the stage's commits the frame shows.
    func didRender(_ frame: Frame, at time: Double, commitCount: Int)
}

extension LayerTree {
    @inline(__always) func during<Result>(_ phase: CommitPhase, _ body: () throws -> Result) rethrows -> Result {
        let watcher: (any StageWatcher)? = watcher
        watcher?.begin(phase)
        defer { watcher?.endPhase() }
        return try body()
    }
}
