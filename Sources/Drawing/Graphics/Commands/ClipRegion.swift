/// The intersection of a rectangle of whole pixels with any number of shapes.
struct ClipRegion: Sendable {
    /// Each is made for one place in one list, so its identity stands for all the shapes up to it.
    final class Shape: Sendable {
        enum Kind {
            case outline(Outline, CGPathFillRule)
            /// An image's alpha, or its brightness.
            case image(PlacedBitmap, usesAlpha: Bool)
        }

        let kind: Kind
        let isAntialiased: Bool

        init(_ kind: Kind, isAntialiased: Bool) {
            self.kind = kind
            self.isAntialiased = isAntialiased
        }
    }

    private(set) var bounds: IntRect
    private(set) var shapes: [Shape] = []

    init(_ bounds: IntRect) { self.bounds = bounds }

    mutating func intersect(with area: IntRect, shape: Shape? = nil) {
        bounds = bounds.intersection(area)
        if let shape, !bounds.isEmpty { shapes.append(shape) }
    }
}

/// Turns clips into masks, and keeps the last few, since clips are nested and come back when states are restored.
struct ClipMasks {
    private static var capacity: Int { 4 }

    /// What is being painted, beyond which masks are made only if asked for.
    let extent: IntRect
    /// The most recently used comes last.
    private var recent: [(shape: ClipRegion.Shape, coverage: Coverage)] = []

    init(extent: IntRect) { self.extent = extent }

    /// A mask that covers `area`, which must lie within the clip's bounds; nil if there is no memory for one, or
    /// the work was stopped.
    mutating func coverage(of clip: ClipRegion, over area: IntRect, using painter: Painter) -> Coverage? {
        if let last = recent.last, last.shape === clip.shapes.last, last.coverage.plane.bounds.contains(area) {
            return last.coverage
        }
        let needed: IntRect = clip.bounds.intersection(extent.union(area))
        var done: Int = clip.shapes.count
        var known: Coverage? = nil
        while done > 0 {
            let shape: ClipRegion.Shape = clip.shapes[done - 1]
            if let index = recent.firstIndex(where: { $0.shape === shape && $0.coverage.plane.bounds.contains(needed) })
            {
                known = recent[index].coverage
                recent.append(recent.remove(at: index))
                break
            }
            done -= 1
        }
        for shape in clip.shapes[done...] {
            guard let coverage = Coverage(needed) else { return nil }
            shape.rasterize(into: coverage.plane, using: painter)
            if StopCondition.isMet { return nil }
            if let known { withExtendedLifetime(known) { painter.multiply(coverage.plane, by: known.plane) } }
            if recent.count == Self.capacity { recent.removeFirst() }
            recent.append((shape, coverage))
            known = coverage
        }
        return known
    }
}

extension ClipRegion.Shape {
    fileprivate func rasterize(into mask: MaskPlane, using painter: Painter) {
        switch kind {
        case .outline(let outline, let rule):
            outline.withPolygons(rule: rule, isAntialiased: isAntialiased) { painter.rasterize($0, into: mask) }
        case .image(let image, let usesAlpha):
            guard let source = image.source else { return }
            painter.forEachStrip(of: mask.bounds) { strip in
                if StopCondition.isMet { return }
                strip.clear()
                painter.fill(
                    image.box, placement: image.placement, isAntialiased: isAntialiased, on: strip, with: Ink(source))
                for y in strip.bounds.minY..<strip.bounds.maxY {
                    let pixels: UnsafeMutablePointer<Pixel> = strip.address(x: mask.bounds.minX, y: y)
                    let levels: UnsafeMutablePointer<UInt8> = mask.address(x: mask.bounds.minX, y: y)
                    for x in 0..<mask.bounds.width {
                        levels[x] = usesAlpha ? pixels[x].alpha : PixelLayout.gray(pixels[x])
                    }
                }
            }
        }
    }
}

extension Outline {
    func withPolygons(rule: CGPathFillRule, isAntialiased: Bool, _ body: (Polygons) -> Void) {
        withPolygons { polygons in
            var polygons: Polygons = polygons
            polygons.isEvenOdd = rule == .evenOdd
            polygons.isAntialiased = isAntialiased
            body(polygons)
        }
    }
}

extension Painter {
    /// Lends undefined pixels for each strip of `area` in turn, so that a large area needs little memory.
    func forEachStrip(of area: IntRect, _ body: (Surface) -> Void) {
        let rows: Int = max(64, (1 << 18) / area.width)
        for y in stride(from: area.minY, to: area.maxY, by: rows) {
            let mark: PixelArena.Mark = arena.mark
            body(arena.surface(IntRect(minX: area.minX, minY: y, maxX: area.maxX, maxY: min(y + rows, area.maxY))))
            arena.release(to: mark)
        }
    }
}
