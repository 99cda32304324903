/// A glyph at a place in text space.
package struct PlacedGlyph: Sendable {
    let id: CGGlyph
    let position: Point

    package init(id: CGGlyph, position: Point) {
        self.id = id
        self.position = position
    }

    /// Moved to the nearest whole pixel.
    fileprivate func snapped(under toPixels: CGAffineTransform) -> PlacedGlyph {
        let pixel: Point = toPixels.apply(to: position).rounded(.toNearestOrAwayFromZero)
        return PlacedGlyph(id: id, position: toPixels.inverse?.apply(to: pixel) ?? position)
    }
}

extension CGContext {
    /// A longer run is painted in batches, which bounds the memory of its outlines and lets it stop.
    private static var glyphsPerBatch: Int { 2048 }

    /// Paints glyphs in the current colours and text mode, and adds them to `clipPath` if that mode clips.
    func show(_ glyphs: [PlacedGlyph], font: CTFont, clipPath: inout PathData) {
        guard glyphs.count > Self.glyphsPerBatch else { return showBatch(glyphs, font: font, clipPath: &clipPath) }
        for start in stride(from: 0, to: glyphs.count, by: Self.glyphsPerBatch) where !StopCondition.isMet {
            showBatch(Array(glyphs[start...].prefix(Self.glyphsPerBatch)), font: font, clipPath: &clipPath)
        }
    }

    private func showBatch(_ glyphs: [PlacedGlyph], font: CTFont, clipPath: inout PathData) {
        guard let face = font.face else { return }
        let toPixels: CGAffineTransform = textMatrix.concatenating(state.transform)
        let glyphs: [PlacedGlyph] = placesGlyphsBetweenPixels ? glyphs : glyphs.map { $0.snapped(under: toPixels) }
        let mode: CGTextDrawingMode = state.textMode
        let fills: Bool = [.fill, .fillStroke, .fillClip, .fillStrokeClip].contains(mode)
        let strokes: Bool = [.stroke, .fillStroke, .strokeClip, .fillStrokeClip].contains(mode)
        let outlined: [PlacedGlyph] =
            face.hasColor && fills ? glyphs.filter { !showPicture(of: $0, font: font) } : glyphs

        let usesMasks: Bool =
            fills && isAntialiased && quantizesGlyphs
            && font.size * font.matrix.concatenating(toPixels).largestScale <= GlyphCache.largestSize
        if usesMasks {
            fill(GlyphCache.shared.stamps(for: outlined, font: font, toPixels: toPixels, visible: visibleArea))
        }
        guard !(usesMasks && mode == .fill), mode != .invisible else { return }

        var path: PathData = PathData()
        for glyph in outlined { path.append(face.outline(of: glyph.id), transform: placement(of: glyph, font: font)) }
        if mode.clips { clipPath.append(path) }
        if fills, !usesMasks { draw(path, using: .fill) }
        if strokes { draw(path, using: .stroke) }
    }

    /// Runs `body`, then clips to the glyphs that it showed if the text mode says so.
    func showingText(_ body: (_ clipPath: inout PathData) -> Void) {
        var clipPath: PathData = PathData()
        body(&clipPath)
        guard state.textMode.clips else { return }
        keepingCurrentPath {
            addPath(CGPath(clipPath))
            if isPathEmpty { clip(to: .null) } else { clip() }
        }
    }

    func draw(_ path: PathData, using mode: CGPathDrawingMode) {
        keepingCurrentPath {
            addPath(CGPath(path))
            drawPath(using: mode)
        }
    }

    /// From ems to user space.
    private func placement(of glyph: PlacedGlyph, font: CTFont) -> CGAffineTransform {
        font.glyphTransform.concatenating(textMatrix.translatedBy(x: glyph.position.x, y: glyph.position.y))
    }

    /// Whether the glyph has colours of its own, of which only the fill's alpha changes anything.
    private func showPicture(of glyph: PlacedGlyph, font: CTFont) -> Bool {
        if StopCondition.isMet { return true }
        guard let picture = font.face?.picture(of: glyph.id) else { return false }
        saveGState()
        state.transform = placement(of: glyph, font: font).concatenating(state.transform)
        interpolationQuality = .default
        state.opacity = UInt8(Double(state.opacity) * state.fillColor.alpha.native + 0.5)
        draw(picture.image, in: picture.box.cgRect)
        restoreGState()
        return true
    }
}

extension CGTextDrawingMode {
    var clips: Bool { rawValue >= Self.fillClip.rawValue }
}
