/// Warps a picture of a layer by its mesh.
struct MeshStep: PlanningStep {
    let list: ListBuilder

    /// The clipped layer, warped by its mesh.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard node.traits.contains(.mesh), let mesh = node.details.mesh else {
            return ClipStep(list: list).plan(node, state)
        }
        let bounds: Box = node.bounds
        guard !bounds.isEmpty, list.isWanted(state.reach(of: mesh.box(in: bounds))) else { return }
        // Any part of the layer may come into view, so all of it is drawn, at no more than a few screens' worth of pixels.
        let affordable: Double = (Double(4 * settings.frame.area) / (bounds.width * bounds.height)).squareRoot()
        let space: RasterSpace = RasterSpace(
            scale: min(state.toPixels.largestScale(over: bounds), affordable), over: bounds)
        guard let toLayer = space.toRaster.inverse,
            let picture = OffscreenStep(list: list).renderOffscreen(
                space.toRaster.apply(to: bounds).touchedPixels, in: space, .mesh, of: node, state,
                { ClipStep(list: $0).plan(node, $1) })
        else { return }
        paint(picture, toLayer: toLayer, through: mesh, of: node, state)
    }

    func paint(_ picture: Picture, toLayer: Projection, through mesh: MeshValues, of node: NodeRef, _ state: PlanState)
    {
        let fromUnit: Projection = Projection(from: .unit, to: node.bounds)
        guard let toRaster = toLayer.inverse else { return }
        let toImage: Projection = fromUnit.then(toRaster).then(
            Projection(tx: Double(-picture.area.minX), ty: Double(-picture.area.minY)))
        let toPixels: Projection = fromUnit.then(state.toPixels)
        let image: ImagePaint = builder.plan.paint(of: picture)
        let tint: Pixel = state.tint(.white)
        for triangle in SmoothMesh(mesh).triangles {
            guard list.mayGoOn() else { return }
            let targets: [Point] = triangle.map(\.lowHalf)
            guard let (geometry, bounds) = list.geometry(ofConvex: targets, placement: toPixels),
                let fromImage = Projection(spanning: triangle.map { toImage.apply(to: $0.highHalf) }).inverse
            else { continue }
            let placement: Projection = fromImage.then(Projection(spanning: targets)).then(toPixels)
            list.add(
                Figure(geometry: geometry, paint: .image(image), placement: placement), bounds: bounds, tint, of: node,
                state)
        }
    }
}

extension Projection {
    /// Takes (0, 0), (1, 0) and (0, 1) to three points.
    fileprivate init(spanning points: [Point]) {
        let first: Point = points[1] - points[0]
        let second: Point = points[2] - points[0]
        self.init(a: first.x, b: first.y, c: second.x, d: second.y, tx: points[0].x, ty: points[0].y)
    }
}
