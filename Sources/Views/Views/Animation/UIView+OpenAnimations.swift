/// The settings of an animation that `UIView.beginAnimations(_:context:)` has begun.
struct OpenAnimation {
    /// What was current before.
    let outer: ViewAnimation?
    var duration: TimeInterval = 0.2
    var delay: TimeInterval = 0
    var curve: UIView.AnimationCurve = .easeInOut
    var beginsFromCurrentState: Bool = false

    func makeAnimation() -> ViewAnimation {
        var options: UIView.AnimationOptions = UIView.AnimationOptions(rawValue: UInt(curve.rawValue) << 16)
        if beginsFromCurrentState { options.insert(.beginFromCurrentState) }
        return ViewAnimation(duration: duration, delay: delay, options: options, completion: nil)
    }
}

// The form from before blocks. A setting holds for the changes after it, and is ignored if nothing has begun.
extension UIView {
    /// Animates changes to views until `commitAnimations()`, over 0.2 s by default. The arguments have no effect here.
    public class func beginAnimations(_ animationID: String?, context: UnsafeMutableRawPointer?) {
        ThreadState.current.openAnimations.append(OpenAnimation(outer: ViewAnimation.current))
        changeOpenAnimation { _ in }
    }

    /// Ends the innermost `beginAnimations(_:context:)`.
    public class func commitAnimations() {
        guard let ended = ThreadState.current.openAnimations.popLast() else { return }
        ThreadState.current.animation = ended.outer
    }

    /// Sets the seconds that the changes take.
    public class func setAnimationDuration(_ duration: TimeInterval) { changeOpenAnimation { $0.duration = duration } }

    /// Sets the seconds before they start.
    public class func setAnimationDelay(_ delay: TimeInterval) { changeOpenAnimation { $0.delay = delay } }

    /// Sets their pace.
    public class func setAnimationCurve(_ curve: AnimationCurve) { changeOpenAnimation { $0.curve = curve } }

    /// Has them start from the values on show.
    public class func setAnimationBeginsFromCurrentState(_ fromCurrentState: Bool) {
        changeOpenAnimation { $0.beginsFromCurrentState = fromCurrentState }
    }

    private static func changeOpenAnimation(_ change: (inout OpenAnimation) -> Void) {
        let state: ThreadState = .current
        guard let last = state.openAnimations.indices.last else { return }
        change(&state.openAnimations[last])
        state.animation = state.openAnimations[last].makeAnimation()
    }
}
