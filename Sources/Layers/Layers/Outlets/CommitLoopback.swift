import AcetateWire

/// Sends a stage's commits through bytes and back, so that any test can show that they need nothing else.
///
/// `ACETATE_COMMITS_AS_BYTES=1` gives every stage one. Images go beside the bytes, and so are decoded no sooner than usual.
final class CommitLoopback {
    private static let isWanted: Bool = ProcessInfo.processInfo.environment["ACETATE_COMMITS_AS_BYTES"] == "1"

    private let encoder: CommitEncoder = CommitEncoder()
    private let decoder: CommitDecoder = CommitDecoder()

    init?() {
        guard Self.isWanted else { return nil }
    }

    /// - Parameter commit: Nil only to pass on which resources have been released.
    @discardableResult func carry(_ commit: Commit?) -> Commit? {
        do {
            return try decoder.decode(encoder.encode(commit))
        } catch {
            preconditionFailure("a stage's own commit was refused: \(error)")
        }
    }
}
