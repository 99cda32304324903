import AcetateWire

extension Stage {
    /// A tint that shows where the work is. It may be changed at any time, from any thread.
    ///
    /// While there is one, a frame in which anything changes is drawn whole, so times are longer.
    public var overlay: Overlay? {
        get { renderer.instruments.overlay }
        set {
            renderer.changeInstruments { $0.overlay = newValue }
            router.redescribe { $0.overlay = newValue?.rawValue }
        }
    }

    /// The last 240 frames, oldest first. Reading this never waits for a frame or a commit.
    public var recentFrames: [FrameStatistics] { renderer.history.withLock { $0.inOrder } }

    package var latestFrame: FrameStatistics? { renderer.history.withLock { $0.latest } }

    /// Follows the stage's work. The stage holds it, and from then on draws in this process even if it has a server.
    package var watcher: (any StageWatcher)? {
        get { renderer.instruments.watcher }
        set {
            perform {
                if let old = watcher { tree.removeReader(old) }
                if let newValue, !options.isMirror { tree.addReader(newValue, commitCount: router.commitCount) }
                renderer.changeInstruments { $0.watcher = newValue }
                if newValue != nil, router.startDrawingHere() { commit() }
            }
        }
    }

    /// Every committed layer as it is now, if the stage's own layers are being watched.
    package var latestNotes: [LayerNote] { perform { tree.noteTaker?.describeTree().layers ?? [] } }

    package var frameInterval: Double { 1 / options.frameRate }
}

/// Marks a layer, or a layer's delegate, whose drawing is text.
package protocol TextDrawing {}

extension CATextLayer: TextDrawing {}
