/// Something that would take part in focus. As on an iPhone without a keyboard, nothing here ever has it.
public protocol UIFocusEnvironment: NSObjectProtocol {
    /// What lies around it.
    var parentFocusEnvironment: (any UIFocusEnvironment)? { get }
}

/// Something that would take focus.
public protocol UIFocusItem: UIFocusEnvironment {
    /// Whether it would.
    var canBecomeFocused: Bool { get }
}

/// Something that would hold such items.
public protocol UIFocusItemContainer: NSObjectProtocol {}

extension UIView: UIFocusItem, UIFocusItemContainer {
    /// The controller whose view this is, or else the superview.
    public var parentFocusEnvironment: (any UIFocusEnvironment)? { next as? any UIFocusEnvironment }
}

extension UIViewController: UIFocusEnvironment {
    /// The view around the controller's own.
    public var parentFocusEnvironment: (any UIFocusEnvironment)? { viewIfLoaded?.superview }
}

/// Would describe a move of focus. None is ever made here.
open class UIFocusUpdateContext: NSObject {}

/// Would animate a move of focus. None is ever made here.
open class UIFocusAnimationCoordinator: NSObject {}
