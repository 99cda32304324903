/// Something that a user did, in the stage's points. A window makes these, and so can a test.
public enum InputEvent: Equatable, Sendable {
    /// A finger or the mouse button went down, moved, was lifted or was lost. `id` tells fingers apart.
    case touch(UITouch.Phase, at: CGPoint, id: Int = 0)
    /// A wheel or a touchpad asks for the content under `at` to move on by some points.
    case scroll(by: CGVector, at: CGPoint)
    /// A key went down, or repeated.
    case keyDown(UIKey)
    /// A key went up.
    case keyUp(UIKey)
}

extension Stage {
    /// Delivers `event` to the stage's windows, inside `perform(_:)`.
    ///
    /// - Parameter time: When it happened, if that was before now. Velocities are worked out from it.
    public func send(_ event: InputEvent, at time: CFTimeInterval? = nil) {
        perform {
            let screen: UIScreen = .owned(by: self)
            screen.router.route(event, at: time ?? self.time, to: screen.windows)
        }
    }
}

extension Stage {
    /// Calls `handler` whenever a view starts or stops wanting typed text.
    package func observeTextInput(_ handler: @escaping (Bool) -> Void) {
        perform { UIScreen.owned(by: self).router.onTextInputChange = handler }
    }
}
