import AcetateWire
import Synchronization

/// Shows a tree of layers, at a size, by a clock. It takes the place of the screen and its render server.
///
///     let stage = try Stage(size: CGSize(width: 200, height: 200))
///     stage.rootLayer.addSublayer(layer)
///     let image = try stage.image(at: 0.5)
///
/// Stages are independent of one another. A stage and its layers may be used from any thread.
public final class Stage: @unchecked Sendable {
    /// Where a stage's time comes from.
    public enum Clock: Sendable {
        /// Starts at zero and moves only when told to. Callbacks run on the thread that moves it.
        case manual
        /// The system's uptime. Callbacks run on `Options.callbackQueue`.
        case real
    }

    /// The top of the tree. Its superlayer's coordinates are the stage's, in points.
    public let rootLayer: CALayer
    /// Where the stage's time comes from.
    public let clock: Clock
    /// The settings that the stage was made with.
    public let options: Options

    let tree: LayerTree
    let renderer: Renderer
    let router: CommitRouter
    let manualTime: Atomic<Double> = Atomic(0)
    let geometry: Locked<Geometry>
    /// Wakes a stage with a real clock for its next event.
    private var alarm: (any DispatchSourceTimer)?
    var isRunningEvents: Bool = false
    /// Sees each commit on its way to the compositor.
    package var commitObserver: ((Commit) -> Void)?
    /// Supplies a mirror's commits.
    var feed: (any CommitFeed)?

    /// A stage of `size` points, with `scale` pixels to a point.
    ///
    /// - Parameter root: Is taken from its superlayer or stage, and keeps its frame. By default, a layer that fills the
    ///   stage.
    /// - Throws: `StageError` if the size in pixels is empty or too large, `GLError` if the options ask for GL and it
    ///   cannot be used, and `ServerError` if they name a server that is not there.
    public init(
        root: CALayer? = nil, size: CGSize, scale: CGFloat = 1, clock: Clock = .manual, options: Options = Options()
    ) throws {
        let geometry: Geometry = try Geometry(size: size, scale: scale, pixelLimit: options.pixelLimit)
        renderer = try Renderer(
            settings: RenderSettings(geometry, options, clock: clock), backend: options.backend.source.makeBackend())
        router = try CommitRouter(renderer, StageDescription(geometry, options, clock: clock), options: options)
        self.geometry = Locked(geometry)
        rootLayer = root?.modelLayer ?? CALayer()
        self.clock = clock
        self.options = options
        if root == nil { rootLayer.frame = CGRect(origin: .zero, size: size) }
        rootLayer.removeFromSuperlayer()
        tree = LayerTree(
            root: rootLayer, isYUp: options.isYUp, hasRealClock: clock == .real,
            drawnPixelLimit: options.drawnPixelLimit)
        tree.handle.stage = self
        if clock == .real { installAlarm() }
        tree.lock.withLock {
            router.start(for: self)
            tree.adopt(rootLayer)
        }
        tree.joinTransaction()
    }

    deinit {
        router.close()
        alarm?.cancel()
        tree.lock.withLock { tree.close() }
        tree.dropLitter()
    }

    /// The stage whose `perform(_:)`, or one of whose callbacks, is running on this thread.
    public static var current: Stage? { TransactionContext.ofCurrentPerform?.stage }

    /// In points.
    public var size: CGSize { geometry.withLock { $0.size } }

    /// The pixels to a point.
    public var scale: CGFloat { geometry.withLock { $0.scale } }

    /// The clock's reading, in seconds.
    public var time: CFTimeInterval { clock == .real ? systemTime() : manualTime.load(ordering: .relaxed) }

    /// Runs `body` as one transaction, which commits at its end. Inside, `CACurrentMediaTime()` is this stage's time.
    ///
    /// Calls from different threads, and the stage's own callbacks, take turns. Until it ends, other threads wait to change
    /// the stage's layers, so `body` must not wait for one that does.
    @discardableResult public func perform<Result>(_ body: () throws -> Result) rethrows -> Result {
        let outer: TransactionContext = TransactionContext.current
        return outer.stage === self ? try body() : try transact(startingFrom: outer.level, body)
    }

    func transact<Result>(startingFrom level: TransactionContext.Level, _ body: () throws -> Result) rethrows -> Result
    {
        try tree.takeTurn {
            let context: TransactionContext = TransactionContext(stage: self, level: level)
            return try context.whileCurrent {
                defer { context.finish() }
                return try tree.during(.application, body)
            }
        }
    }

    /// How many seconds a commit waits for the open transactions of other threads.
    package func setPatience(_ seconds: Double) { tree.lock.withLock { tree.openTransactions.patience = seconds } }

    /// Runs the engine's own edits, which no action or completion block of the app's may notice.
    func withoutActions(_ body: () -> Void) {
        TransactionContext(stage: self, level: TransactionContext.Level(disablesActions: true)).whileCurrent(body)
    }

    /// Only to be called inside a transaction of this stage.
    func commit() {
        let stop: StopCondition? = StopCondition.current
        commit { StopCondition.suspended { tree.commit(at: time, until: stop) } }
    }

    func commit(madeBy make: () -> Commit?) {
        guard !tree.isCommitting, tree.adoptionDepth == 0 else { return }
        var stopwatch: Stopwatch = Stopwatch()
        let commit: Commit? = tree.during(.commit, make)
        renderer.setRefusal(tree.drawings.refusal)
        router.send(commit, of: tree, madeIn: stopwatch.lap(), observer: commitObserver)
        if !tree.litter.isEmpty { StopCondition.suspended(tree.dropLitter) }
        router.passOnReleases()
        setAlarm()
    }

    private func installAlarm() {
        let alarm: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: options.callbackQueue)
        alarm.setEventHandler { [weak self] in self?.runEvents() }
        alarm.activate()
        self.alarm = alarm
        tree.callbacks.setWake { [weak self, queue = options.callbackQueue] in
            queue.async { [weak self] in self?.runEvents() }
        }
    }

    private func setAlarm() {
        guard let alarm else { return }
        let now: Double = time
        var redraw: Double = tree.hasWorkLeft ? now : .infinity
        redraw = min(redraw, tree.animatedDrawing.nextChange(after: now))
        for follower in tree.stageFollowers.elements {
            for layer in sequence(first: follower, next: \.parent) where layer.isOn(tree) {
                redraw = min(redraw, layer.nextChange(after: now))
            }
        }
        let next: Double = min(tree.nextEventTime(after: now), max(redraw, options.frameTime(after: now)))
        alarm.schedule(deadline: DispatchTime(systemTime: next))
    }
}
