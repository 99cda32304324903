extension Projection {
    /// What is nearer the eye than this, in w, is cut away.
    @inlinable package static var nearestW: Double { 1e-4 }

    @inlinable package init(_ transform: CGAffineTransform) {
        self.init(
            a: transform.a.native, b: transform.b.native, c: transform.c.native, d: transform.d.native,
            tx: transform.tx.native, ty: transform.ty.native)
    }

    @inlinable package init(translation: Point) { self.init(tx: translation.x, ty: translation.y) }

    /// Takes one box onto another, upside down if asked.
    @inlinable package init(from source: Box, to target: Box, flipped: Bool = false) {
        let across: Double = target.width / source.width
        let down: Double = target.height / source.height
        self.init(
            a: across, d: flipped ? -down : down, tx: target.minX - source.minX * across,
            ty: flipped ? target.maxY + source.minY * down : target.minY - source.minY * down)
    }

    /// The box around the image of what is in front of the viewer.
    @inlinable package func apply(to box: Box) -> Box {
        guard box.minX <= box.maxX, box.minY <= box.maxY else { return .null }
        guard isAffine else { return applyInPerspective(to: box) }
        let ax0: Double = a * box.minX
        let ax1: Double = a * box.maxX
        let cy0: Double = c * box.minY
        let cy1: Double = c * box.maxY
        let bx0: Double = b * box.minX
        let bx1: Double = b * box.maxX
        let dy0: Double = d * box.minY
        let dy1: Double = d * box.maxY
        return Box(
            minX: min(ax0, ax1) + min(cy0, cy1) + tx, minY: min(bx0, bx1) + min(dy0, dy1) + ty,
            maxX: max(ax0, ax1) + max(cy0, cy1) + tx, maxY: max(bx0, bx1) + max(dy0, dy1) + ty)
    }

    @usableFromInline func applyInPerspective(to box: Box) -> Box {
        var result: Box = .null
        forEachVisibleVertex(count: 4, box.corner) { result.include($0) }
        return result
    }

    /// Projects a polygon, cutting away what is behind the viewer.
    @inlinable package func forEachVisibleVertex(count: Int, _ vertex: (Int) -> Point, _ body: (Point) -> Void) {
        var previous: SIMD3<Double> = homogeneous(vertex(count - 1))
        for index in 0..<count {
            let next: SIMD3<Double> = homogeneous(vertex(index))
            if (previous.z >= Self.nearestW) != (next.z >= Self.nearestW) {
                let share: Double = (Self.nearestW - previous.z) / (next.z - previous.z)
                let crossing: SIMD3<Double> = previous + (next - previous) * share
                body(Point(crossing.x / Self.nearestW, crossing.y / Self.nearestW))
            }
            if next.z >= Self.nearestW { body(Point(next.x / next.z, next.y / next.z)) }
            previous = next
        }
    }

    /// How much a short step along x or y from `point` is lengthened, whichever is more.
    @inlinable package func largestScale(at point: Point) -> Double {
        if isAffine { return max(a * a + b * b, c * c + d * d).squareRoot() }
        let image: SIMD2<Double> = apply(to: point)
        let depth: Double = homogeneous(point).z
        let dxx: Double = a - image.x * wx
        let dxy: Double = b - image.y * wx
        let dyx: Double = c - image.x * wy
        let dyy: Double = d - image.y * wy
        return max(dxx * dxx + dxy * dxy, dyx * dyx + dyy * dyy).squareRoot() / abs(depth)
    }

    /// The same map without a turn, scale or fraction of a pixel that moves no part of `box` noticeably.
    @inlinable package func snapped(over box: Box) -> Projection {
        let tolerance: Double = Box.pixelSnapTolerance
        guard isAffine, abs(b) * box.width < tolerance, abs(c) * box.height < tolerance else { return self }
        @inline(__always) func snap(_ scale: Double, _ image: Double, _ from: Double, _ length: Double) -> Point {
            guard abs(abs(scale) - 1) * length < tolerance else { return Point(scale, image - scale * from) }
            let unit: Double = scale > 0 ? 1 : -1
            let offset: Double = image - unit * from
            let whole: Double = Double(Box.ceiling(offset - 0.5))
            return Point(unit, abs(offset - whole) < tolerance ? whole : offset)
        }
        let corner: Point = apply(to: Point(box.minX, box.minY))
        let across: Point = snap(a, corner.x, box.minX, box.width)
        let down: Point = snap(d, corner.y, box.minY, box.height)
        return Projection(a: across.x, d: down.x, tx: across.y, ty: down.y)
    }
}

extension Box {
    /// The corners in order round the box, from the minimum one towards maximum x.
    @inlinable package func corner(_ index: Int) -> Point {
        Point(index == 0 || index == 3 ? minX : maxX, index < 2 ? minY : maxY)
    }
}

extension Outline {
    /// Adds a box as `projection` shows it.
    package mutating func add(_ box: Box, projectedBy projection: Projection) {
        projection.forEachVisibleVertex(count: 4, box.corner) { add($0) }
        closeContour()
    }

    /// Adds all of `other` as `projection` shows it.
    package mutating func add(_ other: Outline, projectedBy projection: Projection) {
        var start: Int = 0
        for end in other.contourEnds {
            projection.forEachVisibleVertex(count: end - start, { Point(other.points[start + $0]) }, { add($0) })
            closeContour()
            start = end
        }
    }

    /// Lends the outline to the painter, placed by an affine `transform`. Nothing is lent if it is empty.
    package func withPolygons(transform: Projection = Projection(), _ body: (Polygons) -> Void) {
        points.withUnsafeBufferPointer { points in
            guard let start = points.baseAddress, !isEmpty else { return }
            contourEnds.withUnsafeBufferPointer { body(Polygons(points: start, contourEnds: $0, transform: transform)) }
        }
    }
}
