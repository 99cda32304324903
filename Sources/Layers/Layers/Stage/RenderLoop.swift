import Synchronization

/// The thread that draws a stage with a real clock. It never touches a layer, and sleeps while nothing changes.
final class RenderLoop: Sendable {
    private let alarm: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let hasNews: Atomic<Bool> = Atomic(false)
    private let isStopped: Atomic<Bool> = Atomic(false)

    func start(
        _ renderer: Renderer, options: Stage.Options,
        deliver: @escaping @Sendable (Result<StageFrame, any Error>) -> Void
    ) {
        let thread: Thread = Thread { [self] in
            while !isStopped.load(ordering: .acquiring) {
                let start: Double = systemTime()
                hasNews.store(false, ordering: .sequentiallyConsistent)
                let next: Double = drawFrame(with: renderer, deliver: deliver)
                sleep(until: options.frameTime(after: start), wakesForNews: false)
                sleep(until: next, wakesForNews: true)
            }
        }
        thread.name = "acetate.render"
        thread.start()
    }

    func wake() {
        if !hasNews.exchange(true, ordering: .sequentiallyConsistent) { alarm.signal() }
    }

    func stop() {
        isStopped.store(true, ordering: .releasing)
        alarm.signal()
    }

    /// - Returns: When the picture next changes by itself. After a failure, only a commit can help.
    private func drawFrame(with renderer: Renderer, deliver: (Result<StageFrame, any Error>) -> Void) -> Double {
        do {
            let stop: StopCondition = StopCondition { self.isStopped.load(ordering: .acquiring) }
            let frame: StageFrame = try stop.apply { try renderer.draw(for: self, at: systemTime) }
            if !frame.damage.isEmpty, !isStopped.load(ordering: .acquiring) { deliver(.success(frame)) }
            return renderer.nextChange(after: frame.time) ?? .infinity
        } catch {
            if !isStopped.load(ordering: .acquiring) { deliver(.failure(error)) }
            return .infinity
        }
    }

    private func sleep(until time: Double, wakesForNews: Bool) {
        while !isStopped.load(ordering: .acquiring), !(wakesForNews && hasNews.load(ordering: .sequentiallyConsistent)),
            systemTime() < time
        {
            _ = alarm.wait(timeout: DispatchTime(systemTime: time))
        }
    }
}

extension DispatchTime {
    /// Dispatch cannot count as far as a double can, so a distant time becomes one a day from now. It rounds up,
    /// since a wait that ends a fraction of a nanosecond early would be repeated for ever on a clock that stands still.
    init(systemTime time: Double) {
        self = time < .infinity ? .now() + min(max(time - systemTime() + 1e-9, 0), 86_400) : .distantFuture
    }
}
