// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Glyphs of one font, style and direction within a line, from left to right.
public final class CTRun {
    let glyphs: [ShapedGlyph]
    let item: TextItem
    /// From the line's origin.
    let positions: [Point]
    let span: (left: Double, right: Double)
    let stringRange: Range<Int>

    init(glyphs: [ShapedGlyph], item: TextItem, left: Double, stringRange: Range<Int>) {
        var x: Double = left
        positions = glyphs.map { glyph in
            defer { x += glyph.advance }
            return Point(x, 0) + glyph.offset
        }
        self.glyphs = glyphs
        self.item = item
        span = (left, x)
        self.stringRange = stringRange
    }

    var isRightToLeft: Bool { !item.level.isMultiple(of: 2) }
    var ascent: Double { item.font.metric(\.ascent) + max(item.style.baselineOffset, 0) }
    var descent: Double { item.font.metric(\.descent) - min(item.style.baselineOffset, 0) }
    var leading: Double { item.font.metric(\.leading) }

    var inkBox: Box {
        zip(glyphs, positions).reduce(Box.null) { box, placed in
            placed.0.marks.contains(.invisible)
                ? box : box.union(item.font.inkBox(of: placed.0.id).offset(by: placed.1))
        }
    }

    fileprivate func copy<Value>(_ range: CFRange, into buffer: UnsafeMutablePointer<Value>, _ value: (Int) -> Value) {
        for (slot, index) in range.resolved(in: glyphs.count).enumerated() { buffer[slot] = value(index) }
    }
}

/// Facts about a run.
public struct CTRunStatus: OptionSet, Sendable {
    /// The facts' bits.
    public let rawValue: UInt32

    /// Wraps the facts' bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The run reads from right to left.
    public static let rightToLeft: CTRunStatus = CTRunStatus(rawValue: 1)
}

/// The number of glyphs.
public func CTRunGetGlyphCount(_ run: CTRun) -> CFIndex { run.glyphs.count }
/// The run's direction.
public func CTRunGetStatus(_ run: CTRun) -> CTRunStatus { run.isRightToLeft ? .rightToLeft : [] }
/// The part of the string that the run shows.
public func CTRunGetStringRange(_ run: CTRun) -> CFRange { CFRange(run.stringRange) }

/// The run's attributes under string keys, with the font that it really uses.
public func CTRunGetAttributes(_ run: CTRun) -> CFDictionary {
    var attributes: CFDictionary = Dictionary(
        uniqueKeysWithValues: run.item.style.attributes.map { ($0.key.rawValue, $0.value) })
    attributes[kCTFontAttributeName] = run.item.font
    return attributes
}

/// Copies out glyphs.
public func CTRunGetGlyphs(_ run: CTRun, _ range: CFRange, _ buffer: UnsafeMutablePointer<CGGlyph>) {
    run.copy(range, into: buffer) { run.glyphs[$0].id }
}

/// Copies out the glyphs' places, from the line's origin.
public func CTRunGetPositions(_ run: CTRun, _ range: CFRange, _ buffer: UnsafeMutablePointer<CGPoint>) {
    run.copy(range, into: buffer) { run.positions[$0].cgPoint }
}

/// Copies out the glyphs' advances.
public func CTRunGetAdvances(_ run: CTRun, _ range: CFRange, _ buffer: UnsafeMutablePointer<CGSize>) {
    run.copy(range, into: buffer) { CGSize(width: run.glyphs[$0].advance, height: 0) }
}

/// Copies out where in the string each glyph comes from.
public func CTRunGetStringIndices(_ run: CTRun, _ range: CFRange, _ buffer: UnsafeMutablePointer<CFIndex>) {
    run.copy(range, into: buffer) { run.glyphs[$0].index }
}

/// Stores the run's vertical metrics, and returns the width of the glyphs in `range`.
@discardableResult
public func CTRunGetTypographicBounds(
    _ run: CTRun, _ range: CFRange, _ ascent: UnsafeMutablePointer<CGFloat>?, _ descent: UnsafeMutablePointer<CGFloat>?,
    _ leading: UnsafeMutablePointer<CGFloat>?
) -> Double {
    ascent?.pointee = CGFloat(run.ascent)
    descent?.pointee = CGFloat(run.descent)
    leading?.pointee = CGFloat(run.leading)
    return run.glyphs[range.resolved(in: run.glyphs.count)].reduce(0) { $0 + $1.advance }
}
