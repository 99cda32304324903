/// Lines stacked in a rectangle. Making one from shaped text shapes nothing.
package struct TextBlock {
    package struct PlacedLine {
        package let line: CTLine
        /// The line's origin, from the rectangle's top left with y down.
        package let origin: Point
    }

    /// What a text layer decides for all of its paragraphs.
    package struct Options {
        package var alignment: CTTextAlignment?
        package var wraps: Bool?
        package var truncation: CTLineTruncationType?
        /// Whether a line that only partly fits the height is kept.
        package var keepsPartialLine: Bool = false
        package var lineLimit: Int = .max

        package init() {}
    }

    package private(set) var lines: [PlacedLine] = []
    /// The width of the widest line and the height of them all.
    package private(set) var size: Point = .zero
    private(set) var stringRange: Range<Int> = 0..<0

    package init(_ text: ShapedText, range: CFRange = CFRange(), within limit: Point, options: Options = Options()) {
        let all: Range<Int> = text.glyphRange(for: range.resolved(in: text.length))
        var start: Int = all.lowerBound
        var top: Double = 0
        var style: ParagraphStyle = ParagraphStyle()
        var poll: StopPoll = StopPoll(every: 4096)
        while start < all.upperBound, lines.count < options.lineLimit {
            let startsParagraph: Bool = lines.isEmpty || text.glyphs[start].marks.contains(.startsParagraph)
            if startsParagraph {
                let above: Double = style[.paragraphSpacing]
                style = text.glyphs[start].item.style.paragraph
                if !lines.isEmpty { top += above + style[.paragraphSpacingBefore] }
            }
            let indent: Double = style[startsParagraph ? .firstLineHeadIndent : .headIndent]
            let room: Double = (style[.tailIndent] > 0 ? style[.tailIndent] : limit.x + style[.tailIndent]) - indent
            let wraps: Bool = options.wraps ?? [.byWordWrapping, .byCharWrapping].contains(style.lineBreakMode)
            var end: Int = text.lineEnd(
                in: start..<all.upperBound, width: wraps ? room : .infinity,
                breaksWords: style.lineBreakMode == .byCharWrapping)
            if poll.shouldStop(after: end - start) { break }
            var line: CTLine = CTLine(text, glyphs: start..<end)

            let (ascent, height): (Double, Double) = Self.extent(of: line, style: style)
            let fits: Bool = top + height <= limit.y + 1e-6
            guard fits || (options.keepsPartialLine && top < limit.y) else { break }
            let gap: Double = line.leading.rounded() + style[.lineSpacingAdjustment]
            let endsParagraph: Bool = end == all.upperBound || text.glyphs[end].marks.contains(.mustStartLine)
            let alignment: CTTextAlignment = options.alignment ?? style.alignment
            let isLast: Bool = top + gap + 2 * height > limit.y + 1e-6 || lines.count + 1 == options.lineLimit

            if style.lineBreakMode == .byClipping, options.truncation == nil, wraps, isLast {
                end = text.lineEnd(in: start..<all.upperBound, width: room, breaksWords: true)
                line = CTLine(text, glyphs: start..<end)
            } else if let place = options.truncation ?? style.lineBreakMode.truncation {
                let token: CTLine = Self.ellipsis(like: text.glyphs[end - 1].item)
                if options.truncation != nil, end < all.upperBound, isLast {
                    // There is no room for another line, so this one stands for all the rest.
                    let rest: Int =
                        place == .end
                        ? text.lineEnd(in: start..<all.upperBound, width: room, breaksWords: true) : all.upperBound
                    line = CTLine(text, glyphs: start..<rest).cut(to: room, at: place, token: token) ?? line
                    end = all.upperBound
                } else {
                    line = line.truncated(to: room, at: place, token: token) ?? line
                }
            }
            if alignment == .justified, !endsParagraph, end < all.upperBound { line = line.justified(to: room) }

            let flush: Double =
                alignment == .center ? 0.5 : alignment == .right || (alignment != .left && line.isRightToLeft) ? 1 : 0
            let margin: Double = line.isRightToLeft && limit.x.isFinite ? limit.x - room - indent : indent
            lines.append(
                PlacedLine(line: line, origin: Point(margin + line.penOffset(flush: flush, in: room), top + ascent)))
            size = Point(max(size.x, indent + line.width - line.trailingSpace), top + height)
            start = end
            top = top + height + gap
        }
        stringRange = text.stringRange(for: all.lowerBound..<start)
    }

    /// Core Text puts baselines on whole points. Extra height goes above the line.
    private static func extent(of line: CTLine, style: ParagraphStyle) -> (ascent: Double, height: Double) {
        let descent: Double = line.descent.rounded()
        var height: Double = line.ascent.rounded() + descent
        if style[.lineHeightMultiple] > 0 { height *= style[.lineHeightMultiple] }
        height = max(height, style[.minimumLineHeight])
        if style[.maximumLineHeight] > 0 { height = min(height, style[.maximumLineHeight]) }
        return (height - descent, height)
    }

    /// One glyph needs no shaping. A font without an ellipsis lends three full stops.
    private static func ellipsis(like neighbour: TextItem) -> CTLine {
        let font: CTFont = neighbour.style.font
        let item: TextItem = TextItem(style: neighbour.style, font: font, level: 0, isInRightToLeftParagraph: false)
        let ids: [CGGlyph?] =
            font.face?.glyph(for: "…").map { [$0] } ?? Array(repeating: font.face?.glyph(for: "."), count: 3)
        let glyphs: [ShapedGlyph] = ids.compactMap { $0 }.map { id in
            let advance: Double = (font.face?.advance(of: id) ?? 0) * font.glyphTransform.a.native
            return ShapedGlyph(id: id, marks: .startsCluster, index: 0, advance: advance, offset: .zero, item: item)
        }
        return CTLine(glyphs: glyphs, stringRange: 0..<1)
    }
}

extension CTLineBreakMode {
    package var truncation: CTLineTruncationType? {
        switch self {
        case .byTruncatingHead: .start
        case .byTruncatingTail: .end
        case .byTruncatingMiddle: .middle
        case .byWordWrapping, .byCharWrapping, .byClipping: nil
        }
    }
}
