/// Draws a layer's own paint and its sublayers.
struct Body {
    let layer: ReferenceLayer
    let backdrop: Backdrop?

    func draw(on picture: inout Picture, _ setting: Setting) {
        backdrop?.draw(on: &picture, setting)
        if let color = layer.values.backgroundColor {
            picture.fill(face(in: picture.area, setting), with: flat(color, setting))
        }
        if layer.values.kind == .gradient, let paint = gradientPaint(of: layer, setting) {
            picture.fill(face(in: picture.area, setting), with: paint)
        }
        ContentsPlacement(of: layer)?.draw(on: &picture, setting)
        if layer.values.kind == .shape { drawShape(on: &picture, setting) }
        drawSublayers(on: &picture, setting)
        drawBorder(on: &picture, setting)
        drawParticles(on: &picture, setting)
    }

    /// Additive ones are added up in a picture of their own.
    private func drawParticles(on picture: inout Picture, _ setting: Setting) {
        guard layer.values.special.emitter.renderMode == .additive, !layer.particles.isEmpty else {
            for particle in layer.particles { draw(particle, on: &picture, setting) }
            return
        }
        var sum: Picture = Picture(clear: picture.area)
        for particle in layer.particles { draw(particle, on: &sum, setting) }
        picture.draw(sum)
    }

    /// Straight under the layer's own clip, paint runs on past the edge, which would otherwise be antialiased twice.
    private var runsPastEdge: Bool {
        let isFiltered: Bool = !layer.effects.isEmpty && layer.values.kind != .backdrop
        return layer.has(.masksToBounds) && ReferenceShadow(of: layer) == nil && !isFiltered
    }

    private func face(in area: IntRect, _ setting: Setting) -> Coverage {
        runsPastEdge
            ? Coverage(area, repeating: Share(value: 1))
            : Coverage(boundsOf: layer, placement: setting.toPixels, in: area)
    }

    private func flat(_ color: LayerColor, _ setting: Setting) -> Paint {
        let sample: Sample = Sample(color: setting.tint(color.rgba.vector)).rounded
        return { _ in sample }
    }

    /// They are drawn on the layer's plane, and so never beyond its horizon.
    private func drawSublayers(on picture: inout Picture, _ setting: Setting) {
        let siblings: Siblings = Siblings(layer.sublayers, setting.flattening.inside(layer.sublayerPlacement))
        guard !setting.toPixels.isAffine, let toLayer = setting.toPixels.inverse else {
            return siblings.draw(on: &picture)
        }
        let plane: Coverage = Coverage(picture.area) { x, y in
            Share(value: toLayer.homogeneous(Point(centerOfPixel: x, y)).z > 0 ? 1 : 0)
        }
        if !layer.sublayers.isEmpty { picture.clip(to: plane, siblings.draw) }
    }

    private func drawShape(on picture: inout Picture, _ setting: Setting) {
        let shape: ShapeValues = layer.values.special.shape
        guard let path = shape.path else { return }
        if let color = shape.fillColor {
            let inside: Coverage = Coverage(
                path, placement: setting.toPixels, isEvenOdd: shape.fillRule == .evenOdd, in: picture.area)
            picture.fill(inside, with: shapeGradientPaint(of: layer, color: color, setting) ?? flat(color, setting))
        }
        if let color = shape.strokeColor, shape.lineWidth > 0 {
            let line: Coverage = Coverage(stroking: path, as: shape, placement: setting.toPixels, in: picture.area)
            picture.fill(line, with: shapeGradientPaint(of: layer, color: color, setting) ?? flat(color, setting))
        }
    }

    private func drawBorder(on picture: inout Picture, _ setting: Setting) {
        guard layer.details.borderWidth > 0, let color = layer.details.borderColor else { return }
        let outer: RoundedRectangle = RoundedRectangle(boundsOf: layer)
        let inner: RoundedRectangle = outer.inset(by: layer.details.borderWidth)
        let toPixels: Projection = setting.toPixels
        var ring: Coverage = face(in: picture.area, setting)
        guard !inner.box.isEmpty else { return picture.fill(ring, with: flat(color, setting)) }
        // Only an upright, square border can have hard edges.
        let isHard: Bool = !outer.isRounded && layer.smoothEdges == 0 && toPixels.isAxisAligned
        if !isHard, !runsPastEdge { ring = Coverage(outer, placement: toPixels, in: picture.area) }
        let hole: Coverage =
            isHard
            ? Coverage(inner.box, placement: toPixels, smoothEdges: 0, in: picture.area)
            : Coverage(inner, placement: toPixels, in: picture.area)
        hole.area.intersection(ring.area).forEachPixel { x, y in
            ring[x, y] = Share(
                value: max(ring[x, y].value - hole[x, y].value, 0), doubt: ring[x, y].doubt + hole[x, y].doubt)
        }
        picture.fill(ring, with: flat(color, setting))
    }

    private func draw(_ particle: Particle, on picture: inout Picture, _ setting: Setting) {
        let sprite: ParticleSprite = layer.sprites[Int(particle.sprite)]
        guard let bitmap = sprite.image.bitmap else { return }
        let depth: Double = layer.has(.preservesDepth) ? Double(particle.position.z) : 0
        var placement: Projection = particle.placement
        if sprite.isUpright {
            let map: Projection = setting.toPixels
            let right: Point =
                Projection(a: map.a, b: map.b, c: map.c, d: map.d).inverse?.apply(to: Point(1, 0)) ?? Point(1, 0)
            let angle: Double = atan2(right.y, right.x)
            placement = Projection(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle)).then(placement)
        }
        let toPixels: Projection = placement.then(
            setting.inside(CATransform3DMakeTranslation(0, 0, depth)).toPixels)
        let fromImage: Projection = Projection(from: sprite.source, to: sprite.box, flipped: !setting.isYDown)
        let image: FilteredImage = FilteredImage(
            bitmap, placement: fromImage.then(toPixels), center: sprite.source.center,
            minification: sprite.minificationFilter, magnification: sprite.magnificationFilter,
            bias: sprite.minificationFilterBias)
        guard let toImage = fromImage.then(toPixels).inverse else { return }
        let tint: Color = setting.tint(Color(particle.color).straight)
        picture.fill(
            Coverage(
                [(0..<4).map(sprite.box.corner)], placement: toPixels, slack: Tolerance.slantedEdge, in: picture.area),
            compositing: .blend(layer.values.special.emitter.renderMode == .additive ? .plusLighter : .normal),
            with: looselyPlaced { image.sample(at: toImage.apply(to: $0)).tinted(tint) })
    }
}

extension Particle {
    /// From its sprite's box to the emitter's space.
    var placement: Projection {
        Projection(
            a: Double(axisX.x), b: Double(axisX.y), c: Double(axisY.x), d: Double(axisY.y), tx: Double(position.x),
            ty: Double(position.y))
    }
}

extension ParticleSprite {
    /// In the image's pixels.
    var source: Box { Projection(a: Double(image.width), d: Double(image.height)).apply(to: Box(contentsRect)) }

    /// In points, about the particle's centre.
    var box: Box {
        let half: Point = Point(source.width, source.height) / (contentsScale > 0 ? 2 * contentsScale : 2)
        return Box(minX: -half.x, minY: -half.y, maxX: half.x, maxY: half.y)
    }
}
