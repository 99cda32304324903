extension CALayer {
    /// For sublayers at each depth, the box around all that can be seen of their plane within this layer's bounds.
    final func visibleAreas(ofPlanesAt depths: [CGFloat], minimumScale: Double) -> [Box] {
        let line: [CALayer] = Array(sequence(first: self, next: \.parent))
        let own: LayerValues = presentedValues
        // Each with the map from this layer's space to its own.
        var clips: [(box: Box, mapping: Projection)] = [(Box(own.bounds), CATransform3DIdentity.flattened)]
        if let stage = tree?.stage {
            let screen: Box = Box(CGRect(origin: .zero, size: stage.size))
            clips.append((screen, Self.mapping(outOf: line, presented: true).flattened))
        }
        for (index, ancestor) in line.enumerated() {
            let values: LayerValues = ancestor.presentedValues
            if values.flags[.hidden] { return depths.map { _ in .null } }
            guard index > 0, values.flags[.masksToBounds], !values.preservesDepth else { continue }
            clips.append((Box(values.bounds), Self.mapping(outOf: Array(line[..<index]), presented: true).flattened))
        }
        let floor: Double = minimumScale > 1e-6 ? minimumScale : 1e-6
        let area: Box = clips.dropFirst().reduce(clips[0].box) {
            $0.intersection($1.mapping.source(of: $1.box, minimumScale: floor))
        }
        return depths.map { depth in
            let plane: Projection = CATransform3DMakeTranslation(0, 0, depth).then(own.sublayerPlacement).flattened
            return area.isEmpty ? .null : plane.source(of: area, minimumScale: floor)
        }
    }
}

extension Projection {
    /// The box around the points that land in `box`, in front of the eye and shrunk to no less than `minimumScale`.
    fileprivate func source(of box: Box, minimumScale: Double) -> Box {
        let columns: [SIMD3<Double>] = [SIMD3(a, c, tx), SIMD3(b, d, ty), SIMD3(wx, wy, w)]
        let adjugate: [SIMD3<Double>] = (0..<3).map { Self.cross(columns[($0 + 1) % 3], columns[($0 + 2) % 3]) }
        let determinant: Double = (columns[0] * adjugate[0]).sum()
        // Homogeneous, with the scale at which each appears as its third part.
        let corners: [SIMD3<Double>] = [
            (box.minX, box.minY), (box.maxX, box.minY), (box.maxX, box.maxY), (box.minX, box.maxY),
        ].map { (x: Double, y: Double) in (adjugate[0] * x + adjugate[1] * y + adjugate[2]) / determinant }
        var result: Box = .null
        func include(_ point: SIMD3<Double>) {
            if case let flat = Point(point.x, point.y) / point.z, flat.isFinite { result.include(flat) }
        }
        for (corner, next) in zip(corners, corners[1...] + corners[..<1]) {
            if corner.z >= minimumScale { include(corner) }
            if (corner.z >= minimumScale) != (next.z >= minimumScale) {
                include(corner + (next - corner) * ((minimumScale - corner.z) / (next.z - corner.z)))
            }
        }
        return result
    }

    private static func cross(_ first: SIMD3<Double>, _ second: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(
            first.y * second.z - first.z * second.y, first.z * second.x - first.x * second.z,
            first.x * second.y - first.y * second.x)
    }
}
