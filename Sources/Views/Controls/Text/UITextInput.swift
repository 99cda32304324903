/// A place between two characters.
public final class UITextPosition: NSObject {
    let offset: Int

    init(_ offset: Int) { self.offset = offset }

    /// Places are equal if they are as far from the start.
    public override func isEqual(_ object: Any?) -> Bool { (object as? UITextPosition)?.offset == offset }
    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { offset }
}

/// What lies between two places.
public final class UITextRange: NSObject {
    let offsets: Range<Int>

    init(_ offsets: Range<Int>) { self.offsets = offsets }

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

/// Text with places and a selection.
public protocol UITextInput: UIKeyInput {
    /// The selection, or the caret.
    var selectedTextRange: UITextRange? { get set }
    /// The place before the first character.
    var beginningOfDocument: UITextPosition { get }
    /// The place after the last.
    var endOfDocument: UITextPosition { get }
    /// The place some UTF-16 units on; nil if that is outside the text.
    func position(from position: UITextPosition, offset: Int) -> UITextPosition?
    /// The UTF-16 units between two places.
    func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int
    /// What lies between two places.
    func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange?
    /// The text of a range.
    func text(in range: UITextRange) -> String?
    /// Replaces a range, without asking the delegate.
    func replace(_ range: UITextRange, withText text: String)
    /// Where the caret is at a place.
    func caretRect(for position: UITextPosition) -> CGRect
    /// The place nearest to a point of the view.
    func closestPosition(to point: CGPoint) -> UITextPosition?
}
