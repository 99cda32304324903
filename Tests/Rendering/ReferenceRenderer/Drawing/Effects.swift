/// Draws one layer with all that acts on it as a whole. The methods go from the outside in, and each calls the next.
struct Effects {
    private let layer: ReferenceLayer
    private let body: Body

    /// - Parameter setting: Has already entered the layer.
    static func draw(_ layer: ReferenceLayer, on picture: inout Picture, _ setting: Setting) {
        let facesViewer: Bool = (setting.toFlattener.inverse?.m33 ?? 1) >= 0
        guard layer.isShown, facesViewer || layer.has(.doubleSided), !Footprint(of: layer).composited.isEmpty else {
            return
        }
        let body: Body = Body(layer: layer, backdrop: Backdrop(behind: layer, in: picture, setting))
        Effects(layer: layer, body: body).drawComposited(on: &picture, setting)
    }

    private func drawComposited(on picture: inout Picture, _ setting: Setting) {
        let compositing: Compositing = layer.details.compositing
        let fadesAsGroup: Bool = layer.opacity < 1 && (layer.has(.allowsGroupOpacity) || layer.has(.shouldRasterize))
        guard fadesAsGroup || compositing != .blend(.normal) else {
            var faded: Setting = setting
            faded.shade.w *= layer.opacity
            return drawTransitioning(on: &picture, faded)
        }
        var group: Picture = Picture(clear: picture.area)
        drawTransitioning(on: &group, setting)
        func composite(on picture: inout Picture) {
            picture.draw(group, tint: Color(repeating: layer.opacity), compositing: compositing)
        }
        guard compositing.actsWhereClear else { return composite(on: &picture) }
        let acted: Box = setting.toPixels.apply(to: Footprint(of: layer).composited)
        picture.clip(to: Coverage(acted, placement: Projection(), smoothEdges: 0, in: picture.area), composite)
    }

    private func drawTransitioning(on picture: inout Picture, _ setting: Setting) {
        guard let (transition, progress, oldLook) = layer.transition else {
            return drawRasterized(on: &picture, setting)
        }
        let entrance: Point = layer.entrance
        func slid(by share: Double, if moves: Bool) -> Setting {
            moves ? setting.inside(CATransform3DMakeTranslation(entrance.x * share, entrance.y * share, 0)) : setting
        }
        var new: Picture = Picture(clear: picture.area)
        var old: Picture = new
        var group: Picture = new
        if !layer.has(.hidden) {
            drawRasterized(on: &new, slid(by: 1 - progress, if: [.push, .moveIn].contains(transition.kind)))
        }
        if let oldLook {
            Self.draw(oldLook, on: &old, slid(by: -progress, if: [.push, .reveal].contains(transition.kind)))
        }
        let share: Float = Float(progress)
        switch transition.kind {
        case .fade, .push:
            group.draw(old, tint: Color(repeating: 1 - share))
            group.draw(new, tint: Color(repeating: share), compositing: .blend(.plusLighter))
        case .moveIn:
            group.draw(old, tint: Color(repeating: 1 - pow(share, 3)))
            group.draw(new, tint: Color(repeating: share))
        case .reveal:
            group.draw(new, tint: Color(repeating: 1 - pow(1 - share, 3)))
            group.draw(old, tint: Color(repeating: 1 - share))
        }
        picture.draw(group)
    }

    private static func draw(_ snapshot: Snapshot, on picture: inout Picture, _ setting: Setting) {
        let sheet: Sheet = Sheet(scale: snapshot.scale, for: snapshot.layer, on: picture.area, setting)
        var look: Picture = Picture(clear: snapshot.pixels)
        Effects(layer: snapshot.layer, body: Body(layer: snapshot.layer, backdrop: nil))
            .drawTransitioning(on: &look, sheet.setting)
        picture.draw(look, placement: sheet.placement, tint: setting.tint())
    }

    private func drawRasterized(on picture: inout Picture, _ setting: Setting) {
        guard layer.has(.shouldRasterize) else { return drawMasked(on: &picture, setting) }
        let scale: Double = layer.rasterizationScale
        let sheet: Sheet = Sheet(scale: scale, for: layer, on: picture.area, setting)
        let isShrunk: Bool = setting.toPixels.largestScale(at: Footprint(of: layer).whole.center) < scale
        let filter: ContentsFilter = isShrunk ? layer.details.minificationFilter : layer.details.magnificationFilter
        picture.draw(
            sheet.picture(drawMasked), placement: sheet.placement, tint: setting.tint(), isSmooth: filter != .nearest)
    }

    private func drawMasked(on picture: inout Picture, _ setting: Setting) {
        guard let mask = layer.mask else { return drawWarped(on: &picture, setting) }
        var contents: Picture = Picture(clear: picture.area)
        var stencil: Picture = contents
        drawWarped(on: &contents, setting.seen(through: Footprint.of([mask], under: CATransform3DIdentity)))
        var unshaded: Setting = setting.flattening
        unshaded.shade = .one
        Siblings([mask], unshaded).draw(on: &stencil)
        picture.draw(
            Picture(picture.area) { x, y in
                let share: Share = Share(value: stencil[x, y].alpha, doubt: stencil[x, y].doubt)
                return Sample.clear.mixed(with: contents[x, y], by: share).rounded
            })
    }

    private func drawWarped(on picture: inout Picture, _ setting: Setting) {
        guard let mesh = layer.mesh, layer.values.kind != .backdrop else { return drawClipped(on: &picture, setting) }
        let scale: Double = setting.toPixels.enlargement(over: layer.bounds)
        let inner: Setting = Sheet(scale: scale, for: layer, on: picture.area, setting).setting
        var flat: Picture = Picture(clear: inner.toPixels.apply(to: layer.bounds).touchedPixels)
        drawClipped(on: &flat, inner)
        picture.draw(flat, fromLayer: inner.toPixels, through: mesh, in: layer.bounds, setting)
    }

    private func drawClipped(on picture: inout Picture, _ setting: Setting) {
        guard layer.has(.masksToBounds) else { return drawShadowed(on: &picture, setting) }
        picture.clip(to: Coverage(boundsOf: layer, placement: setting.toPixels, in: picture.area)) {
            drawShadowed(on: &$0, setting.seen(through: layer.bounds))
        }
    }

    private func drawShadowed(on picture: inout Picture, _ setting: Setting) {
        guard let shadow = ReferenceShadow(of: layer) else { return drawFiltered(on: &picture, setting) }
        let sheet: Sheet = Sheet(for: layer, on: picture.area, setting)
        let shift: Point =
            sheet.setting.toPixels.apply(to: shadow.offset) - sheet.setting.toPixels.apply(to: Point.zero)
        let sigma: Double = shadow.sigma * sheet.scale
        let caster: Picture = sheet.picture(margin: Box.ceiling(shift.length + 4 * sigma) + 2) { caster, inner in
            guard let path = shadow.path else { return drawFiltered(on: &caster, inner) }
            caster.fill(Coverage(path, placement: inner.toPixels, in: caster.area)) { _ in Sample(color: .one) }
        }
        let silhouette: Picture = Picture(caster.area) { x, y in
            Sample(color: Color(repeating: caster[x, y].alpha), doubt: caster[x, y].doubt)
        }
        picture.draw(
            silhouette.blurred(sigma: sigma, keepsEdges: false),
            placement: Projection(translation: shift).then(sheet.placement), tint: setting.tint(shadow.color))
        guard shadow.path == nil else { return drawFiltered(on: &picture, setting) }
        picture.draw(caster, placement: sheet.placement, tint: setting.tint())
    }

    private func drawFiltered(on picture: inout Picture, _ setting: Setting) {
        guard !layer.details.filters.isEmpty, layer.values.kind != .backdrop else {
            return body.draw(on: &picture, setting)
        }
        guard !layer.effects.isEmpty else {
            // Even a filter that changes nothing keeps the sublayers from blending with what is outside.
            var group: Picture = Picture(clear: picture.area)
            body.draw(on: &group, setting)
            return picture.draw(group)
        }
        let sheet: Sheet = Sheet(for: layer, on: picture.area, setting)
        let reach: Int = layer.effects.map { $0.reach(scale: sheet.scale) }.reduce(1, +)
        var filtered: Picture = sheet.picture(margin: reach, body.draw)
        if layer.effects.contains(where: \.needsEdges) {
            let own: IntRect = sheet.setting.toPixels.apply(to: Footprint(of: layer).body).touchedPixels
            filtered = Picture(own.intersection(filtered.area)) { [filtered] x, y in filtered[x, y] }
        }
        for effect in layer.effects { filtered = filtered.applying(effect, scale: sheet.scale) }
        picture.draw(filtered, placement: sheet.placement, tint: setting.tint())
    }
}

extension FilterEffect {
    /// Whether it repeats the edges of the layer's body or fills in its clear parts, and so acts on that rectangle.
    fileprivate var needsEdges: Bool {
        switch self {
        case .blur(_, let keepsEdges): keepsEdges
        case .sharpen: true
        case .colorMatrix(let matrix): matrix[19] > 0
        }
    }
}
