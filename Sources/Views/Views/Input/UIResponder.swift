/// Something that receives touches and keys. What it does not handle goes to the next responder.
open class UIResponder: AccessibleObject {
    final var traitWatchers: [TraitWatcher] = []

    /// Receives what this one does not handle.
    open var next: UIResponder? { nil }

    /// Whether the responder may be the first to receive keys.
    open var canBecomeFirstResponder: Bool { false }

    /// Whether the responder may stop being the first.
    open var canResignFirstResponder: Bool { true }

    /// Has no effect here, since no keyboard is on screen.
    open var inputView: UIView? { nil }
    /// Has no effect here.
    open var inputAccessoryView: UIView? { nil }
    /// Has no effect here.
    open func reloadInputViews() {}

    /// Whether the responder is the first in its window to receive keys.
    open var isFirstResponder: Bool { enclosingWindow?.firstResponder === self }

    /// Takes the keys of its window. False if it may not, or has no window.
    @discardableResult open func becomeFirstResponder() -> Bool {
        guard canBecomeFirstResponder, let window = enclosingWindow else { return false }
        if window.firstResponder !== self, window.firstResponder?.resignFirstResponder() == false { return false }
        window.firstResponder = self
        return true
    }

    /// Gives the keys back to the window's root view controller.
    @discardableResult open func resignFirstResponder() -> Bool {
        guard canResignFirstResponder else { return false }
        if isFirstResponder { enclosingWindow?.firstResponder = nil }
        return true
    }

    /// Whether the responder has a method for `action`.
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { responds(to: action) }

    /// This responder or the first after it that can perform `action`.
    open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
        canPerformAction(action, withSender: sender) ? self : next?.target(forAction: action, withSender: sender)
    }

    /// Puts the selection on the pasteboard. By default it asks the next responder to.
    open func copy(_ sender: Any?) { next?.copy(sender) }
    /// Moves the selection to the pasteboard. By default it asks the next responder to.
    open func cut(_ sender: Any?) { next?.cut(sender) }
    /// Takes in the pasteboard's contents. By default it asks the next responder to.
    open func paste(_ sender: Any?) { next?.paste(sender) }
    /// Selects everything. By default it asks the next responder to.
    open func selectAll(_ sender: Any?) { next?.selectAll(sender) }

    // Only the program itself sends the rest of the edit menu's commands. Each goes to the next responder by default.

    /// Removes the selection.
    open func delete(_ sender: Any?) { next?.delete(sender) }
    /// Selects something, such as a word.
    open func select(_ sender: Any?) { next?.select(sender) }
    /// Pastes in the style of the text around.
    open func pasteAndMatchStyle(_ sender: Any?) { next?.pasteAndMatchStyle(sender) }
    /// Pastes an address and opens it.
    open func pasteAndGo(_ sender: Any?) { next?.pasteAndGo(sender) }
    /// Pastes text and searches for it.
    open func pasteAndSearch(_ sender: Any?) { next?.pasteAndSearch(sender) }
    /// Turns bold on or off.
    open func toggleBoldface(_ sender: Any?) { next?.toggleBoldface(sender) }
    /// Turns italics on or off.
    open func toggleItalics(_ sender: Any?) { next?.toggleItalics(sender) }
    /// Turns underlining on or off.
    open func toggleUnderline(_ sender: Any?) { next?.toggleUnderline(sender) }
    /// Makes the selection larger.
    open func increaseSize(_ sender: Any?) { next?.increaseSize(sender) }
    /// Makes the selection smaller.
    open func decreaseSize(_ sender: Any?) { next?.decreaseSize(sender) }
    /// Prints the content.
    open func printContent(_ sender: Any?) { next?.printContent(sender) }

    /// A finger or the mouse button went down.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }

    /// Called when touches move. By default it passes them to the next responder.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }

    /// It was lifted.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }

    /// A gesture took the touch over.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }

    /// A key went down.
    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        next?.pressesBegan(presses, with: event)
    }

    /// A key went up.
    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        next?.pressesEnded(presses, with: event)
    }

    /// A wheel or a touchpad asks for the content to move on by `delta` points. UIKit lacks this.
    open func wheelScrolled(by delta: CGVector, with event: UIEvent?) { next?.wheelScrolled(by: delta, with: event) }

    private var enclosingWindow: UIWindow? {
        sequence(first: self, next: \.next).lazy.compactMap { $0 as? UIWindow }.first { _ in true }
    }
}

/// A responder that takes typed text.
public protocol UIKeyInput: AnyObject {
    /// Whether it holds any text.
    var hasText: Bool { get }
    /// Text was typed. Return gives a line feed.
    func insertText(_ text: String)
    /// Backspace was pressed.
    func deleteBackward()
}

/// A target, held weakly, and what to send it. With no target, the action goes along the responder chain.
package struct TargetAction {
    package private(set) weak var target: AnyObject?
    package let action: Selector
    private let hasTarget: Bool

    package init(_ target: Any?, _ action: Selector) {
        self.target = target.map { $0 as AnyObject }
        self.action = action
        hasTarget = target != nil
    }

    package func receiver(from responder: UIResponder?, sender: Any) -> Any? {
        hasTarget ? target : responder?.target(forAction: action, withSender: sender)
    }

    /// Nil matches any target, or any action.
    package func matches(_ other: Any?, _ selector: Selector?) -> Bool {
        (other.map { $0 as AnyObject === target } ?? true) && (selector == nil || selector == action)
    }
}

/// The commands of an edit menu, which every responder has.
public protocol UIResponderStandardEditActions: AnyObject {}

extension UIResponder: UIResponderStandardEditActions {}
