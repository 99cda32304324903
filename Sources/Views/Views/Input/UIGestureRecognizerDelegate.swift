/// Has a say in when gestures begin. Every method is optional.
public protocol UIGestureRecognizerDelegate: MessageReceiver {
    /// False makes the gesture fail.
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
    /// True lets two gestures share their touches.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
    /// False keeps a new touch from the recogniser.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
    /// True makes the gesture wait until the other has failed.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
    /// True makes the other wait until this gesture has failed.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
}

extension UIGestureRecognizerDelegate {
    /// True.
    public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        sendOptional("gestureRecognizerShouldBegin(_:)", gestureRecognizer) ?? true
    }
    /// False.
    public func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        sendOptional(
            "gestureRecognizer(_:shouldRecognizeSimultaneouslyWith:)", gestureRecognizer, otherGestureRecognizer)
            ?? false
    }
    /// True.
    public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        sendOptional("gestureRecognizer(_:shouldReceive:)", gestureRecognizer, touch) ?? true
    }
    /// False.
    public func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        sendOptional("gestureRecognizer(_:shouldRequireFailureOf:)", gestureRecognizer, otherGestureRecognizer) ?? false
    }
    /// False.
    public func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        sendOptional("gestureRecognizer(_:shouldBeRequiredToFailBy:)", gestureRecognizer, otherGestureRecognizer)
            ?? false
    }
}
