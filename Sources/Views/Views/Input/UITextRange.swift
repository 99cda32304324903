/// A place between two characters.
public final class UITextPosition: NSObject {
    package let offset: Int

    package init(_ offset: Int) { self.offset = offset }

    /// Places are equal if they are as far from the start.
    public override func isEqual(_ object: Any?) -> Bool { (object as? UITextPosition)?.offset == offset }
    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { offset }
}

/// What lies between two places.
public final class UITextRange: NSObject {
    package let offsets: Range<Int>

    package init(_ offsets: Range<Int>) { self.offsets = offsets }

    /// The earlier place.
    public var start: UITextPosition { UITextPosition(offsets.lowerBound) }
    /// The later place.
    public var end: UITextPosition { UITextPosition(offsets.upperBound) }
    /// Whether they are the same.
    public var isEmpty: Bool { offsets.isEmpty }

    /// Ranges are equal if their ends are.
    public override func isEqual(_ object: Any?) -> Bool { (object as? UITextRange)?.offsets == offsets }
    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { offsets.hashValue }
}
