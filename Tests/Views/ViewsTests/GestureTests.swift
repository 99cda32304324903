import AcetateViews
import Testing

private final class Target: ObjCObject, UIScrollViewDelegate {
    let content: UIView = UIView(frame: rect(0, 0, 200, 200))
    var log: [String] = []

    override class var builtInMethods: [ObjCMethod] {
        [ObjCMethod("fired(_:)") { (target: Target, _) in target.log.append("fired") }]
    }

    func viewForZooming(in scrollView: UIScrollView) -> UIView? { content }
    func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) { log.append("begin") }
    func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {
        log.append("end \(scale)")
    }
}

struct GestureTests {
    private let screen: Screen
    private let target: Target = Target()

    init() throws { screen = try Screen(width: 200, height: 200) }

    private func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, as name: String) -> Recognizer {
        recognizer.addAction { [target] in if $0.state != .changed { target.log.append("\(name) \($0.state)") } }
        screen.window.addGestureRecognizer(recognizer)
        return recognizer
    }

    @Test func aSingleTapWaitsForADoubleTapToFail() {
        let double: UITapGestureRecognizer = add(UITapGestureRecognizer(), as: "double")
        double.numberOfTapsRequired = 2
        add(UITapGestureRecognizer(), as: "single").require(toFail: double)
        screen.play { $0.tap(at: point(9, 9)) }
        #expect(target.log.isEmpty)
        screen.play {
            $0.wait(0.5)
            $0.tap(at: point(9, 9))
            $0.tap(at: point(9, 9))
            $0.wait(1)
        }
        #expect(target.log == ["single ended", "double ended"])
    }

    @Test func aPressASwipeAndAPanShareOneFinger() {
        _ = add(UILongPressGestureRecognizer(), as: "press")
        add(UIPanGestureRecognizer(), as: "pan").require(toFail: add(UISwipeGestureRecognizer(), as: "swipe"))
        screen.play {
            $0.tap(at: point(9, 9), duration: 0.3)
            $0.tap(at: point(99, 9), duration: 0.7)
            $0.drag(from: point(9, 9), to: point(109, 9), duration: 0.2)
            $0.drag(from: point(9, 9), to: point(9, 109), duration: 0.2)
        }
        #expect(target.log == ["press began", "press ended", "swipe ended", "pan began", "pan ended"])
    }

    @Test func aDelegateLetsAPinchAndARotationRunTogether() {
        final class Sharing: UIGestureRecognizerDelegate {
            func gestureRecognizer(_ one: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith: UIGestureRecognizer)
                -> Bool
            { true }
        }
        let sharing: Sharing = Sharing()
        var values: [CGFloat] = []
        let pinch: UIPinchGestureRecognizer = UIPinchGestureRecognizer {
            if $0.state == .ended { values.append($0.scale) }
        }
        pinch.delegate = sharing
        screen.window.gestureRecognizers = [
            UIRotationGestureRecognizer { if $0.state == .ended { values.append($0.rotation) } }, pinch,
        ]
        screen.play { $0.pinch(at: point(100, 100), from: 40, to: 120, turning: 1, duration: 0.2) }
        #expect(values.map { ($0 * 1000).rounded() } == [3000, 1000])
        withExtendedLifetime(sharing) {}
    }

    @Test func selectorsReachTargetsAndOffsetsAreObserved() {
        let scroll: UIScrollView = UIScrollView(frame: rect(100, 0, 9, 9))
        let button: UIButton = UIButton(frame: rect(0, 0, 50, 50))
        button.addTarget(target, action: Selector(method: "fired(_:)"), for: .touchUpInside)
        screen.window.addSubview(button)
        screen.window.addGestureRecognizer(
            UITapGestureRecognizer(target: target, action: Selector(method: "fired(_:)")))
        screen.play { for x in [9, 99] { $0.tap(at: point(CGFloat(x), 9)) } }
        let observation: NSKeyValueObservation = scroll.observe(\.contentOffset, named: "contentOffset") {
            [target] view, _ in
            target.log.append("\(view.contentOffset.y)")
        }
        scroll.contentOffset.y = 4
        observation.invalidate()
        #expect(target.log == ["fired", "fired", "4.0"])
    }

    @Test func aPinchZoomsAboutTheFingersWithinTheLimits() {
        let scroll: UIScrollView = UIScrollView(frame: screen.window.bounds)
        scroll.addSubview(target.content)
        scroll.delegate = target
        scroll.maximumZoomScale = 2
        screen.window.addSubview(scroll)
        screen.play {
            $0.pinch(at: point(100, 60), from: 40, to: 160, duration: 0.2)
            $0.wait(1)
        }
        #expect(target.log == ["begin", "end 2.0"] && scroll.contentSize == CGSize(width: 400, height: 400))
        #expect(abs(scroll.contentOffset.x - 100) < 4 && abs(scroll.contentOffset.y - 60) < 1)
        scroll.zoom(to: rect(0, 40, 160, 160), animated: false)
        #expect(scroll.zoomScale == 1.25 && scroll.contentOffset == point(0, 50))
    }

    @Test func oneLongPullRefreshesOnce() {
        let scroll: UIScrollView = UIScrollView(frame: rect(0, 0, 200, 800))
        scroll.refreshControl = UIRefreshControl()
        scroll.refreshControl?.addTarget(target, action: Selector(method: "fired(_:)"), for: .valueChanged)
        screen.window.addSubview(scroll)
        for distance in [60, 400] as [CGFloat] {
            screen.play {
                $0.drag(from: point(9, 9), to: point(9, distance), duration: 0.3, hold: 0.2)
                $0.wait(1)
            }
        }
        #expect(target.log == ["fired"] && scroll.contentOffset.y == -60)
        scroll.refreshControl?.endRefreshing()
        #expect(scroll.contentOffset.y == 0)
    }
}
