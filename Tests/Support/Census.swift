import AcetateGraphics
import Synchronization

/// Counts the objects of a test that are still alive. Each holds a token.
package final class Census: Sendable {
    package final class Token: Sendable {
        private let census: Census

        fileprivate init(_ census: Census) { self.census = census }

        deinit { census.count.subtract(1, ordering: .relaxed) }
    }

    private let count: Atomic<Int> = Atomic(0)

    package init() {}

    package var liveCount: Int { count.load(ordering: .relaxed) }

    package func makeToken() -> Token {
        count.add(1, ordering: .relaxed)
        return Token(self)
    }

    /// Waits for queues and workers to let go, for far longer than a busy machine needs.
    package func countSurvivors() async throws -> Int {
        for _ in 0..<4000 where liveCount > 0 { try await Task.sleep(for: .milliseconds(5)) }
        return liveCount
    }
}

/// Runs `body` on `count` threads of its own at once, and waits for them without holding up other tasks.
package nonisolated(nonsending) func onThreads(_ count: Int, _ body: @escaping (Int) -> Void) async {
    nonisolated(unsafe) let body: (Int) -> Void = body
    let running: Atomic<Int> = Atomic(count)
    await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
        for number in 0..<count {
            Thread {
                body(number)
                let isLast: Bool = running.subtract(1, ordering: .acquiringAndReleasing).newValue == 0
                if isLast { done.resume() }
            }.start()
        }
    }
}
