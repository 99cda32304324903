import CoreGraphics
import CoreText
import QuartzCore
import Testing

struct BridgingTests {
    @Test func floatsConvertToAndFromNumbers() throws {
        let lengths: [CGFloat] = [1.5, 4]
        #expect((lengths as [NSNumber]).map(\.doubleValue) == [1.5, 4])
        #expect(NSNumber(value: 2.5) as Any as? CGFloat == 2.5)
        #expect(try JSONSerialization.jsonObject(with: Data("[1, 0.25]".utf8)) as? [CGFloat] == [1, 0.25])
    }

    @Test func geometryConvertsToAndFromBoxes() {
        let layer: CALayer = CALayer()
        layer.position = CGPoint(x: 3, y: 4)
        layer.transform = CATransform3DMakeScale(2, 3, 4)
        #expect((layer.value(forKey: "position") as? NSValue)?.cgPointValue == CGPoint(x: 3, y: 4))
        #expect((layer.value(forKey: "transform") as? NSValue)?.caTransform3DValue.m33 == 4)
        let box: Any = NSValue(cgSize: CGSize(width: 5, height: 6))
        #expect(box as? CGSize == CGSize(width: 5, height: 6))
        #expect(box as? CGPoint == nil && box as? CGRect == nil && box as? CATransform3D == nil)
        #expect(NSNumber(value: 1) as Any as? CGPoint == nil)
    }

    @Test func aBoxedAffineTransformCanBeAssigned() {
        let transform: CGAffineTransform = CGAffineTransform(a: 1, b: 2, c: 3, d: 4, tx: 5, ty: 6)
        let layer: CALayer = CALayer()
        let box: NSValue = NSValue(cgAffineTransform: transform)
        layer.setValue(box, forKey: "transform")
        #expect(layer.affineTransform() == transform && box.cgAffineTransformValue == transform)
    }

    @Test func objectsAreFoundInArraysAndToldApart() {
        let font: CTFont = CTFontCreateWithName("Helvetica" as CFString, 10, nil)
        let array: CFArray = [font, CGMutablePath(), 1] as CFArray
        #expect(CFArrayGetCount(array) == 3)
        #expect(unsafeBitCast(CFArrayGetValueAtIndex(array, 0), to: CTFont.self) === font)
        #expect(CFArrayGetValueAtIndex(array, 2) == nil)
        #expect(array.map { CFGetTypeID($0) == CTFontGetTypeID() } == [true, false, false])
        #expect(array.map { CFGetTypeID($0) == CGPath.typeID } == [false, true, false])
        #expect(CFGetTypeID(CGColor.black) == CGColor.typeID && CGColor.typeID != CGImage.typeID)
    }
}
