import AcetateChannels

/// A frame that a server drew.
struct ServedFrame {
    let frame: StageFrame
    let statistics: FrameStatistics
}

/// Receives the frames that come through one piece of shared memory, and hands each to the thread that asked for it.
final class FrameInbox: @unchecked Sendable {
    /// How often a waiting thread looks at its `StopCondition`.
    private static let pollInterval: Double = 0.01

    /// Lets one thread ask at a time, and guards `lastRecipient`.
    private let asking: NSLock = NSLock()
    private weak var lastRecipient: AnyObject?
    /// Guards the three below.
    private let news: NSCondition = NSCondition()
    private var awaitedSerial: Int = 0
    private var outcome: Result<ServedFrame, ServerError>?
    private var ending: ServerError?
    /// Only the connection's thread uses these.
    private var canvas: Bitmap?
    private var copier: FrameCopier = FrameCopier()

    /// - Parameter send: Takes the wish to the server.
    func frame(_ wish: FrameWish, for recipient: AnyObject, send: (FrameWish) -> Void) throws -> ServedFrame {
        try asking.withLock {
            let follows: Bool = exchange(&lastRecipient, with: nil) === recipient
            var numbered: FrameWish = wish
            numbered.isFirst = !follows
            numbered.serial = news.withLock {
                outcome = nil
                awaitedSerial += 1
                return awaitedSerial
            }
            send(numbered)
            let served: ServedFrame = try waitForAnswer(polls: wish.time != nil)
            lastRecipient = recipient
            guard !follows else { return served }
            let frame: Frame = served.frame.frame
            return ServedFrame(
                frame: StageFrame(frame: frame, time: served.frame.time, damage: [frame.bitmap.surface.bounds]),
                statistics: served.statistics)
        }
    }

    /// An answer that nobody waits for any more is still copied, since the next tells only what differs from it.
    func receive(_ answer: FrameAnswer, memory: FileHandle?) throws {
        if let memory {
            canvas = try SharedPixels.map(
                memory, width: answer.bounds.width, height: answer.bounds.height, mayChange: true)
        }
        let result: Result<ServedFrame, ServerError> = answer.failure.map { .failure(ServerError($0)) } ?? copy(answer)
        news.withLock {
            if answer.serial == awaitedSerial { outcome = result }
            news.broadcast()
        }
    }

    /// Has a waiting thread look at its `StopCondition`.
    func interrupt() { news.withLock(news.broadcast) }

    func end(_ error: ServerError) {
        news.withLock {
            ending = error
            news.broadcast()
        }
    }

    private func copy(_ answer: FrameAnswer) -> Result<ServedFrame, ServerError> {
        guard let canvas, let frame = copier.copy(canvas.surface, damage: answer.damage) else {
            return .failure(ServerError("there is no memory for a frame from the render server"))
        }
        return .success(
            ServedFrame(
                frame: StageFrame(frame: frame, time: answer.time, damage: frame.damage),
                statistics: FrameStatistics(numbers: answer.statistics, time: answer.time)))
    }

    private func waitForAnswer(polls: Bool) throws -> ServedFrame {
        try news.withLock {
            while true {
                if let outcome = outcome.take() { return try outcome.get() }
                if let ending { throw ending }
                if StopCondition.isMet { throw RenderError.stopped }
                if polls, StopCondition.current != nil {
                    _ = news.wait(until: Date() + Self.pollInterval)
                } else {
                    news.wait()
                }
            }
        }
    }
}
