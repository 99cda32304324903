/// Settles which recognisers get to act, among those that share touches.
///
/// A recogniser claims its gesture by leaving the state `possible`. The claim waits for those that it requires to fail,
/// and is then put to its view and its delegate. One that wins makes the others fail, and takes the touches from the view.
final class GestureArbiter {
    /// Those that have seen a touch and have not been reset, innermost first.
    private var involved: [UIGestureRecognizer] = []
    private var isBusy: Bool = false

    func offer(_ touch: UITouch, to candidates: [UIGestureRecognizer]) {
        let takers: [UIGestureRecognizer] = candidates.filter {
            $0.isEnabled && !$0.isOnlyWaiting && $0.delegate?.gestureRecognizer($0, shouldReceive: touch) ?? true
        }
        touch.gestureRecognizers = takers
        for recognizer in takers {
            recognizer.add(touch)
            if recognizer.arbiter !== self { involved.append(recognizer) }
            recognizer.arbiter = self
        }
    }

    func deliver(_ touch: UITouch, with event: UIEvent) {
        isBusy = true
        for recognizer in touch.gestureRecognizers ?? []
        where recognizer.isListening && recognizer.touches.contains(touch) {
            recognizer.receive(touch, with: event)
            judge(recognizer)
        }
        isBusy = false
        settle()
    }

    func release(_ touch: UITouch) {
        for recognizer in touch.gestureRecognizers.take() ?? [] { recognizer.touches.removeAll { $0 === touch } }
        settle()
    }

    /// For a change that no touch caused, such as a timer's.
    func stateDidChange(of recognizer: UIGestureRecognizer) {
        guard !isBusy else { return }
        isBusy = true
        judge(recognizer)
        isBusy = false
        settle()
    }

    private func settle() {
        guard !isBusy else { return }
        isBusy = true
        defer { isBusy = false }
        for recognizer in involved where recognizer.hasRunOut { recognizer.state = .failed }
        // A claim that is refused may free another.
        for _ in involved.indices {
            let waiting: [UIGestureRecognizer] = involved.filter(\.isWaiting)
            waiting.forEach(judge)
            if waiting.allSatisfy(\.isWaiting) { break }
        }
        let finished: [UIGestureRecognizer] = involved.filter { $0.touches.isEmpty && !$0.isWaiting && $0.timer == nil }
        involved.removeAll(where: finished.contains)
        for recognizer in finished { recognizer.startAgain() }
    }

    private func judge(_ recognizer: UIGestureRecognizer) {
        if recognizer.state != .possible { recognizer.timer.take()?.cancel() }
        guard recognizer.state != .possible, recognizer.state != .failed else { return }
        guard !recognizer.hasWon else { return recognizer.sendActions() }
        let required: [UIGestureRecognizer] = involved.filter {
            $0 !== recognizer && recognizer.requiresFailure(of: $0)
        }
        guard recognizer.state != .cancelled, !required.contains(where: \.hasWon) else {
            return recognizer.state = .failed
        }
        guard required.allSatisfy({ $0.state == .failed }) else { return }
        guard mayBegin(recognizer) else { return recognizer.state = .failed }
        recognizer.hasWon = true
        takeOver(for: recognizer)
        if recognizer.hasClaimedBeginning, case let reached = recognizer.state, reached != .began {
            recognizer.state = .began
            recognizer.sendActions()
            recognizer.state = reached
        }
        recognizer.sendActions()
    }

    private func rivals(of recognizer: UIGestureRecognizer) -> [UIGestureRecognizer] {
        involved.filter { $0 !== recognizer && $0.seenTouches.contains(where: recognizer.seenTouches.contains) }
    }

    private func mayBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        let touched: UIView? = recognizer.seenTouches.last?.view
        let judges: [UIView?] = touched === recognizer.view ? [touched] : [touched, recognizer.view]
        return !rivals(of: recognizer).contains { $0.hasWon && $0.isUnderWay && $0.prevents(recognizer) }
            && recognizer.isWillingToBegin && judges.allSatisfy { $0?.gestureRecognizerShouldBegin(recognizer) ?? true }
            && recognizer.delegate?.gestureRecognizerShouldBegin(recognizer) ?? true
    }

    private func takeOver(for winner: UIGestureRecognizer) {
        for other in rivals(of: winner) where !other.hasWon && other.state != .failed && winner.prevents(other) {
            other.state = .failed
            other.timer.take()?.cancel()
        }
        for touch in winner.touches where winner.cancelsTouchesInView && exchange(&touch.reachesView, with: false) {
            guard touch.hasReachedView else { continue }
            touch.view?.touchesCancelled([touch], with: UIEvent(time: touch.timestamp, touches: Set(winner.touches)))
        }
    }
}
