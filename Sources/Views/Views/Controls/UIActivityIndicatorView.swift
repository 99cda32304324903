/// A ring of spokes that turns while something is under way.
open class UIActivityIndicatorView: UIView {
    /// 20 or 37 points across. The first three are the older styles, which have their own colours.
    public enum Style: Int, Sendable {
        case whiteLarge, white, gray
        case medium = 100
        case large
    }

    private static let spokeCount: Int = 8

    private let ring: CALayer = CALayer()

    /// The size of the ring.
    open var style: Style = .medium {
        didSet {
            invalidateIntrinsicContentSize()
            setNeedsLayout()
        }
    }
    /// Whether the view hides while it is stopped.
    open var hidesWhenStopped: Bool = true { didSet { isHidden = hidesWhenStopped && !isAnimating } }
    /// The colour of the spokes; nil for the style's.
    open var color: UIColor! { didSet { setNeedsLayout() } }
    /// Whether the ring turns.
    open private(set) var isAnimating: Bool = false

    /// A stopped indicator of its natural size.
    public init(style: Style) {
        self.style = style
        super.init(frame: .zero)
        build()
        sizeToFit()
    }

    /// A stopped indicator in the medium style.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        build()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Shows the ring, and turns it a spoke at a time.
    open func startAnimating() {
        isAnimating = true
        isHidden = false
        let turn: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "transform.rotation.z")
        turn.values = (0..<Self.spokeCount).map(Self.angle)
        turn.calculationMode = .discrete
        turn.duration = 0.8
        turn.repeatCount = .infinity
        turn.isRemovedOnCompletion = false
        ring.add(turn, forKey: "turn")
    }

    /// Stops the ring.
    open func stopAnimating() {
        isAnimating = false
        ring.removeAllAnimations()
        if hidesWhenStopped { isHidden = true }
    }

    /// Goes on turning after a time out of sight.
    open override func didMoveToWindow() { if isAnimating, window != nil { startAnimating() } }

    /// The size of the ring.
    open override var intrinsicContentSize: CGSize {
        style == .large || style == .whiteLarge ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
    }

    /// The size of the ring.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Centres the ring.
    open override func layoutSubviews() {
        let side: CGFloat = intrinsicContentSize.width
        CATransaction.withoutActions {
            ring.position = bounds.center
            for (index, spoke) in (ring.sublayers ?? []).enumerated() {
                spoke.bounds = CGRect(x: 0, y: 0, width: side / 8, height: side * 0.32)
                spoke.cornerRadius = side / 16
                spoke.backgroundColor = resolved(
                    color ?? ([.white, .whiteLarge].contains(style) ? .white : .systemGray))
                spoke.opacity = 0.25 + 0.75 * Float(index) / Float(Self.spokeCount - 1)
                spoke.setAffineTransform(
                    CGAffineTransform(rotationAngle: Self.angle(index)).translatedBy(x: 0, y: -side * 0.33))
            }
        }
    }

    private static func angle(_ spoke: Int) -> CGFloat { 2 * .pi * CGFloat(spoke) / CGFloat(spokeCount) }

    private func build() {
        isHidden = true
        isUserInteractionEnabled = false
        contentPriorities = SIMD4(repeating: 750)
        ring.sublayers = (0..<Self.spokeCount).map { _ in CALayer() }
        layer.addSublayer(ring)
    }
}
