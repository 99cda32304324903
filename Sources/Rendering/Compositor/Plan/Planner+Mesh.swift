extension Planner {
    /// The clipped layer, warped by its mesh.
    func planWarped(_ node: NodeRef, _ state: PlanState) {
        guard node.pointee.traits.contains(.mesh), let mesh = node.pointee.details.mesh else {
            return planClipped(node, state)
        }
        let bounds: Box = node.pointee.bounds
        guard !bounds.isEmpty, isWanted(state.reach(of: mesh.box(in: bounds))) else { return }
        // Any part of the layer may come into view, so all of it is drawn, at no more than a few screens' worth of pixels.
        let affordable: Double = (Double(4 * settings.frame.area) / (bounds.width * bounds.height)).squareRoot()
        let space: RasterSpace = RasterSpace(
            scale: min(state.toPixels.largestScale(over: bounds), affordable), over: bounds)
        guard let toLayer = space.toRaster.inverse,
            let picture = renderOffscreen(
                space.toRaster.apply(to: bounds).touchedPixels, in: space, .mesh, of: node, state,
                { planClipped(node, $0) })
        else { return }
        paint(picture, toLayer: toLayer, through: mesh, of: node, state)
    }

    func paint(_ picture: Picture, toLayer: Projection, through mesh: MeshValues, of node: NodeRef, _ state: PlanState)
    {
        let fromUnit: Projection = Projection(from: .unit, to: node.pointee.bounds)
        guard let toRaster = toLayer.inverse else { return }
        let toImage: Projection = fromUnit.then(toRaster).then(
            Projection(tx: Double(-picture.area.minX), ty: Double(-picture.area.minY)))
        let toPixels: Projection = fromUnit.then(state.toPixels)
        let image: ImagePaint = ImagePaint(bitmap: plan.keep(picture.bitmap), window: picture.window)
        let tint: Pixel = state.tint(.white)
        for triangle in SmoothMesh(mesh).triangles {
            guard mayGoOn() else { return }
            let targets: [Point] = triangle.map(\.lowHalf)
            guard let (geometry, bounds) = geometry(ofConvex: targets, placement: toPixels),
                let fromImage = Projection(spanning: triangle.map { toImage.apply(to: $0.highHalf) }).inverse
            else { continue }
            let placement: Projection = fromImage.then(Projection(spanning: targets)).then(toPixels)
            add(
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
