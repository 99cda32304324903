import AcetateTestSupport
import AcetateViews
import Testing

private final class Painted: UIView {
    var asked: [CGRect] = []

    override func draw(_ rect: CGRect) {
        asked.append(rect)
        fill(CGRect(x: 0, y: 0, width: 20, height: 10), .red)
    }
}

private final class Witness: UIView {
    var log: [String] = []

    override func willMove(toSuperview newSuperview: UIView?) { log.append("will superview") }
    override func didMoveToSuperview() { log.append("did superview") }
    override func willMove(toWindow newWindow: UIWindow?) { log.append("will window") }
    override func didMoveToWindow() { log.append("did window") }
    override func layoutSubviews() { log.append("layout") }
    override func tintColorDidChange() { log.append("tint") }
}

struct ViewTests {
    @Test func aSnapshotKeepsWhatTheViewShowed() throws {
        let view: UIView = UIView(frame: rect(0, 0, 20, 20))
        let corner: UIView = UIView(frame: rect(0, 0, 10, 10))
        view.backgroundColor = .red
        corner.backgroundColor = .blue
        view.addSubview(corner)
        let screen: Screen = try Screen(showing: view)
        let snapshot: UIView = try #require(view.snapshotView(afterScreenUpdates: true))
        view.backgroundColor = .green
        snapshot.frame = rect(40, 40, 40, 40)
        screen.window.addSubview(snapshot)
        #expect(try [screen.pixel(55, 55), screen.pixel(55, 65), screen.pixel(15, 15)] == [.blue, .red, .green])
    }

    @Test func makesTheLayerOfItsClass() {
        final class Counted: CAShapeLayer {
            var number: Int = 7
        }
        final class Shaped: UIView {
            override class var layerClass: AnyClass { Counted.self }
        }
        #expect((Shaped().layer as? Counted)?.number == 7)
    }

    @Test func drawsAtTheStagesScaleAndOnlyWhatIsDirty() throws {
        let view: Painted = Painted(frame: rect(10, 10, 20, 20))
        view.backgroundColor = .blue
        let screen: Screen = try Screen(scale: 2, showing: view)
        #expect(try [screen.pixel(21, 39), screen.pixel(21, 40)] == [.red, .blue])
        #expect((view.layer.contents as? CGImage)?.width == 40)
        view.setNeedsDisplay(rect(2, 3, 4, 5))
        _ = try screen.stage.image()
        try screen.stage.resize(to: CGSize(width: 100, height: 100), scale: 3)
        _ = try screen.stage.image()
        #expect(view.asked == [rect(0, 0, 20, 20), rect(2, 3, 4, 5), rect(0, 0, 20, 20)])
        #expect((view.layer.contents as? CGImage)?.width == 60)
    }

    @Test func aViewThatDrawsNothingKeepsAssignedContents() throws {
        let view: Witness = Witness(frame: rect(0, 0, 20, 20))
        view.layer.contents = picture(4, 4) { fill(rect(0, 0, 4, 4), .green) }.cgImage
        view.contentMode = .top
        let screen: Screen = try Screen(scale: 2, showing: view)
        #expect(try [screen.pixel(20, 7), screen.pixel(20, 8)] == [.green, 0])
    }

    @Test func hearsOfMovesLayoutAndTint() throws {
        let view: Witness = Witness(frame: rect(0, 0, 5, 5))
        let screen: Screen = try Screen(showing: view)
        _ = try screen.stage.image()
        screen.window.tintColor = .red
        #expect(view.log == ["will window", "will superview", "did window", "did superview", "layout", "tint"])
        #expect(view.tintColor == .red)
    }

    @Test(arguments: 0..<10) func sublayersFollowSubviewsUnderRandomEdits(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let views: [UIView] = (0..<6).map { _ in UIView() }
        for _ in 0..<100 {
            let first: UIView = random.pick(views)
            let second: UIView = random.pick(views)
            let third: UIView = random.pick(views)
            switch random.int(0...4) {
            case 0: first.addSubview(second)
            case 1: first.insertSubview(second, at: random.int(-1...4))
            case 2: first.insertSubview(second, aboveSubview: third)
            case 3: first.sendSubviewToBack(second)
            default: first.removeFromSuperview()
            }
            for view in views {
                #expect(view.subviews.map(\.layer) == view.layer.sublayers ?? [])
                #expect(view.subviews.allSatisfy { $0.superview === view })
            }
        }
    }

    @Test func autoresizingSharesGrowthInProportion() throws {
        let child: UIView = UIView(frame: rect(10, 10, 30, 20))
        child.autoresizingMask = [.flexibleLeftMargin, .flexibleWidth, .flexibleTopMargin]
        let screen: Screen = try Screen(showing: child)
        try screen.stage.resize(to: CGSize(width: 140, height: 150))
        #expect(child.frame == rect(20, 60, 60, 20))
    }

    @Test func dynamicColoursFollowTheStyle() throws {
        let view: UIView = UIView(frame: rect(0, 0, 5, 5))
        view.backgroundColor = UIColor { $0.userInterfaceStyle == .dark ? .blue : .red }
        let screen: Screen = try Screen(showing: view)
        #expect(try screen.pixel(1, 1) == .red)
        screen.window.overrideUserInterfaceStyle = .dark
        #expect(try screen.pixel(1, 1) == .blue)
    }

    @Test func animatesOnlyInsideABlock() throws {
        let view: UIView = UIView(frame: rect(0, 0, 10, 10))
        let screen: Screen = try Screen(showing: view)
        screen.stage.advance(to: 1)
        view.alpha = 0.5
        #expect(view.layer.animationKeys() == nil)
        var results: [Bool] = []
        screen.stage.perform {
            UIView.animate(withDuration: 1, delay: 1, options: .curveLinear) {
                view.alpha = 0
                view.alpha = 1
                view.frame = rect(40, 0, 30, 10)
            } completion: {
                results.append($0)
            }
        }
        screen.stage.advance(to: 2.5)
        #expect(view.layer.presentation()?.frame == rect(20, 0, 20, 10))
        #expect(view.layer.presentation()?.opacity == 0.75)
        #expect(results.isEmpty)
        screen.stage.advance(to: 3.1)
        #expect(results == [true])
    }

    @Test func anInterruptedAnimationSaysSo() throws {
        let view: UIView = UIView()
        let screen: Screen = try Screen(showing: view)
        var results: [Bool] = []
        screen.stage.perform {
            UIView.animate(withDuration: 1, animations: { view.alpha = 0 }, completion: { results.append($0) })
            UIView.animate(withDuration: 1, animations: {}, completion: { results.append($0) })
        }
        screen.stage.advance(to: 0.5)
        view.layer.removeAllAnimations()
        screen.stage.advance(to: 0.6)
        #expect(results == [true, false])
    }

    @Test func aControllerFillsItsWindow() throws {
        final class Controller: UIViewController {
            var log: [String] = []
            override func viewDidLoad() { log.append("load") }
            override func viewWillAppear(_ animated: Bool) { log.append("will appear") }
            override func viewDidLayoutSubviews() { log.append("layout") }
            override func viewDidAppear(_ animated: Bool) { log.append("did appear") }
        }
        let screen: Screen = try Screen()
        let controller: Controller = Controller()
        screen.window.rootViewController = controller
        #expect(controller.log == ["load", "will appear", "layout", "did appear"])
        #expect(controller.view.frame == rect(0, 0, 100, 100))
    }
}
