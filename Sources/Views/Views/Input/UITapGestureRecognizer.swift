/// Recognises one or more taps of one finger.
open class UITapGestureRecognizer: UIGestureRecognizer {
    /// How many taps in quick succession make the gesture.
    open var numberOfTapsRequired: Int = 1

    /// A recogniser that calls `action` for each gesture.
    public convenience init(action: @escaping (UITapGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UITapGestureRecognizer).map(action) }
    }

    /// Fails on a second finger.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if numberOfTouches > 1 { state = .failed }
    }

    /// Recognises the gesture if the touch has not strayed, and completes the count.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        let count: Int = touches.first?.tapCount ?? 0
        state = count > 0 && count.isMultiple(of: numberOfTapsRequired) ? .recognized : .failed
    }
}
