/// A control with a title, an image and a background image for each state.
open class UIButton: UIControl {
    /// A `system` button takes its tint colour, and fades while it is pressed.
    public enum ButtonType: Int, Sendable {
        case custom, system

        /// The same as `system`.
        public static var roundedRect: ButtonType { .system }
    }

    private let label: UILabel = UILabel()
    private let icon: UIImageView = UIImageView()
    private let backdrop: UIImageView = UIImageView()
    private var titles: [State: String] = [:]
    private var styledTitles: [State: NSAttributedString] = [:]
    private var symbolConfigurations: [State: UIImage.SymbolConfiguration] = [:]
    private lazy var extras: ConfiguredParts = ConfiguredParts(in: self)
    private var needsConfigurationUpdate: Bool = false
    private var shownState: State = .normal
    private var titleColors: [State: UIColor] = [:]
    private var images: [State: UIImage] = [:]
    private var backgroundImages: [State: UIImage] = [:]

    /// The kind of button.
    open private(set) var buttonType: ButtonType = .custom

    /// The margins around the image and the title.
    open var contentEdgeInsets: UIEdgeInsets = .zero {
        didSet { stateDidChange() }
    }

    /// Moves the title, without changing the button's size.
    open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    /// Moves the image, without changing the button's size.
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    /// Has no effect here: only a system button fades its image.
    open var adjustsImageWhenHighlighted: Bool = true
    /// Has no effect here.
    open var adjustsImageWhenDisabled: Bool = true
    /// Whether each tap changes `isSelected`.
    open var changesSelectionAsPrimaryAction: Bool = false

    /// The look and content. Titles and images that are set for a state take precedence.
    open var configuration: Configuration? {
        didSet {
            if configuration == nil, oldValue != nil { extras.show(nil, ink: .clear, fill: nil) }
            stateDidChange()
        }
    }

    /// Called by `updateConfiguration()`.
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
    /// Whether a change of state asks for `updateConfiguration()`.
    open var automaticallyUpdatesConfiguration: Bool = true

    /// Asks for `updateConfiguration()` before the next layout.
    open func setNeedsUpdateConfiguration() {
        needsConfigurationUpdate = true
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    /// A place to change `configuration` for the state. By default it calls the handler.
    open func updateConfiguration() { configurationUpdateHandler?(self) }

    /// A custom button.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        label.font = .systemFont(ofSize: 18)
        for part in [backdrop, icon, label] { addSubview(part) }
    }

    /// A button of a kind. `primaryAction` gives its title and image, and is called for each tap.
    public convenience init(type buttonType: ButtonType, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        self.buttonType = buttonType
        if buttonType == .system { label.font = .systemFont(ofSize: 15) }
        guard let primaryAction else { return }
        addAction(primaryAction, for: .primaryActionTriggered)
        setTitle(primaryAction.title.isEmpty ? nil : primaryAction.title, for: .normal)
        setImage(primaryAction.image, for: .normal)
    }

    /// A button with a configuration. `primaryAction` may give its title and image, and is called for each tap.
    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
        stateDidChange()
    }

    /// A system button that calls `primaryAction`.
    public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Shows the title. Set its font here, and its text and colour through the button.
    open var titleLabel: UILabel? { label }
    /// Shows the configuration's subtitle.
    open var subtitleLabel: UILabel? { configuration?.subtitle == nil ? nil : extras.subtitle }
    /// Shows the image.
    open var imageView: UIImageView? { icon }
    /// The title for the present state.
    open var currentTitle: String? { title(for: state) }
    /// The title's colour for the present state.
    open var currentTitleColor: UIColor { titleColor(for: state) ?? (buttonType == .system ? tintColor : .white) }
    /// The image for the present state.
    open var currentImage: UIImage? { image(for: state) }
    /// The background image for the present state.
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    /// The title for a state, or else the normal one.
    open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
    /// The title's colour for a state, or else the normal one.
    open func titleColor(for state: State) -> UIColor? { titleColors[state] ?? titleColors[.normal] }
    /// The image for a state, or else the normal one.
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
    /// The background image for a state, or else the normal one.
    open func backgroundImage(for state: State) -> UIImage? { backgroundImages[state] ?? backgroundImages[.normal] }

    /// The title with attributes for the present state.
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    /// The title with attributes for a state, or else the normal one.
    open func attributedTitle(for state: State) -> NSAttributedString? { styledTitles[state] ?? styledTitles[.normal] }
    /// Sets a title with attributes for a state. It takes precedence over a plain one.
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        change { styledTitles[state] = title }
    }

    /// Sets the size of a symbol for a state.
    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        change { symbolConfigurations[state] = configuration }
    }

    /// Sets the title for a state.
    open func setTitle(_ title: String?, for state: State) { change { titles[state] = title } }
    /// Sets the title's colour for a state.
    open func setTitleColor(_ color: UIColor?, for state: State) { change { titleColors[state] = color } }
    /// Sets the image, which stands before the title, for a state.
    open func setImage(_ image: UIImage?, for state: State) { change { images[state] = image } }
    /// Sets the image that fills the bounds for a state.
    open func setBackgroundImage(_ image: UIImage?, for state: State) { change { backgroundImages[state] = image } }

    /// The size of the image and the title with their margins.
    open override var intrinsicContentSize: CGSize {
        if exchange(&needsConfigurationUpdate, with: false) { updateConfiguration() }
        let content: CGSize = arrangement.size
        guard content != .zero || backdrop.image == nil else { return backdrop.image?.size ?? .zero }
        return CGSize(width: content.width + insets.total.width, height: content.height + insets.total.height)
    }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Where the background image goes: all of the bounds.
    open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }
    /// Where the image and the title go: the bounds within their margins.
    open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: insets) }

    /// Where the image goes within that, on whole points.
    open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
        directed(frames(in: contentRect).picture).nudged(by: imageEdgeInsets, at: shares)
    }

    /// Where the title goes within that, with any subtitle.
    open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        directed(frames(in: contentRect).text).nudged(by: titleEdgeInsets, at: shares)
    }

    /// Places the parts where those four methods say.
    open override func layoutSubviews() {
        if exchange(&needsConfigurationUpdate, with: false) { updateConfiguration() }
        let room: CGRect = contentRect(forBounds: bounds)
        var text: CGRect = titleRect(forContentRect: room)
        backdrop.frame = backgroundRect(forBounds: bounds)
        icon.frame = imageRect(forContentRect: room)
        if let configuration {
            let second: CGFloat = extras.subtitle.intrinsicContentSize.height
            extras.place(
                configuration, subtitle: text.divided(atDistance: second, from: .maxYEdge).slice, picture: icon.frame)
            text.size.height = label.intrinsicContentSize.height
        }
        label.frame = text
    }

    /// Changes `isSelected` first, if taps are to.
    open override func sendActions(for controlEvents: Event) {
        if changesSelectionAsPrimaryAction, controlEvents.contains(.primaryActionTriggered) { isSelected.toggle() }
        super.sendActions(for: controlEvents)
    }

    /// Recolours a system button.
    open override func tintColorDidChange() { stateDidChange() }

    override var tapEvents: Event { [.touchUpInside, .primaryActionTriggered] }

    override func stateDidChange() {
        if exchange(&shownState, with: state) != state, automaticallyUpdatesConfiguration {
            needsConfigurationUpdate = true
        }
        let colors: (ink: UIColor, fill: UIColor?)? = configuration?.colors(tint: tintColor, state: state)
        if let styled = currentAttributedTitle {
            label.attributedText = styled
        } else {
            label.text = currentTitle ?? configuration?.title
        }
        label.textColor = titleColor(for: state) ?? colors?.ink ?? currentTitleColor
        icon.tintsByDefault = buttonType == .system && configuration == nil
        icon.preferredSymbolConfiguration =
            symbolConfigurations[state] ?? symbolConfigurations[.normal]
            ?? configuration?.preferredSymbolConfigurationForImage
        icon.image = configuration?.showsActivityIndicator == true ? nil : currentImage ?? configuration?.image
        backdrop.image = currentBackgroundImage
        if let configuration, let colors {
            label.font = configuration.font
            icon.tintColor = colors.ink
            extras.show(configuration, ink: colors.ink, fill: colors.fill)
        }
        let isFaded: Bool =
            buttonType == .system && (isHighlighted || !isEnabled) && titleColors[state] == nil && configuration == nil
        for part in [icon, label] { part.alpha = isFaded ? 0.3 : 1 }
        contentDidChange()
        setNeedsLayout()
    }

    private var insets: UIEdgeInsets {
        configuration?.insets.resolved(for: effectiveUserInterfaceLayoutDirection) ?? contentEdgeInsets
    }

    private var arrangement: ButtonArrangement {
        var text: CGSize = label.intrinsicContentSize
        var picture: CGSize = icon.sizeThatFits(.zero)
        guard let configuration else { return ButtonArrangement(picture: picture, text: text) }
        if case let second = extras.subtitle.intrinsicContentSize, second != .zero {
            text = CGSize(
                width: max(text.width, second.width), height: text.height + configuration.titlePadding + second.height)
        }
        if configuration.showsActivityIndicator { picture = CGSize(width: 20, height: 20) }
        return ButtonArrangement(
            picture: picture, text: text, edge: configuration.imagePlacement, padding: configuration.imagePadding)
    }

    /// How much of the spare room goes before the content, across and down.
    private var shares: CGPoint {
        let isMirrored: Bool = effectiveUserInterfaceLayoutDirection == .rightToLeft
        let across: [CGFloat] = [0.5, isMirrored ? 1 : 0, isMirrored ? 0 : 1, 0.5, 0, 1]
        return CGPoint(
            x: across[contentHorizontalAlignment.rawValue], y: [0.5, 0, 1, 0.5][contentVerticalAlignment.rawValue])
    }

    /// Everything is placed from left to right, and is yet to be mirrored.
    private func frames(in content: CGRect) -> (picture: CGRect, text: CGRect) {
        let room: CGRect = directed(content)
        var (picture, text): (CGRect, CGRect) = arrangement.frames(in: room, at: shares)
        if text.isEmpty, contentHorizontalAlignment == .fill {
            picture = CGRect(x: room.minX, y: picture.minY, width: room.width, height: picture.height)
        }
        if text.isEmpty, contentVerticalAlignment == .fill {
            picture = CGRect(x: picture.minX, y: room.minY, width: picture.width, height: room.height)
        }
        return (picture, text)
    }

    private func change(_ edit: () -> Void) {
        edit()
        stateDidChange()
    }
}

extension UIButton: TextBaselines {
    package func baseline(isFirst: Bool) -> (share: Double, offset: CGFloat) {
        (0.5, label.baseline(isFirst: true).offset + (insets.top - insets.bottom) / 2)
    }
}

/// A picture beside, above or below some text.
private struct ButtonArrangement {
    let picture: CGSize
    let text: CGSize
    var edge: NSDirectionalRectEdge = .leading
    var padding: CGFloat = 0

    var size: CGSize {
        var size: CGSize = CGSize(width: max(picture.width, text.width), height: max(picture.height, text.height))
        size[axis] = picture[axis] + gap + text[axis]
        return size
    }

    /// - Parameter shares: How much of the spare room goes before the content, across and down.
    func frames(in room: CGRect, at shares: CGPoint) -> (picture: CGRect, text: CGRect) {
        let fit: CGFloat = (0...1).clamping(
            min(room.width / max(picture.width, 1e-6), room.height / max(picture.height, 1e-6)))
        var parts: [CGRect] = [picture.applying(CGAffineTransform(scaleX: fit, y: fit)), text].map {
            CGRect(origin: .zero, size: $0)
        }
        parts[1].size.width = max(min(text.width, room.width - (axis == 0 ? parts[0].width + gap : 0)), 0)
        var place: CGFloat =
            (room.origin[axis] + shares[axis] * (room.size[axis] - parts[0].size[axis] - gap - parts[1].size[axis]))
            .rounded()
        for index in edge == .trailing || edge == .bottom ? [1, 0] : [0, 1] {
            let other: Int = 1 - axis
            parts[index].origin[axis] = place
            parts[index].origin[other] =
                (room.origin[other] + shares[other] * (room.size[other] - parts[index].size[other])).rounded()
            place += parts[index].size[axis] + gap
        }
        return (parts[0], parts[1])
    }

    private var axis: Int { edge == .top || edge == .bottom ? 1 : 0 }
    private var gap: CGFloat { picture == .zero || text == .zero ? 0 : padding }
}

extension CGRect {
    fileprivate func nudged(by insets: UIEdgeInsets, at shares: CGPoint) -> CGRect {
        offsetBy(dx: insets.left - shares.x * insets.total.width, dy: insets.top - shares.y * insets.total.height)
    }
}
