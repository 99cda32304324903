import AcetateLayers
import AcetateTestSupport
import Testing

struct GeometryTests {
    @Test func theFrameFollowsFromTheOtherProperties() {
        let layer: CALayer = CALayer()
        layer.anchorPoint = CGPoint(x: 0, y: 1)
        layer.bounds.origin = CGPoint(x: 5, y: 6)
        layer.frame = CGRect(x: 50, y: 20, width: -40, height: 20)
        #expect(layer.position.numbers == [10, 40] && layer.bounds.numbers == [5, 6, 40, 20])
        layer.setAffineTransform(CGAffineTransform(rotationAngle: .pi / 2))
        #expect(isNear(layer.frame.numbers, [10, 40, 20, 40]))
        layer.transform = CATransform3DMakeScale(2, -4, 1)
        layer.frame = CGRect(x: 1, y: 2, width: 8, height: 8)
        #expect(isNear(layer.frame.numbers, [1, 2, 8, 8]) && layer.bounds.size == CGSize(width: 4, height: 2))
    }

    @Test func conversionHonoursScrollingFlipsAndPerspective() {
        let parent: CALayer = CALayer(10, 10, 100, 100)
        let child: CALayer = CALayer(0, 0, 20, 20)
        parent.addSublayer(child)
        parent.isGeometryFlipped = true
        #expect(child.convert(CGPoint(x: 1, y: 2), to: nil).numbers == [11, 108] && !child.contentsAreFlipped())
        parent.isGeometryFlipped = false
        parent.bounds.origin.x = 5
        #expect(child.convert(child.bounds, to: nil).numbers == [5, 10, 20, 20])
        // Half way to the eye, all is twice as far from the parent's centre.
        parent.bounds.origin.x = 0
        parent.sublayerTransform.m34 = -1 / 100
        child.zPosition = 50
        #expect(isNear(child.convert(CGPoint(x: 20, y: 20), to: parent).numbers, [-10, -10]))
    }

    @Test func conversionsUndoEachOther() {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        var layers: [CALayer] = [CALayer()]
        for _ in 0..<30 {
            let layer: CALayer = CALayer(random.double(0...20), random.double(0...20), 30, 40)
            layer.transform = CATransform3DMakeRotation(random.double(-1...1), random.double(0...1), 0.3, 1)
            layer.sublayerTransform.m34 = -0.001
            layer.isGeometryFlipped = random.chance(0.3)
            random.pick(layers).addSublayer(layer)
            layers.append(layer)
        }
        for _ in 0..<100 {
            let first: CALayer = random.pick(layers)
            let second: CALayer = random.pick(layers)
            let there: CGPoint = first.convert(CGPoint(x: 3, y: 4), to: second)
            #expect(isNear(first.convert(there, from: second).numbers, [3, 4]))
            #expect(isNear(second.convert(there, to: nil).numbers, first.convert(CGPoint(x: 3, y: 4), to: nil).numbers))
        }
    }

    @Test func hitTestingFindsTheFrontmostDeepestLayer() {
        let root: CALayer = CALayer(0, 0, 50, 50)
        let back: CALayer = CALayer(0, 0, 20, 20)
        let front: CALayer = CALayer(10, 10, 60, 60)
        let carrier: CATransformLayer = CATransformLayer()
        carrier.addSublayer(front)
        root.sublayers = [back, carrier]
        func hit(_ place: CGFloat) -> CALayer? { root.hitTest(CGPoint(x: place, y: place)) }
        #expect([hit(0), hit(15), hit(60), hit(70)] == [back, front, front, nil])
        back.zPosition = 1
        root.masksToBounds = true
        carrier.position = CGPoint(x: 5, y: 5)
        #expect([hit(17), hit(22), hit(60)] == [back, front, nil])
        front.isHidden = true
        #expect(hit(22) === root)
    }

    @Test func scrollLayersMoveAlongTheirAxes() {
        let scroller: CAScrollLayer = CAScrollLayer(0, 0, 50, 50)
        let content: CALayer = CALayer(10, 10, 500, 500)
        scroller.addSublayer(content)
        scroller.scrollMode = .vertically
        content.scrollRectToVisible(CGRect(x: 100, y: 100, width: 10, height: 10))
        #expect(scroller.masksToBounds && content.visibleRect.numbers == [0, 60, 40, 50])
    }

    @Test func timeConvertsThroughTheTree() {
        let parent: CALayer = CALayer()
        let child: CALayer = CALayer()
        parent.addSublayer(child)
        parent.speed = 2
        parent.beginTime = 1
        child.timeOffset = 5
        #expect(child.convertTime(4, from: nil) == 11 && child.convertTime(11, to: parent) == 6)
    }
}
