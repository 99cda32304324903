import Synchronization

/// A stage's compositor, and the commits on their way to it. Committing never waits for a frame to be drawn.
final class Renderer: @unchecked Sendable {
    private struct Inbox {
        var commits: [Commit] = []
        var settings: RenderSettings?
        var loop: RenderLoop?
    }

    /// With nobody asking for frames, commits are applied once this many are waiting.
    private static let mostWaitingCommits: Int = 8

    private let inbox: Mutex<Inbox> = Mutex(Inbox())
    /// Guards the properties below.
    private let drawing: NSLock = NSLock()
    private let compositor: Compositor
    /// Damage is relative to the frame before, so it serves only whoever received that one.
    private weak var lastRecipient: AnyObject?

    init(settings: RenderSettings) throws { compositor = try Compositor(settings: settings) }

    func submit(_ commit: consuming Commit) {
        var commit: Commit? = commit
        let (loop, count): (RenderLoop?, Int) = inbox.withLock { inbox in
            if let commit = commit.take() { inbox.commits.append(commit) }
            return (inbox.loop, inbox.commits.count)
        }
        if let loop { return loop.wake() }
        guard count >= Self.mostWaitingCommits, drawing.try() else { return }
        emptyInbox()
        drawing.unlock()
    }

    func change(_ settings: RenderSettings) {
        inbox.withLock { inbox in
            inbox.settings = settings
            inbox.loop?.wake()
        }
    }

    func replaceLoop(with loop: RenderLoop?) { inbox.withLock { exchange(&$0.loop, with: loop) }?.stop() }

    /// Draws all that has been committed.
    ///
    /// - Parameter time: Is read after the commits are taken, so that no frame is earlier than a commit that it shows.
    func draw(
        for recipient: AnyObject, at time: () -> Double, shouldStop: (@Sendable () -> Bool)? = nil
    ) throws -> StageFrame {
        try drawing.withLock {
            emptyInbox()
            let time: Double = time()
            let frame: Frame = try compositor.renderFrame(at: time, shouldStop: shouldStop)
            let follows: Bool = lastRecipient === recipient
            lastRecipient = recipient
            return StageFrame(frame: frame, time: time, damage: follows ? frame.damage : [frame.bitmap.surface.bounds])
        }
    }

    func nextChange(after time: Double) -> Double? {
        drawing.withLock {
            emptyInbox()
            return compositor.nextChange(after: time)
        }
    }

    private func emptyInbox() {
        var (commits, settings): ([Commit], RenderSettings?) = inbox.withLock {
            (exchange(&$0.commits, with: []), $0.settings.take())
        }
        if let settings { compositor.settings = settings }
        commits.reverse()
        while let commit = commits.popLast() { compositor.apply(commit) }
    }
}
