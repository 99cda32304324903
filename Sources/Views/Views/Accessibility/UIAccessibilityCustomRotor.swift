/// A way of moving between elements of one kind. Tests can call it, but no screen reader does here.
open class UIAccessibilityCustomRotor: NSObject {
    /// Which way to move.
    public enum Direction: Int, Sendable {
        case previous, next
    }

    /// A standard kind of element.
    public enum SystemRotorType: Int, Sendable {
        case none, link, visitedLink, heading, headingLevel1, headingLevel2, headingLevel3, headingLevel4,
            headingLevel5, headingLevel6
        case boldText, italicText, underlineText, misspelledWord, image, textField, table, list, landmark
    }

    /// Gives the next element; nil at the end.
    public typealias Search = (UIAccessibilityCustomRotorSearchPredicate) -> UIAccessibilityCustomRotorItemResult?

    /// The name of a rotor of your own kind.
    open var name: String = ""
    /// Gives the next element.
    open var itemSearchBlock: Search
    /// `none` for a rotor of your own kind.
    open private(set) var systemRotorType: SystemRotorType = .none

    /// A rotor of your own kind.
    public init(name: String, itemSearch itemSearchBlock: @escaping Search) {
        self.name = name
        self.itemSearchBlock = itemSearchBlock
    }

    /// A rotor of a standard kind.
    public init(systemType type: SystemRotorType, itemSearch itemSearchBlock: @escaping Search) {
        systemRotorType = type
        self.itemSearchBlock = itemSearchBlock
    }
}

/// An element that a rotor has found.
open class UIAccessibilityCustomRotorItemResult: NSObject {
    /// The element, which is held weakly.
    open weak var targetElement: (any NSObjectProtocol)?
    /// The part of its text that is meant.
    open var targetRange: UITextRange?

    /// No element.
    public override init() {}

    /// An element, or part of its text.
    public init(targetElement: any NSObjectProtocol, targetRange: UITextRange?) {
        self.targetElement = targetElement
        self.targetRange = targetRange
    }
}

/// Where a rotor's search starts, and which way it goes.
open class UIAccessibilityCustomRotorSearchPredicate: NSObject {
    /// The element to start from.
    open var currentItem: UIAccessibilityCustomRotorItemResult = UIAccessibilityCustomRotorItemResult()
    /// Which way to go.
    open var searchDirection: UIAccessibilityCustomRotor.Direction = .previous
}
