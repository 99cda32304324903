import AcetateLayers
import Testing

struct KeyValueTests {
    @Test func anyNumberOrBoxGoesInAndTheExactTypeComesOut() {
        let layer: CAShapeLayer = CAShapeLayer()
        for number: Any in [2, 2.0, Float(2), CGFloat(2), NSNumber(value: 2), UInt16(2), Double?.some(2) as Any] {
            layer.lineWidth = 0
            layer.opacity = 0
            for key in ["lineWidth", "opacity"] { layer.setValue(number, forKey: key) }
            #expect(layer.value(forKey: "lineWidth") as? CGFloat == 2 && layer.value(forKey: "opacity") as? Float == 2)
        }
        layer.setValue(NSValue(cgRect: CGRect(x: 1, y: 2, width: 3, height: 4)), forKey: "frame")
        layer.setValue(NSValue(cgSize: CGSize(width: 5, height: 6)), forKeyPath: "bounds.size")
        layer.setValue(NSValue(caTransform3D: CATransform3DMakeScale(2, 3, 4)), forKey: "transform")
        layer.setValue(7, forKeyPath: "transform.translation.x")
        layer.setValue(true, forKey: "isHidden")
        layer.setValue(CAShapeLayerLineCap.round, forKey: "lineCap")
        layer.setValue("wrong", forKey: "position")
        layer.setValue(nil, forKey: "lineWidth")
        #expect(layer.position.numbers == [2.5, 4] && layer.bounds.numbers == [0, 0, 5, 6])
        #expect(layer.transform.m22 == 3 && layer.transform.m41 == 7)
        #expect(layer.isHidden && layer.lineCap == .round && layer.lineWidth == 1)
    }

    @Test func everyDeclaredPropertyStartsAtItsDefaultAndTakesItsOwnValue() {
        let objects: [KeyValueObject] = [
            CALayer(), CAShapeLayer(), CAGradientLayer(), CAReplicatorLayer(), CAEmitterLayer(), CAEmitterCell(),
            CASpringAnimation(), CAKeyframeAnimation(), CATransition(), CAAnimationGroup(), CAFilter(type: ""),
        ]
        for object in objects {
            for property in object.declaredProperties {
                let before: PropertyValue? = PropertyValue(object.value(forKey: property.name))
                object.setValue(object.value(forKey: property.name), forKey: property.name)
                let after: PropertyValue? = PropertyValue(object.value(forKey: property.name))
                let fallback: PropertyValue = PropertyValue(property.defaultValue) ?? .none
                let isEmptyList: Bool = before == PropertyValue.none && fallback == .numbers([])
                #expect(before == after && (before == fallback || isEmptyList), "\(type(of: object)).\(property.name)")
            }
            #expect(object.customKeys.isEmpty)
        }
    }

    @Test func otherKeysAreStoredAndFallBackOnStyleAndClass() {
        final class Rounded: CALayer {
            override class func defaultValue(forKey key: String) -> Any? {
                ["cornerRadius": 4, "fromClass": 1][key] ?? super.defaultValue(forKey: key)
            }
        }
        let layer: Rounded = Rounded()
        layer.setValue(CGPoint(x: 1, y: 2), forKey: "mine")
        layer.setValue(9, forKeyPath: "mine.y")
        layer.opacity = 0.25
        layer.style = ["opacity": 0.5, "style": ["fromStyle": 2, "borderWidth": 3]]
        #expect(layer.value(forKey: "mine") as? CGPoint == CGPoint(x: 1, y: 9) && layer.customKeys == ["mine"])
        #expect(["fromClass", "fromStyle", "nothing"].map { layer.value(forKey: $0) as? Int } == [1, 2, nil])
        #expect(layer.cornerRadius == 4 && layer.borderWidth == 3 && layer.opacity == 0.25)
    }

    @Test func keyPathsChangeACopyOfASharedCell() throws {
        let cell: CAEmitterCell = with(CAEmitterCell()) { $0.name = "spark" }
        let first: CAEmitterLayer = CAEmitterLayer()
        let second: CAEmitterLayer = CAEmitterLayer()
        first.emitterCells = [cell]
        second.emitterCells = [cell]
        // Changed after it was assigned, and made to contain itself.
        cell.birthRate = 3
        cell.emitterCells = [cell]
        defer { cell.emitterCells = nil }
        first.setValue(8, forKeyPath: "emitterCells.spark.birthRate")
        let stage: Stage = try .showing(first, second)
        let rates: [Float?] = stage.rootLayer.children.map { $0.values.special.emitter.cells.first?.birthRate }
        #expect(rates == [8, 3])
    }

    @Test func filtersAnimateThroughKeyPaths() throws {
        let layer: CALayer = with(CALayer()) { $0.filters = [CAFilter(type: "gaussianBlur")] }
        let keyPath: String = "filters.gaussianBlur.inputRadius"
        layer.setValue(4, forKeyPath: keyPath)
        #expect(try sample(keyPath, at: [0.5, 2], on: layer, CABasicAnimation(keyPath, to: 10)) == [7, 4])
        layer.compositingFilter = "multiplyBlendMode"
        #expect(layer.values.details.compositing == .blend(.multiply))
    }
}
