extension Picture {
    /// Draws each triangle of `source` where the mesh takes it.
    mutating func draw(
        _ source: Picture, fromLayer: Projection, through mesh: MeshValues, in bounds: Box, _ setting: Setting
    ) {
        guard !source.area.isEmpty else { return }
        let fromUnit: Projection = Projection(from: .unit, to: bounds)
        let tint: Color = setting.tint()
        for triangle in SmoothMesh(mesh).triangles {
            let toPixels: Projection = Projection(triangle: triangle.map(\.lowHalf)).then(fromUnit).then(
                setting.toPixels)
            let toSource: Projection = Projection(triangle: triangle.map(\.highHalf)).then(fromUnit).then(fromLayer)
            guard let fromPixels = toPixels.inverse?.then(toSource) else { continue }
            fill(
                Coverage(hard: [.zero, Point(1, 0), Point(0, 1)], placement: toPixels, in: area),
                with: looselyPlaced { source.sample(at: fromPixels.apply(to: $0)).tinted(tint) })
        }
    }
}

extension Projection {
    /// Takes (0, 0), (1, 0) and (0, 1) to the corners.
    fileprivate init(triangle corners: [Point]) {
        let first: Point = corners[1] - corners[0]
        let second: Point = corners[2] - corners[0]
        self.init(a: first.x, b: first.y, c: second.x, d: second.y, tx: corners[0].x, ty: corners[0].y)
    }
}
