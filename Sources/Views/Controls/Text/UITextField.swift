/// One line of text that the user edits, by graphemes, with the window's keyboard.
open class UITextField: UIControl, UITextInput, TextEditorOwner, TraitFollowing {
    /// The frame that is drawn. A bezel is a line.
    public enum BorderStyle: Int, Sendable {
        case none, line, bezel, roundedRect
    }

    /// When a view at one end shows.
    public enum ViewMode: Int, Sendable {
        case never, whileEditing, unlessEditing, always
    }

    /// Why editing ended.
    public enum DidEndEditingReason: Int, Sendable {
        case committed
    }

    /// Posted when editing has begun.
    public static let textDidBeginEditingNotification: Notification.Name = Notification.Name(
        "UITextFieldTextDidBeginEditingNotification")
    /// Posted when the user has changed the text.
    public static let textDidChangeNotification: Notification.Name = Notification.Name(
        "UITextFieldTextDidChangeNotification")
    /// Posted when editing has ended.
    public static let textDidEndEditingNotification: Notification.Name = Notification.Name(
        "UITextFieldTextDidEndEditingNotification")

    final private(set) lazy var editor: TextEditor = TextEditor(for: self)
    private var accessoryViews: [UIView?] = [nil, nil]

    /// The text with attributes, which take precedence over `font` and `textColor`.
    open var attributedText: NSAttributedString? {
        get { editor.buffer.styled.makeAttributedString() }
        set { editor.setText(newValue.map { StyledText($0) } ?? StyledText()) }
    }

    /// The font of text that has none of its own.
    open var font: UIFont? {
        get { editor.font }
        set {
            let new: UIFont = newValue ?? .systemFont(ofSize: 17)
            editor.font = adjustsFontForContentSizeCategory ? new.adjusted(to: traitCollection) : new
        }
    }

    /// The colour of text that has none of its own; `UIColor.label` by default.
    open var textColor: UIColor? {
        get { editor.color }
        set { editor.color = newValue ?? .label }
    }

    /// Where the text sits between the edges.
    open var textAlignment: NSTextAlignment {
        get { editor.alignment }
        set { editor.alignment = newValue }
    }

    /// Whether the text shows as bullets, and cannot be copied.
    open var isSecureTextEntry: Bool {
        get { editor.isSecure }
        set { editor.isSecure = newValue }
    }

    /// Whether a font that came from a text style follows the content size category.
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { followTraits() } }
    /// Has no effect here.
    open var keyboardType: UIKeyboardType = .default
    /// Has no effect here.
    open var keyboardAppearance: UIKeyboardAppearance = .default
    /// Has no effect here.
    open var returnKeyType: UIReturnKeyType = .default
    /// Has no effect here.
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    /// Has no effect here.
    open var autocorrectionType: UITextAutocorrectionType = .default
    /// Has no effect here.
    open var spellCheckingType: UITextSpellCheckingType = .default
    /// Has no effect here.
    open var textContentType: UITextContentType?
    /// Has no effect here.
    open var enablesReturnKeyAutomatically: Bool = false

    /// Has no effect here.
    open override var inputView: UIView? {
        get { accessoryViews[0] }
        set { accessoryViews[0] = newValue }
    }

    /// Has no effect here.
    open override var inputAccessoryView: UIView? {
        get { accessoryViews[1] }
        set { accessoryViews[1] = newValue }
    }

    /// The selection, or the caret. Its ends move to the starts of graphemes.
    open var selectedTextRange: UITextRange? {
        get { UITextRange(editor.buffer.selection) }
        set { editor.select(from: newValue?.start.offset ?? 0, to: newValue?.end.offset ?? 0) }
    }

    /// The place before the first character.
    open var beginningOfDocument: UITextPosition { UITextPosition(0) }
    /// The place after the last.
    open var endOfDocument: UITextPosition { UITextPosition(editor.buffer.length) }
    /// The place some UTF-16 units on; nil if that is outside the text.
    open func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        (-position.offset...max(editor.buffer.length - position.offset, 0)).contains(offset)
            ? UITextPosition(position.offset + offset) : nil
    }
    /// The UTF-16 units between two places.
    open func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }
    /// What lies between two places.
    open func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(min(fromPosition.offset, toPosition.offset)..<max(fromPosition.offset, toPosition.offset))
    }
    /// The text of a range.
    open func text(in range: UITextRange) -> String? { editor.buffer.text(in: range.offsets) }
    /// Replaces a range, without asking the delegate.
    open func replace(_ range: UITextRange, withText text: String) { editor.replace(range.offsets, with: text) }
    /// Where the caret is at a place.
    open func caretRect(for position: UITextPosition) -> CGRect {
        editor.convert(editor.caretRect(at: position.offset), to: self)
    }
    /// The place nearest to a point of the view.
    open func closestPosition(to point: CGPoint) -> UITextPosition? {
        UITextPosition(editor.offset(nearest: editor.convert(point, from: self)))
    }
    /// Whether there is any text.
    open var hasText: Bool { editor.buffer.length > 0 }
    /// Deletes the selection or the grapheme before the caret, if the delegate agrees.
    open func deleteBackward() { editor.delete(by: -1) }
    /// Selects all the text.
    open override func selectAll(_ sender: Any?) { editor.select(from: 0, to: editor.buffer.length) }
    /// Puts the selection on the pasteboard.
    open override func copy(_ sender: Any?) { editor.copySelection() }
    /// Moves the selection to the pasteboard.
    open override func cut(_ sender: Any?) { editor.cutSelection() }
    /// Types the pasteboard's text.
    open override func paste(_ sender: Any?) { editor.pasteText() }

    /// Moves the caret, selects and uses the pasteboard.
    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others: Set<UIPress> = presses.filter { $0.key.map(editor.handle) != true }
        if !others.isEmpty { super.pressesBegan(others, with: event) }
    }

    package func followTraits() { font = editor.font }

    private func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }

    private let border: UIView = UIView()
    private let hint: PlaceholderLabel = PlaceholderLabel()
    private let clearButton: UIButton = UIButton(type: .system)
    /// How far long text has been moved to keep the caret in view.
    private var scrolled: CGFloat = 0

    /// Has a say in editing. It is held weakly.
    open weak var delegate: (any UITextFieldDelegate)?

    /// Setting it sends no action.
    open var text: String? {
        get { editor.buffer.string }
        set { editor.setText(StyledText(newValue ?? "")) }
    }

    /// Faint text that shows while there is none.
    open var placeholder: String? {
        get { hint.text }
        set {
            hint.text = newValue
            invalidateIntrinsicContentSize()
        }
    }

    /// The same with attributes.
    open var attributedPlaceholder: NSAttributedString? {
        get { hint.attributedText }
        set {
            hint.attributedText = newValue
            invalidateIntrinsicContentSize()
        }
    }

    /// No frame by default.
    open var borderStyle: BorderStyle = .none {
        didSet {
            invalidateIntrinsicContentSize()
            setNeedsLayout()
        }
    }
    /// When a button that clears the text shows, if there is text.
    open var clearButtonMode: ViewMode = .never { didSet { setNeedsLayout() } }
    /// Whether the text is cleared as editing begins.
    open var clearsOnBeginEditing: Bool = false
    /// A view before the text, at its own size.
    open var leftView: UIView? { didSet { swap(oldValue, for: leftView) } }
    /// When that shows.
    open var leftViewMode: ViewMode = .never { didSet { setNeedsLayout() } }
    /// A view after the text, at its own size.
    open var rightView: UIView? { didSet { swap(oldValue, for: rightView) } }
    /// When that shows.
    open var rightViewMode: ViewMode = .never { didSet { setNeedsLayout() } }

    /// An empty field.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        hint.textColor = .placeholderText
        clearButton.setImage(.glyph("xmark.circle.fill", size: 15), for: .normal)
        clearButton.tintColor = .systemGray3
        clearButton.addAction(UIAction { [unowned self] _ in clear() }, for: .touchUpInside)
        addParts(border, hint, editor)
        addSubview(clearButton)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Whether the field has the keyboard.
    open var isEditing: Bool { editor.isActive }

    /// True while the field is enabled.
    open override var canBecomeFirstResponder: Bool { isEnabled }

    /// Begins editing, if the delegate agrees.
    @discardableResult open override func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard window != nil, delegate?.textFieldShouldBeginEditing(self) ?? true, super.becomeFirstResponder() else {
            return false
        }
        editor.isActive = true
        if clearsOnBeginEditing { clear() }
        sendActions(for: .editingDidBegin)
        delegate?.textFieldDidBeginEditing(self)
        post(Self.textDidBeginEditingNotification)
        return true
    }

    /// Ends editing, if the delegate agrees.
    @discardableResult open override func resignFirstResponder() -> Bool {
        guard isEditing else { return true }
        guard delegate?.textFieldShouldEndEditing(self) ?? true, super.resignFirstResponder() else { return false }
        editor.isActive = false
        sendActions(for: .editingDidEnd)
        delegate?.textFieldDidEndEditing(self, reason: .committed)
        post(Self.textDidEndEditingNotification)
        return true
    }

    /// Types over the selection, if the delegate agrees. A line feed is the return key.
    open func insertText(_ text: String) {
        guard text == "\n" else { return editor.type(text) }
        guard delegate?.textFieldShouldReturn(self) ?? true else { return }
        sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        if allControlEvents.contains(.editingDidEndOnExit) { resignFirstResponder() }
    }

    /// Where the text goes.
    open func textRect(forBounds bounds: CGRect) -> CGRect { roomBetweenAccessories(in: bounds) }

    private func roomBetweenAccessories(in bounds: CGRect) -> CGRect {
        var insets: UIEdgeInsets = UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding)
        if leftView != nil, shows(leftViewMode) { insets.left += leftViewRect(forBounds: bounds).maxX - bounds.minX }
        if rightView != nil, shows(rightViewMode) {
            insets.right += bounds.maxX - rightViewRect(forBounds: bounds).minX
        } else if showsClearButton {
            insets.right += 22
        }
        return bounds.inset(by: insets)
    }

    /// Where the text goes while it is edited. As on iOS, an override of `textRect(forBounds:)` does not change it.
    open func editingRect(forBounds bounds: CGRect) -> CGRect { roomBetweenAccessories(in: bounds) }
    /// Where the placeholder goes.
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    /// Where the frame goes.
    open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
    /// Where `leftView` goes.
    open func leftViewRect(forBounds bounds: CGRect) -> CGRect { place(leftView, at: .minXEdge, of: bounds) }
    /// Where `rightView` goes.
    open func rightViewRect(forBounds bounds: CGRect) -> CGRect { place(rightView, at: .maxXEdge, of: bounds) }
    /// Where the button that clears the text goes.
    open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
        bounds.divided(atDistance: 28, from: .maxXEdge).slice
    }

    /// Draws the placeholder in the current context. An override may draw another, or none.
    open func drawPlaceholder(in rect: CGRect) { hint.drawOwnText(in: rect) }

    private func place(_ view: UIView?, at edge: CGRectEdge, of bounds: CGRect) -> CGRect {
        let size: CGSize = view?.bounds.size ?? .zero
        let x: CGFloat = edge == .minXEdge ? bounds.minX : bounds.maxX - size.width
        return CGRect(origin: CGPoint(x: x, y: bounds.midY - size.height / 2), size: size)
    }

    /// Room for the text or the placeholder.
    open override var intrinsicContentSize: CGSize {
        hint.font = font
        let room: CGRect = CGRect(x: 0, y: 0, width: 1000, height: 1000)
        let inner: CGSize = textRect(forBounds: room).size
        let width: CGFloat = max(editor.layout.size.width + 2, hint.intrinsicContentSize.width)
        let height: CGFloat = editor.layout.size.height + (borderStyle == .none ? 1 : 13)
        return CGSize(width: width + room.width - inner.width, height: height + room.height - inner.height)
    }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Places the text so that the caret shows.
    open override func layoutSubviews() {
        let room: CGRect = directed(isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds))
        let size: CGSize = editor.layout.size
        let spare: CGFloat = room.width - size.width - 2
        let isRight: Bool =
            textAlignment == .right
            || textAlignment == .natural && effectiveUserInterfaceLayoutDirection == .rightToLeft
        let caret: CGRect = editor.caretRect
        scrolled = isEditing && spare < 0 ? min(max(scrolled, caret.maxX - room.width), caret.minX, -spare) : 0
        let start: CGFloat = scrolled - (max(spare, 0) * (textAlignment == .center ? 0.5 : isRight ? 1 : 0)).rounded()
        editor.show(
            CGRect(origin: CGPoint(x: start, y: ((size.height - room.height) / 2).rounded()), size: room.size),
            at: room.origin)
        hint.font = font
        hint.textAlignment = textAlignment
        hint.isHidden = hasText
        hint.frame = directed(placeholderRect(forBounds: bounds))
        border.frame = directed(borderRect(forBounds: bounds))
        border.backgroundColor = borderStyle == .roundedRect && backgroundColor == nil ? .systemBackground : nil
        border.layer.cornerRadius = borderStyle == .roundedRect ? 5 : 0
        border.layer.borderWidth = borderStyle == .none ? 0 : 1
        border.layer.borderColor = resolved(borderStyle == .roundedRect ? .systemGray4 : .label)
        clearButton.isHidden = !showsClearButton
        clearButton.frame = directed(clearButtonRect(forBounds: bounds))
        leftView?.isHidden = !shows(leftViewMode)
        leftView?.frame = directed(leftViewRect(forBounds: bounds))
        rightView?.isHidden = !shows(rightViewMode)
        rightView?.frame = directed(rightViewRect(forBounds: bounds))
    }

    /// Places the caret, if the field is editing.
    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        continueTracking(touch, with: event)
    }

    /// Extends the selection.
    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        if isEditing { editor.follow(touch) }
        return true
    }

    /// Begins editing at the place of a tap.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if let touch, touch.tapCount > 0, !isEditing, becomeFirstResponder() { editor.follow(touch) }
    }

    func editorShouldReplace(_ range: NSRange, with text: String) -> Bool {
        delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: text) ?? true
    }

    func editorDidEdit() {
        sendActions(for: .editingChanged)
        post(Self.textDidChangeNotification)
    }

    func editorDidSelect() { delegate?.textFieldDidChangeSelection(self) }

    private var padding: CGFloat { borderStyle == .none ? 0 : 7 }
    private var showsClearButton: Bool {
        hasText && shows(clearButtonMode) && (rightView == nil || !shows(rightViewMode))
    }

    private func shows(_ mode: ViewMode) -> Bool {
        mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing)
    }

    private func clear() {
        if delegate?.textFieldShouldClear(self) ?? true { editor.replace(0..<editor.buffer.length, with: "") }
    }

    private func swap(_ old: UIView?, for new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        if let new { addSubview(new) }
        setNeedsLayout()
    }
}

extension UITextField: TextBaselines {
    package func baseline(isFirst: Bool) -> (share: Double, offset: CGFloat) {
        (0.5, (editor.font.ascender.rounded() - (-editor.font.descender).rounded()) / 2)
    }
}

/// Draws through its field, whose subclass may take over.
private final class PlaceholderLabel: UILabel {
    override func drawText(in rect: CGRect) { (superview as? UITextField)?.drawPlaceholder(in: rect) }

    func drawOwnText(in rect: CGRect) { super.drawText(in: rect) }
}
