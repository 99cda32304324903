extension CGPoint: Wired {
    static var blank: CGPoint { CGPoint() }

    mutating func pass(over wire: Wire) {
        wire.pass(&x.native)
        wire.pass(&y.native)
    }
}

extension CGSize: Wired {
    static var blank: CGSize { CGSize() }

    mutating func pass(over wire: Wire) {
        wire.pass(&width.native)
        wire.pass(&height.native)
    }
}

extension CGRect: Wired {
    static var blank: CGRect { CGRect() }

    mutating func pass(over wire: Wire) {
        wire.pass(&origin)
        wire.pass(&size)
    }
}

extension IntRect: Wired {
    static var blank: IntRect { .empty }

    mutating func pass(over wire: Wire) {
        // No picture comes near 32 bits, and within them no sum of edges overflows.
        minX = Int(wire.passing(Int32(clamping: minX)))
        minY = Int(wire.passing(Int32(clamping: minY)))
        maxX = Int(wire.passing(Int32(clamping: maxX)))
        maxY = Int(wire.passing(Int32(clamping: maxY)))
    }
}

extension CATransform3D: Wired {
    static var blank: CATransform3D { CATransform3DIdentity }

    mutating func pass(over wire: Wire) {
        self = CATransform3D(rows: wire.passing(row1), wire.passing(row2), wire.passing(row3), wire.passing(row4))
    }
}

extension TransformParts: Wired {
    static var blank: TransformParts { TransformParts() }

    mutating func pass(over wire: Wire) {
        wire.pass(&scale)
        wire.pass(&shear)
        wire.pass(&rotation)
        wire.pass(&translation)
        wire.pass(&perspective)
    }
}

extension Cubic: Wired {
    static var blank: Cubic { Cubic(.zero, .zero, .zero, .zero) }

    mutating func pass(over wire: Wire) {
        wire.pass(&start)
        wire.pass(&first)
        wire.pass(&second)
        wire.pass(&end)
    }
}

extension PathData.Verb: Wired {
    static var blank: PathData.Verb { .move }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &self)
    }
}

extension PathData: Wired {
    static var blank: PathData { PathData() }

    mutating func pass(over wire: Wire) {
        let verbs: [Verb] = wire.passing(verbs)
        let points: [Point] = wire.passing(points)
        guard verbs.first ?? .move == .move, verbs.reduce(0, { $0 + $1.pointCount }) == points.count else {
            return wire.fail("a path's points do not match its verbs")
        }
        self = PathData(verbs: verbs, points: points)
    }
}

extension MeshValues.Vertex: Wired {
    static var blank: MeshValues.Vertex { MeshValues.Vertex(from: .zero, to: .zero) }

    mutating func pass(over wire: Wire) {
        wire.pass(&from)
        wire.pass(&to)
    }
}

extension MeshValues: Wired {
    static var blank: MeshValues { MeshValues(vertices: [], faces: [], weights: []) }

    mutating func pass(over wire: Wire) {
        wire.pass(&vertices)
        wire.pass(&faces)
        wire.pass(&weights)
    }
}

extension Spline.Vertex: Wired {
    static var blank: Spline.Vertex { Spline.Vertex(.zero) }

    mutating func pass(over wire: Wire) {
        wire.pass(&point)
        wire.pass(&before)
        wire.pass(&after)
    }
}

extension Spline: Wired {
    static var blank: Spline { Spline([], isClosed: false) }

    mutating func pass(over wire: Wire) {
        wire.pass(&vertices)
        wire.pass(&isClosed)
    }
}

extension PlanarPose: Wired {
    static var blank: PlanarPose { PlanarPose() }

    mutating func pass(over wire: Wire) {
        wire.pass(&anchor)
        wire.pass(&scale)
        wire.pass(&skew)
        wire.pass(&skewAxis)
        wire.pass(&rotation)
        wire.pass(&position)
    }
}

extension GeometryStep: Wired {
    static var blank: GeometryStep { GeometryStep(.splines) }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &operation)
        wire.pass(&isClosed)
        wire.pass(&isReversed)
        wire.pass(&splines)
        wire.pass(&vertices)
        wire.pass(&pose)
        wire.pass(&tilt)
        wire.pass(&size)
        wire.pass(&radius)
        wire.pass(&innerRadius)
        wire.pass(&roundness)
        wire.pass(&innerRoundness)
        wire.pass(&amount)
        wire.pass(&start)
        wire.pass(&end)
        wire.pass(&offset)
        wire.pass(&count)
        wire.pass(&countLimit)
        wire.pass(&index)
    }
}

extension RangeEffect: Wired {
    static var blank: RangeEffect { RangeEffect(.everything) }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &profile)
        wire.pass(&start)
        wire.pass(&end)
        wire.pass(&offset)
        wire.pass(&memberSize)
        wire.pass(&amount)
        wire.pass(&smoothness)
        wire.pass(&easeLow)
        wire.pass(&easeHigh)
        wire.pass(&members)
        wire.pass(&place)
        wire.pass(&flush)
        wire.pass(&pose)
        wire.pass(&spacing)
        wire.pass(&shift)
        wire.pass(&opacity)
        wire.pass(&fillColor)
        wire.pass(&fillOpacity)
        wire.pass(&strokeColor)
        wire.pass(&strokeOpacity)
        wire.pass(&lineWidth)
    }
}
