// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Chooses what `CTLineGetBoundsWithOptions` measures.
public struct CTLineBoundsOptions: OptionSet, Sendable {
    /// The options' bits.
    public let rawValue: UInt

    /// Wraps the options' bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Leaves out the gap below the line.
    public static let excludeTypographicLeading: CTLineBoundsOptions = CTLineBoundsOptions(rawValue: 1)
    /// Measures the glyphs' ink.
    public static let useGlyphPathBounds: CTLineBoundsOptions = CTLineBoundsOptions(rawValue: 1 << 3)
}

/// Sets the whole string on one line.
public func CTLineCreateWithAttributedString(_ string: CFAttributedString) -> CTLine {
    let text: ShapedText = ShapedText(string)
    return CTLine(text, glyphs: text.glyphs.indices)
}

/// The line shortened to `width`, with `token` in place of what was removed; nil if the token alone is too wide.
public func CTLineCreateTruncatedLine(_ line: CTLine, _ width: Double, _ type: CTLineTruncationType, _ token: CTLine?)
    -> CTLine?
{
    line.truncated(to: width, at: type, token: token)
}

/// The line spread out towards `width`: fully if `factor` is 1.
public func CTLineCreateJustifiedLine(_ line: CTLine, _ factor: CGFloat, _ width: Double) -> CTLine? {
    line.justified(to: width, amount: factor.native)
}

/// The number of glyphs.
public func CTLineGetGlyphCount(_ line: CTLine) -> CFIndex { line.glyphs.count }
/// The line's `CTRun`s, from left to right.
public func CTLineGetGlyphRuns(_ line: CTLine) -> CFArray { line.runs }
/// The part of the string that the line shows.
public func CTLineGetStringRange(_ line: CTLine) -> CFRange { CFRange(line.stringRange) }
/// The width of the spaces that end the line.
public func CTLineGetTrailingWhitespaceWidth(_ line: CTLine) -> Double { line.trailingSpace }

/// Where to start the line within `width`: a factor of 0 aligns it left, 0.5 centres it, and 1 aligns it right.
public func CTLineGetPenOffsetForFlush(_ line: CTLine, _ factor: CGFloat, _ width: Double) -> Double {
    line.penOffset(flush: factor.native, in: width)
}

/// Stores the line's vertical metrics, and returns its width.
@discardableResult
public func CTLineGetTypographicBounds(
    _ line: CTLine, _ ascent: UnsafeMutablePointer<CGFloat>?, _ descent: UnsafeMutablePointer<CGFloat>?,
    _ leading: UnsafeMutablePointer<CGFloat>?
) -> Double {
    ascent?.pointee = CGFloat(line.ascent)
    descent?.pointee = CGFloat(line.descent)
    leading?.pointee = CGFloat(line.leading)
    return line.width
}

/// The line's rectangle, from its origin with y up.
public func CTLineGetBoundsWithOptions(_ line: CTLine, _ options: CTLineBoundsOptions) -> CGRect {
    if options.contains(.useGlyphPathBounds) {
        let ink: Box = line.inkBox
        return ink.isEmpty ? .zero : ink.cgRect
    }
    let depth: Double = line.descent + (options.contains(.excludeTypographicLeading) ? 0 : line.leading)
    return Box(minX: 0, minY: -depth, maxX: line.width, maxY: line.ascent).cgRect
}

/// How far from the line's origin a caret before the character at `index` goes. `secondaryOffset` receives the
/// same, even where the direction changes.
@discardableResult
public func CTLineGetOffsetForStringIndex(
    _ line: CTLine, _ index: CFIndex, _ secondaryOffset: UnsafeMutablePointer<CGFloat>?
) -> CGFloat {
    let earlier: [CTLine.Caret] = line.carets.filter { $0.index <= max(index, line.stringRange.lowerBound) }
    let offset: CGFloat = CGFloat(earlier.max { $0.index < $1.index }?.x ?? 0)
    secondaryOffset?.pointee = offset
    return offset
}

/// The index of the caret nearest to `position`, or -1 for an empty line.
public func CTLineGetStringIndexForPosition(_ line: CTLine, _ position: CGPoint) -> CFIndex {
    line.carets.min { abs($0.x - position.x.native) < abs($1.x - position.x.native) }?.index ?? -1
}

extension CTLine {
    fileprivate typealias Caret = (index: Int, x: Double)

    /// The leading edge of each cluster, and the end of the text.
    fileprivate var carets: [Caret] {
        var carets: [Caret] = []
        for run in runs {
            var x: Double = run.span.left
            for glyph in run.glyphs {
                if glyph.marks.contains(.startsCluster) {
                    carets.append((glyph.index, run.isRightToLeft ? x + glyph.advance : x))
                }
                x += glyph.advance
            }
            if run.stringRange.upperBound == stringRange.upperBound {
                carets.append((stringRange.upperBound, run.isRightToLeft ? run.span.left : run.span.right))
            }
        }
        return carets
    }
}
