/// The transactions, outside `Stage.perform(_:)`, that have changed a tree and have yet to commit it.
///
/// A commit sends every change, whoever made it, so it waits for these. It waits only so long, since a transaction's
/// thread may be waiting in turn for the committing one.
struct OpenTransactions {
    /// In seconds: longer than setting properties takes, even with the thread put off the processor once, and short
    /// enough that a transaction which stays open costs the others three frames.
    var patience: Double = 0.05
    /// When each context made its first change.
    private var starts: [UInt: Double] = [:]

    var isEmpty: Bool { starts.isEmpty }

    mutating func open(for context: UInt) { starts[context] = systemTime() }

    /// - Returns: Whether it was open.
    mutating func close(for context: UInt) -> Bool { starts.removeValue(forKey: context) != nil }

    /// Forgets those that have had their time.
    mutating func areWorthWaitingFor() -> Bool {
        let earliest: Double = systemTime() - patience
        starts = starts.filter { $0.value > earliest }
        return !starts.isEmpty
    }
}
