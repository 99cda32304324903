/// Shows an image as its layer's contents, without copying it. Only a tiled or tinted image takes more memory.
open class UIImageView: UIView {
    private static let animationKey: String = "animationImages"

    /// What the view shows, unless it is highlighted or animating.
    open var image: UIImage? {
        didSet {
            if image !== oldValue || image == nil { showImage() }
            if image?.size != oldValue?.size { contentDidChange(changesShape: false) }
        }
    }

    /// The size and colour of a symbol that has no configuration of its own.
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        didSet {
            showImage()
            invalidateIntrinsicContentSize()
        }
    }

    /// Whether an image in the `automatic` mode is tinted, as it is in a system button or a bar.
    package final var tintsByDefault: Bool = false { didSet { if tintsByDefault != oldValue { showImage() } } }

    /// What the view shows while it is highlighted.
    open var highlightedImage: UIImage? {
        didSet { showImage() }
    }

    /// Whether `highlightedImage` shows.
    open var isHighlighted: Bool = false {
        didSet { showImage() }
    }

    /// The frames for `startAnimating()`.
    open var animationImages: [UIImage]?
    /// The seconds for all the frames; zero for 30 frames a second.
    open var animationDuration: TimeInterval = 0
    /// How many times the frames play; zero for ever.
    open var animationRepeatCount: Int = 0

    /// An empty image view, which ignores touches.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// A view of the image's size.
    public init(image: UIImage?) {
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
        self.image = image
        showImage()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Whether the frames are playing.
    open var isAnimating: Bool { layer.animation(forKey: Self.animationKey) != nil }

    /// Plays `animationImages`.
    open func startAnimating() {
        guard let frames = animationImages?.compactMap(\.uprightPixels), !frames.isEmpty else { return }
        let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "contents")
        animation.values = frames
        animation.calculationMode = .discrete
        animation.duration = animationDuration > 0 ? animationDuration : Double(frames.count) / 30
        animation.repeatCount = animationRepeatCount > 0 ? Float(animationRepeatCount) : .infinity
        layer.add(animation, forKey: Self.animationKey)
    }

    /// Goes back to `image`.
    open func stopAnimating() { layer.removeAnimation(forKey: Self.animationKey) }

    /// The image's size.
    open override var intrinsicContentSize: CGSize { configured(image)?.size ?? super.intrinsicContentSize }

    /// The image's size.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { configured(image)?.size ?? .zero }

    /// Tiles the image again for a new size.
    open override func layoutSubviews() { if shownImage?.needsTiling == true { showImage() } }

    /// Recolours a template image.
    open override func tintColorDidChange() { if isTinted { showImage() } }

    /// Does nothing: as on iOS, an image view does not call `draw(_:)`.
    open override func display(_ layer: CALayer) {}

    override func refreshAppearance() {
        super.refreshAppearance()
        tintColorDidChange()
    }

    private var shownImage: UIImage? { isHighlighted ? highlightedImage ?? image : image }

    private var isTinted: Bool {
        guard let shown = shownImage else { return false }
        return shown.renderingMode == .alwaysTemplate
            || shown.renderingMode == .automatic && (tintsByDefault || shown.isSymbolImage)
    }

    private func configured(_ image: UIImage?) -> UIImage? {
        guard let preferredSymbolConfiguration, let symbol = image?.symbol else { return image }
        return image?.withConfiguration(preferredSymbolConfiguration.applying(symbol.configuration))
    }

    private func showImage() {
        var shown: UIImage? = configured(shownImage)
        if isTinted, let color = shown?.symbol?.configuration?.color ?? tintColor {
            shown = shown?.withTintColor(color.resolvedColor(with: traitCollection))
        }
        if let tile = shown, tile.needsTiling {
            let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()
            format.scale = tile.scale
            shown = UIGraphicsImageRenderer(bounds: bounds, format: format).image { _ in tile.draw(in: bounds) }
        }
        UIView.performWithoutAnimation {
            layer.contents = shown?.uprightPixels
            layer.contentsScale = shown?.scale ?? 1
            layer.contentsCenter = (shown ?? UIImage()).unitCenter
        }
    }
}
