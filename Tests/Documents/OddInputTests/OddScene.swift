import Acetate
import AcetateTestSupport

/// One richly dressed layer of a random class in a clipping box on the left, and a bystander on the right.
struct OddScene {
    static let size: CGSize = CGSize(width: 64, height: 32)

    private static let oddNumbers: [Double] = [
        .nan, .infinity, -.infinity, 0, -1, -40, 1e-300, 1e-9, 3e4, 1e9, -1e9, 1e19, 1e39, 1e300, -1e300,
    ]

    let victim: CALayer
    private var random: SeededGenerator
    /// The victim, and the objects that it holds with the key paths that reach them.
    private var targets: [(object: KeyValueObject, prefix: String)] = []

    init(seed: Int, root: CALayer) {
        random = SeededGenerator(seed: seed)
        let makers: [() -> CALayer] = [
            CALayer.init, CAShapeLayer.init, CAGradientLayer.init, CAReplicatorLayer.init, CAEmitterLayer.init,
            CATextLayer.init, CATransformLayer.init, CAScrollLayer.init, CABackdropLayer.init, CATiledLayer.init,
        ]
        victim = makers[seed % makers.count]()
        let box: CALayer = root.adding(CALayer(), CGRect(x: 0, y: 0, width: 32, height: 32))
        box.masksToBounds = true
        box.adding(victim, CGRect(x: 4, y: 4, width: 20, height: 20), color: .white)
        victim.adding(CALayer(), CGRect(x: 2, y: 2, width: 8, height: 8), color: .black)
        root.adding(CALayer(), CGRect(x: 32, y: 0, width: 32, height: 32), color: .white)
        dress()
    }

    /// Sets a few properties to odd values, or animates them there.
    mutating func spoil() {
        for _ in 0..<random.int(1...4) {
            let (object, prefix): (KeyValueObject, String) = random.pick(targets)
            // A subclass's own properties come last, and are the likelier half.
            let all: [PropertyDescription] = object.declaredProperties
            let property: PropertyDescription = random.pick(random.chance(0.5) ? all : all.suffix(15))
            guard let value = value(of: property.type) else { continue }
            if random.chance(0.6) {
                victim.setValue(value, forKeyPath: prefix + property.name)
            } else {
                animate(prefix + property.name, between: value, and: self.value(of: property.type) ?? value)
            }
        }
        if random.chance(0.1) { victim.frame = rect() }
        if random.chance(0.1) { add(CATransition()) }
    }

    private mutating func dress() {
        let image: CGImage = CGImage(bitmap: .gradient(width: 8, height: 8, fades: true))
        let filter: CAFilter = CAFilter(
            type: random.pick(["gaussianBlur", "colorSaturate", "colorMatrix", "colorHueRotate"]))
        let cell: CAEmitterCell = CAEmitterCell()
        let behavior: CAEmitterBehavior = CAEmitterBehavior(type: random.pick(["wave", "drag", "valueOverLife"]))
        cell.name = "cell"
        cell.contents = image
        cell.birthRate = 9
        cell.lifetime = 1
        cell.velocity = 9
        filter.name = "filter"
        behavior.name = "behavior"
        let own: [String: Any] = [
            "path": CGPath(ellipseIn: victim.bounds, transform: nil), "strokeColor": CGColor.black,
            "lineDashPattern": [3, 2], "colors": [CGColor.black, CGColor.white], "instanceCount": 3,
            "type": random.pick(["axial", "radial", "conic"]), "string": "Odd text", "fontSize": 9, "wrapped": true,
            "emitterCells": [cell], "emitterBehaviors": [behavior], "emitterShape": random.pick(["line", "sphere"]),
        ]
        for key in victim.declaredProperties.map(\.name) where own[key] != nil {
            victim.setValue(own[key], forKey: key)
        }
        let effects: KeyValuePairs<String, Any> = [
            "contents": image, "shadowOpacity": 1, "cornerRadius": 4, "borderWidth": 1, "masksToBounds": true,
            "opacity": 0.5, "shouldRasterize": true, "filters": [filter], "minificationFilter": "trilinear",
            "mask": CALayer().adding(CALayer(), victim.bounds, color: .black),
        ]
        for (key, value) in effects where random.chance(0.35) { victim.setValue(value, forKey: key) }
        victim.setNeedsDisplay()
        targets = [(victim, ""), (victim, "")]
        if victim.filters != nil { targets.append((filter, "filters.filter.")) }
        if victim is CAEmitterLayer {
            targets += [(cell, "emitterCells.cell."), (behavior, "emitterBehaviors.behavior.")]
        }
    }

    private mutating func animate(_ keyPath: String, between first: Any, and second: Any) {
        let basic: CABasicAnimation = random.chance(0.5) ? CASpringAnimation() : CABasicAnimation()
        basic.fromValue = random.chance(0.5) ? first : nil
        basic.toValue = second
        let keyframes: CAKeyframeAnimation = CAKeyframeAnimation()
        keyframes.values = [first, second, first]
        keyframes.calculationMode = random.pick([.linear, .cubic, .paced, .cubicPaced])
        let animation: CAPropertyAnimation = random.chance(0.5) ? basic : keyframes
        animation.keyPath = keyPath
        animation.isAdditive = random.chance(0.3)
        add(animation)
    }

    private mutating func add(_ animation: CAAnimation) {
        animation.duration = 1
        for property in animation.declaredProperties where random.chance(0.1) {
            if let value = value(of: property.type) { animation.setValue(value, forKey: property.name) }
        }
        victim.add(animation, forKey: nil)
    }

    private mutating func number(odd share: Double = 0.4) -> Double {
        random.chance(share) ? random.pick(Self.oddNumbers) : random.double(0...20)
    }

    mutating func point() -> CGPoint { CGPoint(x: number(), y: number()) }

    mutating func rect() -> CGRect { CGRect(x: number(), y: number(), width: number(), height: number()) }

    private mutating func color() -> CGColor { CGColor(srgbRed: number(), green: number(), blue: 0, alpha: number()) }

    private mutating func value(of type: PropertyType) -> Any? {
        switch type {
        case .cgFloat, .double, .float, .integer, .unsigned: return number(odd: 1)
        case .point: return point()
        case .size: return rect().size
        case .rect: return rect()
        case .color: return color()
        case .colors: return (0..<random.int(0...3)).map { _ in color() }
        case .numbers: return (0..<random.int(0...3)).map { _ in number() }
        case .colorMatrix: return CAColorMatrix(elements: (0..<20).map { _ in Float(number()) })
        case .timingFunction:
            return CAMediaTimingFunction(controlPoints: Float(number()), Float(number()), Float(number()), 1)
        case .transform:
            var matrix: CATransform3D = CATransform3DIdentity
            let cells: [WritableKeyPath<CATransform3D, CGFloat>] = [
                \.m11, \.m12, \.m14, \.m22, \.m23, \.m33, \.m34, \.m41, \.m43, \.m44,
            ]
            for _ in 0..<random.int(1...3) { matrix[keyPath: random.pick(cells)] = number(odd: 0.8) }
            return matrix
        case .path:
            let path: CGMutablePath = CGMutablePath()
            path.move(to: point())
            path.addCurve(to: point(), control1: point(), control2: point())
            path.addArc(center: point(), radius: number(), startAngle: 0, endAngle: number(), clockwise: false)
            return path
        case .mesh:
            let vertices: [CAMeshTransform.Vertex] = (0..<4).map { _ in (point(), SIMD3(number(), number(), number())) }
            return CAMeshTransform(vertices: vertices, faces: [SIMD4(0, 1, 2, 3), SIMD4(0, 1, 2, 9)])
        default: return nil
        }
    }
}
