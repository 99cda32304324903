import AcetateViews
import Testing

struct AnimatorTests {
    private let view: UIControl = UIControl(frame: rect(0, 0, 10, 10))
    private let screen: Screen
    private let animator: UIViewPropertyAnimator

    init() throws {
        screen = try Screen(width: 200, showing: view)
        animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { [view] in view.frame.origin.x = 100 }
        screen.stage.advance(to: 1)
    }

    private func place(after seconds: Double, _ step: () -> Void = {}) -> CGFloat? {
        screen.stage.perform(step)
        screen.stage.advance(by: seconds)
        return view.layer.presentation()?.frame.minX.rounded()
    }

    @Test func pausesScrubsAndRunsBack() {
        var ends: [UIViewAnimatingPosition] = []
        animator.addCompletion { ends.append($0) }
        #expect(place(after: 0.25) { animator.startAnimation() } == 25)
        #expect(place(after: 5) { animator.pauseAnimation() } == 25)
        #expect(place(after: 1) { animator.fractionComplete = 0.8 } == 80)
        animator.isReversed = true
        #expect(place(after: 0.3) { animator.startAnimation() } == 50 && ends.isEmpty)
        #expect(place(after: 0.6) == 0 && view.frame.minX == 0 && ends == [.start] && animator.state == .inactive)
    }

    @Test func stoppingKeepsWhatIsShownAndTouchesFindItThere() {
        var presses: Int = 0
        view.addAction(UIAction { _ in presses += 1 }, for: .touchDown)
        _ = place(after: 0.4) { animator.startAnimation() }
        screen.stage.send(.touch(.began, at: point(45, 5)))
        #expect(
            place(after: 2) { animator.stopAnimation(false) } == 40 && view.frame.minX.rounded() == 40 && presses == 1)
        animator.finishAnimation(at: .end)
        #expect(view.frame.minX == 100)
    }

    @Test func goesOnFromAPauseAlongASpringThatOvershoots() {
        animator.fractionComplete = 0.5
        let spring: UISpringTimingParameters = UISpringTimingParameters(dampingRatio: 0.3)
        #expect(place(after: 0) { animator.continueAnimation(withTimingParameters: spring, durationFactor: 1) } == 50)
        let places: [CGFloat] = (0..<110).compactMap { _ in place(after: 0.01) }
        // The first swing of a damped spring passes its target by exp(-πζ / √(1 - ζ²)) of the distance.
        #expect(abs((places.max() ?? 0) - (100 + 50 * exp(-.pi * 0.3 / 0.91.squareRoot()))) < 1 && places.last == 100)
    }

    @Test(arguments: [false, true]) func keyframesTakeTheirShareOfTheTime(isInAnimator: Bool) {
        let linear: UIView.KeyframeAnimationOptions = UIView.KeyframeAnimationOptions(
            rawValue: UIView.AnimationOptions.curveLinear.rawValue)
        let keyframes: () -> Void = { [view] in
            UIView.animateKeyframes(withDuration: 1, delay: 0, options: linear) {
                UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.2) { view.center.x += 100 }
                UIView.addKeyframe(withRelativeStartTime: 0.6, relativeDuration: 0.4) { view.center.x -= 40 }
            }
        }
        let start: () -> Void =
            isInAnimator
            ? UIViewPropertyAnimator(duration: 1, curve: .linear, animations: keyframes).startAnimation : keyframes
        #expect(
            [place(after: 0.1, start), place(after: 0.4), place(after: 0.3), place(after: 1)] == [50, 100, 80, 60])
    }
}
