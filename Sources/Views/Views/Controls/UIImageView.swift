/// Shows an image as its layer's contents, without copying it. Only a tiled or tinted image takes more memory.
open class UIImageView: UIView {
    private static let animationKey: String = "animationImages"

    /// What the view shows, unless it is highlighted or animating.
    open var image: UIImage? {
        didSet { if image !== oldValue || image == nil { showImage() } }
    }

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
    open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

    /// The image's size.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

    /// Tiles the image again for a new size.
    open override func layoutSubviews() { if shownImage?.needsTiling == true { showImage() } }

    /// Recolours a template image.
    open override func tintColorDidChange() { if shownImage?.renderingMode == .alwaysTemplate { showImage() } }

    /// Does nothing: as on iOS, an image view does not call `draw(_:)`.
    open override func display(_ layer: CALayer) {}

    override func refreshAppearance() {
        super.refreshAppearance()
        tintColorDidChange()
    }

    private var shownImage: UIImage? { isHighlighted ? highlightedImage ?? image : image }

    private func showImage() {
        var shown: UIImage? = shownImage
        if shown?.renderingMode == .alwaysTemplate {
            shown = shown?.withTintColor(tintColor.resolvedColor(with: traitCollection))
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
