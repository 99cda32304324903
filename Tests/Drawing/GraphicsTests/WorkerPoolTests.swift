import AcetateGraphics
import Foundation
import Testing

@Suite struct WorkerPoolTests {
    private final class Log<Entry: Sendable>: Sendable {
        private let storage: Locked<[Entry]> = Locked([])

        var entries: [Entry] { storage.withLock { $0 } }
        func add(_ entry: Entry) { storage.withLock { $0.append(entry) } }
    }

    private let pool: WorkerPool = .shared

    @Test(arguments: [0, 1, 2, 1000], [0, 1, 2, 64]) func eachIndexIsVisitedOnce(count: Int, threads: Int) {
        let log: Log<(index: Int, thread: pthread_t)> = Log()
        pool.parallel(count: count, threads: threads) { log.add(($0, pthread_self())) }
        #expect(log.entries.map(\.index).sorted() == Array(0..<count))
        #expect(Set(log.entries.map(\.thread)).count <= max(threads, 1))
    }

    @Test func loopsNestInsideJobsThatFillThePool() async {
        let log: Log<Int> = Log()
        await withTaskGroup { [pool] group in
            for _ in 0..<2 * pool.width {
                group.addTask {
                    await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
                        pool.async {
                            pool.parallel(count: 4, threads: 4) { _ in
                                pool.parallel(count: 4, threads: 4, body: log.add)
                            }
                            done.resume()
                        }
                    }
                }
            }
        }
        #expect(log.entries.count == 32 * pool.width)
    }

    @Test func aHelperIsOurOwnThreadAndSharesTheStopCondition() {
        let caller: pthread_t = pthread_self()
        let helped: DispatchSemaphore = DispatchSemaphore(value: 0)
        let log: Log<String> = Log()
        StopCondition { true }.apply {
            pool.parallel(count: 2, threads: 2) { _ in
                // The caller holds on to its index, so that a helper must take the other.
                if pthread_self() == caller {
                    _ = helped.wait(timeout: .now() + 60)
                    return
                }
                log.add("\(Thread.current.name ?? "") \(StopCondition.isMet)")
                helped.signal()
            }
        }
        #expect(Set(log.entries) == ["acetate.worker true"])
    }

    @Test func aJobHasNoStopConditionAndLetsGoOfWhatItCaptured() async {
        final class Witness: Sendable {
            let freed: CheckedContinuation<Void, Never>

            init(_ freed: CheckedContinuation<Void, Never>) { self.freed = freed }
            deinit { freed.resume() }
        }
        let log: Log<Bool> = Log()
        await withCheckedContinuation { (freed: CheckedContinuation<Void, Never>) in
            let witness: Witness = Witness(freed)
            StopCondition { true }.apply {
                pool.async { withExtendedLifetime(witness) { log.add(StopCondition.isMet) } }
            }
        }
        #expect(log.entries == [false])
    }
}
