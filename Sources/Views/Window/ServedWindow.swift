/// A window that is a place in a render server's. The stage itself receives the server's input.
final class ServedWindow: WindowHost {
    let stage: Stage
    /// Nil once the window has closed.
    private let report: Locked<(@Sendable (WindowNews) -> Void)?> = Locked(nil)

    init(size: CGSize, options: StageWindow.Options) throws {
        stage = try Stage(size: size, scale: options.zoom ?? 1, clock: .real, options: options.stage)
        if options.zoom == nil, let scale = stage.serverLink?.scale { try stage.resize(to: size, scale: scale) }
    }

    func start(reporting report: @escaping @Sendable (WindowNews) -> Void) {
        self.report.withLock { $0 = report }
        stage.serverLink?.onFailure { [weak self] in self?.close(because: $0) }
    }

    func setTitle(_ title: String) { stage.setName(title) }

    func setTakesText(_ isWanted: Bool) { stage.setWantsText(isWanted) }

    func close(because error: (any Error)?) {
        stage.serverLink?.close()
        report.withLock { $0.take() }?(.closed(error))
    }
}
