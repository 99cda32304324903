import AcetateChannels
import Synchronization

/// Keeps a stage connected to a render server, through any number of the server's lives.
package final class ServerLink: @unchecked Sendable {
    private struct State {
        var description: StageDescription
        var session: ServerSession
        var follower: Follower?
        var onInput: (@Sendable (ServedInput) -> Void)?
        var onFailure: (@Sendable (ServerError) -> Void)?
        var isClosed: Bool = false
    }

    /// The recipient of a real clock's frames.
    private final class Follower: Sendable {
        let isStopped: Atomic<Bool> = Atomic(false)
    }

    private static let retryInterval: Double = 0.1
    /// How long a request for a frame waits for a server that has gone to come back.
    private static let restartPatience: Double = 5

    private let url: URL
    private let state: Locked<State>
    private let connecting: NSLock = NSLock()
    /// Set once, while the stage is made.
    private weak var stage: Stage?
    /// The one that had the last commit. The stage's lock guards it.
    private var fedSession: ServerSession?

    init(to url: URL, _ description: StageDescription) throws {
        self.url = url
        state = Locked(State(description: description, session: try ServerSession(at: url, description)))
    }

    /// The pixels to a point in the server's window.
    package var scale: Double { session.scale }

    /// Is called on the stage's callback queue.
    package func onInput(_ handler: @escaping @Sendable (ServedInput) -> Void) {
        state.withLock { $0.onInput = handler }
    }

    /// Is called on any thread, if the server drops the stage for good. Without one, a warning is printed.
    package func onFailure(_ handler: (@Sendable (ServerError) -> Void)?) { state.withLock { $0.onFailure = handler } }

    package func close() {
        state.withLock { $0.isClosed = true }
        session.close()
    }

    func start(for stage: Stage) {
        self.stage = stage
        listen(to: session)
    }

    func send(_ description: StageDescription) {
        state.withLock { $0.description = description }
        session.send(.stage(description))
    }

    /// To be called after each attempt to commit, with the stage's lock held.
    func send(_ commit: Commit?, number: Int, of tree: LayerTree) {
        let session: ServerSession = session
        if let old = exchange(&fedSession, with: session), old !== session { tree.removeReader(old) }
        session.send(commit, number: number, of: tree)
    }

    func frame(_ wish: FrameWish, for recipient: AnyObject) throws -> ServedFrame {
        let session: ServerSession = session
        guard session.hasSentTree else {
            throw session.ending ?? ServerError("the render server has yet to be sent the layers", mayPass: true)
        }
        return try (wish.time == nil ? session.liveFrames : session.timedFrames).frame(wish, for: recipient) {
            session.send(.frameWanted($0))
        }
    }

    /// Hands each frame that the server draws by a real clock to `deliver`, on a thread of its own.
    func followFrames(_ deliver: @escaping @Sendable (Result<ServedFrame, any Error>) -> Void) {
        let follower: Follower = Follower()
        state.withLock { $0.follower = follower }
        let stop: StopCondition = StopCondition.suspended {
            StopCondition { follower.isStopped.load(ordering: .relaxed) }
        }
        Thread.detachNewThread { [self] in
            while !stop.isMet {
                let result: Result<ServedFrame, any Error> = Result {
                    try stop.apply { try frame(FrameWish(time: nil), for: follower) }
                }
                if case .failure(let error as ServerError) = result, error.mayPass {
                    Thread.sleep(forTimeInterval: Self.retryInterval)
                    continue
                }
                if !stop.isMet { deliver(result) }
                if case .failure = result { return }
            }
        }
    }

    func stopFollowingFrames() {
        state.withLock { $0.follower.take() }?.isStopped.store(true, ordering: .relaxed)
        session.liveFrames.interrupt()
    }

    /// Waits a little for a server that has gone. The next commit then sends the whole tree.
    func reconnect() throws {
        let deadline: Double = systemTime() + Self.restartPatience
        while true {
            do {
                return try connectIfEnded()
            } catch {
                guard error.mayPass, systemTime() < deadline, !StopCondition.isMet else { throw error }
                Thread.sleep(forTimeInterval: Self.retryInterval)
            }
        }
    }

    private var session: ServerSession { state.withLock { $0.session } }

    private func connectIfEnded() throws(ServerError) {
        connecting.lock()
        defer { connecting.unlock() }
        guard let ending = session.ending else { return }
        guard ending.mayPass else { throw ending }
        let description: StageDescription = state.withLock { $0.description }
        let new: ServerSession = try ServerSession(at: url, description)
        let latest: State = state.withLock { state in
            state.session = new
            return state
        }
        if latest.description != description { new.send(.stage(latest.description)) }
        if latest.isClosed { new.close() }
        listen(to: new)
    }

    private func listen(to session: ServerSession) {
        let hasRealClock: Bool = state.withLock { $0.description.hasRealClock }
        session.listen { [weak self] news in
            guard let self, hasRealClock else { return }
            switch news {
            case .input(let input): onCallbackQueue { [self] _ in state.withLock { $0.onInput }?(input) }
            case .notesWanted: commitSoon()
            case .ended(let reason): recover(from: reason)
            }
        }
    }

    /// A stage with a manual clock has nothing to show meanwhile, and so waits until it is asked for a frame.
    private func recover(from reason: ServerError) {
        guard !state.withLock({ $0.isClosed }) else { return }
        guard reason.mayPass else {
            if let onFailure = state.withLock({ $0.onFailure }) { return onFailure(reason) }
            try? FileHandle.standardError.write(contentsOf: Data("warning: \(reason)\n".utf8))
            return
        }
        DispatchQueue.global().asyncAfter(deadline: .now() + Self.retryInterval) { [weak self] in
            do throws(ServerError) {
                try self?.connectIfEnded()
                self?.commitSoon()
            } catch {
                self?.recover(from: error)
            }
        }
    }

    private func commitSoon() { onCallbackQueue { stage in stage.perform { stage.commit() } } }

    private func onCallbackQueue(_ body: @escaping @Sendable (Stage) -> Void) {
        stage?.options.callbackQueue.async { [weak stage] in stage.map(body) }
    }
}

extension Stage {
    /// Nil unless a render server draws the stage.
    package var serverLink: ServerLink? { router.link }

    /// Names the stage in a server's window and in a recording.
    package func setName(_ name: String) { router.redescribe { $0.name = name } }

    /// Tells a server whether its window should take typed text for the stage.
    package func setWantsText(_ isWanted: Bool) { router.redescribe { $0.wantsText = isWanted } }
}
