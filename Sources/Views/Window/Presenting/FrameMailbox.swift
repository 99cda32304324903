/// The newest frame on its way from the render thread to the display thread, with all that has changed since the last
/// one that was taken. A slow display therefore skips frames, and never holds up the stage.
final class FrameMailbox: Sendable {
    typealias Letter = (frame: StageFrame, changes: [IntRect])

    private let waiting: Locked<Letter?> = Locked(nil)

    /// - Returns: Whether the mailbox was empty, so that the display thread has to be told.
    func post(_ frame: StageFrame) -> Bool {
        waiting.withLock { waiting in
            // After a skipped frame, one box around the changes of both keeps the list from growing.
            let skipped: IntRect? = waiting?.changes.reduce(.empty) { $0.union($1) }
            waiting = (frame, skipped.map { [frame.damage.reduce($0) { $0.union($1) }] } ?? frame.damage)
            return skipped == nil
        }
    }

    func take() -> Letter? { waiting.withLock { $0.take() } }
}
