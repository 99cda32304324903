import AcetateCompositor
import AcetateLayers
import AcetateTestSupport

/// A layer whose properties are to be changed, in a small scene in which each change shows.
struct Specimen {
    enum Ancestor: CaseIterable {
        case none, plain, clipping, faded, shadowed, masked, masking, rasterized, blurred, blended, turned, flipped
        case warped, inPerspective, transformLayer, replicator, underBackdrop
    }

    static let side: Int = 64
    /// `opaque` is a promise about the contents, which are drawn the same either way.
    static let unseenKeys: Set<String> = ["opaque"]

    let kind: LayerKind
    let ancestor: Ancestor
    /// If not, it has little but a background, and takes the quickest paths.
    let isDecorated: Bool

    /// The root's last sublayer is a small one, at x = 30, that lies over the rest.
    func build(in root: CALayer, for key: String) -> CALayer {
        root.backgroundColor = Pixel.opaqueWhite.color
        let layer: CALayer = parent(in: root).add(makeLayer(), 14.25, 12.5, 30, 26, 0xFF20_60C0)
        layer.superlayer?.add(36, 30, 12, 12, .opaqueGreen)
        if ancestor == .underBackdrop {
            root.add(CABackdropLayer(), 24, 4, 36, 30) { $0.filters = [Self.blur] }
        }
        root.add(29, 20, 2, 2, .opaqueBlack)
        layer.add(-4, 3, 14, 9, .opaqueRed)
        guard isDecorated else { return layer }
        let slide: CABasicAnimation = CABasicAnimation(keyPath: "position.x")
        slide.toValue = 40
        slide.duration = 1
        // Left at zero, it would be set from the timing that the layer has when it is committed.
        slide.beginTime = 0.001
        layer.add(4, 6, 9, 9, 0xFF60_6060).add(slide, forKey: nil)
        layer.contents = CGImage(bitmap: .gradient(width: 12, height: 10, fades: true))
        layer.cornerRadius = 9
        layer.borderWidth = 2
        layer.shadowOpacity = 0.8
        prepare(layer, toShow: key)
        return layer
    }

    private func parent(in root: CALayer) -> CALayer {
        guard ancestor != .none, ancestor != .underBackdrop else { return root }
        let outer: CALayer =
            switch ancestor {
            case .transformLayer: CATransformLayer()
            case .replicator: CAReplicatorLayer()
            default: CALayer()
            }
        root.add(outer, 2, 2, 56, 50)
        switch ancestor {
        case .none, .plain, .underBackdrop: break
        case .clipping:
            outer.masksToBounds = true
            outer.cornerRadius = 24
        case .faded: outer.opacity = 0.6
        case .shadowed:
            outer.shadowOpacity = 1
            outer.shadowOffset = CGSize(width: 6, height: 9)
        case .masked: outer.mask = CALayer().add(0, 0, 34, 50, 0xC000_0000)
        case .masking:
            outer.backgroundColor = Pixel.opaqueBlue.color
            outer.mask = CALayer()
            return outer.mask ?? outer
        case .rasterized:
            outer.shouldRasterize = true
            outer.rasterizationScale = 0.3
        case .blurred: outer.filters = [Self.blur]
        case .blended: outer.compositingFilter = "differenceBlendMode"
        case .turned: outer.transform = CATransform3DMakeRotation(0.5, 0, 0, 1)
        case .flipped: outer.isGeometryFlipped = true
        case .warped: outer.setValue(CAMeshTransform.mirror, forKey: "meshTransform")
        case .inPerspective: outer.sublayerTransform = CATransform3DRotate(.perspective(90), 0.5, 0, 1, 0)
        case .transformLayer: outer.transform = CATransform3DRotate(.perspective(90), 0.5, 1, 0, 0)
        case .replicator:
            (outer as? CAReplicatorLayer)?.instanceCount = 2
            (outer as? CAReplicatorLayer)?.instanceTransform = CATransform3DMakeTranslation(9, 14, 0)
        }
        return outer
    }

    private func makeLayer() -> CALayer {
        switch kind {
        case .plain: return CALayer()
        case .transform: return CATransformLayer()
        case .backdrop:
            let backdrop: CABackdropLayer = CABackdropLayer()
            backdrop.filters = [CAFilter.make("colorInvert")]
            return backdrop
        case .shape:
            let shape: CAShapeLayer = CAShapeLayer()
            let star: CGMutablePath = CGMutablePath()
            star.addLines(
                between: (0...4).map { CGPoint(x: 15 + 20 * sin(2.5 * Double($0)), y: 13 - 20 * cos(2.5 * Double($0))) }
            )
            shape.path = star
            shape.strokeColor = Pixel.opaqueGreen.color
            shape.lineWidth = 3
            return shape
        case .gradient:
            let gradient: CAGradientLayer = CAGradientLayer()
            gradient.colors = [Pixel.opaqueRed.color, Pixel.opaqueGreen.color]
            return gradient
        case .replicator:
            let replicator: CAReplicatorLayer = CAReplicatorLayer()
            replicator.instanceCount = 2
            replicator.instanceTransform = CATransform3DMakeTranslation(5, 11, 0)
            return replicator
        case .emitter:
            let emitter: CAEmitterLayer = CAEmitterLayer()
            emitter.emitterCells = [Self.cell(speed: 60)]
            emitter.emitterShape = .rectangle
            emitter.emitterSize = CGSize(width: 20, height: 20)
            return emitter
        }
    }

    /// Some properties show only with the help of others.
    private func prepare(_ layer: CALayer, toShow key: String) {
        switch key {
        case "anchorPointZ", "doubleSided": layer.transform = CATransform3DMakeRotation(2.6, 0, 1, 0)
        case "allowsGroupOpacity": layer.opacity = 0.5
        case "allowsEdgeAntialiasing", "edgeAntialiasingMask":
            layer.cornerRadius = 0
            layer.allowsEdgeAntialiasing = key == "edgeAntialiasingMask"
        case "rasterizationScale": layer.shouldRasterize = true
        case "contentsScale": layer.contentsGravity = .center
        case "minificationFilter", "minificationFilterBias":
            layer.contents = CGImage.quarters(side: 130)
            layer.minificationFilter = key == "minificationFilter" ? .nearest : .trilinear
        case "repeatCount", "repeatDuration", "autoreverses", "fillMode": layer.duration = 0.25
        case "lineDashPhase": (layer as? CAShapeLayer)?.lineDashPattern = [8, 4]
        case "gradientType", "gradientStart", "gradientEnd", "gradientFocus", "gradientAngle", "gradientOpacityStops":
            layer.setValue([0.0, 0, 0, 0, 1, 1, 1, 1], forKey: "gradientColorStops")
            layer.setValue("radial", forKey: "gradientType")
            layer.setValue(CGPoint(x: 20, y: 20), forKey: "gradientEnd")
            layer.setValue(0.6, forKey: "gradientFocus")
        case "preservesDepth", "emitterZPosition", "emitterDepth":
            layer.superlayer?.sublayerTransform = .perspective(50)
            (layer as? CAEmitterLayer)?.preservesDepth = key != "preservesDepth"
            (layer as? CAEmitterLayer)?.emitterShape = .cuboid
            (layer as? CAEmitterLayer)?.emitterZPosition = -10
        default: break
        }
    }

    private static var blur: CAFilter { CAFilter.make("gaussianBlur", ["inputRadius": 2]) }

    private static func cell(speed: Double) -> CAEmitterCell {
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = CGImage.quarters(side: 6)
        cell.birthRate = 20
        cell.lifetime = 1
        cell.velocity = speed
        cell.spin = 2
        return cell
    }

    /// Something other than what the property starts as; nil for a key that is not known here.
    static func newValue(for key: String) -> Any? {
        switch key {
        case "bounds": CGRect(x: 5, y: -3, width: 36, height: 20)
        case "position", "emitterPosition": CGPoint(x: 24, y: 35.5)
        case "anchorPoint", "startPoint", "endPoint": CGPoint(x: 0.2, y: 0.7)
        case "shadowOffset", "emitterSize": CGSize(width: 9, height: 7)
        case "contentsRect", "contentsCenter": CGRect(x: 0.2, y: 0.3, width: 0.4, height: 0.4)
        case "transform", "sublayerTransform", "instanceTransform": CATransform3DMakeRotation(0.7, 0, 0.3, 1)
        case "hidden", "geometryFlipped", "masksToBounds", "opaque", "allowsEdgeAntialiasing", "shouldRasterize",
            "continuousCorners", "autoreverses", "preservesDepth", "warm":
            true
        case "doubleSided", "allowsGroupOpacity": false
        case "opacity", "shadowOpacity", "rasterizationScale", "contentsScale", "strokeStart", "strokeEnd", "speed",
            "timeOffset", "beginTime", "duration", "instanceDelay", "birthRate", "lifetime", "velocity":
            0.25
        case "zPosition", "anchorPointZ", "cornerRadius", "borderWidth", "shadowRadius", "lineWidth", "lineDashPhase",
            "emitterZPosition", "emitterDepth", "spin", "spinBias":
            5.0
        case "minificationFilterBias", "repeatCount", "repeatDuration", "miterLimit", "scale": 2.0
        case "maskedCorners", "edgeAntialiasingMask", "instanceCount", "seed": 3
        case "instanceRedOffset", "instanceGreenOffset", "instanceBlueOffset", "instanceAlphaOffset": -0.6
        case "backgroundColor", "borderColor", "shadowColor", "fillColor", "strokeColor", "instanceColor",
            "contentsMultiplyColor":
            Pixel(0xC060_C000).color
        case "colors": [Pixel.opaqueBlue.color, Pixel.opaqueWhite.color]
        case "locations": [0.4, 0.6]
        case "lineDashPattern": [5.0, 3.0]
        case "path", "shadowPath": CGPath(ellipseIn: CGRect(x: -8, y: 2, width: 50, height: 14), transform: nil)
        case "contents": CGImage.quarters()
        case "filters": [blur]
        case "meshTransform": CAMeshTransform.mirror
        case "emitterCells": [cell(speed: -40)]
        case "emitterBehaviors": [drag]
        case "gradientStart", "gradientEnd": CGPoint(x: 4, y: 11)
        case "gradientFocus", "gradientAngle": -0.7
        case "gradientColorStops": [0.0, 1, 0, 1, 1, 1, 0, 0]
        case "gradientOpacityStops": [0.0, 0, 1, 1]
        case "timeMap": [0.0, 0.9, 0, 0, 1, 1]
        case "pathSteps": [step(.ellipse)]
        case "transformSteps": [step(.transform)]
        case "rangeEffects": [redFill]
        default: newNames[key]
        }
    }

    private static func step(_ operation: GeometryStep.Operation) -> GeometryStep {
        var step: GeometryStep = GeometryStep(operation)
        step.size = Point(50, 20)
        step.pose.skew = 0.6
        return step
    }

    private static var redFill: RangeEffect {
        var effect: RangeEffect = RangeEffect(.everything)
        effect.fillColor = LayerColor(Pixel.opaqueRed.color)
        effect.pose.rotation = 0.5
        return effect
    }

    private static var drag: CAEmitterBehavior {
        let behavior: CAEmitterBehavior = CAEmitterBehavior(type: "drag")
        behavior.setValue(8, forKey: "drag")
        return behavior
    }

    private static let newNames: [String: String] = [
        "cornerCurve": "continuous", "contentsScaling": "repeat", "contentsGravity": "topRight",
        "minificationFilter": "trilinear",
        "magnificationFilter": "nearest", "fillMode": "forwards", "fillRule": "even-odd", "lineCap": "square",
        "lineJoin": "bevel", "type": "conic", "emitterShape": "point", "emitterMode": "points",
        "renderMode": "additive", "gradientType": "conic",
    ]
}
