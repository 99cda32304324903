/// Cuts a long list of nodes into runs, for threads that animate or refresh them side by side.
struct WorkSharing {
    /// Either takes about as long for one node as planning this many ordinary layers does.
    private static var effortPerNode: Int { 4 }
    /// More runs than threads, so that one which starts late takes fewer.
    private static var runsPerThread: Int { 4 }

    private let threadCount: Int
    private let leastCount: Int

    init(_ settings: RenderSettings) {
        threadCount = min(settings.threadCount, WorkerPool.shared.width + 1)
        leastCount = max(2, settings.leastSharedEffort / Self.effortPerNode)
    }

    /// Whether several threads would share so many nodes. It is the same for any number of threads.
    func isLong(_ count: Int) -> Bool { count >= leastCount }

    func isShared(_ count: Int) -> Bool { threadCount > 1 && isLong(count) }

    /// - Parameter work: May write only to the nodes of its own run, and read only what no run writes.
    func map<Result>(_ places: Range<Int>, _ work: (Range<Int>) -> Result) -> [Result] {
        let count: Int = min(places.count, Self.runsPerThread * threadCount)
        return withoutActuallyEscaping(work) { work in
            nonisolated(unsafe) let work: (Range<Int>) -> Result = work
            let slots: [Slot<Result>] = (0..<count).map { _ in Slot() }
            WorkerPool.shared.parallel(count: count, threads: threadCount) { run in
                let start: Int = places.lowerBound + places.count * run / count
                slots[run].result = work(start..<places.lowerBound + places.count * (run + 1) / count)
            }
            return slots.compactMap { $0.result.take() }
        }
    }
}

/// One thread fills it, and it is read after that one is done.
private final class Slot<Result>: @unchecked Sendable {
    var result: Result?
}
