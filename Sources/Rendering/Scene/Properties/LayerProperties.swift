extension LayerValues {
    /// The properties of a layer of `kind`.
    package static func properties(of kind: LayerKind) -> PropertyTable<LayerValues> { tables[Int(kind.rawValue)] }

    private typealias Rows = [Property<LayerValues>]

    private static let tables: [PropertyTable<LayerValues>] = LayerKind.allCases.map { kind in
        let common: [Rows] = [geometry, flagRows, style, contentRows, timing, derivingRows]
        let aliases: [String: String] = [
            "isHidden": "hidden", "isOpaque": "opaque", "isDoubleSided": "doubleSided",
            "isGeometryFlipped": "geometryFlipped",
        ]
        return PropertyTable(common.flatMap { $0 } + specialProperties(of: kind), aliases: aliases)
    }

    private static let geometry: Rows = [
        .animated(
            "bounds", { $0.bounds }, { $0.bounds = $1 }, invalidates: .size, whenOnlyMoved: { $0.scrollInvalidation }),
        .animated("position", { $0.position }, { $0.position = $1 }, invalidates: .placement),
        .animated("zPosition", { $0.zPosition }, { $0.zPosition = $1 }, invalidates: .placement),
        .animated("anchorPoint", { $0.anchorPoint }, { $0.anchorPoint = $1 }, invalidates: .anchor),
        .animated("anchorPointZ", { $0.details.anchorPointZ }, { $0.details.anchorPointZ = $1 }, invalidates: .anchor),
        .animated("transform", { $0.transform }, { $0.transform = $1 }, invalidates: .placement),
        .animated(
            "sublayerTransform", { $0.details.sublayerTransform }, { $0.details.sublayerTransform = $1 },
            invalidates: .sublayerPlacement),
    ]

    static let flagRows: [Property<LayerValues>] = [
        flag("hidden", .hidden, invalidates: .placement),
        flag("doubleSided", .doubleSided, invalidates: .placement),
        flag("geometryFlipped", .geometryFlipped, invalidates: .size),
        flag("masksToBounds", .masksToBounds),
        flag("opaque", .opaque),
        flag("allowsGroupOpacity", .allowsGroupOpacity),
        flag("allowsEdgeAntialiasing", .allowsEdgeAntialiasing),
        flag("shouldRasterize", .shouldRasterize),
        flag("continuousCorners", .continuousCorners),
    ]

    private static let style: Rows = [
        .animated("opacity", { $0.opacity }, { $0.opacity = $1 }, invalidates: .opacity),
        .animated("backgroundColor", { $0.backgroundColor }, { $0.backgroundColor = $1 }),
        .animated("cornerRadius", { $0.cornerRadius }, { $0.cornerRadius = $1 }),
        .plain(
            "cornerCurve", { $0.flags.contains(.continuousCorners) ? "continuous" : "circular" },
            { $0.flags[.continuousCorners] = $1 == "continuous" }),
        .plain("maskedCorners", { $0.details.maskedCorners }, { $0.details.maskedCorners = $1 }),
        .plain("edgeAntialiasingMask", { $0.details.antialiasedEdges }, { $0.details.antialiasedEdges = $1 }),
        .animated("borderWidth", { $0.details.borderWidth }, { $0.details.borderWidth = $1 }),
        .animated("borderColor", { $0.details.borderColor }, { $0.details.borderColor = $1 }),
        .animated("shadowColor", { $0.details.shadowColor }, { $0.details.shadowColor = $1 }),
        .animated("shadowOpacity", { $0.details.shadowOpacity }, { $0.details.shadowOpacity = $1 }),
        .animated("shadowOffset", { $0.details.shadowOffset }, { $0.details.shadowOffset = $1 }),
        .animated("shadowRadius", { $0.details.shadowRadius }, { $0.details.shadowRadius = $1 }),
        .path("shadowPath", { $0.details.shadowPath }, { $0.details.shadowPath = $1 }),
        .plain("rasterizationScale", { $0.details.rasterizationScale }, { $0.details.rasterizationScale = $1 }),
        .plain("filters", { $0.details.filters }, { $0.details.filters = $1 }),
        .plain("meshTransform", { $0.details.mesh }, { $0.details.mesh = $1 }),
    ]

    private static let contentRows: Rows = [
        .image("contents", { $0.contents }, { $0.contents = $1 }),
        .plain("contentsGravity", { $0.gravity }, { $0.gravity = $1 }),
        .plain("contentsScale", { $0.details.contentsScale }, { $0.details.contentsScale = $1 }),
        .animated("contentsRect", { $0.details.contentsRect }, { $0.details.contentsRect = $1 }),
        .animated("contentsCenter", { $0.details.contentsCenter }, { $0.details.contentsCenter = $1 }),
        .animated(
            "contentsMultiplyColor", { $0.details.contentsMultiplyColor }, { $0.details.contentsMultiplyColor = $1 }),
        .plain(
            "contentsScaling", { $0.details.repeatsContents ? "repeat" : "stretch" },
            { $0.details.repeatsContents = $1 == "repeat" }),
        .plain("minificationFilter", { $0.details.minificationFilter }, { $0.details.minificationFilter = $1 }),
        .plain("magnificationFilter", { $0.details.magnificationFilter }, { $0.details.magnificationFilter = $1 }),
        .plain(
            "minificationFilterBias", { $0.details.minificationFilterBias }, { $0.details.minificationFilterBias = $1 }),
    ]

    private static let timing: Rows = Property.timing({ $0.details.timing }, { $0.details.timing = $1 })

    private static let derivingRows: Rows = [
        .plain(
            "transformSteps", { $0.details.transformSteps }, { $0.setTransformSteps($1) },
            invalidates: [.placement, .opacity]),
        .plain("timeMap", { $0.details.timeMap.numbers }, { $0.details.timeMap.numbers = $1 }),
    ]

    /// What the layer classes work out from an object, and so has no key here.
    static let compositingRule: ChangeTable.Rule = ChangeTable.Rule(invalidation: .appearance) {
        $0.details.compositing != $1.details.compositing
    }

    /// What moving the origin of the bounds invalidates. Paths and particles move with the sublayers.
    private var scrollInvalidation: Invalidation {
        let drawsInLayerSpace: Bool =
            kind == .shape || kind == .emitter || (detailsBox.isSet && details.shadowPath != nil)
        return drawsInLayerSpace ? [.sublayerPlacement, .appearance] : .sublayerPlacement
    }

    /// Properties that Core Animation lacks, and so CAML too.
    package static let ownKeys: Set<String> = Set((derivingRows + derivingShapeRows + [warmthRow]).map(\.name))

    static func flag(
        _ name: String, _ flag: LayerFlags, invalidates invalidation: Invalidation = .appearance
    ) -> Property<LayerValues> {
        .plain(name, { $0.flags[flag] }, { $0.flags[flag] = $1 }, invalidates: invalidation)
    }
}

extension LayerFlags {
    package subscript(flag: LayerFlags) -> Bool {
        get { contains(flag) }
        set { self = newValue ? union(flag) : subtracting(flag) }
    }
}
