// Every call here leaves the current path empty, as in Core Graphics.
extension CGContext {
    /// Fills the current path, strokes it, or does both in that order.
    public func drawPath(using mode: CGPathDrawingMode) {
        defer { beginPath() }
        guard !isPathEmpty else { return }
        let box: Box = pixelPath.controlBox
        let visible: IntRect = visibleArea
        if let rule = mode.fillRule {
            if pixelPath.filledBox != nil {
                fill(pixels: box)
            } else {
                draw(
                    .fill(pixelPath, rule), within: box.outset(by: DrawCommand.tolerance).touchedPixels,
                    color: state.fillColor)
            }
        }
        guard mode.strokes else { return }
        let reach: IntRect = box.outset(by: state.pen.reach * state.transform.largestScale + 1).touchedPixels
        if reach.intersects(visible) {
            draw(.stroke(userPath, state.pen, state.transform), within: reach, color: state.strokeColor)
        }
    }

    /// Fills the current path.
    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }

    /// Strokes the current path.
    public func strokePath() { drawPath(using: .stroke) }

    /// Fills a rectangle.
    public func fill(_ rect: CGRect) {
        beginPath()
        if let box = pixelBox(of: rect) { return fill(pixels: box) }
        addRect(rect)
        fillPath()
    }

    /// Fills each rectangle.
    public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }

    /// Makes a rectangle transparent, whatever the colour, alpha, blend mode and shadow.
    public func clear(_ rect: CGRect) {
        saveGState()
        state.fillColor = .black
        state.blend = .clear
        state.shadow = nil
        fill(rect)
        restoreGState()
    }

    /// Strokes a rectangle.
    public func stroke(_ rect: CGRect) { drawShape(.stroke) { addRect(rect) } }

    /// Strokes a rectangle with a line of this width.
    public func stroke(_ rect: CGRect, width: CGFloat) {
        saveGState()
        setLineWidth(width)
        stroke(rect)
        restoreGState()
    }

    /// Fills the ellipse in a rectangle.
    public func fillEllipse(in rect: CGRect) { drawShape(.fill) { addEllipse(in: rect) } }

    /// Strokes the ellipse in a rectangle.
    public func strokeEllipse(in rect: CGRect) { drawShape(.stroke) { addEllipse(in: rect) } }

    /// Strokes a line between each pair of points.
    public func strokeLineSegments(between points: [CGPoint]) {
        drawShape(.stroke) {
            for index in stride(from: 1, to: points.count, by: 2) {
                addLines(between: [points[index - 1], points[index]])
            }
        }
    }

    private func drawShape(_ mode: CGPathDrawingMode, build: () -> Void) {
        beginPath()
        build()
        drawPath(using: mode)
    }

    private func fill(pixels box: Box) {
        let limit: Box = Box(visibleArea.outset(by: 1))
        draw(.box(box.intersection(limit)), within: box.touchedPixels, color: state.fillColor)
    }

    /// The rectangle in pixels, if it is a finite one there, with sides parallel to the axes.
    func pixelBox(of rect: CGRect) -> Box? {
        if rect.size.width > 1e300, rect.isInfinite { return Box(IntRect.empty).outset(by: Box.largestPixelCoordinate) }
        let first: Point = state.transform.apply(to: Point(rect.origin))
        let opposite: Point =
            first + state.transform.apply(toVector: Point(rect.size.width.native, rect.size.height.native))
        guard state.transform.keepsAxes, opposite.isFinite else { return nil }
        return Box(
            minX: min(first.x, opposite.x), minY: min(first.y, opposite.y), maxX: max(first.x, opposite.x),
            maxY: max(first.y, opposite.y))
    }
}
