import AcetateTestSupport
import AcetateViews
import Testing

private final class Listener: UIScrollViewDelegate {
    var calls: [String] = []
    var offsets: [CGFloat] = []
    var target: CGPoint?

    func scrollViewDidScroll(_ scrollView: UIScrollView) { offsets.append(scrollView.contentOffset.y) }
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { calls.append("drag") }
    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
        calls.append(String(format: "lift %.1f", velocity.y.native))
        if let target { targetContentOffset.pointee = target }
    }
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
        calls.append("dragged \(decelerate)")
    }
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) { calls.append("coast") }
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { calls.append("rest") }
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { calls.append("animated") }
}

struct ScrollViewTests {
    private let view: UIScrollView = UIScrollView(frame: rect(0, 0, 100, 400))
    private let listener: Listener = Listener()
    private let screen: Screen

    init() throws {
        view.contentSize = CGSize(width: 100, height: 2000)
        view.delegate = listener
        screen = try Screen(height: 400, showing: view)
    }

    private func drag(by distance: CGFloat, in duration: Double = 0.2, hold: Double = 0, thenWait pause: Double = 6) {
        screen.play {
            $0.drag(from: point(50, 200), to: point(50, 200 - distance), duration: duration, hold: hold)
            $0.wait(pause)
        }
    }

    @Test func aFlingCoastsAsFarAsItsRateSays() {
        drag(by: 200)
        // The finger's 200 points, less the 10 that made it a drag, and then the sum of 0.998ⁿ at a point a millisecond.
        #expect(abs(view.contentOffset.y - (190 - 1 / log(0.998))) < 1)
        #expect(listener.calls == ["drag", "lift 1.0", "dragged true", "coast", "rest"])
        #expect(listener.offsets == listener.offsets.sorted() && !view.isDecelerating)
    }

    @Test func aFingerThatRestsLeavesTheContentThere() {
        drag(by: 100, hold: 0.3)
        #expect(view.contentOffset == point(0, 90))
        #expect(listener.calls.last == "dragged false")
    }

    @Test(arguments: [true, false]) func theEndsResistAndSpringBack(bounces: Bool) {
        view.bounces = bounces
        drag(by: -110, hold: 0.3)
        let stretched: CGFloat = (1 - 1 / (100 * 0.55 / 400 + 1)) * 400
        #expect(listener.offsets.min() ?? 0 == (bounces ? -stretched.rounded() : 0))
        #expect(view.contentOffset == .zero)
        drag(by: 200, in: 0.04)
        #expect((listener.offsets.max() ?? 0 > 1600) == bounces)
        #expect(view.contentOffset == point(0, 1600))
    }

    @Test func pagesTurnByDistanceOrBySpeed() {
        view.isPagingEnabled = true
        for (distance, duration, hold, page) in [
            (150.0, 0.2, 0.3, 0), (250, 0.2, 0.3, 1), (60, 0.02, 0, 2), (-40, 0.1, 0, 1),
        ] {
            drag(by: distance, in: duration, hold: hold)
            #expect(view.contentOffset.y == CGFloat(page * 400))
        }
        screen.stage.send(.scroll(by: CGVector(dx: 0, dy: 5), at: point(5, 5)))
        screen.stage.advance(by: 1)
        #expect(view.contentOffset.y == 800)
    }

    @Test func aFlingEndsWhereTheDelegateSaysWithoutPassingIt() {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<12 {
            let end: CGFloat = CGFloat(random.int(300...1600))
            view.contentOffset = .zero
            listener.target = point(0, end)
            listener.offsets = []
            drag(by: 100, in: random.double(0.02...0.5))
            #expect(view.contentOffset.y == end && listener.offsets.max() == end)
        }
    }

    @Test func aTouchCatchesMovingContentAndPressesNothing() {
        var presses: Int = 0
        let button: UIButton = UIButton(type: .custom, primaryAction: UIAction { _ in presses += 1 })
        button.frame = rect(0, 0, 100, 2000)
        view.addSubview(button)
        drag(by: 200, thenWait: 0.2)
        screen.play { $0.tap(at: point(50, 50)) }
        let caught: CGPoint = view.contentOffset
        screen.stage.advance(by: 2)
        #expect(view.contentOffset == caught && presses == 0)
        screen.play { $0.tap(at: point(50, 50)) }
        #expect(presses == 1)
    }

    @Test func nestedViewsEachTakeTheirOwnDirection() {
        let inner: UIScrollView = UIScrollView(frame: rect(0, 0, 100, 400))
        inner.contentSize = CGSize(width: 500, height: 400)
        view.addSubview(inner)
        screen.play { $0.drag(from: point(90, 200), to: point(30, 200), duration: 0.2, hold: 0.3) }
        drag(by: 100, hold: 0.3)
        #expect(inner.contentOffset == point(50, 0) && view.contentOffset == point(0, 90))
    }

    @Test func theWheelAnimationsAndInsetsStayWithinTheContent() throws {
        view.contentInset.top = 20
        #expect(view.contentOffset.y == -20)
        screen.stage.send(.scroll(by: CGVector(dx: 0, dy: 5000), at: point(5, 5)))
        #expect(view.contentOffset.y == 1600)
        #expect(try screen.pixel(95, 380) != 0, "the indicator shows")
        view.scrollRectToVisible(rect(0, 500, 10, 10), animated: true)
        screen.stage.advance(by: 0.15)
        #expect(view.contentOffset.y == 1040)
        screen.stage.advance(by: 2)
        #expect(view.contentOffset.y == 480 && listener.calls == ["animated"])
        _ = try screen.stage.image()
        #expect(screen.stage.nextChange(after: screen.stage.time) == nil, "nothing is left moving")
        view.contentSize.height = 500
        #expect(view.contentOffset.y == 100)
    }
}
