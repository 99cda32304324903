import AcetateViews
import Testing

private final class Touched: UIView {
    var log: [String] = []

    override var canBecomeFirstResponder: Bool { true }
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        log.append("began \(Int(touches.first?.location(in: self).x ?? -1))")
    }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { log.append("ended") }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { log.append("cancelled") }
    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        log += presses.compactMap { $0.key?.charactersIgnoringModifiers }
    }
}

struct TouchTests {
    @Test func touchesAndKeysClimbToWhoeverHandlesThem() throws {
        let view: Touched = Touched(frame: rect(20, 0, 50, 50))
        view.addSubview(UIView(frame: view.bounds))
        let screen: Screen = try Screen(showing: view)
        view.becomeFirstResponder()
        screen.play {
            $0.tap(at: point(25, 5))
            $0.tap(at: point(5, 5))
            $0.press(UIKey("k"))
        }
        #expect(view.log == ["began 5", "ended", "k"])
    }

    @Test func aPanTakesTheTouchFromTheViewAndFromATap() throws {
        let view: Touched = Touched(frame: rect(0, 0, 100, 100))
        var taps: Int = 0
        var ends: [CGPoint] = []
        view.addGestureRecognizer(UITapGestureRecognizer { _ in taps += 1 })
        view.addGestureRecognizer(
            UIPanGestureRecognizer {
                if $0.state == .ended { ends += [$0.translation(in: nil), $0.velocity(in: nil)] }
            })
        let screen: Screen = try Screen(showing: view)
        screen.play { $0.drag(from: point(10, 10), to: point(70, 10), duration: 0.5) }
        #expect(view.log == ["began 10", "cancelled"] && taps == 0)
        #expect(ends.map { $0.x.rounded() } == [60, 120])
        screen.play { $0.tap(at: point(50, 50)) }
        #expect(taps == 1 && ends.count == 2)
    }

    @Test func aDoubleTapNeedsTwoQuickTaps() throws {
        let screen: Screen = try Screen()
        var count: Int = 0
        let recognizer: UITapGestureRecognizer = UITapGestureRecognizer { _ in count += 1 }
        recognizer.numberOfTapsRequired = 2
        screen.window.addGestureRecognizer(recognizer)
        for (pause, expected) in [(0, 0), (1, 0), (0.1, 1)] {
            screen.play {
                $0.wait(pause)
                $0.tap(at: point(5, 5))
            }
            #expect(count == expected)
        }
    }

    @Test func aButtonShowsItsStateAndFiresOnlyInside() throws {
        var presses: Int = 0
        var taps: Int = 0
        let button: UIButton = UIButton(type: .custom, primaryAction: UIAction { _ in presses += 1 })
        button.frame = rect(0, 0, 40, 40)
        button.setBackgroundImage(picture(1, 1) { fill(rect(0, 0, 1, 1), .blue) }, for: .normal)
        button.setBackgroundImage(picture(1, 1) { fill(rect(0, 0, 1, 1), .red) }, for: .highlighted)
        let screen: Screen = try Screen(width: 300, showing: button)
        screen.window.addGestureRecognizer(UITapGestureRecognizer { _ in taps += 1 })
        screen.stage.send(.touch(.began, at: point(5, 5)))
        #expect(try screen.pixel(5, 5) == .red)
        screen.stage.send(.touch(.ended, at: point(5, 5)))
        #expect(try screen.pixel(5, 5) == .blue)
        screen.play { $0.drag(from: point(5, 5), to: point(250, 5), duration: 0.1) }
        button.isEnabled = false
        screen.play { $0.tap(at: point(5, 5)) }
        #expect(presses == 1 && taps == 0)
    }
}
