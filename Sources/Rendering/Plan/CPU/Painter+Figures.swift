extension Figure {
    /// The pixels of an image that is only moved, by whole pixels.
    @inline(__always) var pixelsInPlace: Surface? {
        guard case .everywhere = geometry, case .image(let image) = paint, image.mipmapBias == nil,
            let (dx, dy) = placement.wholeTranslation
        else { return nil }
        let window: Surface = image.bitmap._withUnsafeGuaranteedRef { $0.surface }.cropped(to: image.window)
        return window.placed(atX: window.bounds.minX + dx, y: window.bounds.minY + dy)
    }

    @inline(__always) var edgeCount: Int {
        guard case .outline(let shared, _) = geometry else { return 4 }
        return shared._withUnsafeGuaranteedRef { $0.outline.points.count }
    }

    /// How its paint is sampled; nil if the placement flattens it to nothing.
    package var source: Ink.Source? {
        switch paint {
        case .color: .color
        case .image(let image):
            image.bitmap._withUnsafeGuaranteedRef {
                Ink.Source(
                    $0, window: image.window, placement: placement, isSmooth: image.isSmooth,
                    mipmapBias: image.mipmapBias.map(Double.init))
            }
        case .gradient(let ramp, let form, let space):
            placement.inverse.map {
                .gradient(ramp.takeUnretainedValue().sampler(form, map: $0.then(space.projection)))
            }
        }
    }
}

extension SpriteImage {
    var sampler: SpriteSampler {
        SpriteSampler(
            image: ImageSampler(
                paint.bitmap.takeUnretainedValue(), window: paint.window, map: Projection(), isSmooth: true),
            middle: SIMD2<Float>(source.center), size: SIMD2(Float(source.width), Float(source.height)))
    }
}

extension Painter {
    func draw(_ figure: Figure, of item: DrawItem, corners: [SIMD2<Float>], on target: Surface) {
        if let pixels = figure.pixelsInPlace, pixels.bounds.contains(target.bounds) {
            return draw(pixels, on: target, tint: item.tint, blend: item.blend, isOpaque: figure.paint.isOpaque)
        }
        guard let source = figure.source else { return }
        let ink: Ink = Ink(source, tint: item.tint, blend: item.blend, isSourceOpaque: figure.paint.isOpaque)
        fill(figure, with: ink, corners: corners, on: target)
    }

    /// Paints a figure's geometry with any ink.
    @inline(__always) func fill(_ figure: Figure, with ink: Ink, corners: [SIMD2<Float>], on target: Surface) {
        switch figure.geometry {
        case .everywhere: fill(target, with: ink)
        case .pixelBox(let box): fill(box, on: target, with: ink)
        case .quad(let box, let isAntialiased):
            fill(box, placement: figure.placement, isAntialiased: isAntialiased, on: target, with: ink)
        case .outline(let shared, let isEvenOdd):
            shared.takeUnretainedValue().outline.withPolygons(placement: figure.placement, isEvenOdd: isEvenOdd) {
                fill($0, on: target, with: ink)
            }
        case .convex(let start, let count):
            corners[start..<start + count].withUnsafeBufferPointer { corners in
                forEachSpan(ofConvex: corners, in: target.bounds) { fill(target.cropped(to: $0), with: ink) }
            }
        }
    }

    /// Replaces `mask` with the clip's coverage.
    func rasterize(_ clip: ClipShape, corners: [SIMD2<Float>], into mask: MaskPlane) {
        func cover(convex corners: ArraySlice<SIMD2<Float>>) {
            corners.withUnsafeBufferPointer { corners in
                forEachSpan(ofConvex: corners, in: mask.bounds) {
                    mask.address(x: $0.minX, y: $0.minY).update(repeating: 255, count: $0.width)
                }
            }
        }
        func quad(_ box: Box, _ placement: Projection) -> Outline {
            var outline: Outline = Outline()
            outline.add(box, projectedBy: placement)
            return outline
        }
        mask.clear()
        switch clip.geometry {
        case .everywhere: quad(Box(mask.bounds), Projection()).withPolygons { rasterize($0, into: mask) }
        case .pixelBox(let box):
            quad(box.intersection(Box(mask.bounds.outset(by: 1))), Projection()).withPolygons {
                rasterize($0, into: mask)
            }
        case .quad(let box, isAntialiased: true): quad(box, clip.placement).withPolygons { rasterize($0, into: mask) }
        case .quad(let box, isAntialiased: false): cover(convex: quad(box, clip.placement).points[...])
        case .outline(let shared, let isEvenOdd):
            shared.takeUnretainedValue().outline.withPolygons(placement: clip.placement, isEvenOdd: isEvenOdd) {
                rasterize($0, into: mask)
            }
        case .convex(let start, let count): cover(convex: corners[start..<start + count])
        }
    }
}

extension Outline {
    /// Lends the outline as any `placement` shows it.
    fileprivate func withPolygons(placement: Projection, isEvenOdd: Bool, _ body: (Polygons) -> Void) {
        guard placement.isAffine else {
            var projected: Outline = Outline()
            projected.add(self, projectedBy: placement)
            return projected.withPolygons(placement: Projection(), isEvenOdd: isEvenOdd, body)
        }
        withPolygons(transform: placement) { polygons in
            var polygons: Polygons = polygons
            polygons.isEvenOdd = isEvenOdd
            body(polygons)
        }
    }
}
