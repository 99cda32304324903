extension Planner {
    private struct Sprite {
        let paint: ImagePaint
        let source: Box
        /// Points to a pixel of the image.
        let scale: Double
        let description: ParticleSprite
    }

    func paintParticles(of node: NodeRef, _ state: PlanState) {
        guard let extras = node.pointee.extras else { return }
        let sprites: [Sprite?] = extras.pointee.sprites.map { sprite in
            guard let bitmap = sprite.image.bitmap else { return nil }
            let source: Box = Projection(a: Double(bitmap.width), d: Double(bitmap.height)).apply(
                to: Box(sprite.contentsRect))
            let paint: ImagePaint = ImagePaint(bitmap: plan.keep(bitmap), window: bitmap.surface.bounds)
            return source.isEmpty
                ? nil : Sprite(paint: paint, source: source, scale: sprite.size.x / source.width, description: sprite)
        }
        let isAdditive: Bool = node.pointee.values.special.emitter.renderMode == .additive
        let zAxis: SIMD3<Double> = node.pointee.values.flags.contains(.preservesDepth) ? state.zAxis : .zero
        let upright: Double = state.isYDown ? 1 : -1
        for particle in extras.pointee.particles {
            guard let sprite = sprites[Int(particle.sprite)] else { continue }
            let (across, down) = (
                Point(particle.axisX) * sprite.scale, Point(particle.axisY) * (sprite.scale * upright)
            )
            let center: Point = sprite.source.center
            let origin: Point =
                Point(Double(particle.position.x), Double(particle.position.y)) - across * center.x - down * center.y
            var placement: Projection = Projection(
                a: across.x, b: across.y, c: down.x, d: down.y, tx: origin.x, ty: origin.y
            ).then(state.toPixels)
            if zAxis != .zero {
                let lift: SIMD3<Double> = zAxis * Double(particle.position.z)
                (placement.tx, placement.ty, placement.w) = (
                    placement.tx + lift.x, placement.ty + lift.y, placement.w + lift.z
                )
                placement = placement.normalized
            }
            var paint: ImagePaint = sprite.paint
            if sprite.description.minificationFilter != .linear || sprite.description.magnificationFilter != .linear {
                paint.chooseFilter(
                    scale: placement.largestScale(at: center), minification: sprite.description.minificationFilter,
                    magnification: sprite.description.magnificationFilter, bias: 0)
            }
            let tint: Pixel = state.shade == .one ? particle.color : state.tint(RGBA(pixel: particle.color))
            add(
                Figure(geometry: .quad(sprite.source, isAntialiased: true), paint: .image(paint), placement: placement),
                bounds: placement.apply(to: sprite.source).touchedPixels, tint,
                blend: isAdditive ? .plusLighter : .sourceOver,
                of: node, state)
        }
    }
}
