/// Takes a stage's input to its views and recognisers.
final class InputRouter {
    /// The longest time between the taps of a double tap.
    static let tapInterval: TimeInterval = 0.35

    weak var chosenKeyWindow: UIWindow?
    var onTextInputChange: ((Bool) -> Void)?
    /// Whether a first responder takes typed text.
    var wantsText: Bool = false { didSet { if wantsText != oldValue { onTextInputChange?(wantsText) } } }

    private let arbiter: GestureArbiter = GestureArbiter()
    private var touches: [Int: UITouch] = [:]
    private var lastTap: UITouch?

    func keyWindow(among windows: [UIWindow]) -> UIWindow? { windows.first { $0 === chosenKeyWindow } ?? windows.last }

    func route(_ input: InputEvent, at time: TimeInterval, to windows: [UIWindow]) {
        let window: UIWindow? = keyWindow(among: windows)
        var keyTarget: UIResponder? {
            let shown: [UIViewController] =
                window?.rootViewController.map { Array(sequence(first: $0, next: \.presentedViewController)) } ?? []
            return window?.firstResponder ?? shown.last ?? window
        }
        switch input {
        case .touch(let phase, let point, _) where phase == .stationary || !Point(point).isFinite: return
        case .touch(.began, let point, let id):
            route(.touch(.cancelled, at: point, id: id), at: time, to: windows)
            begin(id, at: point, time: time, in: windows)
        case .touch(let phase, let point, let id):
            guard let touch = touches[id] else { return }
            touch.update(phase, at: point, time: time)
            deliver(touch)
            guard phase != .moved else { return }
            touches[id] = nil
            lastTap = phase == .ended ? touch : nil
            arbiter.release(touch)
        case .scroll(let delta, let point):
            guard delta.dx.isFinite, delta.dy.isFinite else { return }
            hit(at: point, time: time, in: windows)?.view.wheelScrolled(by: delta, with: UIEvent(time: time))
        case .keyDown(let key):
            let typist: (any UIKeyInput)? = window?.firstResponder as? any UIKeyInput
            switch (typist, key.typedText, key.charactersIgnoringModifiers) {
            case (_, let text?, _): typist?.insertText(text)
            case (let typist?, _, UIKeyCommand.inputDelete): typist.deleteBackward()
            case (let typist?, _, "\r"): typist.insertText("\n")
            default: keyTarget?.pressesBegan([UIPress(key)], with: UIPressesEvent(time: time))
            }
        case .keyUp(let key): keyTarget?.pressesEnded([UIPress(key)], with: UIPressesEvent(time: time))
        }
    }

    private func hit(at point: CGPoint, time: TimeInterval, in windows: [UIWindow]) -> (view: UIView, window: UIWindow)?
    {
        for window in windows.reversed() {
            window.layoutIfNeeded()
            let local: CGPoint = window.layer.convert(point, from: nil)
            guard let view = window.hitTest(local, with: UIEvent(time: time)) else { continue }
            return view.lineage.contains(where: ViewAnimation.blocksTouches) ? nil : (view, window)
        }
        return nil
    }

    private func begin(_ id: Int, at point: CGPoint, time: TimeInterval, in windows: [UIWindow]) {
        guard let (view, window) = hit(at: point, time: time, in: windows),
            !touches.values.contains(where: {
                $0.view !== view && (view.isExclusiveTouch || $0.view?.isExclusiveTouch == true)
            })
        else { return }
        let touch: UITouch = UITouch(at: point, time: time, view: view, window: window)
        if let lastTap, lastTap.view === view, time - lastTap.timestamp <= Self.tapInterval,
            (Point(lastTap.point) - Point(point)).length <= 3 * UITouch.tapRadius
        {
            touch.tapCount = lastTap.tapCount + 1
        }
        touch.reachesView = view.isMultipleTouchEnabled || !touches.values.contains { $0.view === view }
        touches[id] = touch
        arbiter.offer(touch, to: view.lineage.flatMap { $0.recognizers.reversed() })
        deliver(touch)
    }

    private func deliver(_ touch: UITouch) {
        let event: UIEvent = UIEvent(time: touch.timestamp, touches: Set(touches.values))
        arbiter.deliver(touch, with: event)
        guard touch.reachesView, let view = touch.view else { return }
        touch.hasReachedView = true
        switch touch.phase {
        case .began: view.touchesBegan([touch], with: event)
        case .moved, .stationary: view.touchesMoved([touch], with: event)
        case .ended: view.touchesEnded([touch], with: event)
        case .cancelled: view.touchesCancelled([touch], with: event)
        }
    }
}
