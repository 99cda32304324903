/// Something that would take part in focus. As on an iPhone without a keyboard, nothing here ever has it.
public protocol UIFocusEnvironment: NSObjectProtocol {}

/// Something that would take focus.
public protocol UIFocusItem: UIFocusEnvironment {}

/// Something that would hold such items.
public protocol UIFocusItemContainer: NSObjectProtocol {}

extension UIView: UIFocusItem, UIFocusItemContainer {}
extension UIViewController: UIFocusEnvironment {}

/// Would describe a move of focus. None is ever made here.
open class UIFocusUpdateContext: NSObject {}

/// Would animate a move of focus. None is ever made here.
open class UIFocusAnimationCoordinator: NSObject {}
