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
