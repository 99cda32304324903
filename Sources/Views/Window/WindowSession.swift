import CWindowLayouts

/// The side of a `StageWindow` that lives on the display thread: frames go out through it, and input comes in.
final class WindowSession: WindowHost, @unchecked Sendable {
    let stage: Stage
    private let display: DisplayThread
    private let mailbox: FrameMailbox = FrameMailbox()
    /// Nil once the window has closed.
    private var presenter: (any Presenter)?
    private var translator: InputTranslator
    private var shownFrame: StageFrame?
    private var isMinimized: Bool = false
    private var report: @Sendable (WindowNews) -> Void = { _ in }

    init(_ request: NativeWindow.Request, on display: DisplayThread) throws {
        var options: Stage.Options = request.options.stage
        let presenter: any Presenter = try request.open(on: display.sdl, stageOptions: &options)
        if request.options.followsRefreshRate, let rate = presenter.window.refreshRate {
            options.framesPerSecond = rate
        }
        let metrics: WindowMetrics = presenter.window.metrics
        stage = try Stage(size: metrics.size, scale: metrics.scale, clock: .real, options: options)
        presenter.attach(to: stage)
        translator = InputTranslator(metrics: metrics, isYUp: options.isYUp)
        self.display = display
        self.presenter = presenter
    }

    func start(reporting report: @escaping @Sendable (WindowNews) -> Void) {
        display.async { [self] in
            guard let window = presenter?.window else { return }
            self.report = report
            display.eventHandlers[display.sdl.windowID(window.handle)] = handle
            followSize()
            startRendering()
        }
    }

    func setTitle(_ title: String) {
        stage.setName(title)
        display.async { [self] in if let window = presenter?.window { display.sdl.setTitle(window.handle, title) } }
    }

    func setTakesText(_ isWanted: Bool) {
        display.async { [display] in if isWanted { display.sdl.startTextInput() } else { display.sdl.stopTextInput() } }
    }

    func close(because error: (any Error)? = nil) {
        display.async { [self] in
            guard let id = presenter.map({ display.sdl.windowID($0.window.handle) }) else { return }
            stage.stopRendering()
            display.eventHandlers[id] = nil
            // The window must be gone before the app hears: destroying it unloads GL's driver, which crashes an exit.
            presenter = nil
            shownFrame = nil
            report(.closed(error))
            report = { _ in }
        }
    }

    private func startRendering() {
        // Starting commits, which waits for the app's turn to end and may run its layout code.
        stage.options.callbackQueue.async { [self] in
            try? stage.startRendering { [weak self] frame in
                guard let self, mailbox.post(frame) else { return }
                display.async { if let (frame, changes) = self.mailbox.take() { self.show(frame, changes: changes) } }
            } onError: { [weak self] error in
                self?.close(because: error)
            }
            display.async { [self] in if presenter == nil || isMinimized { stage.stopRendering() } }
        }
    }

    private func show(_ frame: StageFrame, changes: [IntRect]?) {
        guard let presenter else { return }
        shownFrame = frame
        do { try presenter.show(frame, changes: changes) } catch { close(because: error) }
    }

    private func handle(_ event: SDLEvent) {
        if let input = translator.input(for: event) { return report(.input(input, time: stage.time)) }
        switch event.windowChange {
        case .exposed, .resized, .movedToAnotherDisplay:
            followSize()
            if let shownFrame { show(shownFrame, changes: nil) }
        case .minimized:
            isMinimized = true
            stage.stopRendering()
        case .restored, .maximized: if exchange(&isMinimized, with: false) { startRendering() }
        case .closeRequested: close()
        case nil: break
        }
    }

    private func followSize() {
        guard let metrics = presenter?.window.metrics, metrics != translator.metrics else { return }
        translator.metrics = metrics
        report(.resized(metrics))
    }
}
