/// An emitter's particles.
struct ParticleStep: PlanningStep {
    let list: ListBuilder

    /// One cell's picture.
    private struct Look {
        let image: SpriteImage
        /// Its place among the images of the emitter's batches.
        let index: Int32
        /// Points to a pixel of the image.
        let scale: Double
        let filters: (minification: ContentsFilter, magnification: ContentsFilter)
        let mipmapBias: Float
        let isUpright: Bool

        var isBilinear: Bool { filters == (.linear, .linear) }
    }

    /// Additive particles brighten each other, and not what lies behind them.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard node.special.emitter.renderMode == .additive else { return plan(node, blend: .sourceOver, state) }
        GroupStep(list: list).withGroup(of: node, cause: .compositing, state) { plan(node, blend: .plusLighter, $0) }
    }

    /// Runs of small particles become batches of sprites, and the others are figures.
    private func plan(_ node: NodeRef, blend: BlendOperation, _ state: PlanState) {
        guard let extras = node.extras else { return }
        let (looks, images) = looks(of: extras.value.sprites)
        let level: SIMD2<Float> = state.toPixels.levelDirection
        let zAxis: SIMD3<Double> = node.values.flags.contains(.preservesDepth) ? state.zAxis : .zero
        let wanted: IntRect = list.wantedArea(state)
        let batches: Bool = settings.optimizes
        let isShaded: Bool = state.shade != .one
        var run: (start: Int, bounds: IntRect) = (builder.plan.sprites.count, .empty)
        func endRun() {
            guard run.start < builder.plan.sprites.count else { return }
            list.append(
                DrawItem(
                    bounds: run.bounds.intersection(state.scissor), index: Int32(builder.plan.spriteBatches.count),
                    layer: node.id, operation: .sprites, blend: blend))
            builder.plan.spriteBatches.append(
                SpriteBatch(sprites: run.start..<builder.plan.sprites.count, images: images))
            run = (builder.plan.sprites.count, .empty)
        }
        for (index, particle) in extras.value.particles.enumerated() {
            guard index % 256 != 0 || list.mayGoOn() else { break }
            guard let look = looks[Int(particle.sprite)] else { continue }
            let source: Box = look.image.source
            let posed: Particle = look.isUpright ? particle.turned(to: level) : particle
            let placement: Projection = posed.placement(of: source, scale: look.scale, zAxis: zAxis, state)
            let bounds: IntRect = placement.apply(to: source).touchedPixels
            guard bounds.intersects(wanted) else { continue }
            let tint: Pixel = isShaded ? state.tint(RGBA(pixel: particle.color)) : particle.color
            if batches, look.isBilinear,
                let sprite = Sprite(
                    placement: placement, middle: source.center, bounds: bounds, tint: tint, image: look.index)
            {
                builder.plan.sprites.append(sprite)
                run.bounds = run.bounds.union(bounds)
                continue
            }
            endRun()
            var paint: ImagePaint = look.image.paint
            if !look.isBilinear {
                paint.chooseFilter(
                    scale: placement.largestScale(at: source.center), minification: look.filters.minification,
                    magnification: look.filters.magnification, bias: look.mipmapBias)
            }
            let figure: Figure = Figure(
                geometry: .quad(source, isAntialiased: true), paint: .image(paint), placement: placement)
            list.add(figure, bounds: bounds, tint, blend: blend, of: node, state)
        }
        endRun()
    }

    /// Nil for a cell whose picture is empty or cannot be decoded.
    private func looks(of cells: [ParticleSprite]) -> (looks: [Look?], images: [SpriteImage]) {
        var images: [SpriteImage] = []
        let looks: [Look?] = cells.map { cell in
            guard let bitmap = builder.pixels(of: cell.image, mayStandIn: false)?.bitmap else { return nil }
            let source: Box = Projection(a: Double(bitmap.width), d: Double(bitmap.height)).apply(
                to: Box(cell.contentsRect))
            guard !source.isEmpty else { return nil }
            let paint: ImagePaint = ImagePaint(.image(builder.plan.keep(bitmap)), window: bitmap.surface.bounds)
            images.append(SpriteImage(paint: paint, source: source))
            return Look(
                image: images[images.count - 1], index: Int32(images.count - 1), scale: cell.size.x / source.width,
                filters: (cell.minificationFilter, cell.magnificationFilter), mipmapBias: cell.minificationFilterBias,
                isUpright: cell.isUpright)
        }
        return (looks, images)
    }
}

extension Projection {
    /// The unit vector that it takes to the right along a row of pixels.
    fileprivate var levelDirection: SIMD2<Float> {
        let length: Double = hypot(b, d)
        guard length > 0 else { return SIMD2(1, 0) }
        return SIMD2(Point(d, -b) / (a * d < b * c ? -length : length))
    }
}

extension Particle {
    fileprivate func turned(to direction: SIMD2<Float>) -> Particle {
        let normal: SIMD2<Float> = SIMD2(-direction.y, direction.x)
        var turned: Particle = self
        turned.axisX = direction * axisX.x + normal * axisX.y
        turned.axisY = direction * axisY.x + normal * axisY.y
        return turned
    }

    /// From the pixels of its image to those of the list being made.
    @inline(__always) fileprivate func placement(
        of source: Box, scale: Double, zAxis: SIMD3<Double>, _ state: borrowing PlanState
    ) -> Projection {
        let across: Point = Point(Double(axisX.x), Double(axisX.y)) * scale
        let down: Point = Point(Double(axisY.x), Double(axisY.y)) * (state.isYDown ? scale : -scale)
        let center: Point = source.center
        let origin: Point = Point(Double(position.x), Double(position.y)) - across * center.x - down * center.y
        var placement: Projection = Projection(
            a: across.x, b: across.y, c: down.x, d: down.y, tx: origin.x, ty: origin.y
        ).then(state.toPixels)
        guard zAxis != .zero else { return placement }
        let lift: SIMD3<Double> = zAxis * Double(position.z)
        placement.tx = placement.tx + lift.x
        placement.ty = placement.ty + lift.y
        placement.w = placement.w + lift.z
        return placement.normalized
    }
}
