/// A control with a title, an image and a background image for each state.
open class UIButton: UIControl {
    /// A `system` button takes its tint colour, and fades while it is pressed.
    public enum ButtonType: Int, Sendable {
        case custom, system
    }

    private let label: UILabel = UILabel()
    private let icon: UIImageView = UIImageView()
    private let backdrop: UIImageView = UIImageView()
    private var titles: [State: String] = [:]
    private var titleColors: [State: UIColor] = [:]
    private var images: [State: UIImage] = [:]
    private var backgroundImages: [State: UIImage] = [:]

    /// The kind of button.
    open private(set) var buttonType: ButtonType = .custom

    /// The margins around the image and the title.
    open var contentEdgeInsets: UIEdgeInsets = .zero {
        didSet { setNeedsLayout() }
    }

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
        setTitle(primaryAction.title, for: .normal)
        setImage(primaryAction.image, for: .normal)
    }

    /// A system button that calls `primaryAction`.
    public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Shows the title. Set its font here, and its text and colour through the button.
    open var titleLabel: UILabel? { label }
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
        let picture: CGSize = icon.image?.size ?? .zero
        let text: CGSize = label.intrinsicContentSize
        return CGSize(
            width: picture.width + text.width + contentEdgeInsets.total.width,
            height: max(picture.height, text.height) + contentEdgeInsets.total.height)
    }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Centres the image and the title, on whole points.
    open override func layoutSubviews() {
        let room: CGRect = bounds.inset(by: contentEdgeInsets)
        let picture: CGSize = icon.image?.size ?? .zero
        var text: CGSize = label.intrinsicContentSize
        text.width = max(min(text.width, room.width - picture.width), 0)
        let left: CGFloat = (room.midX - (picture.width + text.width) / 2).rounded()
        backdrop.frame = bounds
        icon.frame = CGRect(origin: CGPoint(x: left, y: (room.midY - picture.height / 2).rounded()), size: picture)
        label.frame = CGRect(
            origin: CGPoint(x: icon.frame.maxX, y: (room.midY - text.height / 2).rounded()), size: text)
    }

    /// Recolours a system button.
    open override func tintColorDidChange() { stateDidChange() }

    override var tapEvents: Event { [.touchUpInside, .primaryActionTriggered] }

    override func stateDidChange() {
        label.text = currentTitle
        label.textColor = currentTitleColor
        icon.image = currentImage
        backdrop.image = currentBackgroundImage
        let isFaded: Bool = buttonType == .system && (isHighlighted || !isEnabled) && titleColors[state] == nil
        for part in [icon, label] { part.alpha = isFaded ? 0.3 : 1 }
        setNeedsLayout()
    }

    private func change(_ edit: () -> Void) {
        edit()
        stateDidChange()
    }
}
