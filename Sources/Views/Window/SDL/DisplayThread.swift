import CWindowLayouts

/// The one thread that talks to the display, for all windows. It sleeps until there is input or a frame to show.
///
/// It is not the app's thread, so frames reach the screen and input is timed correctly while the app is busy.
final class DisplayThread: @unchecked Sendable {
    private static let running: Locked<DisplayThread?> = Locked(nil)

    let sdl: SDL
    /// By window. Only this thread uses it.
    var eventHandlers: [UInt32: (SDLEvent) -> Void] = [:]
    private let jobs: Locked<[@Sendable () -> Void]> = Locked([])

    private init(sdl: SDL) { self.sdl = sdl }

    /// Starts the thread if need be. A failure is not remembered.
    static func shared() throws -> DisplayThread {
        try running.withLock { running in
            if let running { return running }
            let display: DisplayThread = DisplayThread(sdl: try SDL())
            let started: Reply<Void> = Reply()
            let thread: Thread = Thread {
                let outcome: Result<Void, any Error> = Result { try display.sdl.startVideo() }
                started.send(outcome)
                if case .success = outcome { display.serve() }
            }
            thread.name = "acetate.display"
            thread.start()
            try started.wait()
            running = display
            return display
        }
    }

    func async(_ job: @escaping @Sendable () -> Void) {
        jobs.withLock { $0.append(job) }
        var event: SDLEvent = SDLEvent()
        event.type = SDLEvent.Kind.wake.rawValue
        _ = sdl.pushEvent(&event)
    }

    func sync<Value: Sendable>(_ job: @escaping @Sendable () throws -> Value) throws -> Value {
        let reply: Reply<Value> = Reply()
        async { reply.send(Result(catching: job)) }
        return try reply.wait()
    }

    private func serve() {
        var event: SDLEvent = SDLEvent()
        while true {
            if sdl.waitEvent(&event) == 1, let id = event.windowID { eventHandlers[id]?(event) }
            for job in jobs.withLock({ exchange(&$0, with: []) }) { job() }
        }
    }
}

/// One result, passed between two threads.
private final class Reply<Value: Sendable>: Sendable {
    private let outcome: Locked<Result<Value, any Error>> = Locked(.failure(CancellationError()))
    private let isReady: DispatchSemaphore = DispatchSemaphore(value: 0)

    func send(_ result: Result<Value, any Error>) {
        outcome.withLock { $0 = result }
        isReady.signal()
    }

    func wait() throws -> Value {
        isReady.wait()
        return try outcome.withLock { try $0.get() }
    }
}
