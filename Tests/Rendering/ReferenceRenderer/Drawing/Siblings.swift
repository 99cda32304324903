/// Draws sublayers in order of depth, which is settled for each pixel on its own.
struct Siblings {
    /// Layers that lie in one plane, and so are drawn in the order of their list.
    private struct Plane {
        var members: [(layer: ReferenceLayer, setting: Setting)]
        /// Its dot product with a pixel's (x, y, 1) is greater for the plane that is nearer there.
        let depth: SIMD3<Double>
        /// The pixels around the members.
        var area: IntRect
        /// Such a plane has just one member.
        let holdsBackdrop: Bool
    }

    private var planes: [Plane] = []

    /// - Parameter setting: For the space that the layers' positions are in.
    init(_ layers: [ReferenceLayer], _ setting: Setting) { add(layers, setting) }

    private mutating func add(_ layers: [ReferenceLayer], _ outer: Setting) {
        for layer in layers where layer.isShown {
            var setting: Setting = outer.entering(layer)
            guard !layer.values.preservesDepth else {
                setting.shade *= layer.shade * Color(1, 1, 1, layer.opacity)
                add(layer.sublayers, setting.inside(layer.sublayerPlacement))
                continue
            }
            guard let depth = setting.depth else { continue }
            let coplanar: Int? = planes.lastIndex { Self.areCoplanar($0.depth, depth) }
            let area: IntRect = setting.toPixels.apply(to: Footprint(of: layer).touched).outset(by: 2).touchedPixels
            if let coplanar, !planes[coplanar].holdsBackdrop, !layer.holdsBackdrop {
                planes[coplanar].members.append((layer, setting))
                planes[coplanar].area = planes[coplanar].area.union(area)
            } else {
                planes.append(
                    Plane(members: [(layer, setting)], depth: depth, area: area, holdsBackdrop: layer.holdsBackdrop))
            }
        }
    }

    func draw(on picture: inout Picture) {
        guard !planes.isEmpty else { return }
        guard planes.count > 1 else { return draw(0, on: &picture) }
        let backdrops: [Int] = backdropOrder(in: picture.area)
        let others: [Int] = planes.indices.filter { !planes[$0].holdsBackdrop }
        // A backdrop must find all that is behind it, so it is drawn whole, between two rounds of the other planes.
        func turn(of plane: Int, at place: Point) -> Int {
            let round: Int? = backdrops.firstIndex { backdrop in
                planes[backdrop].area.contains(x: Box.ceiling(place.x) - 1, y: Box.ceiling(place.y) - 1)
                    && isBehind(plane, backdrop, at: place)
            }
            return (round ?? backdrops.count) * others.count + others.count { isBehind($0, plane, at: place) }
        }
        let turns: [Grid<Int>] = others.map { plane in
            Grid(picture.area) { x, y in turn(of: plane, at: Point(centerOfPixel: x, y)) }
        }
        for round in 0...backdrops.count {
            for turn in round * others.count..<(round + 1) * others.count {
                for (plane, turns) in zip(others, turns) {
                    let due: Coverage = Coverage(turns.bounds { $0 == turn }) {
                        Share(value: turns[$0, $1] == turn ? 1 : 0)
                    }
                    if !due.area.isEmpty { picture.clip(to: due) { draw(plane, on: &$0) } }
                }
            }
            doubtCrossings(on: &picture)
            if round < backdrops.count { draw(backdrops[round], on: &picture) }
        }
    }

    private func draw(_ plane: Int, on picture: inout Picture) {
        for (layer, setting) in planes[plane].members { Effects.draw(layer, on: &picture, setting) }
    }

    private func isBehind(_ first: Int, _ second: Int, at place: Point) -> Bool {
        guard !Self.areCoplanar(planes[first].depth, planes[second].depth) else { return first < second }
        return ((planes[first].depth - planes[second].depth) * SIMD3(place, 1)).sum() < 0
    }

    /// Each comes after those that are behind it where the two overlap.
    private func backdropOrder(in area: IntRect) -> [Int] {
        var waiting: [Int] = planes.indices.filter { planes[$0].holdsBackdrop }
        return waiting.map { _ in
            let free: Int? = waiting.firstIndex { plane in
                !waiting.contains { other in
                    let shared: IntRect = overlap(plane, other).intersection(area)
                    return !shared.isEmpty && isBehind(other, plane, at: Box(shared).center)
                }
            }
            return waiting.remove(at: free ?? 0)
        }
    }

    private func overlap(_ first: Int, _ second: Int) -> IntRect {
        planes[first].area.intersection(planes[second].area)
    }

    /// Either plane may come first along the line where two cross. Two with backdrops are each drawn whole, so if they
    /// cross, either may come first anywhere.
    private func doubtCrossings(on picture: inout Picture) {
        for first in planes.indices {
            for second in 0..<first where !Self.areCoplanar(planes[first].depth, planes[second].depth) {
                let shared: IntRect = overlap(first, second).intersection(picture.area)
                let sides: Set<Bool> = Set((0..<4).map { isBehind(first, second, at: Box(shared).corner($0)) })
                guard !shared.isEmpty, sides.count > 1 else { continue }
                let areWhole: Bool = planes[first].holdsBackdrop && planes[second].holdsBackdrop
                let gap: SIMD3<Double> = planes[first].depth - planes[second].depth
                let slack: Double = areWhole ? .infinity : Point(gap.x, gap.y).length * Tolerance.crossing
                let area: IntRect = areWhole ? planes[first].area.union(planes[second].area) : shared
                area.intersection(picture.area).forEachPixel { x, y in
                    if abs((gap * SIMD3(Point(centerOfPixel: x, y), 1)).sum()) < slack { picture[x, y].doubt = 1 }
                }
            }
        }
    }

    private static func areCoplanar(_ first: SIMD3<Double>, _ second: SIMD3<Double>) -> Bool {
        let gap: SIMD3<Double> = (first - second) * SIMD3(100, 100, 1)
        return (gap * gap).sum() < 1e-14
    }
}

extension Setting {
    /// The depth of the layer's plane at each pixel, times a positive factor that siblings share. Nil if it is edge on.
    fileprivate var depth: SIMD3<Double>? {
        guard let back = toFlattener.flattened.then(flattenerToPixels).inverse else { return nil }
        let toDepth: Projection = back.then(
            Projection(a: toFlattener.m13.native, c: toFlattener.m23.native, tx: toFlattener.m43.native))
        return SIMD3(toDepth.a, toDepth.c, toDepth.tx)
    }
}
