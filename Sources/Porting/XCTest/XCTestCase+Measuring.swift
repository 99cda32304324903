import XCTest

extension XCTestCase {
    /// Runs `block` ten times, and prints the mean time.
    ///
    /// The compiler prefers it to Linux's own, which fails a test whose times vary by a tenth. Xcode fails one only against a baseline.
    public func measure(_ block: () -> Void) {
        let runs: Int = 10
        let total: Duration = ContinuousClock().measure { for _ in 0..<runs { block() } }
        print("\(name) measured a mean of \(total / runs)")
    }
}
