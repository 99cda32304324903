/// A stage in a window of the desktop, or on the whole screen.
///
///     let window = try StageWindow(title: "Hello", size: CGSize(width: 640, height: 480))
///     window.show(MyViewController())
///     try window.run()
///
/// The stage has a real clock, and receives the mouse, the wheel, touches and keys. Input and the handlers arrive on its
/// callback queue, which is the main one by default. The window stays open until it is closed, whoever holds it.
public final class StageWindow: @unchecked Sendable {
    /// The settings of a window that rarely need changing.
    public struct Options: Sendable {
        /// Whether the user may change the size.
        public var isResizable: Bool
        /// Whether the window covers the display, whatever size was asked for.
        public var isFullScreen: Bool
        /// How much larger than the window system's own units a point is; nil for the desktop's setting.
        public var zoom: CGFloat?
        /// Whether the display's rate replaces the stage's `framesPerSecond`.
        public var followsRefreshRate: Bool = true
        /// The settings of the stage.
        public var stage: Stage.Options

        /// The given settings, and the defaults for the rest.
        public init(
            isResizable: Bool = true, isFullScreen: Bool = false, zoom: CGFloat? = nil,
            stage: Stage.Options = Stage.Options()
        ) {
            self.isResizable = isResizable
            self.isFullScreen = isFullScreen
            self.zoom = zoom
            self.stage = stage
        }
    }

    private struct Ending {
        var outcome: Result<Void, any Error>?
        var waiters: [CheckedContinuation<Void, any Error>] = []
    }

    /// What the window shows. It follows the window's size and the display's density.
    public let stage: Stage
    /// Called inside the stage's `perform(_:)` when its size or scale has changed.
    public var onResize: ((CGSize) -> Void)?
    /// Called when the window has closed, with the error if that was the cause.
    public var onClose: (((any Error)?) -> Void)?

    /// The text in the title bar.
    public var title: String {
        didSet { if title != oldValue { session.setTitle(title) } }
    }

    /// Takes the input in place of the stage's windows.
    package var onInput: ((InputEvent, _ time: Double) -> Void)?

    private let session: any WindowHost
    private let ending: Locked<Ending> = Locked(Ending())

    /// SDL's name for the kind of display on which windows would open.
    package static func displayKind() throws -> String {
        let display: DisplayThread = try .shared()
        return try display.sync { display.sdl.driverName ?? "unknown" }
    }

    /// Opens a window of `size` points, or smaller in proportion if the display has no room for that.
    ///
    /// Its stage becomes `UIScreen.defaultStage`. If the stage's options name a render server, it is shown in the
    /// server's window instead, at this size.
    ///
    /// - Throws: `WindowError` if there is no display or no SDL, and `StageError` if the size is empty.
    public init(title: String, size: CGSize, options: Options = Options()) throws {
        if options.stage.server == nil {
            let display: DisplayThread = try .shared()
            let request: NativeWindow.Request = NativeWindow.Request(title: title, size: size, options: options)
            session = try display.sync { try WindowSession(request, on: display) }
        } else {
            session = try ServedWindow(size: size, options: options)
        }
        stage = session.stage
        stage.setName(title)
        self.title = title
        UIScreen.defaultStage = stage
        stage.observeTextInput { [weak session] in session?.setTakesText($0) }
        session.start { [self] news in stage.options.callbackQueue.async { self.receive(news) } }
    }

    /// Fills the window with a controller's view, in a `UIWindow` that receives the input.
    @discardableResult public func show(_ controller: UIViewController) -> UIWindow { stage.show(controller) }

    /// For whoever takes the input through `onInput`.
    package func setTakesText(_ isWanted: Bool) { session.setTakesText(isWanted) }

    /// Closes the window. Any thread may call it.
    public func close() { session.close(because: nil) }

    /// Runs the main run loop, and so the main queue, until the window closes. Call it on the main thread.
    ///
    /// Asynchronous code already runs on that queue, and calls `waitUntilClosed()` instead.
    ///
    /// - Throws: The error that closed the window, if one did.
    public func run() throws {
        while true {
            if let outcome = ending.withLock({ $0.outcome }) { return try outcome.get() }
            _ = RunLoop.main.run(mode: .default, before: .distantFuture)
        }
    }

    /// Waits until the window closes, in a program whose main queue is already served. Cancelling closes the window.
    ///
    /// If this is the program's first `await`, the main run loop runs meanwhile, and so its timers fire. After an earlier
    /// one, Swift has ended the main thread, and that run loop with it.
    public nonisolated(nonsending) func waitUntilClosed() async throws {
        try await wait()
    }

    private func wait(isolation: isolated (any Actor)? = #isolation) async throws {
        try await withTaskCancellationHandler {
            // Naming the isolation keeps this closure on the caller's thread.
            _ = isolation
            if Self.isMainRunLoopIdle { return try run() }
            try await withCheckedThrowingContinuation { (waiter: CheckedContinuation<Void, any Error>) in
                ending.withLock { ending in
                    if let outcome = ending.outcome { waiter.resume(with: outcome) } else { ending.waiters += [waiter] }
                }
            }
        } onCancel: {
            close()
        }
    }

    /// Whether this is the main thread, and nothing is running its run loop.
    private static var isMainRunLoopIdle: Bool { RunLoop.current === RunLoop.main && RunLoop.main.currentMode == nil }

    private func receive(_ news: WindowNews) {
        switch news {
        case .input(let event, let time): if let onInput { onInput(event, time) } else { stage.send(event, at: time) }
        case .resized(let metrics):
            stage.perform {
                do { try stage.resize(to: metrics.size, scale: metrics.scale) } catch {
                    return session.close(because: error)
                }
                onResize?(metrics.size)
            }
        case .closed(let error):
            onResize = nil
            onInput = nil
            onClose.take()?(error)
            let outcome: Result<Void, any Error> = error.map { .failure($0) } ?? .success(())
            for waiter in ending.withLock({ exchange(&$0, with: Ending(outcome: outcome)) }).waiters {
                waiter.resume(with: outcome)
            }
            // Ends the run loop's wait, in case the callback queue is another.
            DispatchQueue.main.async {}
        }
    }
}
