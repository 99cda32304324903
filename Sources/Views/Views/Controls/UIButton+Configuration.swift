extension UIButton {
    /// Changes a button's configuration for its state.
    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    /// The look and content of a button.
    public struct Configuration: Hashable {
        /// The size of the text, and the default insets.
        public enum Size: Sendable {
            case mini, small, medium, large
        }

        /// How round the corners are. `fixed` and `dynamic` use the background's radius.
        public enum CornerStyle: Sendable {
            case fixed, dynamic, small, medium, large, capsule
        }

        /// Where the title and the subtitle sit relative to each other.
        public enum TitleAlignment: Sendable {
            case automatic, leading, center, trailing
        }

        private enum Style {
            case plain, gray, tinted, filled
        }

        private let style: Style
        private var chosenInsets: NSDirectionalEdgeInsets?

        /// The main text.
        public var title: String?
        /// Smaller text under the title.
        public var subtitle: String?
        /// The picture.
        public var image: UIImage?
        /// The size of a symbol.
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        /// The edge at which the picture sits.
        public var imagePlacement: NSDirectionalRectEdge = .leading
        /// The space between the picture and the text.
        public var imagePadding: CGFloat = 0
        /// The space between the title and the subtitle.
        public var titlePadding: CGFloat = 1
        /// Where the title and the subtitle sit relative to each other.
        public var titleAlignment: TitleAlignment = .automatic
        /// Whether a spinner takes the picture's place.
        public var showsActivityIndicator: Bool = false
        /// The colour of the content; nil for the style's own.
        public var baseForegroundColor: UIColor?
        /// The colour from which the style makes its fill; nil for the tint.
        public var baseBackgroundColor: UIColor?
        /// The outline and corners, and a fill that overrides the style's.
        public var background: UIBackgroundConfiguration = UIBackgroundConfiguration(cornerRadius: 6)
        /// `medium` by default.
        public var buttonSize: Size = .medium
        /// `dynamic` by default.
        public var cornerStyle: CornerStyle = .dynamic

        private init(_ style: Style) { self.style = style }

        /// Tinted content with no fill.
        public static func plain() -> Configuration { Configuration(.plain) }
        /// Tinted content on grey.
        public static func gray() -> Configuration { Configuration(.gray) }
        /// Tinted content on a pale tint.
        public static func tinted() -> Configuration { Configuration(.tinted) }
        /// White content on the tint.
        public static func filled() -> Configuration { Configuration(.filled) }
        /// The same as `plain()`.
        public static func borderless() -> Configuration { Configuration(.plain) }
        /// The same as `gray()`.
        public static func bordered() -> Configuration { Configuration(.gray) }
        /// The same as `tinted()`.
        public static func borderedTinted() -> Configuration { Configuration(.tinted) }
        /// The same as `filled()`.
        public static func borderedProminent() -> Configuration { Configuration(.filled) }

        /// The margins around the content.
        public var contentInsets: NSDirectionalEdgeInsets {
            get { insets }
            set { chosenInsets = newValue }
        }

        var insets: NSDirectionalEdgeInsets {
            let down: CGFloat = buttonSize == .large ? 15 : buttonSize == .medium ? 7 : 5
            let across: CGFloat = buttonSize == .large ? 20 : buttonSize == .medium ? 12 : 10
            return chosenInsets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
        }

        var font: UIFont { .systemFont(ofSize: buttonSize == .mini || buttonSize == .small ? 15 : 17) }

        var radius: CGFloat {
            switch cornerStyle {
            case .fixed: background.cornerRadius
            case .dynamic: background.cornerRadius * (buttonSize == .large ? 2 : 1)
            case .small: 4
            case .medium: 6
            case .large: 9
            case .capsule: .infinity
            }
        }

        func colors(tint: UIColor, state: State) -> (ink: UIColor, fill: UIColor?) {
            if state.contains(.disabled) { return (.tertiaryLabel, style == .plain ? nil : .tertiarySystemFill) }
            let base: UIColor = baseBackgroundColor ?? tint
            let ink: UIColor = baseForegroundColor ?? (style == .filled ? .white : tint)
            var fill: UIColor?
            switch style {
            case .plain: fill = state.contains(.selected) ? base.withAlphaComponent(0.18) : nil
            case .gray: fill = baseBackgroundColor ?? .secondarySystemFill
            case .tinted: fill = base.withAlphaComponent(0.18)
            case .filled: fill = base
            }
            return (
                state.contains(.highlighted) ? ink.withAlphaComponent(0.6) : ink, background.backgroundColor ?? fill
            )
        }
    }
}

/// The views that only a button with a configuration has.
final class ConfiguredParts {
    let subtitle: UILabel = UILabel()
    private let background: ConfiguredBackground = ConfiguredBackground()
    private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .medium)
    private unowned let button: UIButton

    init(in button: UIButton) {
        self.button = button
        subtitle.font = .systemFont(ofSize: 13)
        button.insertSubview(background, at: 0)
        button.addSubview(subtitle)
        button.addSubview(spinner)
    }

    func show(_ configuration: UIButton.Configuration?, ink: UIColor, fill: UIColor?) {
        var look: UIBackgroundConfiguration = configuration?.background ?? .clear()
        look.backgroundColor = fill
        look.cornerRadius = configuration?.radius ?? 0
        background.configuration = look
        background.alpha = button.isHighlighted ? 0.75 : 1
        subtitle.text = configuration?.subtitle
        subtitle.textColor = ink
        let alignments: [UIButton.Configuration.TitleAlignment?: NSTextAlignment] = [
            .center: .center, .trailing: .right,
        ]
        for label in [subtitle, button.titleLabel] {
            label?.textAlignment = alignments[configuration?.titleAlignment] ?? .natural
        }
        spinner.color = ink
        guard spinner.isAnimating != (configuration?.showsActivityIndicator == true) else { return }
        if spinner.isAnimating { spinner.stopAnimating() } else { spinner.startAnimating() }
    }

    func place(_ configuration: UIButton.Configuration, subtitle frame: CGRect, picture: CGRect) {
        background.fill(button)
        subtitle.frame = frame
        spinner.center = picture.center
    }
}
