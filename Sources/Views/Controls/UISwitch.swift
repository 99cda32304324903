/// On or off, by a tap or a drag. It is always 51 × 31 points.
open class UISwitch: UIControl {
    private static let size: CGSize = CGSize(width: 51, height: 31)

    private let track: UIView = UIView()
    private let thumb: UIView = UIView()
    private var startOfDrag: CGFloat = 0

    /// Setting it sends no action.
    open var isOn: Bool = false { didSet { setNeedsLayout() } }
    /// The colour of the track while it is on; nil for green.
    open var onTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// The colour of the knob; nil for white.
    open var thumbTintColor: UIColor? { didSet { setNeedsLayout() } }

    /// A switch that is off. Only the frame's origin counts.
    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        contentPriorities = SIMD4(repeating: 750)
        addParts(track, thumb)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Changes the state, and sends no action.
    open func setOn(_ on: Bool, animated: Bool) {
        if animated { layoutIfNeeded() }
        isOn = on
        showChange(animated: animated)
    }

    /// 51 × 31 points.
    open override var intrinsicContentSize: CGSize { Self.size }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Places the knob.
    open override func layoutSubviews() {
        let box: CGRect = CGRect(origin: .zero, size: Self.size)
        let isAtRight: Bool = isOn == (effectiveUserInterfaceLayoutDirection == .leftToRight)
        track.shapeAsCapsule(box, color: isOn ? onTintColor ?? .systemGreen : .secondarySystemFill)
        thumb.shapeAsCapsule(
            CGRect(x: isAtRight ? 22 : 2, y: 2, width: 27, height: 27), color: thumbTintColor ?? .white)
        thumb.castKnobShadow()
        track.alpha = isEnabled ? 1 : 0.5
    }

    /// Notes where the finger starts.
    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        startOfDrag = distance(to: touch)
        return true
    }

    /// A tap changes the state, and a drag sets it by its direction.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        guard let touch, case let wanted = touch.tapCount > 0 ? !isOn : distance(to: touch) > startOfDrag,
            wanted != isOn
        else { return }
        setOn(wanted, animated: true)
        announceValue()
    }

    /// Keeps a sideways drag for itself.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        !isStolen(by: gestureRecognizer) && super.gestureRecognizerShouldBegin(gestureRecognizer)
    }
}
