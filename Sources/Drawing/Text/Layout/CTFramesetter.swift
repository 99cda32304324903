// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Shaped text, from which lines can be cut.
public final class CTTypesetter {
    let text: ShapedText

    init(_ string: NSAttributedString) { text = ShapedText(string) }

    fileprivate func lineLength(from index: Int, width: Double, breaksWords: Bool) -> Int {
        let rest: Range<Int> = text.glyphRange(for: CFRange(location: index).resolved(in: text.length))
        let end: Int = text.lineEnd(in: rest, width: width, breaksWords: breaksWords)
        return text.stringRange(for: rest.lowerBound..<end).upperBound - min(max(index, 0), text.length)
    }
}

/// Shaped text, from which frames can be filled.
public final class CTFramesetter {
    let typesetter: CTTypesetter

    init(_ typesetter: CTTypesetter) { self.typesetter = typesetter }
}

/// Lines that fill the rectangle around a path, from its largest y downwards.
public final class CTFrame {
    let path: CGPath
    let box: Box
    let block: TextBlock
    let stringRange: Range<Int>

    init(_ text: ShapedText, range: CFRange, path: CGPath) {
        self.path = path.immutable
        box = path.data.tightBox
        stringRange = range.resolved(in: text.length)
        block = TextBlock(text, range: range, within: Point(box.width, box.height))
    }
}

/// Shapes a string.
public func CTTypesetterCreateWithAttributedString(_ string: CFAttributedString) -> CTTypesetter {
    CTTypesetter(string)
}

/// A line of part of the string.
public func CTTypesetterCreateLine(_ typesetter: CTTypesetter, _ range: CFRange) -> CTLine {
    CTLine(typesetter.text, glyphs: typesetter.text.glyphRange(for: range.resolved(in: typesetter.text.length)))
}

/// How much of the string from `startIndex` fits in `width`, breaking between words.
public func CTTypesetterSuggestLineBreak(_ typesetter: CTTypesetter, _ startIndex: CFIndex, _ width: Double) -> CFIndex
{
    typesetter.lineLength(from: startIndex, width: width, breaksWords: false)
}

/// How much of the string from `startIndex` fits in `width`, breaking between any characters.
public func CTTypesetterSuggestClusterBreak(_ typesetter: CTTypesetter, _ startIndex: CFIndex, _ width: Double)
    -> CFIndex
{
    typesetter.lineLength(from: startIndex, width: width, breaksWords: true)
}

/// Shapes a string.
public func CTFramesetterCreateWithAttributedString(_ string: CFAttributedString) -> CTFramesetter {
    CTFramesetter(CTTypesetter(string))
}
/// Uses text that has been shaped already.
public func CTFramesetterCreateWithTypesetter(_ typesetter: CTTypesetter) -> CTFramesetter { CTFramesetter(typesetter) }
/// The shaped text.
public func CTFramesetterGetTypesetter(_ framesetter: CTFramesetter) -> CTTypesetter { framesetter.typesetter }

/// Fills the rectangle around `path` with as many whole lines as fit. `attributes` has no effect here.
public func CTFramesetterCreateFrame(
    _ framesetter: CTFramesetter, _ range: CFRange, _ path: CGPath, _ attributes: CFDictionary?
) -> CTFrame {
    CTFrame(framesetter.typesetter.text, range: range, path: path)
}

/// The size of the lines that fit within `constraints`, where zero means no limit. `fitRange` receives their text.
/// `attributes` has no effect here.
public func CTFramesetterSuggestFrameSizeWithConstraints(
    _ framesetter: CTFramesetter, _ range: CFRange, _ attributes: CFDictionary?, _ constraints: CGSize,
    _ fitRange: UnsafeMutablePointer<CFRange>?
) -> CGSize {
    let limit: Point = Point(constraints.width.native, constraints.height.native)
    let block: TextBlock = TextBlock(
        framesetter.typesetter.text, range: range, within: limit.replacing(with: .infinity, where: limit .== 0))
    fitRange?.pointee = CFRange(block.stringRange)
    return CGSize(width: block.size.x, height: block.size.y)
}

/// The frame's `CTLine`s.
public func CTFrameGetLines(_ frame: CTFrame) -> CFArray { frame.block.lines.map(\.line) }
/// The path that the frame was made with.
public func CTFrameGetPath(_ frame: CTFrame) -> CGPath { frame.path }
/// The part of the string that the frame was asked to show.
public func CTFrameGetStringRange(_ frame: CTFrame) -> CFRange { CFRange(frame.stringRange) }
/// The part of the string that fitted.
public func CTFrameGetVisibleStringRange(_ frame: CTFrame) -> CFRange { CFRange(frame.block.stringRange) }

/// Copies out the lines' origins, from the corner of the frame's rectangle with y up.
public func CTFrameGetLineOrigins(_ frame: CTFrame, _ range: CFRange, _ origins: UnsafeMutablePointer<CGPoint>) {
    for (slot, placed) in frame.block.lines[range.resolved(in: frame.block.lines.count)].enumerated() {
        origins[slot] = CGPoint(x: placed.origin.x, y: frame.box.height - placed.origin.y)
    }
}
