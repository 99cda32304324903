import XCTest

extension XCTestExpectation {
    /// The method as a closure with no parameters, which is how Apple's is passed for a completion.
    @_disfavoredOverload public func fulfill() { fulfill(#file, line: #line) }
}
