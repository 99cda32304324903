// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Draws glyphs in the context's colours, at positions in text space.
public func CTFontDrawGlyphs(
    _ font: CTFont, _ glyphs: UnsafePointer<CGGlyph>, _ positions: UnsafePointer<CGPoint>, _ count: Int,
    _ context: CGContext
) {
    let placed: [PlacedGlyph] = (0..<max(count, 0)).map { PlacedGlyph(id: glyphs[$0], position: Point(positions[$0])) }
    context.showingText { context.show(placed, font: font, clipPath: &$0) }
}

/// Draws some of a run's glyphs, taking the text position as the origin of its line.
public func CTRunDraw(_ run: CTRun, _ context: CGContext, _ range: CFRange) {
    context.showingText { run.draw(range.resolved(in: run.glyphs.count), in: context, clipPath: &$0) }
}

/// Draws a line at the text position, and moves that to the line's end.
public func CTLineDraw(_ line: CTLine, _ context: CGContext) {
    context.showingText { line.draw(in: context, clipPath: &$0) }
    context.textMatrix = context.textMatrix.translatedBy(x: line.width, y: 0)
}

/// Draws a frame's lines, upright where y points up.
public func CTFrameDraw(_ frame: CTFrame, _ context: CGContext) {
    frame.block.draw(in: context, topLeft: Point(frame.box.minX, frame.box.maxY))
}

/// The rectangle around the ink of a line, were it drawn at the text position; null if it has none.
public func CTLineGetImageBounds(_ line: CTLine, _ context: CGContext?) -> CGRect {
    let ink: Box = line.inkBox
    return ink.isEmpty ? .null : ink.cgRect.applying(context?.textMatrix ?? .identity)
}

extension TextBlock {
    /// Draws the lines downwards from `topLeft`, in a user space with y up. Lines that start on whole pixels look the
    /// same, and use the same cached glyphs, wherever alignment puts them.
    package func draw(in context: CGContext, topLeft: Point, snapsToPixels: Bool = false) {
        context.showingText { clipPath in
            var poll: StopPoll = StopPoll(every: 256)
            for placed in lines {
                if poll.shouldStop(after: placed.line.glyphs.count) { return }
                var origin: Point = topLeft + placed.origin * Point(1, -1)
                if snapsToPixels, let inverse = context.state.transform.inverse {
                    origin = inverse.apply(
                        to: context.state.transform.apply(to: origin).rounded(.toNearestOrAwayFromZero))
                }
                context.textPosition = origin.cgPoint
                placed.line.draw(in: context, clipPath: &clipPath)
            }
        }
    }
}

extension CTLine {
    fileprivate func draw(in context: CGContext, clipPath: inout PathData) {
        var poll: StopPoll = StopPoll(every: 256)
        for run in runs where !poll.shouldStop() {
            guard let color = run.item.style.backgroundColor else { continue }
            run.fillBand(from: -descent, to: ascent, over: run.glyphs.indices, color: color, in: context)
        }
        for run in runs where !poll.shouldStop() { run.draw(run.glyphs.indices, in: context, clipPath: &clipPath) }
    }
}

extension CTRun {
    fileprivate func draw(_ range: Range<Int>, in context: CGContext, clipPath: inout PathData) {
        let style: TextStyle = item.style
        let font: CTFont = item.font
        let color: CGColor = style.color ?? context.state.fillColor
        var placed: [PlacedGlyph] = []
        placed.reserveCapacity(range.count)
        for index in range where !glyphs[index].marks.contains(.invisible) {
            placed.append(PlacedGlyph(id: glyphs[index].id, position: positions[index]))
        }
        context.saveGState()
        context.state.fillColor = color
        if style.strokeWidth != 0, !context.state.textMode.clips {
            context.state.textMode = style.strokeWidth > 0 ? .stroke : .fillStroke
            context.state.strokeColor = style.strokeColor ?? color
            context.state.pen = StrokeStyle(width: abs(style.strokeWidth), join: context.state.pen.join)
        }
        context.show(placed, font: font, clipPath: &clipPath)
        context.restoreGState()

        guard !style.underline.isEmpty || style.isStruckThrough else { return }
        // The style's own font keeps the rule level under fallback fonts.
        let thickness: Double = style.font.metric(\.underlineThickness)
        func rule(at top: Double, weight: Double = 1, color: CGColor) {
            let y: Double = top + style.baselineOffset
            fillBand(from: y - thickness * weight, to: y, over: range, color: color, in: context)
        }
        let top: Double = style.font.metric(\.underlinePosition)
        if !style.underline.isEmpty {
            rule(at: top, weight: style.underline == .thick ? 2 : 1, color: style.underlineColor ?? color)
        }
        if style.underline == .double { rule(at: top - 2 * thickness, color: style.underlineColor ?? color) }
        if style.isStruckThrough { rule(at: (style.font.metric(\.xHeight) + thickness) / 2, color: color) }
    }

    /// Fills between two heights in text space, along some of the glyphs.
    fileprivate func fillBand(
        from bottom: Double, to top: Double, over range: Range<Int>, color: CGColor, in context: CGContext
    ) {
        let left: Double = glyphs[..<range.lowerBound].reduce(span.left) { $0 + $1.advance }
        let right: Double = glyphs[range].reduce(left) { $0 + $1.advance }
        var band: PathData = PathData()
        band.addRect(Box(minX: left, minY: bottom, maxX: right, maxY: top).cgRect, transform: context.textMatrix)
        context.saveGState()
        context.state.fillColor = color
        context.draw(band, using: .fill)
        context.restoreGState()
    }
}
