import AcetateLists
import Testing

private final class DoubleTap: UITapGestureRecognizer {
    override init() {
        super.init()
        numberOfTapsRequired = 2
    }
}

private final class StackedButton: UIButton {
    override func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        contentRect.divided(atDistance: 20, from: .maxYEdge).slice
    }
}

struct SubclassTests {
    @Test func aRecogniserThatOverridesOnlyInitTakesAClosure() throws {
        let screen: Screen = try Screen()
        var counts: [Int] = []
        screen.window.addGestureRecognizer(DoubleTap { counts.append($0.numberOfTapsRequired) })
        screen.play { for _ in 0..<2 { $0.tap(at: point(50, 50)) } }
        #expect(counts == [2])
    }

    @Test func aButtonPlacesItsTitleWhereItsSubclassSays() {
        let button: UIButton = StackedButton(frame: rect(0, 0, 80, 60))
        button.contentEdgeInsets = UIEdgeInsets(top: 0, left: 5, bottom: 10, right: 15)
        button.layoutIfNeeded()
        #expect(button.titleLabel?.frame == rect(5, 30, 60, 20))
    }
}
