// This folder is compiled in both language modes, and imports only what an iOS library would.

import Testing
import UIKit

private final class Dial: CALayer {
    @LayerManaged var level: CGFloat

    override init() { super.init() }
    override init(layer: Any) { super.init(layer: layer) }
    required init?(coder: NSCoder) { super.init(coder: coder) }

    override class func needsDisplay(forKey key: String) -> Bool { key == "level" || super.needsDisplay(forKey: key) }

    override func draw(in context: CGContext) {
        UIGraphicsPushContext(context)
        defer { UIGraphicsPopContext() }
        UIColor.red.setFill()
        UIBezierPath(rect: CGRect(x: 0, y: 0, width: bounds.width * level, height: bounds.height)).fill()
    }
}

@IBDesignable private final class DialView: UIView, CAAnimationDelegate {
    @IBInspectable var inset: CGFloat = 2
    var events: [String] = []

    override class var layerClass: AnyClass { Dial.self }
    override init(frame: CGRect) { super.init(frame: frame) }
    required init?(coder: NSCoder) { super.init(coder: coder) }

    override var intrinsicContentSize: CGSize { CGSize(width: 20, height: 10) }
    override func didMoveToWindow() { events.append("window") }
    override func layoutSubviews() {
        subviews.first?.frame = bounds.inset(by: UIEdgeInsets(top: inset, left: inset, bottom: 0, right: 0))
    }

    func animationDidStart(_ anim: CAAnimation) { events.append("start") }
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { events.append("stop \(flag)") }
}

struct EverydayViewTests {
    @Test func aViewAnimatesItsOwnLayerClass() throws {
        let stage: Stage = try Stage(size: CGSize(width: 20, height: 10))
        let view: DialView = DialView(frame: CGRect(x: 0, y: 0, width: 20, height: 10))
        stage.perform {
            let window: UIWindow = UIWindow(frame: UIScreen.main.bounds)
            window.makeKeyAndVisible()
            window.addSubview(view)
            view.addSubview(UIView())
            let rise: CABasicAnimation = CABasicAnimation(keyPath: "level")
            rise.fromValue = 0
            rise.toValue = NSNumber(value: 1)
            rise.duration = 2
            rise.delegate = view
            view.layer.add(rise, forKey: "rise")
        }
        let half: CGImage = try stage.image(at: 1)
        #expect(try half.rgba(x: 9, y: 5) == [255, 0, 0, 255] && half.rgba(x: 10, y: 5) == [0, 0, 0, 0])
        #expect(view.subviews.first?.frame == CGRect(x: 2, y: 2, width: 18, height: 8))
        stage.advance(to: 3)
        #expect(view.events == ["window", "start", "stop true"] && view.layer.animationKeys() == nil)
    }

    @Test func viewAnimationsAndTransactionsComplete() throws {
        let stage: Stage = try Stage(size: CGSize(width: 10, height: 10))
        let view: UIView = UIView()
        let layer: CALayer = CALayer()
        var finished: [CFTimeInterval] = []
        stage.perform { for child in [view.layer, layer] { stage.rootLayer.addSublayer(child) } }
        stage.perform {
            UIView.animate(
                withDuration: 1, animations: { view.alpha = 0 },
                completion: { _ in finished.append(CACurrentMediaTime()) })
            CATransaction.begin()
            CATransaction.setAnimationDuration(2)
            CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: kCAMediaTimingFunctionLinear))
            CATransaction.setCompletionBlock { finished.append(CACurrentMediaTime()) }
            layer.zPosition = 8
            CATransaction.commit()
        }
        stage.advance(to: 0.5)
        #expect(layer.presentation()?.zPosition == 2)
        stage.advance(to: 5)
        #expect(finished == [1, 2])
    }

    @Test(arguments: [
        "opacity", "strokeStart", "strokeEnd", "lineWidth", "lineDashPhase", "position.x", "zPosition", "shadowRadius",
        "transform.scale", "transform.scale.x", "transform.scale.y", "transform.scale.xy", "transform.rotation",
        "transform.rotation.x", "transform.rotation.y", "transform.rotation.z", "transform.translation.x",
        "transform.translation.y",
    ])
    func numericKeyPathsAnimateFromAnyKindOfNumber(keyPath: String) throws {
        let shape: CAShapeLayer = CAShapeLayer()
        let stage: Stage = try Stage(root: shape, size: CGSize(width: 10, height: 10))
        let steps: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: keyPath)
        steps.values = [1, CGFloat(0.25), Float(0.75), NSNumber(value: 1)]
        steps.keyTimes = [0, 0.2, 0.8, 1]
        let group: CAAnimationGroup = CAAnimationGroup()
        group.animations = [steps]
        group.duration = 1
        group.repeatCount = HUGE
        group.fillMode = kCAFillModeBoth
        stage.perform { shape.add(group, forKey: nil) }
        stage.advance(to: 2.5)
        let shown: NSNumber = try #require(shape.presentation()?.value(forKeyPath: keyPath) as? NSNumber)
        #expect(abs(shown.doubleValue - 0.5) < 1e-6)
    }

    @Test func archivesAreRefused() {
        #expect(DialView(coder: NSCoder()) == nil && Dial(coder: NSCoder()) == nil)
    }
}
