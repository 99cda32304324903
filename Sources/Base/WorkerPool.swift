import Synchronization

/// The one bounded set of threads on which every stage and context draws.
///
/// The threads are our own. Dispatch's also run Swift's tasks, which would wait for as long as a frame takes.
package final class WorkerPool: @unchecked Sendable {
    package static let shared: WorkerPool = WorkerPool()

    /// Jobs run users' drawing code, which expects the stack of a main thread.
    private static let stackSize: Int = 8 << 20

    /// How many jobs run at once: the processors that this process may use.
    package let width: Int = max(1, ProcessInfo.processInfo.activeProcessorCount)

    /// Guards the properties below.
    private let hasWork: NSCondition = NSCondition()
    /// One entry for each helper that a loop could use. They go first, since a thread is waiting for each loop.
    private var loops: [SharedLoop] = []
    private var jobs: ArraySlice<@Sendable () -> Void> = []
    private var threadCount: Int = 0
    private var idleCount: Int = 0

    /// Calls `body` once for each index, on the calling thread and up to `threads` − 1 others, and waits for them all.
    package func parallel(count: Int, threads: Int, body: @Sendable (Int) -> Void) {
        let helperCount: Int = min(count, threads, width + 1) - 1
        guard helperCount > 0 else { return (0..<max(count, 0)).forEach(body) }
        withoutActuallyEscaping(body) { body in
            let loop: SharedLoop = SharedLoop(count: count, body: body)
            hasWork.withLock {
                for _ in 0..<helperCount {
                    loops.append(loop)
                    wakeWorker()
                }
            }
            loop.takeTurns()
            hasWork.withLock { loops.removeAll { $0 === loop } }
            loop.finish()
        }
    }

    /// Runs `job` in the background, after those that are already waiting.
    package func async(_ job: @escaping @Sendable () -> Void) {
        hasWork.withLock {
            jobs.append(job)
            wakeWorker()
        }
    }

    private func wakeWorker() {
        hasWork.signal()
        guard loops.count + jobs.count > idleCount, threadCount < width else { return }
        threadCount += 1
        let thread: Thread = Thread { while true { self.waitForWork()() } }
        thread.stackSize = Self.stackSize
        thread.start()
        // On Linux a thread can be named only once it has started.
        thread.name = "acetate.worker"
    }

    private func waitForWork() -> () -> Void {
        hasWork.withLock {
            idleCount += 1
            while loops.isEmpty && jobs.isEmpty { hasWork.wait() }
            idleCount -= 1
            if !loops.isEmpty { return loops.removeFirst().enlistHelper() }
            // A slice keeps what it has dropped, and with it all that the job captured.
            let job: @Sendable () -> Void = jobs[jobs.startIndex]
            jobs[jobs.startIndex] = {}
            jobs.removeFirst()
            return job
        }
    }
}

/// One call of `WorkerPool.parallel`. Whoever is free takes the next index, so it ends even if no helper ever comes.
private final class SharedLoop: @unchecked Sendable {
    private let count: Int
    private var body: (@Sendable (Int) -> Void)?
    private let stopCondition: StopCondition? = StopCondition.current
    private let nextIndex: Atomic<Int> = Atomic(0)
    private let helperLeft: NSCondition = NSCondition()
    private var helperCount: Int = 0

    init(count: Int, body: @escaping @Sendable (Int) -> Void) {
        self.count = count
        self.body = body
    }

    func takeTurns() {
        while case let index = nextIndex.add(1, ordering: .relaxed).oldValue, index < count { body?(index) }
    }

    /// Counts a helper in, and gives it its work.
    func enlistHelper() -> () -> Void {
        helperLeft.withLock { helperCount += 1 }
        return { [self] in
            StopCondition.$current.withValue(stopCondition) { takeTurns() }
            helperLeft.withLock {
                helperCount -= 1
                helperLeft.signal()
            }
        }
    }

    /// Waits for the helpers, and lets go of the body, which may not outlive the call.
    func finish() {
        helperLeft.withLock { while helperCount > 0 { helperLeft.wait() } }
        body = nil
    }
}
