extension ListRenderer {
    /// Where an instance shows.
    struct Form {
        var geometry: Geometry = .everywhere
        var placement: Projection = Projection()
    }

    /// Paints a fill or a figure. A clip takes the place of its own geometry.
    func paint(_ item: DrawItem, in area: IntRect, shapedBy clip: ClipShape? = nil) throws(GLError) {
        let instance: Instance = Instance(tint: item.tint, blend: item.blend)
        guard item.operation == .figure else {
            guard let clip else { return add(instance, in: area) }
            return try add(instance, sampling: nil, as: Form(clip), in: area)
        }
        let figure: Figure = plan.figures[Int(item.index)]
        let form: Form = clip.map(Form.init) ?? Form(geometry: figure.geometry, placement: figure.placement)
        try paint(figure, instance, as: form, in: area)
    }

    /// Paints a finished group at its own place.
    func paint(_ patch: Patch, tint: Pixel = .max, blend: BlendOperation, shapedBy clip: ClipShape? = nil)
        throws(GLError)
    {
        try paint(patch, Instance(tint: tint, blend: blend), as: clip.map(Form.init) ?? Form())
    }

    /// Each sprite is one instance, so a whole emitter takes one draw call for every eight of its images.
    func paintSprites(of item: DrawItem, in area: IntRect) throws(GLError) {
        let batch: SpriteBatch = plan.spriteBatches[Int(item.index)]
        let shown: IntRect = area.intersection(target.area)
        for sprite in plan.sprites[batch.sprites] where sprite.bounds.intersects(shown) {
            try checkForStop()
            let image: SpriteImage = batch.images[Int(sprite.image)]
            let placement: Projection = Projection(tx: -image.source.center.x, ty: -image.source.center.y).then(
                Projection(
                    a: Double(sprite.across.x), b: Double(sprite.across.y), c: Double(sprite.down.x),
                    d: Double(sprite.down.y), tx: Double(sprite.center.x), ty: Double(sprite.center.y)))
            guard let map = placement.inverse else { continue }
            let sampler: ImageSampler = ImageSampler(
                image.paint.bitmap.takeUnretainedValue(), window: image.paint.window, map: map, isSmooth: true)
            try paint(
                sampler, of: image.paint, Instance(tint: sprite.tint, blend: item.blend),
                as: Form(geometry: .quad(image.source, isAntialiased: true), placement: placement),
                in: sprite.bounds.intersection(shown))
        }
    }

    private func paint(_ figure: Figure, _ instance: Instance, as form: Form, in area: IntRect) throws(GLError) {
        switch (figure.paint, figure.source) {
        case (.color, _): try add(instance, sampling: nil, as: form, in: area)
        case (.gradient(let ramp, _, _), .gradient(let sampler)):
            var instance: Instance = instance
            instance.setGradient(sampler, on: target)
            try add(instance, sampling: device.images.texture(for: ramp.takeUnretainedValue()), as: form, in: area)
        case (.image(let image), .image(let sampler)): try paint(sampler, of: image, instance, as: form, in: area)
        case (.image(let image), .mipmaps(let fine, let coarse, let fineShare)):
            guard area.intersects(target.area) else { return }
            let mixed: Patch = try group(in: area) { () throws(GLError) in
                for (level, share) in [(fine, fineShare), (coarse, 255 - fineShare)] {
                    let part: Instance = Instance(tint: Pixel(opacity: share), blend: .plusLighter)
                    try paint(level, of: image, part, as: Form(), in: area)
                }
            }
            try paint(mixed, instance, as: form)
        default: break
        }
    }

    private func paint(_ patch: Patch, _ instance: Instance, as form: Form) throws(GLError) {
        var instance: Instance = instance
        let map: Projection = Projection(tx: Double(patch.dx - target.dx), ty: Double(patch.dy - target.dy))
        instance.setImage(map: map, window: patch.inTexture(patch.area), isSmooth: false)
        try add(instance, sampling: patch.texture, as: form, in: patch.area)
    }

    private func paint(
        _ sampler: ImageSampler, of image: ImagePaint, _ instance: Instance, as form: Form, in area: IntRect
    )
        throws(GLError)
    {
        var bitmap: Bitmap = image.bitmap.takeUnretainedValue()
        while UnsafePointer(bitmap.surface.start) != sampler.pixels, let half = bitmap.halfSize { bitmap = half }
        let resident: ResidentImage = device.images.resident(for: bitmap)
        var instance: Instance = instance
        var map: Projection = target.toPlan.then(sampler.map)
        var window: IntRect = sampler.window
        if resident.isFlipped {
            map = map.then(Projection(d: -1, ty: Double(bitmap.height)))
            (window.minY, window.maxY) = (bitmap.height - window.maxY, bitmap.height - window.minY)
        }
        instance.setImage(map: map, window: window, isSmooth: sampler.isSmooth)
        if !resident.isPremultiplied { instance.sampling |= Instance.straightAlpha }
        guard !device.images.fits(width: bitmap.width, height: bitmap.height) else {
            return try add(instance, sampling: device.images.chunk(at: .zero, of: bitmap, resident), as: form, in: area)
        }
        // The figure is drawn once for each chunk, and the shader keeps the pixels whose samples lie in that one.
        instance.sampling |= Instance.chunked
        for (origin, part) in sampler.chunks(step: device.images.chunkStep, seenIn: area.intersection(target.area)) {
            instance.paintX.w = Float(origin.x)
            instance.paintY.w = Float(origin.y)
            try add(instance, sampling: device.images.chunk(at: origin, of: bitmap, resident), as: form, in: part)
        }
    }
}

extension ListRenderer.Form {
    fileprivate init(_ clip: ClipShape) { self.init(geometry: clip.geometry, placement: clip.placement) }
}

extension Instance {
    fileprivate mutating func setImage(map: Projection, window pixels: IntRect, isSmooth: Bool) {
        paint = .image
        window = SIMD4(Box(pixels).outset(by: -0.5))
        sampling = isSmooth ? 0 : Self.nearest
        setPaintMap(map)
    }

    /// A layer's radial gradient always starts about the origin, inside its end circle.
    fileprivate mutating func setGradient(_ sampler: GradientSampler, on target: Patch) {
        switch sampler.form {
        case .linear: paint = .linear
        case .conic: paint = .conic
        case .radial(let startRadius, let endCenter, let endRadius):
            paint = .radial
            window = SIMD4(startRadius, endRadius, endCenter.x, endCenter.y)
        }
        setPaintMap(target.toPlan.then(sampler.map))
    }
}

extension ImageSampler {
    /// The origin of each chunk that may be sampled in `area`, and the pixels in which it may be.
    fileprivate func chunks(step: Int, seenIn area: IntRect) -> [(origin: SIMD2<Int>, part: IntRect)] {
        guard !area.isEmpty, let placement = map.inverse else { return [] }
        let seen: Box = map.apply(to: Box(area)).outset(by: 1)
        var found: [(origin: SIMD2<Int>, part: IntRect)] = []
        for y in Swift.stride(from: window.minY / step * step, to: window.maxY, by: step) {
            for x in Swift.stride(from: window.minX / step * step, to: window.maxX, by: step) {
                // The outermost chunks also stand for all that lies beyond the window.
                let owned: Box = Box(
                    minX: x <= window.minX ? -.infinity : Double(x - 1),
                    minY: y <= window.minY ? -.infinity : Double(y - 1),
                    maxX: x + step >= window.maxX ? .infinity : Double(x + step + 1),
                    maxY: y + step >= window.maxY ? .infinity : Double(y + step + 1)
                ).intersection(seen)
                guard !owned.isEmpty else { continue }
                let part: IntRect = placement.apply(to: owned).touchedPixels.intersection(area)
                if !part.isEmpty { found.append((SIMD2(x, y), part)) }
            }
        }
        return found
    }
}
