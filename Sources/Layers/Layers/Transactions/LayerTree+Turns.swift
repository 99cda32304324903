extension LayerTree {
    /// Runs `body` with the lock, at a moment when no other thread is half way through a transaction.
    func takeTurn<Result>(_ body: () throws -> Result) rethrows -> Result {
        let canWait: Bool = !lock.isHeldByThisThread
        var giveUpTime: Double?
        var handOverTime: Double?
        defer {
            // A thread that opens one transaction after another would otherwise never let the waiters in.
            while let handOverTime, handle.waiterCount.load(ordering: .relaxed) > 0, systemTime() < handOverTime {
                Self.pause()
            }
        }
        while true {
            let result: Result? = try lock.withLock {
                if !openTransactions.isEmpty {
                    if TransactionContext.ofThread.withdraw(from: self), canWait {
                        handOverTime = systemTime() + openTransactions.patience
                    }
                    if canWait, openTransactions.areWorthWaitingFor(), systemTime() < giveUpTime ?? .infinity {
                        if giveUpTime == nil { handle.waiterCount.add(1, ordering: .relaxed) }
                        giveUpTime = giveUpTime ?? systemTime() + openTransactions.patience
                        return .none
                    }
                }
                if giveUpTime != nil { handle.waiterCount.subtract(1, ordering: .relaxed) }
                return .some(try body())
            }
            if let result { return result }
            Self.pause()
        }
    }

    /// Waits are rare and bounded, so they poll.
    private static func pause() { usleep(100) }
}
