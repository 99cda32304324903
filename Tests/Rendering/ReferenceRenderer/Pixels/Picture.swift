typealias Picture = Grid<Sample>

/// The colour at each place, in pixels.
typealias Paint = (Point) -> Sample

extension Picture {
    init(clear area: IntRect) { self.init(area, repeating: .clear) }

    init(_ bitmap: Bitmap) {
        self.init(bitmap.surface.bounds) { x, y in Sample(color: Color(bitmap[x, y])) }
    }

    /// Paints the covered part of each pixel, over what is there unless `compositing` says otherwise.
    mutating func fill(_ coverage: Coverage, compositing: Compositing = .blend(.normal), with paint: Paint) {
        coverage.area.intersection(area).forEachPixel { x, y in
            guard !coverage[x, y].isNothing else { return }
            let source: Sample = Sample.clear.mixed(with: paint(Point(centerOfPixel: x, y)), by: coverage[x, y])
            self[x, y] = compositing.combine(source, with: self[x, y])
        }
    }

    /// Draws another picture where it lies.
    mutating func draw(_ other: Picture, tint: Color = .one, compositing: Compositing = .blend(.normal)) {
        other.area.intersection(area).forEachPixel { x, y in
            self[x, y] = compositing.combine(other[x, y].tinted(tint), with: self[x, y])
        }
    }

    /// Draws another picture, whose pixels `placement` takes to these. Its own edge is hard.
    mutating func draw(_ other: Picture, placement: Projection, tint: Color, isSmooth: Bool = true) {
        guard placement != Projection() else { return draw(other, tint: tint) }
        guard !other.area.isEmpty, let inverse = placement.inverse else { return }
        let paint: Paint = { other.sample(at: inverse.apply(to: $0), isSmooth: isSmooth).tinted(tint) }
        let inked: IntRect = other.bounds { !$0.isClear }.outset(by: 2).intersection(other.area)
        fill(Coverage(Box(inked), placement: placement, smoothEdges: 0, in: area), with: looselyPlaced(paint))
    }

    /// Keeps the covered part of what `body` draws.
    mutating func clip(to coverage: Coverage, _ body: (inout Picture) -> Void) {
        var drawn: Picture = self
        body(&drawn)
        coverage.area.intersection(area).forEachPixel { x, y in
            let share: Share = coverage[x, y]
            let mix: Sample = self[x, y].mixed(with: drawn[x, y], by: share)
            self[x, y] = share.value > 0 && share.value < 1 ? mix.rounded : mix
        }
    }

    /// The colour at a place: bilinear between pixels' centres, or else that of the pixel there. Edges repeat outwards.
    func sample(at place: Point, isSmooth: Bool = true) -> Sample {
        let place: Point = place.clamped(
            lowerBound: Point(centerOfPixel: area.minX, area.minY),
            upperBound: Point(centerOfPixel: area.maxX - 1, area.maxY - 1))
        guard isSmooth else { return self[Box.ceiling(place.x) - 1, Box.ceiling(place.y) - 1] }
        let left: Int = Box.ceiling(place.x - 0.5) - 1
        let top: Int = Box.ceiling(place.y - 0.5) - 1
        let fraction: SIMD2<Float> = SIMD2(place - Point(centerOfPixel: left, top))
        let across: Share = Share(value: fraction.x, doubt: Tolerance.texelPosition)
        let upper: Sample = self[nearestTo: left, top].mixed(with: self[nearestTo: left + 1, top], by: across)
        let lower: Sample = self[nearestTo: left, top + 1].mixed(with: self[nearestTo: left + 1, top + 1], by: across)
        return upper.mixed(with: lower, by: Share(value: fraction.y, doubt: Tolerance.texelPosition)).rounded
    }

    /// The next level of a mipmap, for a picture at the origin.
    var halved: Picture {
        Picture(IntRect(width: (area.width + 1) / 2, height: (area.height + 1) / 2)) { x, y in
            let four: [Sample] = (0..<4).map { self[nearestTo: 2 * x + $0 % 2, 2 * y + $0 / 2] }
            return Sample(color: four.map(\.color).reduce(.zero, +) / 4, doubt: four[0].doubt).rounded
        }
    }
}

/// The same paint, allowing for a renderer that asks for it a little to one side of each pixel's centre.
func looselyPlaced(_ paint: @escaping Paint) -> Paint {
    { place in
        let sample: Sample = paint(place)
        var deviation: Float = 0
        for corner in 0..<4 {
            let nudge: Point = (Box.unit.corner(corner) * 2 - 1) * Tolerance.position
            let beside: Sample = paint(place + nudge)
            deviation = max(deviation, sample.distance(to: beside) + beside.doubt - sample.doubt)
        }
        return sample.doubting(deviation)
    }
}
