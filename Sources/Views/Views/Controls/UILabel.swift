/// Shows text, centred vertically. The text is shaped once, however often it is measured, resized or recoloured.
open class UILabel: UIView {
    private var styled: StyledText?
    private var plainText: String?
    private var chosenFont: UIFont?
    private var chosenColor: UIColor?
    private var shaped: ShapedText?
    /// What `shaped` has its fonts multiplied by.
    private var shrinkage: CGFloat = 1
    /// The last two answers of `fittedSize`, since constraints ask again and again without and with a width.
    private var measures: [(width: Double, lines: Int, size: CGSize)] = []
    package final var wrappingWidth: CGFloat?

    /// An empty label, which ignores touches.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        contentMode = .redraw
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The characters.
    open var text: String? {
        get { styled?.string ?? plainText }
        set {
            if styled != nil || newValue != plainText {
                reshape {
                    styled = nil
                    plainText = newValue
                }
            }
        }
    }

    /// The characters with attributes, which take precedence over `font` and `textColor`.
    open var attributedText: NSAttributedString? {
        get { (styled ?? plainText.map { StyledText($0) })?.makeAttributedString() }
        set { setStyledText(newValue.map { StyledText($0) }) }
    }

    package final func setStyledText(_ text: StyledText?) {
        reshape {
            styled = text
            plainText = nil
        }
        if let style = text?.attributes(at: 0)?[.paragraphStyle] as? NSParagraphStyle {
            lineBreakMode = style.lineBreakMode
        }
    }

    /// The system font at 17 points by default.
    open var font: UIFont! {
        get { chosenFont ?? .systemFont(ofSize: UIFont.labelFontSize) }
        set {
            let new: UIFont? = adjustsFontForContentSizeCategory ? newValue?.adjusted(to: traitCollection) : newValue
            if exchange(&chosenFont, with: new) != new { reshape {} }
        }
    }

    /// `UIColor.label` by default.
    open var textColor: UIColor! {
        get { chosenColor ?? .label }
        set { if exchange(&chosenColor, with: newValue) != newValue { setNeedsDisplay() } }
    }

    /// Where lines sit between the edges.
    open var textAlignment: NSTextAlignment = .natural {
        didSet { setNeedsDisplay() }
    }

    /// What happens to the last line if the text does not fit. Attributed text with a paragraph style sets it too.
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail {
        didSet { if lineBreakMode != oldValue { reshape {} } }
    }

    /// The most lines; zero for no limit.
    open var numberOfLines: Int = 1 {
        didSet { if numberOfLines != oldValue { reshape {} } }
    }

    /// The width at which `intrinsicContentSize` wraps. With zero, constraints find it.
    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
    }

    /// Whether text that does not fit is made smaller, down to `minimumScaleFactor`.
    open var adjustsFontSizeToFitWidth: Bool = false { didSet { setNeedsDisplay() } }
    /// The least share of its size to which text is shrunk.
    open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }
    /// Whether a font that came from a text style follows the content size category.
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { followCategory() } }
    /// Has no effect here: letters are never moved closer.
    open var allowsDefaultTighteningForTruncation: Bool = false
    /// Has no effect here: shrunken text is always centred.
    open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
    /// False draws the text faintly.
    open var isEnabled: Bool = true { didSet { setNeedsDisplay() } }
    /// Whether the text takes `highlightedTextColor`.
    open var isHighlighted: Bool = false { didSet { if highlightedTextColor != nil { setNeedsDisplay() } } }
    /// The colour of the text while it is highlighted; nil for `textColor`.
    open var highlightedTextColor: UIColor? { didSet { setNeedsDisplay() } }

    /// The colour of a sharp shadow under the text.
    open var shadowColor: UIColor? {
        didSet { setNeedsDisplay() }
    }

    /// How far the shadow lies from the text, in points; (0, -1) by default.
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1) {
        didSet { setNeedsDisplay() }
    }

    /// The size of the text, wrapped at `preferredMaxLayoutWidth` if that is set.
    open override var intrinsicContentSize: CGSize { fittedSize(within: wrappingWidth ?? preferredMaxLayoutWidth) }

    /// The size of the text in whole points. A label of several lines wraps to the width of `size`, unless that is zero.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { fittedSize(within: size.width) }

    /// The box around the text, at the top of `bounds`. Both kinds of measuring go through it.
    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        let width: Double = numberOfLines != 1 ? bounds.width.native : .infinity
        var size: CGSize? = measures.first { $0.width == width && $0.lines == numberOfLines }?.size
        if size == nil {
            let block: TextBlock? = layOutText(
                within: Point(width, .infinity), lineLimit: numberOfLines > 0 ? numberOfLines : .max)
            let fitted: Point = block?.size.rounded(.up) ?? .zero
            size = CGSize(width: fitted.x, height: fitted.y)
            if shaped != nil { measures = measures.suffix(1) + [(width, numberOfLines, size ?? .zero)] }
        }
        let fitted: CGSize = CGSize(width: min(size?.width ?? 0, bounds.width.rounded(.up)), height: size?.height ?? 0)
        let share: CGFloat =
            bounds.width >= Self.unlimited ? 0 : alignment == .center ? 0.5 : alignment == .right ? 1 : 0
        return CGRect(
            origin: CGPoint(x: bounds.minX + share * (bounds.width - fitted.width), y: bounds.minY), size: fitted)
    }

    /// Calls `drawText(in:)` with the bounds.
    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Draws the text in `rect` of the current context.
    open func drawText(in rect: CGRect) {
        let factor: CGFloat = adjustsFontSizeToFitWidth ? fittingFactor(for: rect.size) : 1
        guard var block = layOutText(within: Point(rect.width, rect.height), factor: factor) else { return }
        // A label that is too low for one line shows what it can of that line.
        if block.lines.isEmpty {
            block = layOutText(within: Point(rect.width, .infinity), lineLimit: 1, factor: factor) ?? block
        }
        let top: CGFloat = rect.midY - block.size.y / 2
        let ink: UIColor? = !isEnabled ? .tertiaryLabel : (isHighlighted ? highlightedTextColor : nil) ?? textColor
        for (color, offset) in [(shadowColor, shadowOffset), (ink, .zero)] where color != nil {
            color?.setFill()
            block.draw(at: CGPoint(x: rect.minX + offset.width, y: top + offset.height), snapsToPixels: true)
        }
    }

    override func refreshAppearance() {
        super.refreshAppearance()
        if styled != nil { reshape {} }
        followCategory()
    }

    private static let unlimited: CGFloat = 1e7

    private var alignment: NSTextAlignment {
        textAlignment == .natural && effectiveUserInterfaceLayoutDirection == .rightToLeft ? .right : textAlignment
    }

    private func followCategory() { if adjustsFontForContentSizeCategory, let chosenFont { font = chosenFont } }

    private func fittedSize(within width: CGFloat) -> CGSize {
        let limit: CGFloat = numberOfLines != 1 && width > 0 ? min(width, Self.unlimited) : Self.unlimited
        return textRect(
            forBounds: CGRect(x: 0, y: 0, width: limit, height: Self.unlimited), limitedToNumberOfLines: numberOfLines
        ).size
    }

    private func fittingFactor(for size: CGSize) -> CGFloat {
        let least: CGFloat = (0.1...1).clamping(minimumScaleFactor)
        guard numberOfLines != 1 else {
            let natural: Double = layOutText(within: Point(repeating: .infinity))?.size.x ?? 0
            return natural <= size.width.native ? 1 : max((size.width - 0.5) / natural, least)
        }
        return stride(from: 1, to: least, by: -0.05).first { factor in
            let block: TextBlock? = layOutText(
                within: Point(size.width.native, .infinity), lineLimit: .max, factor: factor)
            return block?.size.y ?? 0 <= size.height.native
                && (numberOfLines < 1 || block?.lines.count ?? 0 <= numberOfLines)
        } ?? least
    }

    private func reshape(_ change: () -> Void) {
        change()
        shaped = nil
        measures = []
        setNeedsDisplay()
        invalidateIntrinsicContentSize()
        (parent as? UIButton)?.contentDidChange()
    }

    private func layOutText(within size: Point, lineLimit: Int? = nil, factor: CGFloat = 1) -> TextBlock? {
        if exchange(&shrinkage, with: factor) != factor { shaped = nil }
        if shaped == nil { traitCollection.performAsCurrent { shaped = shape() } }
        defer { if StopCondition.isMet { shaped = nil } }
        var options: TextBlock.Options = TextBlock.Options()
        options.alignment = alignment == .natural ? nil : alignment.coreText
        options.truncation = lineBreakMode.coreText.truncation
        options.lineLimit = lineLimit ?? (numberOfLines > 0 ? numberOfLines : .max)
        options.wraps = options.lineLimit > 1 || [.byWordWrapping, .byCharWrapping].contains(lineBreakMode)
        return shaped.map { TextBlock($0, within: size, options: options) }
    }

    /// Text without a colour of its own takes the context's, so that a change of `textColor` shapes nothing.
    private func shape() -> ShapedText? {
        guard let text, !text.isEmpty else { return nil }
        let fromContext: NSAttributedString.Key = NSAttributedString.Key(kCTForegroundColorFromContextAttributeName)
        var paragraph: ParagraphStyle = ParagraphStyle()
        if [.byCharWrapping, .byClipping].contains(lineBreakMode) { paragraph.lineBreakMode = lineBreakMode.coreText }
        let defaults: [NSAttributedString.Key: Any] = [
            .font: shrunk(font).ctFont, .paragraphStyle: CTParagraphStyle(paragraph), fromContext: true,
        ]
        guard let styled else { return ShapedText(text, attributes: defaults) }
        let merged: StyledText = styled.mapAttributes { attributes in
            var all: [NSAttributedString.Key: Any] = defaults.merging(attributes) { $1 }
            if let own = attributes[.font] as? UIFont { all[.font] = shrunk(own) }
            all[fromContext] = attributes[.foregroundColor] == nil
            return all
        }
        return ShapedText(merged)
    }

    private func shrunk(_ font: UIFont) -> UIFont { shrinkage == 1 ? font : font.withSize(font.pointSize * shrinkage) }
}

/// Where shrunken text would sit.
public enum UIBaselineAdjustment: Int, Sendable {
    case alignBaselines, alignCenters, none
}

extension UILabel: WrappingContent, TextBaselines {
    package var wraps: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }

    /// One line is centred in the view. Several are taken to fill it.
    package func baseline(isFirst: Bool) -> (share: Double, offset: CGFloat) {
        let place: Int = isFirst ? 0 : (styled?.length ?? 0) - 1
        let own: UIFont? = styled?.attributes(at: place)?[.font] as? UIFont
        let ascent: CGFloat = (own ?? font).ascender.rounded()
        let descent: CGFloat = (-(own ?? font).descender).rounded()
        return numberOfLines == 1 ? (0.5, (ascent - descent) / 2) : isFirst ? (0, ascent) : (1, -descent)
    }
}
