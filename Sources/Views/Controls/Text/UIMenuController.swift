/// Something that a menu would list. No menu is shown here.
open class UIMenuElement: IdentifiedObject {
    /// Its text.
    open var title: String { "" }
}

/// A command for the edit menu.
open class UIMenuItem: NSObject {
    /// Its text.
    open var title: String
    /// What it would send along the responder chain.
    open var action: Selector

    /// A command.
    public init(title: String, action: Selector) {
        self.title = title
        self.action = action
    }
}

/// Has no effect here: the edit menu is never shown, and the keyboard has its commands.
open class UIMenuController: NSObject {
    /// The only one.
    nonisolated(unsafe) public static let shared: UIMenuController = UIMenuController()
    /// Never posted here.
    public static let didHideMenuNotification: Notification.Name = Notification.Name(
        "UIMenuControllerDidHideMenuNotification")

    /// Has no effect here.
    open var menuItems: [UIMenuItem]?
    /// Always false.
    open var isMenuVisible: Bool { false }

    /// Has no effect here.
    open func showMenu(from targetView: UIView, rect targetRect: CGRect) {}
    /// Has no effect here.
    open func hideMenu() {}
    /// Has no effect here.
    open func update() {}
}
