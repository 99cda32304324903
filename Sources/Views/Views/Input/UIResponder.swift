/// Something that receives touches and keys. What it does not handle goes to the next responder.
open class UIResponder: AccessibleObject {
    /// Receives what this one does not handle.
    open var next: UIResponder? { nil }

    /// Whether the responder may be the first to receive keys.
    open var canBecomeFirstResponder: Bool { false }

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
        if isFirstResponder { enclosingWindow?.firstResponder = nil }
        return true
    }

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
