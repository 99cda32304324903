/// Calls a closure once, after a time on the clock of a view's stage. The stage keeps it until then.
package final class StageTimer {
    private var action: (() -> Void)?
    private var link: CADisplayLink?

    /// With no stage there is no clock, and `action` runs when the transaction ends.
    @discardableResult package init(after delay: TimeInterval, on stage: Stage?, action: @escaping () -> Void) {
        self.action = action
        guard let stage else {
            CATransaction.begin()
            CATransaction.setCompletionBlock { self.fire() }
            CATransaction.commit()
            return
        }
        let due: Double = stage.time + delay - 1e-9
        link = CADisplayLink { [unowned stage] _ in if !(stage.time < due) { self.fire() } }
        link?.add(to: stage)
    }

    package func cancel() {
        action = nil
        link.take()?.invalidate()
    }

    private func fire() {
        let due: (() -> Void)? = action
        cancel()
        due?()
    }
}

extension UIView {
    /// The stage whose clock the view follows, even before it is on one.
    package final var clockStage: Stage? { backingLayer.enclosingStage ?? UIScreen.main.stage }
}
