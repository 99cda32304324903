import XCTest

/// On iOS a test is an `NSObject`, and so can be a delegate or a target.
extension XCTestCase: @retroactive NSObjectProtocol, MessageReceiver {
    /// The test's class.
    public var classForCoder: AnyClass { type(of: self) }
    /// Follows from the test's address.
    public var hash: Int { ObjectIdentifier(self).hashValue }
    /// The test's name.
    public var description: String { name }

    /// Whether `object` is this very test.
    public func isEqual(_ object: Any?) -> Bool { object as? XCTestCase === self }
    /// The test itself.
    public func `self`() -> Self { self }
    /// Always false.
    public func isProxy() -> Bool { false }
}
