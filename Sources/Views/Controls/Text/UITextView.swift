/// Text of any length that scrolls, and that the user selects or edits. Its `delegate` may be a `UITextViewDelegate`.
open class UITextView: UIScrollView, UITextInput, TextEditorOwner, TraitFollowing {
    /// Posted when editing has begun.
    public static let textDidBeginEditingNotification: Notification.Name = Notification.Name(
        "UITextViewTextDidBeginEditingNotification")
    /// Posted when the user has changed the text.
    public static let textDidChangeNotification: Notification.Name = Notification.Name(
        "UITextViewTextDidChangeNotification")
    /// Posted when editing has ended.
    public static let textDidEndEditingNotification: Notification.Name = Notification.Name(
        "UITextViewTextDidEndEditingNotification")

    final private(set) lazy var editor: TextEditor = TextEditor(for: self)
    private var accessoryViews: [UIView?] = [nil, nil]

    /// The text with attributes, which take precedence over `font` and `textColor`.
    open var attributedText: NSAttributedString! {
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

    package final var wrappingWidth: CGFloat?
    private var wantsCaretShown: Bool = false

    /// The padding at the ends of lines, and the most lines.
    public let textContainer: NSTextContainer

    /// Setting it does not tell the delegate.
    open var text: String! {
        get { editor.buffer.string }
        set { editor.setText(StyledText(newValue ?? "")) }
    }

    /// Whether the user can change the text.
    open var isEditable: Bool {
        get { editor.isEditable }
        set { editor.isEditable = newValue }
    }

    /// The selection, in UTF-16 units.
    open var selectedRange: NSRange {
        get { NSRange(editor.buffer.selection) }
        set {
            editor.select(
                from: newValue.location,
                to: min(newValue.location, editor.buffer.length) + min(newValue.length, editor.buffer.length))
        }
    }

    /// The attributes of what is typed. If there are none, it takes those of the text before it.
    open var typingAttributes: [NSAttributedString.Key: Any] {
        get { editor.typingAttributes ?? [:] }
        set { editor.typingAttributes = newValue.isEmpty ? nil : newValue }
    }

    /// A view that does not scroll has the height of its text as its intrinsic one.
    open override var isScrollEnabled: Bool { didSet { invalidateIntrinsicContentSize() } }

    /// Whether the user can select the text.
    open var isSelectable: Bool = true
    /// The margins around the text.
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { containerDidChange() }
    }

    /// An empty view, in the system font at 12 points.
    public init(frame: CGRect, textContainer: NSTextContainer?) {
        self.textContainer = textContainer ?? NSTextContainer()
        super.init(frame: frame)
        self.textContainer.didChange = { [weak self] in self?.containerDidChange() }
        backgroundColor = .systemBackground
        editor.font = .systemFont(ofSize: 12)
        editor.wrappingWidth = lineWidth(in: frame.width)
        addSubview(editor)
        containerDidChange()
    }

    /// An empty view.
    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// True if the text can be edited or selected.
    open override var canBecomeFirstResponder: Bool { isEditable || isSelectable }

    /// Begins editing, if the delegate agrees.
    @discardableResult open override func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard window != nil, !isEditable || textDelegate?.textViewShouldBeginEditing(self) ?? true,
            super.becomeFirstResponder()
        else { return false }
        editor.isActive = true
        guard isEditable else { return true }
        textDelegate?.textViewDidBeginEditing(self)
        post(Self.textDidBeginEditingNotification)
        return true
    }

    /// Ends editing, if the delegate agrees.
    @discardableResult open override func resignFirstResponder() -> Bool {
        guard editor.isActive else { return true }
        guard !isEditable || textDelegate?.textViewShouldEndEditing(self) ?? true, super.resignFirstResponder() else {
            return false
        }
        editor.isActive = false
        guard isEditable else { return true }
        textDelegate?.textViewDidEndEditing(self)
        post(Self.textDidEndEditingNotification)
        return true
    }

    /// Types over the selection, if the delegate agrees.
    open func insertText(_ text: String) { editor.type(text) }

    /// Scrolls as little as will show the start of a range.
    open func scrollRangeToVisible(_ range: NSRange) {
        layoutIfNeeded()
        scrollRectToVisible(caretRect(for: UITextPosition(range.location)), animated: false)
    }

    /// The size of the text with its margins, if the view does not scroll.
    open override var intrinsicContentSize: CGSize {
        isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: wrappingWidth ?? 0, height: 0))
    }

    /// The size of the text with its margins, wrapped to the width of `size` unless that is zero.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let text: CGSize = editor.layout(within: size.width > 0 ? lineWidth(in: size.width) : 1e7).size
        return CGSize(width: text.width + margins.total.width, height: text.height + margins.total.height)
    }

    /// Wraps the text, and draws the part of it that is in view or near.
    open override func layoutSubviews() {
        let width: CGFloat = bounds.width - adjustedContentInset.total.width
        editor.wrappingWidth = lineWidth(in: width)
        contentSize = CGSize(width: width, height: editor.layout.size.height + margins.total.height)
        if exchange(&wantsCaretShown, with: false), isScrollEnabled {
            scrollRectToVisible(
                editor.caretRect.offsetBy(dx: margins.left, dy: margins.top).insetBy(dx: 0, dy: -8), animated: false)
        }
        let step: CGFloat = max(bounds.height.rounded(.up), 1)
        let top: CGFloat = max((bounds.minY / step).rounded(.down), 0) * step
        let area: CGRect = CGRect(
            x: 0, y: top, width: max(width, 0), height: max(min(2 * step, contentSize.height - top), 0))
        editor.show(area.offsetBy(dx: -margins.left, dy: -margins.top), at: area.origin)
    }

    /// Places the caret, if the view has the keyboard.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        touchesMoved(touches, with: event)
    }

    /// Extends the selection.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        if editor.isActive { touches.first.map(editor.follow) }
    }

    /// Takes the keyboard at a tap.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let touch = touches.first, touch.tapCount > 0, !editor.isActive, becomeFirstResponder() {
            editor.follow(touch)
        }
    }

    func editorShouldReplace(_ range: NSRange, with text: String) -> Bool {
        textDelegate?.textView(self, shouldChangeTextIn: range, replacementText: text) ?? true
    }

    func editorDidEdit() {
        textDelegate?.textViewDidChange(self)
        post(Self.textDidChangeNotification)
    }

    func editorDidSelect() {
        wantsCaretShown = editor.isActive
        textDelegate?.textViewDidChangeSelection(self)
    }

    private var textDelegate: (any UITextViewDelegate)? { delegate as? any UITextViewDelegate }

    private var margins: UIEdgeInsets {
        let padding: CGFloat = textContainer.lineFragmentPadding
        return textContainerInset.combined(with: UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding), +)
    }

    private func lineWidth(in width: CGFloat) -> CGFloat { (1...1e7).clamping(width - margins.total.width) }

    private func containerDidChange() {
        editor.lineLimit = textContainer.maximumNumberOfLines
        invalidateIntrinsicContentSize()
    }
}

extension UITextView: WrappingContent {
    package var wraps: Bool { !isScrollEnabled }
}
