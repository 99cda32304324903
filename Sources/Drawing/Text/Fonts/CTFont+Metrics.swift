// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The direction of text that glyphs are measured for. The choice has no effect here: text is horizontal.
public enum CTFontOrientation: UInt32, Sendable {
    case `default`, horizontal
}

/// The size in points.
public func CTFontGetSize(_ font: CTFont) -> CGFloat { CGFloat(font.size) }
/// The transform that is applied to the glyphs, besides the size.
public func CTFontGetMatrix(_ font: CTFont) -> CGAffineTransform { font.matrix }
/// How far a line reaches above its baseline.
public func CTFontGetAscent(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.ascent)) }
/// How far a line reaches below its baseline, as a positive number.
public func CTFontGetDescent(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.descent)) }
/// The gap between lines.
public func CTFontGetLeading(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.leading)) }
/// The height of a capital letter.
public func CTFontGetCapHeight(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.capHeight)) }
/// The height of a lower-case x.
public func CTFontGetXHeight(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.xHeight)) }
/// How far above the baseline an underline goes, which is usually negative.
public func CTFontGetUnderlinePosition(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.underlinePosition)) }
/// The thickness of an underline.
public func CTFontGetUnderlineThickness(_ font: CTFont) -> CGFloat { CGFloat(font.metric(\.underlineThickness)) }
/// The size of the font's design grid.
public func CTFontGetUnitsPerEm(_ font: CTFont) -> UInt32 { UInt32(font.face?.unitsPerEm ?? 0) }
/// The number of glyphs.
public func CTFontGetGlyphCount(_ font: CTFont) -> CFIndex { font.face?.glyphCount ?? 0 }
/// The PostScript name of the font that was found, which may be a stand-in.
public func CTFontCopyPostScriptName(_ font: CTFont) -> CFString { font.face?.postScriptName ?? "" }
/// The family of the font that was found.
public func CTFontCopyFamilyName(_ font: CTFont) -> CFString { font.face?.request.families.first ?? "" }
/// The full name of the font that was found.
public func CTFontCopyFullName(_ font: CTFont) -> CFString { font.face?.fullName ?? "" }

/// Looks up glyphs without shaping, and says whether the font has them all. A missing one is zero, as is the entry
/// for the second half of a surrogate pair.
@discardableResult
public func CTFontGetGlyphsForCharacters(
    _ font: CTFont, _ characters: UnsafePointer<UniChar>, _ glyphs: UnsafeMutablePointer<CGGlyph>, _ count: CFIndex
) -> Bool {
    var index: Int = 0
    var hasAll: Bool = true
    for scalar in String(decoding: UnsafeBufferPointer(start: characters, count: max(count, 0)), as: UTF16.self)
        .unicodeScalars
    {
        let glyph: CGGlyph? = font.face?.glyph(for: scalar)
        glyphs[index] = glyph ?? 0
        hasAll = hasAll && glyph != nil
        if UTF16.width(scalar) == 2 { glyphs[index + 1] = 0 }
        index += UTF16.width(scalar)
    }
    return hasAll
}

/// Stores each glyph's advance, and returns their sum.
@discardableResult
public func CTFontGetAdvancesForGlyphs(
    _ font: CTFont, _ orientation: CTFontOrientation, _ glyphs: UnsafePointer<CGGlyph>,
    _ advances: UnsafeMutablePointer<CGSize>?, _ count: CFIndex
) -> Double {
    (0..<max(count, 0)).reduce(0) { sum, index in
        let advance: CGSize = CGSize(width: font.face?.advance(of: glyphs[index]) ?? 0, height: 0).applying(
            font.glyphTransform)
        advances?[index] = advance
        return sum + advance.width.native
    }
}

/// Stores the rectangle around each glyph's ink, and returns the one around them all.
@discardableResult
public func CTFontGetBoundingRectsForGlyphs(
    _ font: CTFont, _ orientation: CTFontOrientation, _ glyphs: UnsafePointer<CGGlyph>,
    _ rects: UnsafeMutablePointer<CGRect>?, _ count: CFIndex
) -> CGRect {
    var all: Box = .null
    for index in 0..<max(count, 0) {
        let box: Box = font.inkBox(of: glyphs[index])
        rects?[index] = box.isEmpty ? .zero : box.cgRect
        all = all.union(box)
    }
    return all.isEmpty ? .zero : all.cgRect
}

/// The glyph's outline with y up, or nil if it has none, like a space or a bitmap emoji.
public func CTFontCreatePathForGlyph(_ font: CTFont, _ glyph: CGGlyph, _ matrix: UnsafePointer<CGAffineTransform>?)
    -> CGPath?
{
    guard let outline = font.face?.outline(of: glyph), !outline.isEmpty else { return nil }
    return CGPath(outline.applying(font.glyphTransform.concatenating(matrix?.pointee ?? .identity)))
}

extension CTFont {
    /// In text space; null if the glyph has no ink.
    func inkBox(of glyph: CGGlyph) -> Box {
        guard let box = face?.bounds(of: glyph), !box.isEmpty else { return .null }
        return glyphTransform.apply(to: box)
    }
}
