extension Instance {
    /// Gives the instance a shape that the shaders can cover by themselves.
    ///
    /// - Returns: False for one that needs a mask; nil for one that covers nothing.
    mutating func setShape(_ geometry: Geometry, placement: Projection, corners: [SIMD2<Float>], on target: Patch)
        -> Bool?
    {
        switch geometry {
        case .everywhere: break
        case .pixelBox(let pixels):
            let near: Box = pixels.intersection(Box(target.area.outset(by: 1)))
            shape = .pixelBox
            box = SIMD4(near.offset(by: Point(Double(target.dx), Double(target.dy))))
        case .quad(let quad, let isAntialiased):
            guard let map = Self.map(to: quad, placement, target) else { return nil }
            guard isAntialiased else {
                setHalfPlanes(of: quad, map)
                break
            }
            (shapeX, shapeY, shapeZ) = map.columns
            shape = .quad
            box = SIMD4(Float(quad.width), Float(quad.height), 0, 0)
        case .outline(let outline, _):
            guard let (outer, inner) = outline.takeUnretainedValue().roundedBoxes else { return false }
            guard let map = Self.map(to: outer.box, placement, target) else { return nil }
            setRounded(outer, hole: inner, map)
        case .convex(let start, let count):
            guard count >= 3 else { return nil }
            guard count <= 4 else { return false }
            setHalfPlanes(
                around: corners[start..<start + count].map { Point($0) - target.toPlan.apply(to: Point.zero) })
        }
        return true
    }

    /// From the target's pixels to a space in which the box starts at the origin.
    private static func map(to box: Box, _ placement: Projection, _ target: Patch) -> Projection? {
        placement.inverse.map { target.toPlan.then($0).then(Projection(tx: -box.minX, ty: -box.minY)) }
    }

    private mutating func setRounded(_ outer: RoundedBox, hole inner: RoundedBox?, _ map: Projection) {
        (shapeX, shapeY, shapeZ) = map.columns
        box = SIMD4(Float(outer.size.x), Float(outer.size.y), Float(outer.radius), Float(outer.reach))
        shape = .rounded
        corners = outer.cornerBits
        guard let inner else { return }
        hole = SIMD4(inner.box.offset(by: -outer.origin))
        holeCorners = inner.cornerBits
        shapeX.w = Float(inner.radius)
        shapeY.w = Float(inner.reach)
    }

    /// Opposite sides together also keep out what is behind the eye.
    private mutating func setHalfPlanes(of box: Box, _ map: Projection) {
        let u: SIMD3 = SIMD3(map.a, map.c, map.tx)
        let v: SIMD3 = SIMD3(map.b, map.d, map.ty)
        let w: SIMD3 = SIMD3(map.wx, map.wy, map.w)
        setHalfPlanes([u, w * box.width - u, v, w * box.height - v])
    }

    private mutating func setHalfPlanes(around points: [Point]) {
        let lines: [SIMD3<Double>] = points.indices.map { index in
            let from: Point = points[index]
            let to: Point = points[(index + 1) % points.count]
            return SIMD3(from.y - to.y, to.x - from.x, from.x * to.y - from.y * to.x)
        }
        let twiceArea: Double = lines.reduce(0) { $0 + $1.z }
        setHalfPlanes(lines.map { twiceArea == 0 ? SIMD3(0, 0, -1) : twiceArea > 0 ? $0 : -$0 })
    }

    /// Each line is (a, b, c), and keeps the pixels where a x + b y + c is positive. Figures that share an edge get
    /// exactly opposite numbers for it, so they share no pixel and leave none out.
    private mutating func setHalfPlanes(_ lines: [SIMD3<Double>]) {
        shape = .halfPlanes
        shapeX = .zero
        shapeY = .zero
        shapeZ = .one
        for (index, line) in lines.enumerated() where line != .zero {
            let length: Double = hypot(line.x, line.y)
            let scale: Double = length > 0 ? 1 / length : 1
            shapeX[index] = Float(line.x * scale)
            shapeY[index] = Float(line.y * scale)
            shapeZ[index] = Float(line.z * scale)
        }
    }
}

extension RoundedBox {
    fileprivate var cornerBits: UInt8 { radius > 0 ? corners | (isContinuous ? Instance.continuous : 0) : 0 }
}
