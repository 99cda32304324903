extension Stage {
    /// Callbacks that keep causing more of themselves, with time all but standing still, get this many rounds.
    private static let mostRoundsAtOneTime: Int = 100

    /// Commits, and moves a manual clock to `time`, which may be in the past. A real clock only commits.
    ///
    /// On the way forwards, completion blocks, delegates and display links run, each with the clock at its own time. So
    /// the result does not depend on the size of the steps.
    public func advance(to target: CFTimeInterval) {
        perform {
            commit()
            TransactionContext.current.closeImplicitTransaction()
        }
        TransactionContext.current.closeImplicitTransaction(deliveringTo: self)
        guard clock == .manual, target.isFinite else { return }
        transact(startingFrom: TransactionContext.Level()) {
            guard !isRunningEvents, !tree.isCommitting else { return }
            var rounds: Int = 0
            while case let next = max(tree.nextEventTime(after: time), time), next <= target + Timeline.tolerance,
                rounds < Self.mostRoundsAtOneTime
            {
                // A callback may start a transition, whose old look must have its text.
                if tree.handle.threadThatLeavesText.exchange(0, ordering: .relaxed) != 0 { commit() }
                guard !StopCondition.isMet else { return }
                rounds = next - time < 1e-4 ? rounds + 1 : 0
                manualTime.store(min(next, target), ordering: .relaxed)
                runEvents()
            }
            let turnsBack: Bool = target < time
            manualTime.store(target, ordering: .relaxed)
            if turnsBack { for link in tree.displayLinks.elements { link.restart() } }
        }
    }

    /// Moves a manual clock on by `interval` seconds; see `advance(to:)`.
    public func advance(by interval: CFTimeInterval) { advance(to: time + interval) }

    /// Runs the callbacks that are due, as one transaction.
    func runEvents() {
        transact(startingFrom: TransactionContext.Level()) {
            guard !exchange(&isRunningEvents, with: true) else { return }
            defer { isRunningEvents = false }
            StopCondition.suspended { tree.runEvents(at: time) }
        }
    }
}
