/// Shows text, centred vertically. The text is shaped once, however often it is measured, resized or recoloured.
open class UILabel: UIView {
    private var styledText: NSAttributedString?
    private var plainText: String?
    private var chosenFont: UIFont?
    private var chosenColor: UIColor?
    private var shaped: ShapedText?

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
        get { styledText?.string ?? plainText }
        set {
            if styledText != nil || newValue != plainText {
                reshape {
                    styledText = nil
                    plainText = newValue
                }
            }
        }
    }

    /// The characters with attributes, which take precedence over `font` and `textColor`.
    open var attributedText: NSAttributedString? {
        get { styledText ?? plainText.map { NSAttributedString(string: $0) } }
        set {
            reshape {
                styledText = newValue.map(NSAttributedString.init(attributedString:))
                plainText = nil
            }
        }
    }

    /// The system font at 17 points by default.
    open var font: UIFont! {
        get { chosenFont ?? .systemFont(ofSize: UIFont.labelFontSize) }
        set { if newValue != chosenFont { reshape { chosenFont = newValue } } }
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

    /// What happens to the last line if the text does not fit.
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail {
        didSet { reshape {} }
    }

    /// The most lines; zero for no limit.
    open var numberOfLines: Int = 1 {
        didSet { reshape {} }
    }

    /// The colour of a sharp shadow under the text.
    open var shadowColor: UIColor? {
        didSet { setNeedsDisplay() }
    }

    /// How far the shadow lies from the text, in points; (0, -1) by default.
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1) {
        didSet { setNeedsDisplay() }
    }

    /// The size of the text without wrapping.
    open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

    /// The size of the text in whole points. A label of several lines wraps to the width of `size`, unless that is zero.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width: Double = numberOfLines != 1 && size.width > 0 ? size.width.native : .infinity
        let fitted: Point = layOutText(within: Point(width, .infinity))?.size.rounded(.up) ?? .zero
        return CGSize(width: fitted.x, height: fitted.y)
    }

    /// Calls `drawText(in:)` with the bounds.
    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Draws the text in `rect` of the current context.
    open func drawText(in rect: CGRect) {
        guard var block = layOutText(within: Point(rect.width, rect.height)) else { return }
        // A label that is too low for one line shows what it can of that line.
        if block.lines.isEmpty { block = layOutText(within: Point(rect.width, .infinity), lineLimit: 1) ?? block }
        let top: CGFloat = rect.midY - block.size.y / 2
        for (color, offset) in [(shadowColor, shadowOffset), (textColor, .zero)] where color != nil {
            color?.setFill()
            block.draw(at: CGPoint(x: rect.minX + offset.width, y: top + offset.height), snapsToPixels: true)
        }
    }

    override func refreshAppearance() {
        super.refreshAppearance()
        if styledText != nil { reshape {} }
    }

    private func reshape(_ change: () -> Void) {
        change()
        shaped = nil
        setNeedsDisplay()
        invalidateIntrinsicContentSize()
    }

    private func layOutText(within size: Point, lineLimit: Int? = nil) -> TextBlock? {
        if shaped == nil { traitCollection.performAsCurrent { shaped = shape() } }
        defer { if StopCondition.isMet { shaped = nil } }
        var options: TextBlock.Options = TextBlock.Options()
        options.alignment = textAlignment == .natural ? nil : textAlignment.coreText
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
        if lineBreakMode == .byCharWrapping { paragraph.lineBreakMode = .byCharWrapping }
        let defaults: [NSAttributedString.Key: Any] = [
            .font: font.ctFont, .paragraphStyle: CTParagraphStyle(paragraph), fromContext: true,
        ]
        guard let styledText else { return ShapedText(text, attributes: defaults) }
        let merged: NSMutableAttributedString = NSMutableAttributedString(string: text)
        styledText.enumerateAttributes(in: NSRange(location: 0, length: styledText.length)) { attributes, range, _ in
            var all: [NSAttributedString.Key: Any] = defaults.merging(attributes) { $1 }
            all[fromContext] = attributes[.foregroundColor] == nil
            merged.setAttributes(all, range: range)
        }
        return ShapedText(merged)
    }
}
