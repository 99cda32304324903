import Synchronization

/// One client's stage, as the server has it.
package final class ServedStage: @unchecked Sendable {
    let client: Client
    let stage: Stage
    private let limits: ClientLimits
    private let display: (any ServerDisplay)?
    private let shown: Locked<(description: StageDescription, watchersOverlay: Overlay?)>
    private let liveFrames: Locked<FrameOutlet>
    private let hasEnded: Atomic<Bool> = Atomic(false)
    /// Guards the properties below, and is held while a message is handled.
    private let feeding: NSLock = NSLock()
    private let mirror: StageMirror
    private var pictures: ReceivedPictures
    private var timedFrames: FrameOutlet
    private var profile: ClientProfile?

    init(_ description: StageDescription, of client: Client, options given: RenderServer.Options) throws {
        var options: Stage.Options = Stage.Options(threadCount: given.threadCount, callbackQueue: .global())
        given.limits.apply(to: &options)
        options.particleLimit = description.particleLimit.map { min($0, given.limits.mostParticles) }
        let account: MemoryAccount = MemoryAccount(limit: given.limits.memory)
        self.client = client
        stage = try StageMirror.makeStage(
            description, clock: description.hasRealClock ? .real : .manual, options: options)
        limits = given.limits
        display = given.display
        shown = Locked((description, nil))
        liveFrames = Locked(FrameOutlet(to: client, isLive: true))
        mirror = StageMirror(on: stage, account: account)
        pictures = ReceivedPictures(account: account)
        timedFrames = FrameOutlet(to: client, isLive: false)
        stage.overlay = description.overlay.flatMap(Overlay.init)
    }

    package var number: Int { client.number }
    package var description: StageDescription { shown.withLock { $0.description } }

    var hasLeft: Bool { hasEnded.load(ordering: .relaxed) }

    /// A client that is not reading misses it.
    package func send(_ input: ServedInput) { try? client.send(.input(input)) }

    /// Returns only by throwing, when the client has left or must.
    func serve() throws {
        defer {
            hasEnded.store(true, ordering: .relaxed)
            stage.stopRendering()
            display?.remove(self)
        }
        while true {
            let received: (message: ClientMessage, byteCount: Int, file: FileHandle?) = try client.receive()
            let deadline: StopCondition = StopCondition(deadline: .now + .seconds(limits.frameSeconds))
            try feeding.withLock {
                try deadline.apply { try handle(received.message, byteCount: received.byteCount, file: received.file) }
            }
            if deadline.isMet { throw slowness }
        }
    }

    func beginProfile(_ request: WatchRequest) {
        feeding.withLock {
            guard profile == nil else { return }
            profile = ClientProfile(of: stage, mirror: mirror, request, noteByteLimit: limits.noteBytes)
            // A tint belongs in the window, not in the pictures that a program asks for.
            changeLook { if $0.description.hasRealClock { $0.watchersOverlay = request.overlay.flatMap(Overlay.init) } }
            try? client.send(.notesWanted(true))
        }
    }

    func endProfile() -> Profile? {
        feeding.withLock {
            changeLook { $0.watchersOverlay = nil }
            try? client.send(.notesWanted(false))
            return profile.take()?.finish(places: mirror.places)
        }
    }

    private var slowness: Dismissal {
        Dismissal(String(format: "a frame took longer than the limit of %g s", limits.frameSeconds))
    }

    private func handle(_ message: ClientMessage, byteCount: Int, file: FileHandle?) throws {
        switch message {
        case .stage(let new):
            if new.size != stage.size || new.scale != stage.scale { try stage.resize(to: new.size, scale: new.scale) }
            changeLook { $0.description = new }
        case .picture(let header, let bytes): try pictures.define(header, bytes: bytes, memory: file)
        case .commit(let packet):
            let isFirst: Bool = mirror.commitCount == 0
            try mirror.apply(pictures.message(in: packet))
            if isFirst, stage.clock == .real { try startRendering() }
        case .notes(let note, let times): profile?.add(note, times: times, byteCount: byteCount, to: mirror)
        case .frameWanted(let wish):
            guard let time = wish.time else {
                try liveFrames.withLock { try $0.ask(wish) }
                if wish.isFirst { try startRendering() }
                return
            }
            try draw(at: time, for: wish)
        case .hello, .watch, .endWatch: throw Dismissal("it spoke out of turn")
        }
    }

    private func draw(at time: Double, for wish: FrameWish) throws {
        try timedFrames.ask(wish)
        let result: Result<StageFrame, any Error> = Result { try stage.frame(at: time, for: self) }
        guard !StopCondition.isMet else { throw slowness }
        switch result {
        case .success(let frame): try timedFrames.offer(frame, statistics: stage.latestFrame)
        case .failure(let error): try timedFrames.refuse(because: error)
        }
    }

    /// Each start brings a whole frame.
    private func startRendering() throws {
        try stage.startRendering { [weak self] frame in
            guard let self else { return }
            display?.show(frame, of: self)
            do { try liveFrames.withLock { try $0.offer(frame, statistics: stage.latestFrame) } } catch {
                if let dismissal = Dismissal(error) { client.dismiss(dismissal) }
            }
        } onError: { [weak self] error in
            guard let self else { return }
            client.dismiss(error as? RenderError == .stopped ? slowness : Dismissal("\(error)"))
        }
    }

    private func changeLook(_ change: (inout (description: StageDescription, watchersOverlay: Overlay?)) -> Void) {
        let overlay: Overlay? = shown.withLock { shown in
            change(&shown)
            return shown.watchersOverlay ?? shown.description.overlay.flatMap(Overlay.init)
        }
        if stage.overlay != overlay { stage.overlay = overlay }
    }
}
