/// A text field or a text view, as its editor sees it.
protocol TextEditorOwner: UIView {
    var editor: TextEditor { get }

    func editorShouldReplace(_ range: NSRange, with text: String) -> Bool
    func editorDidEdit()
    func editorDidSelect()
}

/// Shows text with its caret and selection, and edits it by keys and touches.
///
/// Its bounds are the part of the text that it draws, so a long text costs no more memory than a short one.
final class TextEditor: UIView {
    private weak var owner: (any TextEditorOwner)?
    private let caretView: UIView = UIView()
    private var shaped: ShapedText?
    private var knownLayout: TextLayout?
    private(set) var buffer: TextBuffer = TextBuffer()
    var typingAttributes: [NSAttributedString.Key: Any]?
    var isEditable: Bool = true

    var font: UIFont = .systemFont(ofSize: 17) { didSet { if font != oldValue { reshape() } } }
    var color: UIColor = .label { didSet { reshape() } }
    var alignment: NSTextAlignment = .natural { didSet { reshape() } }
    var isSecure: Bool = false { didSet { reshape() } }
    var isActive: Bool = false { didSet { showSelection() } }
    /// Nil for one line.
    var wrappingWidth: CGFloat? { didSet { if wrappingWidth != oldValue { relayout() } } }
    var lineLimit: Int = 0 { didSet { relayout() } }

    init(for owner: any TextEditorOwner) {
        self.owner = owner
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        contentMode = .redraw
        clipsToBounds = true
        caretView.isHidden = true
        addSubview(caretView)
    }

    required init?(coder: NSCoder) { nil }

    var layout: TextLayout {
        if let knownLayout { return knownLayout }
        let made: TextLayout = layout(within: wrappingWidth)
        knownLayout = made
        return made
    }

    var caretRect: CGRect { caretRect(at: buffer.caret) }

    func layout(within width: CGFloat?) -> TextLayout {
        if shaped == nil { traitCollection.performAsCurrent { shaped = shape() } }
        var options: TextBlock.Options = TextBlock.Options()
        options.wraps = width != nil
        options.lineLimit = width == nil ? 1 : lineLimit > 0 ? lineLimit : .max
        if width != nil, lineLimit > 0 { options.truncation = .end }
        options.alignment = width == nil ? .left : alignment == .natural ? nil : alignment.coreText
        return TextLayout(
            shaped ?? shape(), length: shownOffset(buffer.length), width: width ?? .infinity, options: options)
    }

    func caretRect(at offset: Int) -> CGRect { layout.caret(at: shownOffset(offset)) }

    func offset(nearest point: CGPoint) -> Int {
        let shown: Int = layout.offset(nearest: point)
        return isSecure ? buffer.offset(ofGrapheme: shown) : shown
    }

    /// Draws `area` of the text at a place in the owner.
    func show(_ area: CGRect, at origin: CGPoint) {
        guard area != bounds || origin != frame.origin else { return }
        if area != bounds { setNeedsDisplay() }
        UIView.performWithoutAnimation {
            frame = CGRect(origin: origin, size: area.size)
            bounds = area
        }
    }

    func setText(_ text: StyledText) {
        buffer.set(text)
        reshape()
    }

    func select(from start: Int, to end: Int) {
        let old: Range<Int> = buffer.selection
        buffer.select(from: start, to: end)
        showSelection()
        if buffer.selection != old { owner?.editorDidSelect() }
    }

    func replace(_ range: Range<Int>, with text: String) {
        buffer.replace(range, with: text, attributes: typingAttributes)
        reshape()
        owner?.editorDidSelect()
        owner?.editorDidEdit()
    }

    /// Replaces as the user does, if the owner agrees.
    func type(_ given: String, over range: Range<Int>? = nil) {
        let text: String = wrappingWidth == nil ? String(given.map { $0.isNewline ? " " : $0 }) : given
        let target: Range<Int> = range ?? buffer.selection
        guard isEditable, !text.isEmpty || !target.isEmpty,
            owner?.editorShouldReplace(NSRange(target), with: text) == true
        else { return }
        replace(target, with: text)
    }

    /// Deletes the selection, or else the grapheme before (-1) or after (1) the caret.
    func delete(by step: Int) {
        let other: Int = buffer.offset(from: buffer.caret, by: step)
        type("", over: buffer.selection.isEmpty ? min(other, buffer.caret)..<max(other, buffer.caret) : nil)
    }

    func copySelection() {
        if !isSecure, !buffer.selection.isEmpty { UIPasteboard.general.string = buffer.text(in: buffer.selection) }
    }

    func cutSelection() {
        copySelection()
        if !isSecure { type("") }
    }

    func pasteText() { if let text = UIPasteboard.general.string { type(text) } }

    /// A first tap places the caret, a second selects a word, and a drag extends the selection.
    func follow(_ touch: UITouch) {
        let place: Int = offset(nearest: touch.location(in: self))
        if touch.tapCount > 1 {
            select(
                from: buffer.wordEnd(from: place, by: -1, skipsSpace: false),
                to: buffer.wordEnd(from: place, by: 1, skipsSpace: false))
        } else {
            select(from: touch.tapCount == 0 ? buffer.anchor : place, to: place)
        }
    }

    /// - Returns: Whether the key is one for editing.
    func handle(_ key: UIKey) -> Bool {
        let isCommand: Bool = !key.modifierFlags.isDisjoint(with: [.control, .command])
        switch key.charactersIgnoringModifiers {
        case "a" where isCommand: select(from: 0, to: buffer.length)
        case "c" where isCommand: copySelection()
        case "x" where isCommand: cutSelection()
        case "v" where isCommand: pasteText()
        case "\u{7F}": delete(by: 1)
        case let name:
            // A key with a character is followed by its text.
            guard let place = destination(of: name, key.modifierFlags) else {
                return !isCommand && name.count == 1 && name != "\t"
            }
            select(from: key.modifierFlags.contains(.shift) ? buffer.anchor : place, to: place)
        }
        return true
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        if isActive, !buffer.selection.isEmpty {
            tintColor.withAlphaComponent(0.25).setFill()
            context.fill(
                layout.boxes(
                    around: shownOffset(buffer.selection.lowerBound)..<shownOffset(buffer.selection.upperBound)))
        }
        layout.draw(in: rect, of: context)
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { reshape() }
    override func tintColorDidChange() { showSelection() }

    private func destination(of key: String, _ flags: UIKeyModifierFlags) -> Int? {
        let here: CGRect = caretRect
        switch key {
        case UIKeyCommand.inputLeftArrow, UIKeyCommand.inputRightArrow:
            let step: Int = key == UIKeyCommand.inputLeftArrow ? -1 : 1
            if !flags.isDisjoint(with: [.control, .alternate]) { return buffer.wordEnd(from: buffer.caret, by: step) }
            if flags.contains(.shift) || buffer.selection.isEmpty { return buffer.offset(from: buffer.caret, by: step) }
            return step < 0 ? buffer.selection.lowerBound : buffer.selection.upperBound
        case UIKeyCommand.inputUpArrow:
            return here.minY < 1 ? 0 : offset(nearest: CGPoint(x: here.minX, y: here.minY - here.height / 2))
        case UIKeyCommand.inputDownArrow:
            return here.maxY + 1 > layout.size.height
                ? buffer.length : offset(nearest: CGPoint(x: here.minX, y: here.maxY + here.height / 2))
        case UIKeyCommand.inputHome: return offset(nearest: CGPoint(x: -1e7, y: here.midY))
        case UIKeyCommand.inputEnd: return offset(nearest: CGPoint(x: 1e7, y: here.midY))
        default: return nil
        }
    }

    /// Secure text shows one bullet for each grapheme.
    private func shownOffset(_ offset: Int) -> Int { isSecure ? buffer.graphemeCount(before: offset) : offset }

    private func shape() -> ShapedText {
        let defaults: [NSAttributedString.Key: Any] = [.font: font, .foregroundColor: color]
        var shown: StyledText =
            isSecure ? StyledText(String(repeating: "•", count: buffer.string.count)) : buffer.styled
        // A space of no width gives the last caret a line, even after a line feed.
        shown.replace(shown.length..<shown.length, with: "\u{200B}")
        return ShapedText(shown.mapAttributes { own in defaults.merging(own) { $1 } })
    }

    private func reshape() {
        shaped = nil
        relayout()
        owner?.invalidateIntrinsicContentSize()
    }

    private func relayout() {
        knownLayout = nil
        showSelection()
    }

    private func showSelection() {
        setNeedsDisplay()
        owner?.setNeedsLayout()
        caretView.isHidden = !isActive || !isEditable || !buffer.selection.isEmpty
        caretView.layer.removeAllAnimations()
        guard !caretView.isHidden else { return }
        UIView.performWithoutAnimation { caretView.shapeAsCapsule(caretRect, color: tintColor) }
        let blink: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "opacity")
        blink.values = [Float(1), Float(0)]
        blink.calculationMode = .discrete
        blink.duration = 1
        blink.repeatCount = .infinity
        caretView.layer.add(blink, forKey: "blink")
    }
}
