/// Walks the part of the scene that is on the frame, as the planner would if all of it were damaged.
struct Surveyor {
    /// What a layer inherits.
    private struct Place {
        var space: SublayerSpace
        var state: PlanState
        var parent: Int?
        var isInMask: Bool = false
        /// Whether an ancestor fades it, blends it or masks it.
        var isBlended: Bool = false
        /// Whether an ancestor's cached picture holds it.
        var isInRaster: Bool = false
    }

    private let culls: Bool
    private var survey: Survey
    private var pending: [(node: NodeRef, place: Place)] = []

    static func survey(below stage: NodeRef, _ settings: RenderSettings) -> Survey {
        var surveyor: Surveyor = Surveyor(culls: settings.optimizes, survey: Survey(frame: settings.frame))
        let state: PlanState = PlanState(toPixels: settings.view, area: settings.frame, isYDown: settings.isYDown)
        surveyor.enqueueSublayers(of: stage, Place(space: SublayerSpace(flat: settings.view), state: state))
        while let (node, place) = surveyor.pending.popLast() { surveyor.visit(node, place) }
        return surveyor.survey
    }

    private mutating func enqueueSublayers(of node: NodeRef, _ place: Place) {
        guard let sublayers = node.sublayers, !place.state.scissor.isEmpty else { return }
        let visible: VisibleSublayers = VisibleSublayers(
            sublayers, in: place.space, area: place.state.scissor, culls: culls)
        pending += visible.all.reversed().map { ($0, place) }
    }

    private mutating func visit(_ node: NodeRef, _ outer: Place) {
        let traits: NodeTraits = node.traits
        var place: Place = outer
        place.state = outer.state.entering(node)
        place.isBlended = outer.isBlended || node.record.isBlendedAsWhole || place.state.shade.w < 1
        if traits.contains(.preservesDepth) {
            place.space = outer.space.inside(node)
            survey.nodeCount += 1
            return enqueueSublayers(of: node, place)
        }
        let toFlattener: CATransform3D = node.values.placement.then(outer.space.toFlattener)
        let toPixels: Projection = toFlattener.flattened.then(outer.space.flattenerToPixels).normalized
        let picture: PlacedQuad = PlacedQuad(node.record.pictureBox, placement: toPixels, within: place.state.scissor)
        guard node.record.isFacing(under: toFlattener), !picture.bounds.isEmpty else { return }
        place.state.toPixels = toPixels
        if traits.contains(.clips) || node.mask != nil { place.state.scissor = picture.bounds }
        add(node, picture: picture, place)

        place.parent = survey.layers.count - 1
        place.isInRaster = outer.isInRaster || traits.contains(.rasterizes)
        if let mask = node.mask, mask.isShown {
            var inMask: Place = place
            inMask.space = SublayerSpace(flat: toPixels)
            inMask.isInMask = true
            pending.append((mask, inMask))
        }
        place.space = SublayerSpace(node.values.sublayerPlacement, then: toPixels)
        enqueueSublayers(of: node, place)
    }

    private mutating func add(_ node: NodeRef, picture: PlacedQuad, _ place: Place) {
        let values: LayerValues = node.values
        let state: PlanState = place.state
        let contents: SurveyedLayer.Contents? = ContentsLayout(values).map { layout in
            let placement: Projection = layout.placement(isYDown: state.isYDown).then(state.toPixels)
            return SurveyedLayer.Contents(
                quad: PlacedQuad(layout.source(isYDown: state.isYDown), placement: placement, within: state.scissor),
                isSliced: layout.center != nil)
        }
        let isRasterized: Bool = node.traits.contains(.rasterizes)
        // The effects in a cached picture are not drawn in every frame.
        let isCached: Bool = isRasterized || place.isInRaster
        let passes: [DocumentedPass] = isCached ? [] : node.record.documentedPasses
        survey.nodeCount += 1
        survey.layers.append(
            SurveyedLayer(
                id: node.id, parent: place.parent, values: values, picture: picture, contents: contents,
                sprites: node.record.sprites(under: picture), version: node.innerStamp,
                isRasterized: isRasterized, isCached: isCached,
                isBlended: place.isBlended,
                readsBackdrop: node.state.contains(.readsBackdrop), documentedPasses: passes))
        if !place.isInMask { addPaint(of: node, contents: contents?.quad, place) }
    }

    private mutating func addPaint(of node: NodeRef, contents: PlacedQuad?, _ place: Place) {
        let values: LayerValues = node.values
        let state: PlanState = place.state
        func add(_ quad: PlacedQuad, isOpaque: Bool) {
            guard !quad.bounds.isEmpty else { return }
            survey.paint.append(
                SurveyedPaint(quad: quad, layer: survey.layers.count - 1, isOpaque: isOpaque && !place.isBlended))
        }
        func placed(_ box: Box) -> PlacedQuad { PlacedQuad(box, placement: state.toPixels, within: state.scissor) }

        let isSquare: Bool = !node.traits.contains(.rounded)
        if node.traits.contains(.background) || values.kind == .backdrop {
            add(placed(node.bounds), isOpaque: isSquare && values.backgroundColor?.rgba.alpha == 1)
        }
        if values.kind == .gradient, let colors = values.special.gradient.colors {
            add(placed(node.bounds), isOpaque: isSquare && colors.allSatisfy { $0.rgba.alpha == 1 })
        }
        if let contents, let image = values.contents {
            let isCut: Bool = !isSquare && node.traits.contains(.clips) || values.contentsTint.alpha < 1
            add(contents, isOpaque: !isCut && (!image.hasAlphaChannel || values.flags.contains(.opaque)))
        }
        if values.kind == .shape, case let shape = values.special.shape, shape.isFilled || shape.isStroked {
            let pen: Double = shape.isStroked ? shape.lineWidth / 2 : 0
            add(placed(shape.path?.controlBox.outset(by: pen) ?? .null), isOpaque: false)
        }
        guard values.kind == .emitter, let extras = node.extras else { return }
        for particle in extras.value.particles {
            let half: Point = extras.value.sprites[Int(particle.sprite)].size / 2
            let across: Point = Point(particle.axisX) * half.x
            let down: Point = Point(particle.axisY) * half.y
            let placement: Projection = Projection(
                a: across.x, b: across.y, c: down.x, d: down.y, tx: Double(particle.position.x),
                ty: Double(particle.position.y))
            let square: Box = Box(minX: -1, minY: -1, maxX: 1, maxY: 1)
            add(PlacedQuad(square, placement: placement.then(state.toPixels), within: state.scissor), isOpaque: false)
        }
    }
}

extension Node {
    fileprivate var isBlendedAsWhole: Bool { values.opacity < 1 || traits.contains(.compositing) || mask != nil }

    fileprivate func sprites(under picture: PlacedQuad) -> [SurveyedLayer.Sprite] {
        guard values.kind == .emitter, let extras else { return [] }
        var squares: [Float] = extras.value.sprites.map { _ in 0 }
        for particle in extras.value.particles {
            let across: SIMD2<Float> = particle.axisX
            let down: SIMD2<Float> = particle.axisY
            let index: Int = Int(particle.sprite)
            squares[index] = max(squares[index], (across * across).sum(), (down * down).sum())
        }
        return zip(extras.value.sprites, squares).map { sprite, square in
            let density: Double = sprite.contentsScale > 0 ? sprite.contentsScale : 1
            return SurveyedLayer.Sprite(
                image: sprite.image, scale: picture.largestScale * Double(square.squareRoot()) / density)
        }
    }
}
