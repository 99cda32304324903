extension ListRenderer {
    /// A path is placed to the nearest of this many steps in a pixel, so that a scroll soon has all the masks it needs.
    private static let phases: Double = 64

    /// Adds an instance whose paint is set, covering `form` in the shader if it can, and otherwise through masks.
    func add(_ instance: Instance, sampling texture: GLTexture?, as form: Form, in area: IntRect) throws(GLError) {
        var instance: Instance = instance
        let target: Patch = target
        let area: IntRect = area.intersection(target.area)
        guard !area.isEmpty,
            let isShaped = instance.setShape(
                form.geometry, placement: form.placement, corners: plan.corners, on: target)
        else { return }
        if isShaped { return add(instance, sampling: texture, in: area) }

        let (local, shift, whole) = Self.settled(form, seenIn: area)
        let wanted: IntRect = area.offset(dx: -shift.x, dy: -shift.y)
        let side: Int = device.masks.pieceSide
        guard wanted.intersects(whole) else { return }
        let first: IntRect = wanted.intersection(whole)
        for y in stride(from: first.minY - (first.minY - whole.minY) % side, to: first.maxY, by: side) {
            for x in stride(from: first.minX - (first.minX - whole.minX) % side, to: first.maxX, by: side) {
                let piece: IntRect = IntRect(x: x, y: y, width: side, height: side).intersection(whole)
                let place: (x: Int, y: Int) = try mask(of: local, in: piece)
                let shown: IntRect = piece.offset(dx: shift.x, dy: shift.y)
                let inTarget: IntRect = target.inTexture(shown)
                instance.shape = .mask
                instance.box = SIMD4(Float(place.x - inTarget.minX), Float(place.y - inTarget.minY), 0, 0)
                add(instance, sampling: texture, in: shown.intersection(area))
            }
        }
    }

    /// The form moved back by whole pixels, so that its masks serve wherever it goes, and the pixels that it then touches.
    private static func settled(_ form: Form, seenIn area: IntRect) -> (Form, shift: SIMD2<Int>, whole: IntRect) {
        guard case .outline(let outline, _) = form.geometry else { return (form, .zero, area) }
        var form: Form = form
        var shift: SIMD2<Int> = .zero
        if form.placement.isAffine {
            let x: Double = (form.placement.tx * phases).rounded() / phases
            let y: Double = (form.placement.ty * phases).rounded() / phases
            shift = SIMD2(Box.ceiling(x), Box.ceiling(y))
            form.placement.tx = x - Double(shift.x)
            form.placement.ty = y - Double(shift.y)
        }
        return (form, shift, outline.takeUnretainedValue().bounds(under: form.placement).touchedPixels)
    }

    /// Where the form's coverage of `area` lies in the atlas.
    private func mask(of form: Form, in area: IntRect) throws(GLError) -> (x: Int, y: Int) {
        guard case .outline(let shared, let isEvenOdd) = form.geometry else { return try rasterize(form, in: area) }
        let outline: SharedOutline = shared.takeUnretainedValue()
        let key: MaskAtlas.Key = MaskAtlas.Key(
            outline: ObjectIdentifier(outline), isEvenOdd: isEvenOdd,
            placement: form.placement, area: area)
        if let place = device.masks.place(of: key) { return place }
        let place: (x: Int, y: Int) = try rasterize(form, in: area)
        device.masks.remember(place, as: key, of: outline)
        return place
    }

    private func rasterize(_ form: Form, in area: IntRect) throws(GLError) -> (x: Int, y: Int) {
        guard let coverage = Coverage(area) else { throw GLError("there is no memory for a mask") }
        defer { withExtendedLifetime(coverage) {} }
        plan.rasterize(form.geometry, placement: form.placement, into: coverage.plane)
        // A rasteriser that was stopped leaves part of a mask, which must not be kept.
        try checkForStop()
        device.work.uploadedBytes += area.area
        if let place = device.masks.add(coverage.plane) { return place }
        try flush()
        device.masks.removeAll()
        return device.masks.add(coverage.plane) ?? (0, 0)
    }
}
