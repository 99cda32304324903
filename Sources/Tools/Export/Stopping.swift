import AcetateLayers

/// How an export notices a deadline, a cancelled task or a condition of its caller's.
package enum Stopping {
    /// How long a wait for another program goes without asking.
    static let pollingMilliseconds: Int = 20

    /// Runs `body` so that drawing and waiting give up early, and reports that as the cause of whatever then failed.
    package static func watching<Result>(deadline: ContinuousClock.Instant?, _ body: () throws -> Result) throws
        -> Result
    {
        try StopCondition(deadline: deadline) { Task.isCancelled }.apply {
            do {
                try check()
                return try body()
            } catch {
                try check()
                throw error
            }
        }
    }

    package static func check() throws {
        guard StopCondition.isMet || Task.isCancelled else { return }
        throw StopCondition.current?.hasPassedDeadline == true ? StageError.deadlinePassed : CancellationError()
    }
}
