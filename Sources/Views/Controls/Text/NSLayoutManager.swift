/// Text that layout managers lay out.
open class NSTextStorage: NSMutableAttributedString {
    /// Those that were added.
    open private(set) var layoutManagers: [NSLayoutManager] = []

    /// No text.
    public convenience init() { self.init(string: "", attributes: nil) }

    deinit { AttributeRuns.free(in: self) }

    /// Has a manager lay this text out.
    open func addLayoutManager(_ aLayoutManager: NSLayoutManager) {
        layoutManagers.append(aLayoutManager)
        aLayoutManager.textStorage = self
    }
}

/// Measures and draws text in a container, and finds the places of its characters.
///
/// A glyph's index is its character's here. Each container gets the whole text, laid out afresh for each question.
open class NSLayoutManager: NSObject {
    /// The text, which holds the manager.
    open weak var textStorage: NSTextStorage?
    /// Those that were added.
    open private(set) var textContainers: [NSTextContainer] = []
    /// Has no effect here: lines are always spaced by their font's leading.
    open var usesFontLeading: Bool = true

    /// Adds an area to lay the text out in.
    open func addTextContainer(_ container: NSTextContainer) { textContainers.append(container) }

    /// The box around the lines, with their padding.
    open func usedRect(for container: NSTextContainer) -> CGRect {
        let lines: [CGRect] = layout(in: container).boxes(around: 0..<length)
        guard let first = lines.first else { return .zero }
        var box: CGRect = lines.reduce(first) { $0.union($1) }
        box.size.width += 2 * container.lineFragmentPadding
        return box
    }

    /// The character under a point, or else the nearest.
    open func characterIndex(
        for point: CGPoint, in container: NSTextContainer,
        fractionOfDistanceBetweenInsertionPoints partialFraction: UnsafeMutablePointer<CGFloat>?
    ) -> Int {
        let layout: TextLayout = layout(in: container)
        let place: CGPoint = CGPoint(x: point.x - container.lineFragmentPadding, y: point.y)
        let caret: Int = layout.offset(nearest: place)
        let isBefore: Bool =
            place.x < layout.caret(at: caret).minX && !layout.lines.contains { $0.range.lowerBound == caret }
        let index: Int = max(min(isBefore ? caret - 1 : caret, length - 1), 0)
        if let box = layout.boxes(around: index..<index + 1).first {
            partialFraction?.pointee = (0...1).clamping((place.x - box.minX) / max(box.width, 1))
        }
        return index
    }

    /// The glyph under a point, or else the nearest.
    open func glyphIndex(for point: CGPoint, in container: NSTextContainer) -> Int {
        characterIndex(for: point, in: container, fractionOfDistanceBetweenInsertionPoints: nil)
    }

    /// Draws a range in the current context, with the first container's top left at `origin`.
    open func drawGlyphs(forGlyphRange glyphsToShow: NSRange, at origin: CGPoint) {
        guard let container = textContainers.first else { return }
        let layout: TextLayout = layout(in: container)
        UIGraphicsGetCurrentContext()?.preservingState { context in
            let matrix: CGAffineTransform = context.textMatrix
            defer { context.textMatrix = matrix }
            context.translateBy(x: origin.x + container.lineFragmentPadding, y: origin.y)
            if offsets(glyphsToShow).count < length { context.clip(to: layout.boxes(around: offsets(glyphsToShow))) }
            layout.draw(in: CGRect(origin: .zero, size: layout.size), of: context)
        }
    }

    /// Has no effect here: `drawGlyphs(forGlyphRange:at:)` paints the backgrounds too.
    open func drawBackground(forGlyphRange glyphsToShow: NSRange, at origin: CGPoint) {}

    /// The part of a range that lies within the text.
    open func glyphRange(
        forCharacterRange charRange: NSRange, actualCharacterRange actualCharRange: UnsafeMutablePointer<NSRange>?
    ) -> NSRange {
        let range: NSRange = NSRange(offsets(charRange))
        actualCharRange?.pointee = range
        return range
    }

    /// The box around a range.
    open func boundingRect(forGlyphRange glyphRange: NSRange, in container: NSTextContainer) -> CGRect {
        let all: [CGRect] = boxes(around: glyphRange, in: container)
        return all.reduce(all.first ?? .zero) { $0.union($1) }
    }

    /// Calls `block` with the box of each line's part of a range, until it sets its flag.
    open func enumerateEnclosingRects(
        forGlyphRange glyphRange: NSRange, withinSelectedGlyphRange selectedRange: NSRange,
        in textContainer: NSTextContainer,
        using block: (CGRect, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        var stops: ObjCBool = false
        for box in boxes(around: glyphRange, in: textContainer) where !stops.boolValue { block(box, &stops) }
    }

    private var length: Int { textStorage?.length ?? 0 }

    private func offsets(_ range: NSRange) -> Range<Int> { (Range(range) ?? 0..<0).clamped(to: 0..<length) }

    private func boxes(around range: NSRange, in container: NSTextContainer) -> [CGRect] {
        layout(in: container).boxes(around: offsets(range)).map {
            $0.offsetBy(dx: container.lineFragmentPadding, dy: 0)
        }
    }

    private func layout(in container: NSTextContainer) -> TextLayout {
        var options: TextBlock.Options = TextBlock.Options()
        options.wraps = true
        options.lineLimit = container.maximumNumberOfLines > 0 ? container.maximumNumberOfLines : .max
        options.truncation = container.lineBreakMode.coreText.truncation
        let width: CGFloat =
            container.size.width > 0 ? min(container.size.width - 2 * container.lineFragmentPadding, 1e7) : 1e7
        return TextLayout(
            textStorage.map { ShapedText($0) } ?? ShapedText(StyledText()), length: length, width: width,
            options: options)
    }
}
