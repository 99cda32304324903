import AcetateCompositor
import AcetateLayers
import AcetateTestSupport

/// Grows and disturbs a seeded tree with every kind of layer and effect.
struct RandomScene {
    enum Mix {
        case common
        /// With the features that few layers use.
        case rare
        /// With perspectives so strong that layers pass behind the eye.
        case steep
        /// With numbers that no sensible program would give.
        case absurd
    }

    static let side: Int = 160

    /// `ACETATE_TEST_SEEDS` asks for a longer search, as a count or as `FIRST..<END`.
    static func seeds(usually count: Int) -> Range<Int> {
        let setting: String = ProcessInfo.processInfo.environment["ACETATE_TEST_SEEDS"] ?? ""
        let ends: [Int] = setting.split(separator: "..<").compactMap { Int($0) }
        return (ends.count == 2 ? ends[0] : 0)..<(ends.last ?? count)
    }

    private var random: SeededGenerator
    private var layers: [CALayer]
    private let mix: Mix
    private let images: [CGImage] = [false, true].map { CGImage(bitmap: .gradient(width: 40, height: 30, fades: $0)) }

    init(seed: Int, root: CALayer, mix: Mix = .common) {
        random = SeededGenerator(seed: mix == .rare ? ~seed : seed)
        layers = [root]
        self.mix = mix
        root.backgroundColor = random.chance(0.7) ? Pixel.opaqueWhite.color : nil
        for _ in 0..<random.int(5...25) { addLayer() }
        if random.chance(0.3) { addCrowd() }
        for _ in 0..<random.int(0...2) { animate(random.pick(layers)) }
    }

    mutating func disturb() {
        for _ in 0..<random.int(0...2) {
            let layer: CALayer = random.pick(Array(layers.dropFirst()))
            switch random.int(0...9) {
            case 0: addLayer()
            case 1: layer.removeFromSuperlayer()
            case 2:
                let parent: CALayer = random.pick(layers)
                if !sequence(first: parent, next: \.superlayer).contains(layer) {
                    parent.insertSublayer(layer, at: UInt32(random.int(0...(parent.sublayers?.count ?? 0))))
                }
            case 3: layer.position = CGPoint(x: layer.position.x + CGFloat(random.int(-9...9)), y: layer.position.y + 1)
            case 4: layer.frame = rect()
            case 5: animate(layer)
            default: decorate(layer)
            }
        }
    }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        if mix == .absurd, random.chance(0.15) {
            return random.pick([.nan, .infinity, -.infinity, 0, -1, 1e300, -1e30, 1e9, 1e-300, 3e4])
        }
        return random.chance(0.6) && range.upperBound > 4 ? random.double(range).rounded() : random.double(range)
    }

    private mutating func rect() -> CGRect {
        CGRect(x: number(-20...100), y: number(-20...100), width: number(5...110), height: number(5...110))
    }

    private mutating func color() -> CGColor {
        CGColor(
            srgbRed: number(0...1), green: number(0...1), blue: number(0...1),
            alpha: random.chance(0.6) ? 1 : number(0.2...1))
    }

    private mutating func path() -> CGPath {
        switch random.int(0...2) {
        case 0: CGPath(ellipseIn: rect(), transform: nil)
        case 1: CGPath(rect: rect(), transform: nil)
        default:
            CGPath(
                roundedRect: CGRect(x: 0, y: 0, width: 70, height: 50), cornerWidth: 8, cornerHeight: 8, transform: nil)
        }
    }

    private mutating func addLayer() {
        let layer: CALayer = makeLayer()
        layer.frame = rect()
        if random.chance(0.5) { layer.backgroundColor = color() }
        for _ in 0..<random.int(0...3) { decorate(layer) }
        (random.chance(0.3) ? layers[0] : random.pick(layers)).addSublayer(layer)
        layers.append(layer)
    }

    /// Enough siblings for a spatial index.
    private mutating func addCrowd() {
        let parent: CALayer = random.pick(layers)
        for _ in 0..<100 {
            let layer: CALayer = parent.add(number(-200...300), number(-200...300), 14, 14)
            layer.backgroundColor = color()
            if random.chance(0.1) { layers.append(layer) }
        }
    }

    private mutating func makeLayer() -> CALayer {
        switch random.int(0...15) {
        case 0, 1:
            let shape: CAShapeLayer = CAShapeLayer()
            shape.path = path()
            shape.fillColor = color()
            shape.strokeColor = color()
            shape.lineWidth = number(0...6)
            return shape
        case 2:
            let gradient: CAGradientLayer = CAGradientLayer()
            gradient.colors = [color(), color()]
            gradient.type = random.pick([.axial, .radial])
            gradient.endPoint = CGPoint(x: number(0.9...1.5), y: 1)
            return gradient
        case 3: return CATransformLayer()
        case 4:
            let replicator: CAReplicatorLayer = CAReplicatorLayer()
            replicator.instanceCount = random.int(0...3)
            replicator.instanceDelay = number(0...0.2)
            replicator.instanceAlphaOffset = -0.2
            replicator.instanceTransform = CATransform3DMakeTranslation(number(-30...30), number(-30...30), 0)
            return replicator
        case 5:
            let backdrop: CABackdropLayer = CABackdropLayer()
            backdrop.filters = [CAFilter.make("gaussianBlur", ["inputRadius": number(1...6)])]
            return backdrop
        case 6:
            let emitter: CAEmitterLayer = CAEmitterLayer()
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = images[1]
            cell.birthRate = 8
            cell.lifetime = 0.5
            cell.velocity = number(20...90)
            cell.emissionRange = 6
            cell.scale = number(0.2...0.5)
            emitter.emitterCells = [cell]
            emitter.emitterPosition = CGPoint(x: 30, y: 30)
            return emitter
        default: return CALayer()
        }
    }

    private mutating func decorate(_ layer: CALayer) {
        if mix == .rare, random.chance(0.5) { return decorateRarely(layer) }
        if mix == .steep, random.chance(0.4) { return tiltSteeply(layer) }
        switch random.int(0...19) {
        case 0: layer.opacity = Float(number(0...1))
        case 1:
            layer.cornerRadius = number(0...25)
            layer.cornerCurve = random.pick([.circular, .continuous])
        case 2: layer.masksToBounds.toggle()
        case 3:
            layer.borderWidth = number(0...6)
            layer.borderColor = color()
        case 4, 5:
            layer.shadowOpacity = Float(number(0...1))
            layer.shadowRadius = number(0...9)
            layer.shadowOffset = CGSize(width: number(-8...8), height: number(-8...8))
            layer.shadowPath = random.chance(0.3) ? path() : nil
        case 6, 7:
            layer.contents = random.pick(images)
            layer.contentsGravity = random.pick([.resize, .center, .resizeAspectFill])
        case 8:
            layer.transform = CATransform3DScale(
                CATransform3DMakeRotation(number(-3...3), 0, 0, 1), number(0.5...1.5), 1, 1)
        case 9: layer.transform = CATransform3DRotate(.perspective(300), number(-1...1), number(-1...1), 1, 0)
        case 10:
            layer.zPosition = number(-30...30)
            layer.sublayerTransform = .perspective(number(200...500))
        case 11:
            let mask: CALayer = CALayer()
            mask.frame = CGRect(x: 0, y: 0, width: number(40...90), height: 30)
            mask.contents = images[1]
            layer.mask = random.chance(0.8) ? mask : nil
        case 12: layer.isHidden = random.chance(0.3)
        case 13: layer.isGeometryFlipped.toggle()
        case 14: layer.allowsEdgeAntialiasing.toggle()
        case 15:
            layer.shouldRasterize = random.chance(0.7)
            layer.rasterizationScale = number(0.5...2)
        case 16:
            layer.filters = [
                random.pick([
                    CAFilter.make("gaussianBlur", ["inputRadius": number(0...6)]), CAFilter.make("colorInvert"),
                ])
            ]
        case 17: layer.compositingFilter = random.pick(["multiplyBlendMode", "screenBlendMode", "destOut"])
        case 18:
            layer.contentsCenter = CGRect(x: 0.3, y: 0.3, width: number(0...0.4), height: 0.3)
            layer.contentsScale = number(1...2)
        default: layer.backgroundColor = color()
        }
    }

    private mutating func tiltSteeply(_ layer: CALayer) {
        let turn: CATransform3D = CATransform3DRotate(
            .perspective(number(10...120)), number(-3...3), number(-1...1), number(-1...1), 0.1)
        switch random.int(0...2) {
        case 0: layer.transform = turn
        case 1: layer.sublayerTransform = turn
        default: layer.zPosition = number(-100...100)
        }
    }

    private mutating func decorateRarely(_ layer: CALayer) {
        switch random.int(0...15) {
        case 0:
            layer.cornerRadius = number(5...40)
            layer.maskedCorners = CACornerMask(rawValue: UInt(random.int(0...15)))
        case 1:
            layer.allowsEdgeAntialiasing = true
            layer.edgeAntialiasingMask = CAEdgeAntialiasingMask(rawValue: UInt32(random.int(0...15)))
        case 2:
            layer.contents = random.pick(images)
            layer.minificationFilter = random.pick([.nearest, .trilinear])
            layer.magnificationFilter = random.pick([.nearest, .linear])
        case 3:
            layer.contents = random.pick(images)
            layer.contentsGravity = random.pick([.resizeAspect, .topLeft, .bottom, .right])
            layer.contentsRect = CGRect(x: number(-0.2...0.4), y: number(0...0.4), width: 0.6, height: number(0.3...1))
        case 4:
            layer.isDoubleSided = false
            layer.transform = CATransform3DMakeRotation(number(0...3), 0, 1, 0)
        case 5:
            layer.allowsGroupOpacity = false
            layer.opacity = Float(number(0.3...1))
        case 6:
            layer.anchorPoint = CGPoint(x: number(0...1), y: number(0...1))
            layer.anchorPointZ = number(-20...20)
        case 7: layer.bounds.origin = CGPoint(x: number(-20...20), y: number(-20...20))
        case 8:
            let corners: [CGPoint] = (0..<4).map(Box.unit.corner).map { CGPoint(x: $0.x, y: $0.y) }
            let vertices: [(CGPoint, SIMD3<Double>)] = corners.map {
                ($0, SIMD3($0.x.native + number(-0.2...0.2), $0.y.native + number(-0.2...0.2), 0))
            }
            layer.setValue(CAMeshTransform(vertices: vertices, faces: [[0, 1, 2, 3]]), forKey: "meshTransform")
        case 9:
            let transition: CATransition = CATransition()
            transition.type = random.pick([.fade, .push, .moveIn, .reveal])
            transition.subtype = random.pick([.fromLeft, .fromTop])
            transition.duration = 0.55
            layer.add(transition, forKey: nil)
            layer.backgroundColor = color()
        case 10:
            layer.compositingFilter = random.pick([
                "overlayBlendMode", "differenceBlendMode", "plusL", "sourceAtop", "destOver", "xor", "destIn", "copy",
            ])
        case 11: layer.filters = [CAFilter.make("colorSaturate", ["inputAmount": number(0...2)])]
        case 12:
            let mask: CAShapeLayer = CAShapeLayer()
            mask.path = path()
            layer.mask = mask
        default: decorateAsItsKind(layer)
        }
    }

    private mutating func decorateAsItsKind(_ layer: CALayer) {
        switch layer {
        case let shape as CAShapeLayer:
            shape.lineDashPattern = random.pick([nil, [9, 5]])
            shape.lineCap = random.pick([.butt, .round, .square])
            shape.strokeEnd = number(0.3...1)
        case let gradient as CAGradientLayer:
            gradient.type = random.pick([.axial, .conic])
            gradient.colors = [color(), color(), color()]
            gradient.locations = [0.1, NSNumber(value: number(0.2...0.8)), 0.9]
        case let replicator as CAReplicatorLayer:
            replicator.preservesDepth = random.chance(0.5)
            replicator.instanceTransform = CATransform3DMakeRotation(number(-1...1), 0, number(0...1), 1)
            replicator.instanceColor = color()
        case let emitter as CAEmitterLayer: emitter.renderMode = .additive
        default: layer.transform = CATransform3DMakeScale(random.pick([-1, 0.5, 2]), random.pick([-1, 1]), 1)
        }
    }

    private mutating func animate(_ layer: CALayer) {
        switch random.int(0...5) {
        case 0: layer.animate("transform.rotation.z", from: 0, to: number(-2...2))
        case 1: layer.animate("opacity", from: 1, to: number(0...1))
        case 2: layer.animate("bounds.origin.y", from: 0, to: 30)
        case 3: layer.animate("position.y", from: layer.position.y, to: number(0...100))
        default: layer.animate("position.x", from: layer.position.x, to: layer.position.x + 20)
        }
    }
}
