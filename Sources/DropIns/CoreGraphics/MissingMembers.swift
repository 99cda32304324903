// Members that the geometry types have on Apple's systems, but not in Linux's Foundation.

extension CGPoint {
    /// The same as `==`.
    public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
    /// The same as `==`.
    public func equalTo(_ other: CGSize) -> Bool { self == other }
}

extension CGRect {
    /// The same as `==`.
    public func equalTo(_ other: CGRect) -> Bool { self == other }
}

extension CGFloat {
    /// The global `abs`, for extensions of `CGFloat`, where a static member of Foundation's would hide it.
    public func abs<Number: SignedNumeric & Comparable>(_ number: Number) -> Number { Swift.abs(number) }
}
