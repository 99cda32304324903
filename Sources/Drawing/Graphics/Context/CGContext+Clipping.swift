extension CGContext {
    /// Intersects the clip with the current path, and empties the path. An empty path is ignored.
    public func clip(using rule: CGPathFillRule = .winding) {
        defer { beginPath() }
        guard !isPathEmpty else { return }
        if let box = pixelPath.filledBox { return clip(toPixels: box) }
        let outline: Outline = pixelPath.fillOutline(rule: rule, tolerance: DrawCommand.tolerance)
        clip(to: .outline(outline, rule), within: pixelPath.tightBox)
    }

    /// Intersects the clip with a rectangle, and empties the current path.
    public func clip(to rect: CGRect) {
        beginPath()
        if let box = rect.isNull ? .null : pixelBox(of: rect) { return clip(toPixels: box) }
        addRect(rect)
        clip()
    }

    /// Intersects the clip with the union of rectangles, and empties the current path.
    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects)
        if isPathEmpty { clip(toPixels: .null) } else { clip() }
    }

    /// Intersects the clip with an image placed in `rect`: with its alpha if it has one, else with its brightness.
    /// An image mask lets paint through where it is black.
    public func clip(to rect: CGRect, mask: CGImage) {
        guard let image = placedBitmap(mask, in: rect) else { return clip(toPixels: .null) }
        clip(
            to: .image(image, usesAlpha: mask.isMask || mask.layout.hasAlpha),
            within: image.placement.apply(to: image.box))
    }

    /// Removes every clip but the one that the context started with.
    public func resetClip() {
        state.clip = ClipRegion(extent)
        state.clipBox = Box(extent)
    }

    /// The rectangle in user space outside which nothing can be drawn; null if nothing can be drawn at all.
    public var boundingBoxOfClipPath: CGRect {
        guard !state.clipBox.isEmpty, let inverse = state.transform.inverse else { return .null }
        return inverse.apply(to: state.clipBox).cgRect
    }

    private func clip(toPixels box: Box) {
        let inside: Box = box.intersection(Box(state.clip.bounds))
        guard isAntialiased, !inside.isEmpty, inside.touchedPixels != inside.coveredPixels else {
            state.clipBox = state.clipBox.intersection(box)
            return state.clip.intersect(with: inside.nearestPixels)
        }
        var outline: Outline = Outline()
        outline.add(inside, projectedBy: Projection())
        clip(to: .outline(outline, .winding), within: box)
    }

    private func clip(to kind: ClipRegion.Shape.Kind, within box: Box) {
        state.clipBox = state.clipBox.intersection(box)
        state.clip.intersect(with: box.touchedPixels, shape: ClipRegion.Shape(kind, isAntialiased: isAntialiased))
    }
}
