import XCTest

extension XCTestCase {
    /// An expectation that is met when the value at a key path equals `expectedValue`, or with nil when it is set.
    @discardableResult public func keyValueObservingExpectation(for object: Any, keyPath: String, expectedValue: Any?)
        -> XCTestExpectation
    {
        let expectation: XCTestExpectation = expectation(description: "Expect value of '\(keyPath)'")
        expectation.assertForOverFulfill = false
        let observer: ValueObserver = ValueObserver(expecting: expectedValue as? AnyHashable, for: expectation)
        (object as? ObjCObject)?.addObserver(
            observer, forKeyPath: keyPath, options: expectedValue == nil ? .new : [.new, .initial], context: nil)
        addTeardownBlock { withExtendedLifetime(observer) {} }
        return expectation
    }
}

private final class ValueObserver: ObjCObject, @unchecked Sendable {
    private let expected: AnyHashable?
    private let expectation: XCTestExpectation

    init(expecting expected: AnyHashable?, for expectation: XCTestExpectation) {
        self.expected = expected
        self.expectation = expectation
    }

    override func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        if expected == nil || change?[.newKey] as? AnyHashable == expected { expectation.fulfill() }
    }
}
