/// A stretch of text with one style, one font and one direction.
final class TextItem {
    let style: TextStyle
    /// The style's font, or the fallback that has these characters.
    let font: CTFont
    /// The bidirectional embedding level: odd for right to left.
    let level: UInt8
    let isInRightToLeftParagraph: Bool

    init(style: TextStyle, font: CTFont, level: UInt8, isInRightToLeftParagraph: Bool) {
        self.style = style
        self.font = font
        self.level = level
        self.isInRightToLeftParagraph = isInRightToLeftParagraph
    }
}

struct ShapedGlyph {
    struct Marks: OptionSet {
        let rawValue: UInt8

        static var startsCluster: Marks { Marks(rawValue: 1) }
        static var mayStartLine: Marks { Marks(rawValue: 2) }
        static var mustStartLine: Marks { Marks(rawValue: 4) }
        static var startsParagraph: Marks { Marks(rawValue: 8) }
        static var space: Marks { Marks(rawValue: 16) }
        static var tab: Marks { Marks(rawValue: 32) }
        static var invisible: Marks { Marks(rawValue: 64) }
    }

    /// Core Text's default tab stops are this far apart.
    private static var tabInterval: Double { 28 }

    var id: CGGlyph
    var marks: Marks
    /// Where the glyph's cluster starts in the string, in UTF-16 code units.
    var index: Int
    var advance: Double
    var offset: Point
    let item: TextItem

    /// The advance when the glyph is `x` from the start of its line, which matters for a tab.
    func advance(at x: Double) -> Double {
        guard marks.contains(.tab) else { return advance }
        let chosen: Double = item.style.paragraph[.defaultTabInterval]
        let interval: Double = chosen > 0 ? chosen : Self.tabInterval
        return interval - x.truncatingRemainder(dividingBy: interval)
    }
}

/// A whole string as glyphs, in reading order. Shaping happens once, here; lines of any width are slices of it.
/// One that was made while the current `StopCondition` was met lacks its end, and must not be kept.
package struct ShapedText {
    let glyphs: [ShapedGlyph]
    /// In UTF-16 code units.
    let length: Int

    package init(_ text: NSAttributedString) {
        var styles: [Shaper.StyledRange] = []
        var poll: StopPoll = StopPoll(every: 64)
        text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, stop in
            if poll.shouldStop() { stop.pointee = true }
            styles.append(Shaper.StyledRange(end: NSMaxRange(range), style: TextStyle(attributes)))
        }
        self.init(text.string, styles: styles)
    }

    package init(_ text: StyledText) {
        let styles: [Shaper.StyledRange] = text.runs.map {
            Shaper.StyledRange(end: $0.range.upperBound, style: TextStyle($0.attributes))
        }
        self.init(text.string, styles: styles)
    }

    package init(_ string: String, attributes: [NSAttributedString.Key: Any]) {
        self.init(string, styles: [Shaper.StyledRange(end: .max, style: TextStyle(attributes))])
    }

    private init(_ string: String, styles: [Shaper.StyledRange]) {
        glyphs = Shaper.shape(string, styles: styles)
        length = string.utf16.count
    }

    /// The glyphs whose clusters start within `range` of the string.
    func glyphRange(for range: Range<Int>) -> Range<Int> {
        firstGlyph(from: range.lowerBound)..<firstGlyph(from: range.upperBound)
    }

    func stringRange(for glyphRange: Range<Int>) -> Range<Int> {
        func index(_ glyph: Int) -> Int { glyph < glyphs.count ? glyphs[glyph].index : length }
        return index(glyphRange.lowerBound)..<index(glyphRange.upperBound)
    }

    private func firstGlyph(from index: Int) -> Int {
        var low: Int = 0
        var high: Int = glyphs.count
        while low < high {
            let middle: Int = (low + high) / 2
            if glyphs[middle].index < index { low = middle + 1 } else { high = middle }
        }
        return low
    }

    /// Where a line that starts with the first of `range` ends. Spaces hang past `width`, a word that is too long
    /// is split, and a line always takes at least one cluster.
    func lineEnd(in range: Range<Int>, width: Double, breaksWords: Bool = false) -> Int {
        var x: Double = 0
        var wordEnd: Int? = nil
        var clusterEnd: Int? = nil
        for position in range {
            let marks: ShapedGlyph.Marks = glyphs[position].marks
            if position > range.lowerBound {
                if marks.contains(.mustStartLine) { return position }
                if marks.contains(.mayStartLine), !breaksWords { wordEnd = position }
                if marks.contains(.startsCluster) { clusterEnd = position }
            }
            x += glyphs[position].advance(at: x)
            // The slack lets text fit the very width that was measured for it.
            if x > width + 1e-6, !marks.contains(.space), let end = wordEnd ?? clusterEnd { return end }
        }
        return range.upperBound
    }
}
