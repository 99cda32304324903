import Foundation

/// Something under way, which whoever waits for it can hurry or abandon.
protocol Step: Sendable {
    func setPriority(_ priority: ImageRequest.Priority)
    func cancel()
}

/// Runs blocking work by priority on a bounded number of threads.
///
/// The threads are its own: they may block, which Swift's cooperative threads must not, and they run at a lower
/// priority than the ones that make frames.
final class WorkQueue: @unchecked Sendable {
    private final class Item: Step, @unchecked Sendable {
        let queue: WorkQueue
        // Both are guarded by the queue's lock. The work is nil once it has started or been cancelled.
        var priority: ImageRequest.Priority?
        var work: (@Sendable () -> Void)?

        init(queue: WorkQueue, work: @escaping @Sendable () -> Void) {
            self.queue = queue
            self.work = work
        }

        func setPriority(_ priority: ImageRequest.Priority) { queue.place(self, at: priority) }
        func cancel() { _ = queue.condition.withLock { work.take() } }
    }

    private static let idleSeconds: Double = 2
    private static let niceness: Int32 = 5

    private let width: Int
    private let condition: NSCondition = NSCondition()
    /// A line for each priority. An item whose priority changes joins its new line, and is skipped in the old one.
    private var lines: [ArraySlice<Item>] = ImageRequest.Priority.allCases.map { _ in [] }
    private var threadCount: Int = 0
    private var idleCount: Int = 0

    init(width: Int) { self.width = max(width, 1) }

    @discardableResult func add(priority: ImageRequest.Priority, _ work: @escaping @Sendable () -> Void) -> any Step {
        let item: Item = Item(queue: self, work: work)
        place(item, at: priority)
        return item
    }

    private func place(_ item: Item, at priority: ImageRequest.Priority) {
        condition.withLock {
            guard item.work != nil, item.priority != priority else { return }
            item.priority = priority
            lines[priority.rawValue].append(item)
            condition.signal()
            guard threadCount < width, lines.reduce(0, { $0 + $1.count }) > idleCount else { return }
            threadCount += 1
            Thread.detachNewThread {
                // On Linux this affects the calling thread alone.
                _ = nice(Self.niceness)
                while let work = self.next() { work() }
            }
        }
    }

    /// Nil tells an idle thread to end.
    private func next() -> (@Sendable () -> Void)? {
        condition.withLock {
            var mayWait: Bool = true
            while true {
                if let work = takeMostUrgent() { return work }
                guard mayWait else { break }
                idleCount += 1
                mayWait = condition.wait(until: Date(timeIntervalSinceNow: Self.idleSeconds))
                idleCount -= 1
            }
            threadCount -= 1
            return nil
        }
    }

    private func takeMostUrgent() -> (@Sendable () -> Void)? {
        for level in lines.indices.reversed() {
            // A slice keeps what was popped from it, and each item keeps this queue.
            defer { if lines[level].isEmpty { lines[level] = [] } }
            while let item = lines[level].popFirst() {
                if item.priority?.rawValue == level, let work = item.work.take() { return work }
            }
        }
        return nil
    }
}
