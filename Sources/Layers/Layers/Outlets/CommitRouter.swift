import AcetateWire

/// Takes a stage's commits to whoever needs them: its own renderer or a server, and any recording.
final class CommitRouter: @unchecked Sendable {
    typealias Deliver = @Sendable (Result<StageFrame, any Error>) -> Void

    private enum LocalScene {
        /// The server draws every frame.
        case unused
        case awaitingWholeTree, current
    }

    private struct State {
        var description: StageDescription
        var localScene: LocalScene
        var commitCount: Int = 0
        var deliver: Deliver?
    }

    let link: ServerLink?
    private let renderer: Renderer
    private let options: Stage.Options
    private let recorder: StageRecorder?
    private let loopback: CommitLoopback? = CommitLoopback()
    private let state: Locked<State>

    init(_ renderer: Renderer, _ description: StageDescription, options: Stage.Options) throws {
        self.renderer = renderer
        self.options = options
        link = try options.server.map { try ServerLink(to: $0, description) }
        recorder = options.isMirror ? nil : StageRecorder(description)
        state = Locked(State(description: description, localScene: link == nil ? .current : .unused))
        if let recorder { renderer.onFrame = recorder.recordFrame }
    }

    /// How many commits have changed anything.
    var commitCount: Int { state.withLock { $0.commitCount } }

    /// To be called once, with the stage's lock held.
    func start(for stage: Stage) {
        if let recorder { stage.tree.addReader(recorder, commitCount: 0) }
        link?.start(for: stage)
    }

    func close() {
        stopRendering()
        link?.close()
    }

    /// To be called after each attempt to commit, with the stage's lock held.
    func send(_ made: Commit?, of tree: LayerTree, madeIn seconds: Double, observer: ((Commit) -> Void)?) {
        guard !options.isMirror else { return }
        let commit: Commit? = loopback?.carry(made) ?? made
        let (number, localScene): (Int, LocalScene) = state.withLock {
            $0.commitCount += commit == nil ? 0 : 1
            return ($0.commitCount, $0.localScene)
        }
        if let commit { observer?(commit) }
        if link != nil || recorder != nil { sendOut(commit, number: number, of: tree) }
        if localScene == .current, let commit { renderer.submit(commit, number: number, madeIn: seconds) }
        guard localScene == .awaitingWholeTree, let whole = tree.describeWholeTree() else { return }
        renderer.submit(whole, number: number, madeIn: seconds)
        state.withLock { $0.localScene = .current }
        if let deliver = state.withLock({ $0.deliver }) { startRendering(deliver) }
    }

    func passOnReleases() { loopback?.carry(nil) }

    func redescribe(_ change: (inout StageDescription) -> Void) {
        state.withLock { state in
            change(&state.description)
            recorder?.record(state.description)
            link?.send(state.description)
        }
    }

    /// Has frames drawn in this process too, from the next commit on. False if they already were.
    func startDrawingHere() -> Bool {
        state.withLock { state in
            guard state.localScene == .unused else { return false }
            state.localScene = .awaitingWholeTree
            return true
        }
    }

    func draw(at time: Double, for recipient: AnyObject) throws -> StageFrame {
        guard let link = drawingLink else { return try renderer.draw(for: recipient, at: { time }) }
        if let refusal = renderer.refusal { throw refusal }
        return logging(try link.frame(FrameWish(time: time), for: recipient))
    }

    func startRendering(_ deliver: @escaping Deliver) {
        stopRendering()
        state.withLock { $0.deliver = deliver }
        if let link = drawingLink {
            return link.followFrames { [weak self] result in if let self { deliver(result.map(logging)) } }
        }
        let loop: RenderLoop = RenderLoop()
        renderer.replaceLoop(with: loop)
        loop.start(renderer, options: options, deliver: deliver)
    }

    func stopRendering() {
        withExtendedLifetime(state.withLock { $0.deliver.take() }) {}
        renderer.replaceLoop(with: nil)
        link?.stopFollowingFrames()
    }

    private var drawingLink: ServerLink? { state.withLock { $0.localScene == .current } ? nil : link }

    private func logging(_ served: ServedFrame) -> StageFrame {
        renderer.log(served.statistics, commitCount: commitCount)
        return served.frame
    }

    private func sendOut(_ commit: Commit?, number: Int, of tree: LayerTree) {
        func send() {
            if let commit { recorder?.record(commit) }
            link?.send(commit, number: number, of: tree)
        }
        // Pixels that are sent must be whole, whatever becomes of the frame that they were first meant for.
        StopCondition.suspended { tree.noteTaker?.untimed(send) ?? send() }
    }
}

extension StageDescription {
    init(_ geometry: Stage.Geometry, _ options: Stage.Options, clock: Stage.Clock) {
        self.init()
        name = ProcessInfo.processInfo.processName
        size = geometry.size
        scale = geometry.scale
        hasRealClock = clock == .real
        framesPerSecond = options.frameRate
        isYUp = options.isYUp
        background = options.backgroundColor?.rgba.pixel ?? 0
        optimizes = options.optimizes
        cacheByteLimit = max(options.cacheByteLimit, 0)
        particleLimit = options.particleLimit
    }
}
