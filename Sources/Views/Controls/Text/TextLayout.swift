/// The lines of some editable text, and where each caret lies among them. Offsets count UTF-16 units.
struct TextLayout {
    struct Line {
        let glyphs: CTLine
        /// Where its baseline starts, with y down.
        let origin: CGPoint
        let range: Range<Int>

        var top: CGFloat { origin.y - CGFloat(glyphs.ascent.rounded()) }
        var bottom: CGFloat { origin.y + CGFloat(glyphs.descent.rounded()) }

        func x(at offset: Int) -> CGFloat { origin.x + CTLineGetOffsetForStringIndex(glyphs, offset, nil) }
    }

    let lines: [Line]
    let size: CGSize
    private let length: Int

    /// - Parameter text: It must end in a character that stands for the place after the last real one.
    init(_ text: ShapedText, length: Int, width: CGFloat, options: TextBlock.Options) {
        let block: TextBlock = TextBlock(text, within: Point(width.native, .infinity), options: options)
        self.length = length
        size = CGSize(width: block.size.x.rounded(.up), height: block.size.y.rounded(.up))
        lines = block.lines.map { placed in
            let range: CFRange = CTLineGetStringRange(placed.line)
            return Line(
                glyphs: placed.line, origin: placed.origin.cgPoint,
                range: range.location..<range.location + range.length)
        }
    }

    func caret(at offset: Int) -> CGRect {
        guard let line = lines.last(where: { $0.range.lowerBound <= offset }) else {
            return CGRect(x: 0, y: 0, width: 2, height: 20)
        }
        return CGRect(x: line.x(at: offset).rounded(), y: line.top, width: 2, height: line.bottom - line.top)
    }

    func offset(nearest point: CGPoint) -> Int {
        guard let line = lines.first(where: { $0.bottom > point.y }) ?? lines.last else { return 0 }
        // The end of a line is the start of the next, so the nearest caret in this one is a place earlier.
        let last: Int = min(max(line.range.upperBound - 1, line.range.lowerBound), length)
        return max(min(CTLineGetStringIndexForPosition(line.glyphs, point.offset(from: line.origin)), last), 0)
    }

    /// One for each line. Text that changes direction within the range gets the box between its ends.
    func boxes(around range: Range<Int>) -> [CGRect] {
        lines.filter { $0.range.overlaps(range) }.map { line in
            let part: Range<Int> = range.clamped(to: line.range)
            let start: CGFloat = line.x(at: part.lowerBound)
            return CGRect(
                x: start, y: line.top, width: line.x(at: part.upperBound) - start, height: line.bottom - line.top
            ).standardized
        }
    }

    func draw(in area: CGRect, of context: CGContext) {
        context.textMatrix = CGAffineTransform(scaleX: 1, y: -1)
        for line in lines where line.bottom + 8 > area.minY && line.top - 8 < area.maxY {
            context.textPosition = line.origin
            CTLineDraw(line.glyphs, context)
        }
    }
}
