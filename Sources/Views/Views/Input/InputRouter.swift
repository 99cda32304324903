/// Takes a stage's input to its views and recognisers, and settles which gesture gets each touch.
final class InputRouter {
    private final class Track {
        let touch: UITouch
        /// Those of the touched view first, and then its ancestors'.
        let recognizers: [UIGestureRecognizer]
        /// False once a gesture has taken the touch over.
        var reachesView: Bool

        init(_ touch: UITouch, recognizers: [UIGestureRecognizer], reachesView: Bool) {
            self.touch = touch
            self.recognizers = recognizers
            self.reachesView = reachesView
        }
    }

    /// The longest time between the taps of a double tap.
    private static let tapInterval: TimeInterval = 0.35

    private var tracks: [Int: Track] = [:]
    private var lastTap: UITouch?

    func route(_ input: InputEvent, at time: TimeInterval, to windows: [UIWindow]) {
        let window: UIWindow? = windows.last
        var keyTarget: UIResponder? { window?.firstResponder ?? window?.rootViewController ?? window }
        switch input {
        case .touch(let phase, let point, _) where phase == .stationary || !Point(point).isFinite: return
        case .touch(.began, let point, let id):
            route(.touch(.cancelled, at: point, id: id), at: time, to: windows)
            begin(id, at: point, time: time, in: windows)
        case .touch(let phase, let point, let id):
            guard let track = tracks[id] else { return }
            track.touch.update(phase, at: point, time: time)
            deliver(track)
            if phase != .moved { end(id, track) }
        case .scroll(let delta, let point):
            guard delta.dx.isFinite, delta.dy.isFinite else { return }
            hit(at: point, time: time, in: windows)?.view.wheelScrolled(by: delta, with: UIEvent(time: time))
        case .keyDown(let key): keyTarget?.pressesBegan([UIPress(key)], with: UIPressesEvent(time: time))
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
        guard let (view, window) = hit(at: point, time: time, in: windows) else { return }
        let touch: UITouch = UITouch(at: point, time: time, view: view, window: window)
        if let lastTap, lastTap.view === view, time - lastTap.timestamp <= Self.tapInterval,
            (Point(lastTap.point) - Point(point)).length <= 3 * UITouch.tapRadius
        {
            touch.tapCount = lastTap.tapCount + 1
        }
        let recognizers: [UIGestureRecognizer] = view.lineage.flatMap { $0.recognizers.reversed() }.filter {
            $0.isEnabled && $0.delegate?.gestureRecognizer($0, shouldReceive: touch) ?? true
        }
        for recognizer in recognizers { recognizer.touches.append(touch) }
        let isFree: Bool = view.isMultipleTouchEnabled || !tracks.values.contains { $0.touch.view === view }
        let track: Track = Track(touch, recognizers: recognizers, reachesView: isFree)
        tracks[id] = track
        deliver(track)
    }

    private func end(_ id: Int, _ track: Track) {
        tracks[id] = nil
        lastTap = track.touch.phase == .ended ? track.touch : nil
        for recognizer in track.recognizers { recognizer.release(track.touch) }
    }

    private func deliver(_ track: Track) {
        let touch: UITouch = track.touch
        let event: UIEvent = UIEvent(time: touch.timestamp, touches: Set(tracks.values.map(\.touch)))
        for recognizer in track.recognizers where recognizer.isListening {
            let wasPossible: Bool = recognizer.state == .possible
            recognizer.receive(touch, with: event)
            guard recognizer.state != .possible, recognizer.state != .failed else { continue }
            if wasPossible {
                guard mayBegin(recognizer, in: track) else {
                    recognizer.state = .failed
                    continue
                }
                takeOver(for: recognizer, with: event)
            }
            recognizer.sendActions()
        }
        guard track.reachesView, let view = touch.view else { return }
        switch touch.phase {
        case .began: view.touchesBegan([touch], with: event)
        case .moved, .stationary: view.touchesMoved([touch], with: event)
        case .ended: view.touchesEnded([touch], with: event)
        case .cancelled: view.touchesCancelled([touch], with: event)
        }
    }

    private func mayBegin(_ recognizer: UIGestureRecognizer, in track: Track) -> Bool {
        let judges: [UIView?] =
            track.touch.view === recognizer.view ? [recognizer.view] : [track.touch.view, recognizer.view]
        return !track.recognizers.contains { $0.isUnderWay && $0.excludes(recognizer) }
            && judges.allSatisfy { $0?.gestureRecognizerShouldBegin(recognizer) ?? true }
            && recognizer.delegate?.gestureRecognizerShouldBegin(recognizer) ?? true
    }

    private func takeOver(for winner: UIGestureRecognizer, with event: UIEvent) {
        for track in tracks.values where track.recognizers.contains(winner) {
            for other in track.recognizers where other.state == .possible && winner.excludes(other) {
                other.state = .failed
            }
            guard winner.cancelsTouchesInView, exchange(&track.reachesView, with: false), track.touch.phase != .began
            else { continue }
            track.touch.view?.touchesCancelled([track.touch], with: event)
        }
    }
}
