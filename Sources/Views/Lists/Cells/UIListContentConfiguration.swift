/// The usual content of a row: an image, some text, and more text beside or under it.
public struct UIListContentConfiguration: UIContentConfiguration, Hashable {
    /// How text is shown.
    public struct TextProperties: Hashable {
        /// Where lines sit between the edges.
        public enum TextAlignment: Sendable {
            case natural, center, justified
        }

        /// A change of case.
        public enum TextTransform: Sendable {
            case none, uppercase, lowercase, capitalized
        }

        /// The font.
        public var font: UIFont
        /// The colour.
        public var color: UIColor
        /// Where lines sit between the edges.
        public var alignment: TextAlignment = .natural
        /// What happens to the last line if the text does not fit.
        public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
        /// The most lines; zero for no limit.
        public var numberOfLines: Int = 0
        /// Whether a font that came from a text style follows the content size category.
        public var adjustsFontForContentSizeCategory: Bool = true
        /// A change of case.
        public var transform: TextTransform = .none

        fileprivate func show(_ text: String?, styled: NSAttributedString?, in label: UILabel) {
            label.adjustsFontForContentSizeCategory = adjustsFontForContentSizeCategory
            label.font = font
            label.textColor = color
            label.textAlignment = alignment == .center ? .center : alignment == .justified ? .justified : .natural
            label.lineBreakMode = lineBreakMode
            label.numberOfLines = numberOfLines
            guard styled == nil else { return label.attributedText = styled }
            switch transform {
            case .none: label.text = text
            case .uppercase: label.text = text?.uppercased()
            case .lowercase: label.text = text?.lowercased()
            case .capitalized: label.text = text?.capitalized
            }
        }
    }

    /// How the image is shown.
    public struct ImageProperties: Hashable {
        /// The colour of a symbol or a template; nil for the cell's tint.
        public var tintColor: UIColor?
        /// The size of a symbol.
        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
        /// The radius of the image's corners.
        public var cornerRadius: CGFloat = 0
        /// A larger image is scaled down to this. Zero is no limit.
        public var maximumSize: CGSize = .zero
        /// The room in which the image is centred. Zero is the image's own size.
        public var reservedLayoutSize: CGSize = .zero
    }

    /// The picture before the text.
    public var image: UIImage?
    /// The main text.
    public var text: String?
    /// Shown in place of `text`.
    public var attributedText: NSAttributedString?
    /// The second text.
    public var secondaryText: String?
    /// Shown in place of `secondaryText`.
    public var secondaryAttributedText: NSAttributedString?
    /// How the image is shown.
    public var imageProperties: ImageProperties = ImageProperties()
    /// How the main text is shown.
    public var textProperties: TextProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .label)
    /// How the second text is shown.
    public var secondaryTextProperties: TextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .subheadline), color: .label)
    /// The margins around the content. Those at the sides are at least the cell's.
    public var directionalLayoutMargins: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
        top: 11, leading: 8, bottom: 11, trailing: 8)
    /// Whether the second text is at the trailing edge, if both fit on one line.
    public var prefersSideBySideTextAndSecondaryText: Bool = false
    /// The space between the image and the text.
    public var imageToTextPadding: CGFloat = 16
    /// The least space between the texts, side by side.
    public var textToSecondaryTextHorizontalPadding: CGFloat = 8
    /// The space between the texts, one above the other.
    public var textToSecondaryTextVerticalPadding: CGFloat = 3
    var leastHeight: CGFloat = 44

    /// A row with any second text under the first.
    public static func cell() -> UIListContentConfiguration { UIListContentConfiguration() }
    /// The same as `cell()`.
    public static func subtitleCell() -> UIListContentConfiguration { cell() }

    /// A row with a grey value at its trailing edge.
    public static func valueCell() -> UIListContentConfiguration {
        var value: UIListContentConfiguration = cell()
        value.prefersSideBySideTextAndSecondaryText = true
        value.secondaryTextProperties = TextProperties(
            font: .preferredFont(forTextStyle: .body), color: .secondaryLabel)
        return value
    }

    /// A header of a plain list.
    public static func plainHeader() -> UIListContentConfiguration {
        var header: UIListContentConfiguration = margin(top: 4, bottom: 4, least: 28)
        header.textProperties.font = UIFontMetrics(forTextStyle: .subheadline).scaledFont(
            for: .systemFont(ofSize: 15, weight: .semibold))
        return header
    }

    /// A footer of a plain list.
    public static func plainFooter() -> UIListContentConfiguration { plainHeader() }

    /// A header of a grouped list, in capitals.
    public static func groupedHeader() -> UIListContentConfiguration {
        var header: UIListContentConfiguration = margin(top: 16, bottom: 6, least: 38)
        header.textProperties.transform = .uppercase
        return header
    }

    /// A footer of a grouped list.
    public static func groupedFooter() -> UIListContentConfiguration { margin(top: 8, bottom: 6, least: 30) }

    /// A view that shows this.
    public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }

    /// The same, since a row's content looks alike in every state.
    public func updated(for state: any UIConfigurationState) -> UIListContentConfiguration { self }

    private static func margin(top: CGFloat, bottom: CGFloat, least: CGFloat) -> UIListContentConfiguration {
        var result: UIListContentConfiguration = cell()
        result.textProperties = TextProperties(font: .preferredFont(forTextStyle: .footnote), color: .secondaryLabel)
        result.directionalLayoutMargins.top = top
        result.directionalLayoutMargins.bottom = bottom
        result.leastHeight = least
        return result
    }
}

/// Shows a list content configuration.
public final class UIListContentView: UIView, UIContentView {
    private let icon: UIImageView = UIImageView(frame: .zero)
    private let title: UILabel = UILabel()
    private let detail: UILabel = UILabel()
    private var content: UIListContentConfiguration { didSet { show() } }

    /// A view that shows `configuration`.
    public init(configuration: UIListContentConfiguration) {
        content = configuration
        super.init(frame: .zero)
        for part in [icon, title, detail] { addSubview(part) }
        show()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// What the view shows. One that is not a list's is ignored.
    public var configuration: any UIContentConfiguration {
        get { content }
        set { if let new = newValue as? UIListContentConfiguration { content = new } }
    }

    /// The height for the present width.
    public override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: sizeThatFits(bounds.size).height)
    }

    /// The height for a width.
    public override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width, height: max(row(in: size.width).height, content.leastHeight))
    }

    /// The height for the target's width.
    public override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
    ) -> CGSize { sizeThatFits(targetSize) }

    /// Places the image and the texts.
    public override func layoutSubviews() { row(in: bounds.width).apply(in: self) }

    /// Where the text starts, from the leading edge.
    var textInset: CGFloat { row(in: bounds.width).textStart }

    private func row(in width: CGFloat) -> RowArrangement {
        var margins: NSDirectionalEdgeInsets = content.directionalLayoutMargins
        margins.leading = max(margins.leading, directionalLayoutMargins.leading)
        margins.trailing = max(margins.trailing, directionalLayoutMargins.trailing)
        return RowArrangement(icon: icon, title: title, detail: detail, style: content, margins: margins, width: width)
    }

    private func show() {
        content.textProperties.show(content.text, styled: content.attributedText, in: title)
        content.secondaryTextProperties.show(content.secondaryText, styled: content.secondaryAttributedText, in: detail)
        icon.preferredSymbolConfiguration = content.imageProperties.preferredSymbolConfiguration
        icon.tintColor = content.imageProperties.tintColor
        icon.image = content.image
        icon.layer.cornerRadius = content.imageProperties.cornerRadius
        icon.clipsToBounds = content.imageProperties.cornerRadius > 0
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }
}

/// Where the image and the two texts of a row go, from left to right and from the top margin down.
struct RowArrangement {
    private(set) var height: CGFloat = 0
    let textStart: CGFloat
    private var frames: [(view: UIView?, frame: CGRect)] = []

    init(
        icon: UIImageView?, title: UILabel?, detail: UILabel?, style: UIListContentConfiguration,
        margins: NSDirectionalEdgeInsets, width: CGFloat
    ) {
        var picture: CGSize = icon?.sizeThatFits(.zero) ?? .zero
        for axis in 0..<2
        where style.imageProperties.maximumSize[axis] > 0 && picture[axis] > style.imageProperties.maximumSize[axis] {
            let factor: CGFloat = style.imageProperties.maximumSize[axis] / picture[axis]
            picture = CGSize(width: (picture.width * factor).rounded(), height: (picture.height * factor).rounded())
        }
        let slot: CGFloat =
            style.imageProperties.reservedLayoutSize.width > 0
            ? style.imageProperties.reservedLayoutSize.width : picture.width
        textStart = margins.leading + (slot > 0 ? slot + style.imageToTextPadding : 0)
        let room: CGFloat = max(width - margins.trailing - textStart, 1)
        let natural: [CGSize] = [title, detail].map { $0?.intrinsicContentSize ?? .zero }
        let gap: CGFloat = natural.contains(.zero) ? 0 : style.textToSecondaryTextHorizontalPadding
        let fits: Bool = natural[0].width + gap + natural[1].width <= room
        var texts: [CGRect]
        if style.prefersSideBySideTextAndSecondaryText, fits || detail?.numberOfLines == 1 {
            // The value gives way first, but keeps a third of the room.
            let second: CGFloat = min(natural[1].width, max(room - gap - natural[0].width, room / 3)).rounded(.down)
            let tallest: CGFloat = max(natural[0].height, natural[1].height)
            texts = [
                CGRect(x: textStart, y: 0, width: max(room - second - gap, 0), height: tallest),
                CGRect(x: textStart + room - second, y: 0, width: second, height: tallest),
            ]
        } else {
            texts = [title, detail].map {
                CGRect(
                    x: textStart, y: 0, width: room,
                    height: $0?.sizeThatFits(CGSize(width: room, height: 0)).height ?? 0)
            }
            texts[1].origin.y = texts[0].maxY + (natural.contains(.zero) ? 0 : style.textToSecondaryTextVerticalPadding)
        }
        let inner: CGFloat = max(texts[1].maxY, picture.height, style.imageProperties.reservedLayoutSize.height)
        height = margins.top + inner + margins.bottom
        let top: CGFloat = margins.top + (inner - texts[1].maxY) / 2
        frames = [
            (icon, CGRect(center: CGPoint(x: margins.leading + slot / 2, y: margins.top + inner / 2), size: picture)),
            (title, texts[0].offsetBy(dx: 0, dy: top)), (detail, texts[1].offsetBy(dx: 0, dy: top)),
        ]
    }

    /// Centres the row in `holder`, on whole points.
    func apply(in holder: UIView) {
        for (view, frame) in frames {
            let origin: CGPoint = CGPoint(
                x: frame.minX.rounded(), y: (frame.minY + (holder.bounds.height - height) / 2).rounded())
            view?.frame = holder.directed(CGRect(origin: origin, size: frame.size))
        }
    }
}
