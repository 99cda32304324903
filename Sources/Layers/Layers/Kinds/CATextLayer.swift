/// A layer that draws a string from its top edge down.
///
/// The string is shaped once. A new size breaks the same glyphs into lines again and paints them from the glyph cache.
open class CATextLayer: CALayer {
    private struct Settings {
        var string: Any?
        var font: Any? = "Helvetica"
        var fontSize: CGFloat = 36
        var color: CGColor? = CGColor(RGBA.white)
        var isWrapped: Bool = false
        var alignment: CATextLayerAlignmentMode = .natural
        var truncation: CATextLayerTruncationMode = .none
        var topMargin: CGFloat = 0
        /// A layer made inside `FontLibrary.perform` keeps that library, since it draws later.
        let library: FontLibrary? = FontLibrary.scoped
        var shaped: ShapedText?
        /// Counts the changes that make `shaped` out of date.
        var edition: Int = 0
    }

    private var storedSettings: Settings = Settings()
    private var settings: Settings { latch.withLock { storedSettings } }

    /// A layer with no text, in white 36-point Helvetica.
    public override init() {
        super.init()
        needsDisplayOnBoundsChange = true
    }

    /// Makes a presentation copy of `layer`.
    public override init(layer: Any) {
        if let original = layer as? CATextLayer { storedSettings = original.settings }
        super.init(layer: layer)
    }

    /// Always fails, since layers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// A `String`, or an `NSAttributedString`, which brings its own fonts and colours.
    open var string: Any? {
        get { settings.string }
        set {
            let value: Any? = unwrapped(newValue)
            if let new = value as? String, new == settings.string as? String { return }
            let copy: Any? = (value as? NSAttributedString).map { StyledText($0).makeAttributedString() } ?? value
            set(\.string, to: copy, reshapes: true)
            setNeedsDisplay()
        }
    }

    /// A `CTFont`, a `CGFont` or a font's name. Its size is ignored.
    open var font: CFTypeRef? {
        get { settings.font }
        set {
            set(\.font, to: unwrapped(newValue), reshapes: true)
            setNeedsDisplay()
        }
    }

    /// In points. It can be animated.
    open var fontSize: CGFloat {
        get { settings.fontSize }
        set { change(\.fontSize, to: newValue, key: "fontSize") }
    }

    /// White by default. It can be animated.
    open var foregroundColor: CGColor? {
        get { settings.color }
        set { change(\.color, to: newValue, key: "foregroundColor") }
    }

    /// Whether lines break to fit the width, and not only where the string says.
    open var isWrapped: Bool {
        get { settings.isWrapped }
        set { change(\.isWrapped, to: newValue, key: "wrapped") }
    }

    /// Where lines sit between the sides.
    open var alignmentMode: CATextLayerAlignmentMode {
        get { settings.alignment }
        set { change(\.alignment, to: newValue, key: "alignmentMode") }
    }

    /// What gives way when a line is too long, or there are more lines than fit.
    open var truncationMode: CATextLayerTruncationMode {
        get { settings.truncation }
        set { change(\.truncation, to: newValue, key: "truncationMode") }
    }

    /// How far below the top edge the text begins, in points.
    package final var topMargin: CGFloat {
        get { settings.topMargin }
        set {
            set(\.topMargin, to: newValue, reshapes: false)
            setNeedsDisplay()
        }
    }

    /// True for the keys that animate, and for those that change where pixels fall.
    open override class func needsDisplay(forKey key: String) -> Bool {
        animatedKeys.contains(key) || key == "contentsScale" || super.needsDisplay(forKey: key)
    }

    /// The size and the colour animate implicitly.
    open override class func defaultAction(forKey event: String) -> (any CAAction)? {
        guard animatedKeys.contains(event) else { return super.defaultAction(forKey: event) }
        let animation: CABasicAnimation = CABasicAnimation(keyPath: event)
        animation.timingFunction = CATransaction.animationTimingFunction() ?? CAMediaTimingFunction(name: .default)
        return animation
    }

    /// The size of the text, wrapped to the present width if the layer wraps.
    open override func preferredFrameSize() -> CGSize {
        let width: Double = isWrapped && bounds.width > 0 ? bounds.width.native : .infinity
        let size: Point = layOut(within: Point(width, .infinity))?.size.rounded(.up) ?? .zero
        return CGSize(width: size.x, height: size.y)
    }

    /// Draws the text.
    open override func draw(in ctx: CGContext) {
        let box: Box = Box(bounds)
        guard let block = layOut(within: Point(box.width, box.height)) else { return }
        ctx.saveGState()
        defer { ctx.restoreGState() }
        ctx.translateBy(x: box.minX, y: pointsDown ? box.minY : box.maxY)
        if pointsDown { ctx.scaleBy(x: 1, y: -1) }
        ctx.translateBy(x: 0, y: -topMargin)
        ctx.textMatrix = .identity
        ctx.setFillColor(foregroundColor ?? .clear)
        block.draw(in: ctx, topLeft: .zero, snapsToPixels: true)
    }

    private func change<Value: Equatable>(_ field: WritableKeyPath<Settings, Value>, to value: Value, key: String) {
        guard settings[keyPath: field] != value else { return }
        let action: (any CAAction)? = prepareAction(forKey: key, becoming: PropertyValue(value) ?? .none)
        set(field, to: value, reshapes: key == "fontSize")
        setNeedsDisplay()
        run(action, forKey: key)
    }

    private func set<Value>(_ field: WritableKeyPath<Settings, Value>, to value: Value, reshapes: Bool) {
        let replaced: Settings = latch.withLock {
            let old: Settings = storedSettings
            storedSettings[keyPath: field] = value
            guard reshapes else { return old }
            storedSettings.shaped = nil
            storedSettings.edition += 1
            return old
        }
        withExtendedLifetime(replaced) {}
    }

    private var shaped: ShapedText? {
        let known: Settings = settings
        if let shaped = known.shaped { return shaped }
        let shaped: ShapedText? = (known.library ?? .current).perform(shape)
        guard !StopCondition.isMet else { return shaped }
        latch.withLock { if storedSettings.edition == known.edition { storedSettings.shaped = shaped } }
        return shaped
    }

    private func layOut(within size: Point) -> TextBlock? {
        var options: TextBlock.Options = TextBlock.Options()
        options.alignment = [.left: .left, .right: .right, .center: .center, .justified: .justified][alignmentMode]
        options.truncation = [.start: .start, .end: .end, .middle: .middle][truncationMode]
        options.wraps = isWrapped
        options.keepsPartialLine = true
        return shaped.map { TextBlock($0, within: size, options: options) }
    }

    private func shape() -> ShapedText? {
        if let attributed = string as? NSAttributedString { return ShapedText(attributed) }
        guard let text = string as? String ?? (string as? Substring).map(String.init), fontSize > 0 else { return nil }
        let sized: CTFont =
            switch font.map(coreTextForm) {
            case let font as CTFont: CTFontCreateCopyWithAttributes(font, fontSize, nil, nil)
            case let font as CGFont: CTFontCreateWithGraphicsFont(font, fontSize, nil, nil)
            default: CTFont(font as? String ?? "Helvetica", size: fontSize)
            }
        // The colour comes from the context, so that changing it shapes nothing.
        return ShapedText(
            text, attributes: [.font: sized, NSAttributedString.Key(kCTForegroundColorFromContextAttributeName): true])
    }

    private static let animatedKeys: [String] = ["fontSize", "foregroundColor"]

    package override class var keyTable: KeyTable { textKeys }

    private static let textKeys: KeyTable = CALayer.keyTable.adding(
        [
            PropertyDescription("string", .any, \CATextLayer.string),
            PropertyDescription("font", .any, \CATextLayer.font),
            PropertyDescription("fontSize", .cgFloat, \CATextLayer.fontSize),
            PropertyDescription("foregroundColor", .color, \CATextLayer.foregroundColor),
            PropertyDescription("wrapped", .boolean, \CATextLayer.isWrapped),
            PropertyDescription("alignmentMode", .string, \CATextLayer.alignmentMode),
            PropertyDescription("truncationMode", .string, \CATextLayer.truncationMode),
        ], defaultsFrom: CATextLayer())
}
