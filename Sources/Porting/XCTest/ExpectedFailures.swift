// swift-format-ignore-file: AlwaysUseLowerCamelCase

import XCTest

/// The failures that the running test has said it expects. XCTest runs one test at a time.
private enum ExpectedFailures {
    struct Expectation {
        let reason: String
        let isStrict: Bool
        let file: String
        let line: Int
        var isMet: Bool = false
    }

    static let open: Locked<[Expectation]> = Locked([])
    nonisolated(unsafe) static weak var test: XCTestCase?

    /// Ends all but the outermost `count`.
    static func close(keeping count: Int) {
        let closed: [Expectation] = open.withLock { open in
            defer { open = Array(open.prefix(count)) }
            return Array(open.dropFirst(count))
        }
        for unmet in closed where unmet.isStrict && !unmet.isMet {
            test?.recordFailure(
                withDescription: "Expected failure '\(unmet.reason)' but none recorded", inFile: unmet.file,
                atLine: unmet.line, expected: true)
        }
    }
}

/// Lets the rest of the test fail. If it is strict and nothing does, that is a failure.
public func XCTExpectFailure(
    _ failureReason: String? = nil, enabled: Bool? = nil, strict: Bool? = nil, file: String = #filePath,
    line: Int = #line
) {
    guard enabled ?? true else { return }
    let expectation: ExpectedFailures.Expectation = ExpectedFailures.Expectation(
        reason: failureReason ?? "", isStrict: strict ?? true, file: file, line: line)
    ExpectedFailures.open.withLock { $0.append(expectation) }
}

/// The same for one block.
@discardableResult public func XCTExpectFailure<Result>(
    _ failureReason: String? = nil, enabled: Bool? = nil, strict: Bool? = nil, file: String = #filePath,
    line: Int = #line,
    failingBlock: () throws -> Result
) rethrows -> Result {
    let depth: Int = ExpectedFailures.open.withLock { $0.count }
    XCTExpectFailure(failureReason, enabled: enabled, strict: strict, file: file, line: line)
    defer { ExpectedFailures.close(keeping: depth) }
    return try failingBlock()
}

extension XCTestCase {
    /// For rewritten code: runs a test that may expect failures.
    public func _expectingFailures(_ run: () -> Void) {
        ExpectedFailures.test = self
        run()
        ExpectedFailures.close(keeping: 0)
    }

    /// For rewritten code: whether a failure was expected, in which case it is only printed.
    public func _absorbs(_ failure: String) -> Bool {
        ExpectedFailures.open.withLock { open in
            guard let last = open.indices.last else { return false }
            open[last].isMet = true
            print("Expected failure (\(open[last].reason)): \(failure)")
            return true
        }
    }
}
