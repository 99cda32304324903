/// Which part of a line gives way to an ellipsis.
public enum CTLineTruncationType: UInt32, Sendable {
    case start, end, middle
}

/// One line of shaped text, with its origin on the baseline at its left end.
public final class CTLine {
    /// In reading order, with tabs at their final widths.
    let glyphs: [ShapedGlyph]
    let stringRange: Range<Int>
    /// From left to right.
    let runs: [CTRun]
    package let ascent: Double
    package let descent: Double
    let leading: Double
    /// The glyphs up to the spaces that end the line.
    private let contentCount: Int

    init(glyphs source: some Sequence<ShapedGlyph>, stringRange: Range<Int>) {
        var x: Double = 0
        glyphs = source.map { original in
            var glyph: ShapedGlyph = original
            glyph.advance = original.advance(at: x)
            glyph.marks.remove(.tab)
            x += glyph.advance
            return glyph
        }
        self.stringRange = stringRange
        contentCount = glyphs.lastIndex { !$0.marks.contains(.space) }.map { $0 + 1 } ?? 0
        runs = Self.makeRuns(glyphs, contentCount: contentCount, stringEnd: stringRange.upperBound)
        ascent = runs.reduce(0) { max($0, $1.ascent) }
        descent = runs.reduce(0) { max($0, $1.descent) }
        leading = runs.reduce(0) { max($0, $1.leading) }
    }

    convenience init(_ text: ShapedText, glyphs range: Range<Int>) {
        self.init(glyphs: text.glyphs[range], stringRange: text.stringRange(for: range))
    }

    var width: Double { runs.last?.span.right ?? 0 }
    var trailingSpace: Double { glyphs[contentCount...].reduce(0) { $0 + $1.advance } }
    var isRightToLeft: Bool { glyphs.first?.item.isInRightToLeftParagraph ?? false }
    var inkBox: Box { runs.reduce(Box.null) { $0.union($1.inkBox) } }

    /// Where the origin goes for the line to sit `flush` of the way across `room`, not counting its trailing spaces.
    func penOffset(flush: Double, in room: Double) -> Double {
        (flush > 0 ? (room - width + trailingSpace) * min(flush, 1) : 0) - (isRightToLeft ? trailingSpace : 0)
    }

    /// Nil if even the token does not fit.
    func truncated(to room: Double, at place: CTLineTruncationType, token: CTLine?) -> CTLine? {
        width - trailingSpace <= room + 1e-6 ? self : cut(to: room, at: place, token: token)
    }

    /// Puts the token in, even if the line would fit without it.
    func cut(to room: Double, at place: CTLineTruncationType, token: CTLine?) -> CTLine? {
        var spare: Double = room - (token?.width ?? 0)
        guard spare >= 0, let first = glyphs.first else { return nil }
        var head: Int = 0
        var tail: Int = contentCount
        var x: Double = 0
        let headRoom: Double = place == .start ? -1 : place == .end ? spare : spare / 2
        for index in 0...contentCount where x <= headRoom {
            if index == contentCount || glyphs[index].marks.contains(.startsCluster) { head = index }
            if index < contentCount { x += glyphs[index].advance }
        }
        while head > 0, glyphs[head - 1].marks.contains(.space) { head -= 1 }
        spare -= glyphs[..<head].reduce(0) { $0 + $1.advance }
        for index in (head..<contentCount).reversed() where place != .end {
            spare -= glyphs[index].advance
            if spare >= 0, glyphs[index].marks.contains(.startsCluster) { tail = index }
        }
        // The token takes the paragraph's direction, and stands for the first character that it hides.
        let index: Int = head < glyphs.count ? glyphs[head].index : stringRange.upperBound
        let inserted: [ShapedGlyph] = (token?.runs ?? []).flatMap { run in
            let item: TextItem = TextItem(
                style: run.item.style, font: run.item.font, level: isRightToLeft ? 1 : 0,
                isInRightToLeftParagraph: first.item.isInRightToLeftParagraph)
            return run.glyphs.map {
                ShapedGlyph(
                    id: $0.id, marks: $0.marks, index: index, advance: $0.advance, offset: $0.offset, item: item)
            }
        }
        let kept: [ShapedGlyph] =
            glyphs[..<head] + (isRightToLeft ? inserted.reversed() : inserted) + glyphs[tail..<contentCount]
        return CTLine(glyphs: kept, stringRange: stringRange)
    }

    /// Widens the spaces, or if there are none the gaps where a line could break, by `amount` of what `room` needs.
    func justified(to room: Double, amount: Double = 1) -> CTLine {
        let extra: Double = (room - width + trailingSpace) * min(amount, 1)
        var gaps: [Int] = (0..<contentCount).filter { glyphs[$0].marks.contains(.space) }
        if gaps.isEmpty {
            gaps = (0..<max(contentCount - 1, 0)).filter { glyphs[$0 + 1].marks.contains(.mayStartLine) }
        }
        guard extra > 0, extra.isFinite, !gaps.isEmpty else { return self }
        var widened: [ShapedGlyph] = glyphs
        for index in gaps { widened[index].advance += extra / Double(gaps.count) }
        return CTLine(glyphs: widened, stringRange: stringRange)
    }

    /// Orders the items from left to right, by rules L1 and L2 of Unicode's bidirectional algorithm.
    private static func makeRuns(_ glyphs: [ShapedGlyph], contentCount: Int, stringEnd: Int) -> [CTRun] {
        var pieces: [(range: Range<Int>, level: UInt8)] = []
        var start: Int = 0
        while start < glyphs.count {
            let item: TextItem = glyphs[start].item
            let baseLevel: UInt8 = item.isInRightToLeftParagraph ? 1 : 0
            let limit: Int = start < contentCount && item.level != baseLevel ? contentCount : glyphs.count
            let end: Int = glyphs[start..<limit].firstIndex { $0.item !== item } ?? limit
            pieces.append((start..<end, start < contentCount ? item.level : baseLevel))
            start = end
        }
        for level in stride(from: pieces.map(\.level).max() ?? 0, to: 0, by: -1) {
            for stretch in pieces.indices.split(whereSeparator: { pieces[$0].level < level }) {
                pieces[stretch].reverse()
            }
        }
        var x: Double = 0
        return pieces.map { range, level in
            let first: ShapedGlyph = glyphs[range.lowerBound]
            let end: Int = range.upperBound < glyphs.count ? glyphs[range.upperBound].index : stringEnd
            let ordered: [ShapedGlyph] = level.isMultiple(of: 2) ? Array(glyphs[range]) : glyphs[range].reversed()
            let run: CTRun = CTRun(
                glyphs: ordered, item: first.item, left: x, stringRange: first.index..<max(end, first.index))
            x = run.span.right
            return run
        }
    }
}
