extension LayerValues {
    /// The properties that a layer of `kind` has beyond those of every layer.
    static func specialProperties(of kind: LayerKind) -> [Property<LayerValues>] {
        switch kind {
        case .plain, .transform, .backdrop: []
        case .shape: shapeRows + derivingShapeRows
        case .gradient: gradientRows
        case .replicator: replicatorRows + colorOffsetRows
        case .emitter: emitterRows + [warmthRow]
        }
    }

    private static let shapeRows: [Property<LayerValues>] = [
        .path("path", { $0.special.shape.path }, { $0.special.shape.path = $1 }),
        .animated("fillColor", { $0.special.shape.fillColor }, { $0.special.shape.fillColor = $1 }),
        .plain("fillRule", { $0.special.shape.fillRule }, { $0.special.shape.fillRule = $1 }),
        .animated("strokeColor", { $0.special.shape.strokeColor }, { $0.special.shape.strokeColor = $1 }),
        .animated("strokeStart", { $0.special.shape.strokeStart }, { $0.special.shape.strokeStart = $1 }),
        .animated("strokeEnd", { $0.special.shape.strokeEnd }, { $0.special.shape.strokeEnd = $1 }),
        .animated("lineWidth", { $0.special.shape.lineWidth }, { $0.special.shape.lineWidth = $1 }),
        .animated("miterLimit", { $0.special.shape.miterLimit }, { $0.special.shape.miterLimit = $1 }),
        .plain("lineCap", { $0.special.shape.lineCap }, { $0.special.shape.lineCap = $1 }),
        .plain("lineJoin", { $0.special.shape.lineJoin }, { $0.special.shape.lineJoin = $1 }),
        .animated("lineDashPhase", { $0.special.shape.lineDashPhase }, { $0.special.shape.lineDashPhase = $1 }),
        .plain("lineDashPattern", { $0.special.shape.lineDashPattern }, { $0.special.shape.lineDashPattern = $1 }),
    ]

    static let derivingShapeRows: [Property<LayerValues>] =
        [
            .plain("pathSteps", { $0.special.pathSteps }, { $0.setPathSteps($1) }),
            .plain(
                "rangeEffects", { $0.special.rangeEffects }, { $0.setRangeEffects($1) },
                invalidates: [.placement, .opacity, .appearance]),
        ] + Property.lifting(ShapeGradient.properties, { $0.special.shapeGradient }, { $0.special.shapeGradient = $1 })

    private static let gradientRows: [Property<LayerValues>] = [
        .plain("type", { $0.special.gradient.form }, { $0.special.gradient.form = $1 }),
        .animated("colors", { $0.special.gradient.colors }, { $0.special.gradient.colors = $1 }),
        .animated("locations", { $0.special.gradient.locations }, { $0.special.gradient.locations = $1 }),
        .animated("startPoint", { $0.special.gradient.startPoint }, { $0.special.gradient.startPoint = $1 }),
        .animated("endPoint", { $0.special.gradient.endPoint }, { $0.special.gradient.endPoint = $1 }),
    ]

    private static let replicatorRows: [Property<LayerValues>] = [
        flag("preservesDepth", .preservesDepth),
        .plain("instanceCount", { $0.special.replicator.instanceCount }, { $0.special.replicator.instanceCount = $1 }),
        .animated(
            "instanceDelay", { $0.special.replicator.instanceDelay }, { $0.special.replicator.instanceDelay = $1 },
            as: .double),
        .animated(
            "instanceTransform", { $0.special.replicator.instanceTransform },
            { $0.special.replicator.instanceTransform = $1 }),
        .animated(
            "instanceColor", { $0.special.replicator.instanceColor }, { $0.special.replicator.instanceColor = $1 }),
    ]

    private static let colorOffsetRows: [Property<LayerValues>] = Property.channels(
        { "instance\($0.capitalized)Offset" }, { $0.special.replicator.instanceColorOffset },
        { $0.special.replicator.instanceColorOffset = $1 })

    static let warmthRow: Property<LayerValues> = .plain(
        "warm", { $0.special.emitter.isWarm }, { $0.special.emitter.isWarm = $1 })

    private static let emitterRows: [Property<LayerValues>] = [
        flag("preservesDepth", .preservesDepth),
        .plain("emitterCells", { $0.special.emitter.cells }, { $0.special.emitter.cells = $1 }),
        .plain("emitterBehaviors", { $0.special.emitter.behaviors }, { $0.special.emitter.behaviors = $1 }),
        .animated("birthRate", { $0.special.emitter.birthRate }, { $0.special.emitter.birthRate = $1 }),
        .animated("lifetime", { $0.special.emitter.lifetime }, { $0.special.emitter.lifetime = $1 }),
        .animated("velocity", { $0.special.emitter.velocity }, { $0.special.emitter.velocity = $1 }),
        .animated("scale", { $0.special.emitter.scale }, { $0.special.emitter.scale = $1 }),
        .animated("spin", { $0.special.emitter.spin }, { $0.special.emitter.spin = $1 }),
        .plain("spinBias", { $0.special.emitter.spinBias }, { $0.special.emitter.spinBias = $1 }),
        .animated("emitterPosition", { $0.special.emitter.position }, { $0.special.emitter.position = $1 }),
        .animated("emitterZPosition", { $0.special.emitter.zPosition }, { $0.special.emitter.zPosition = $1 }),
        .animated("emitterSize", { $0.special.emitter.size }, { $0.special.emitter.size = $1 }),
        .animated("emitterDepth", { $0.special.emitter.depth }, { $0.special.emitter.depth = $1 }),
        .plain("emitterShape", { $0.special.emitter.shape }, { $0.special.emitter.shape = $1 }),
        .plain("emitterMode", { $0.special.emitter.mode }, { $0.special.emitter.mode = $1 }),
        .plain("renderMode", { $0.special.emitter.renderMode }, { $0.special.emitter.renderMode = $1 }),
        .plain("seed", { $0.special.emitter.seed }, { $0.special.emitter.seed = $1 }),
    ]
}
