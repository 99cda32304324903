import AcetateLayers
import Testing

/// Expected values are those that GNUstep's tests of QuartzCore give as checked on Apple's, and iOS's bridging of numbers.
struct ModelValueTests {
    @Test(arguments: [
        CATransform3DMakeScale(0, 0, 0), CATransform3DMakeScale(0, 0, 1), CATransform3DMakeScale(2, 3, 4),
    ])
    func aFrameIsSetAsIfAnUnusableTransformWereNone(_ transform: CATransform3D) {
        let layer: CALayer = CALayer()
        layer.transform = transform
        layer.frame = CGRect(x: 5, y: 0, width: 40, height: 30)
        layer.transform = CATransform3DIdentity
        #expect(layer.frame.numbers == [5, 0, 40, 30])
    }

    @Test func defaultsAreApples() {
        let layer: CALayer = CALayer()
        layer.transform = CATransform3DMakeRotation(.pi / 2, 1, 0, 0)
        layer.setNeedsDisplay()
        layer.display()
        #expect(layer.affineTransform().isIdentity && !layer.needsDisplay())
        #expect(layer.duration == .infinity && layer.value(forKey: "duration") as? Double == .infinity)
        #expect(CALayer.defaultValue(forKey: "bounds") == nil && CALayer.defaultValue(forKey: "position") == nil)
        #expect(CAValueFunction(name: .scale) === CAValueFunction(name: .scale))
        #expect(CAValueFunction(name: .rotateX)?.name == .rotateX)
    }

    @Test func aGroupsCopySharesItsAnimationsButALayersDoesNot() {
        let group: CAAnimationGroup = CAAnimationGroup()
        let child: CAAnimation = CAAnimation()
        let layer: CALayer = CALayer()
        group.animations = [child]
        group.duration = 3
        layer.add(group, forKey: "group")
        let copy: CAAnimationGroup? = group.copy() as? CAAnimationGroup
        #expect(copy?.animations?.first === child && copy?.duration == 3)
        #expect((layer.animation(forKey: "group") as? CAAnimationGroup)?.animations?.map { $0 === child } == [false])
    }

    @Test func numbersReadByKeyCastToAnyType() {
        let layer: CALayer = CALayer()
        layer.transform = CATransform3DMakeScale(2, 2, 1)
        layer.opacity = 0.3
        layer.setValue(1.5, forKey: "mine")
        #expect(layer.value(forKeyPath: "transform.scale.x") as? Double == 2)
        #expect(layer.value(forKeyPath: "transform.scale.x") as? CGFloat == 2)
        #expect(layer.value(forKey: "opacity") as? Float == 0.3 && layer.value(forKey: "opacity") is CGFloat)
        #expect(layer.value(forKey: "mine") as? CGFloat == 1.5 && layer.value(forKey: "mine") as? Int == nil)
        #expect(
            layer.value(forKey: "hidden") as? Bool == false && CALayer.defaultValue(forKey: "opacity") as? Double == 1)
        #expect(CABasicAnimation("opacity", to: 1).toValue as? CGFloat == 1)
    }

    @Test func managedGeometryNeedsNoInitialValue() {
        final class Dot: CALayer {
            @LayerManaged var centre: CGPoint
            @LayerManaged var size: CGSize
            @LayerManaged var area: CGRect
            @LayerManaged var pose: CATransform3D
            @LayerManaged var skew: CGAffineTransform

            override class func defaultValue(forKey key: String) -> Any? {
                key == "size" ? CGSize(width: 2, height: 3) : super.defaultValue(forKey: key)
            }
        }
        let dot: Dot = Dot()
        #expect(dot.centre == .zero && dot.size.height == 3 && dot.area == .zero)
        #expect(CATransform3DIsIdentity(dot.pose) && dot.skew.isIdentity)
    }

    @Test func aLinkRunsUntilItIsRemovedFromEveryMode() throws {
        let stage: Stage = try .showing(options: Stage.Options(framesPerSecond: 1))
        var times: [Double] = []
        let link: CADisplayLink = CADisplayLink { times.append($0.timestamp) }
        stage.perform { for mode in [RunLoop.Mode.default, .common] { link.add(to: .main, forMode: mode) } }
        for mode in [RunLoop.Mode("other"), .default, .common, .common] {
            stage.advance(by: 1)
            link.remove(from: .main, forMode: mode)
        }
        #expect(times == [1, 2, 3])
    }
}
