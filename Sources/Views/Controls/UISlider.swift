/// Chooses a number in a range, by dragging a knob.
open class UISlider: UIControl {
    private let filled: UIView = UIView()
    private let rest: UIView = UIView()
    private let thumb: UIImageView = UIImageView(frame: .zero)
    private var thumbImages: [State: UIImage] = [:]
    private var storedValue: Float = 0
    /// How far the finger is from the knob's middle.
    private var grip: CGFloat = 0

    /// It is kept within the range. Setting it sends no action.
    open var value: Float {
        get { storedValue }
        set {
            if !newValue.isNaN { storedValue = max(min(newValue, maximumValue), minimumValue) }
            setNeedsLayout()
        }
    }

    /// The value at the leading end. A greater maximum follows it up.
    open var minimumValue: Float = 0 {
        didSet {
            if maximumValue < minimumValue { maximumValue = minimumValue }
            value = storedValue
        }
    }
    /// The value at the trailing end.
    open var maximumValue: Float = 1 {
        didSet {
            if minimumValue > maximumValue { minimumValue = maximumValue }
            value = storedValue
        }
    }
    /// Whether actions are sent during a drag, or only at its end.
    open var isContinuous: Bool = true
    /// The colour before the knob; nil for the tint.
    open var minimumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// The colour after the knob; nil for grey.
    open var maximumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// The colour of the knob; nil for white.
    open var thumbTintColor: UIColor? { didSet { setNeedsLayout() } }

    /// A slider from 0 to 1.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        contentPriorities[1] = 750
        addParts(rest, filled, thumb)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Changes the value, and sends no action.
    open func setValue(_ value: Float, animated: Bool) {
        self.value = value
        showChange(animated: animated)
    }

    /// Sets a picture to take the knob's place in a state.
    open func setThumbImage(_ image: UIImage?, for state: State) {
        thumbImages[state] = image
        setNeedsLayout()
    }

    /// The picture for the present state, or else the normal one.
    open var currentThumbImage: UIImage? { thumbImages[state] ?? thumbImages[.normal] }

    /// Where the track is.
    open func trackRect(forBounds bounds: CGRect) -> CGRect {
        CGRect(center: bounds.center, size: CGSize(width: max(bounds.width - 4, 0), height: 4))
    }

    /// Where the knob is for a value, from left to right.
    open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
        let size: CGSize = currentThumbImage?.size ?? CGSize(width: 27, height: 27)
        let share: CGFloat =
            maximumValue > minimumValue ? CGFloat((value - minimumValue) / (maximumValue - minimumValue)) : 0
        return CGRect(
            center: CGPoint(x: rect.minX + size.width / 2 + share * (rect.width - size.width), y: rect.midY), size: size
        )
    }

    /// 31 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 31) }

    /// The view's width, at its natural height.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    /// Takes the new tint.
    open override func tintColorDidChange() { setNeedsLayout() }

    /// Places the track and the knob.
    open override func layoutSubviews() {
        let knob: CGRect = knob(at: value)
        let track: CGRect = trackRect(forBounds: bounds)
        let (before, after): (CGRect, CGRect) = track.divided(atDistance: knob.midX - track.minX, from: .minXEdge)
        filled.shapeAsCapsule(directed(before), color: minimumTrackTintColor ?? tintColor)
        rest.shapeAsCapsule(directed(after), color: maximumTrackTintColor ?? .systemFill)
        thumb.image = currentThumbImage
        thumb.shapeAsCapsule(directed(knob), color: thumb.image == nil ? thumbTintColor ?? .white : nil)
        if thumb.image == nil { thumb.castKnobShadow() } else { thumb.layer.shadowOpacity = 0 }
        filled.alpha = isEnabled ? 1 : 0.5
    }

    /// Takes only a touch on the knob, or near it.
    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        grip = distance(to: touch) - knob(at: value).midX
        return abs(grip) <= max(knob(at: value).width / 2, 22)
    }

    /// Moves the knob.
    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let start: CGFloat = knob(at: minimumValue).midX
        let share: CGFloat = (distance(to: touch) - grip - start) / max(knob(at: maximumValue).midX - start, 1)
        let old: Float = value
        value = minimumValue + Float(share) * (maximumValue - minimumValue)
        if isContinuous, value != old { announceValue() }
        return true
    }

    /// Sends the last value, unless every one has been sent.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) { if !isContinuous { announceValue() } }

    /// Keeps a sideways drag for itself.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        !isStolen(by: gestureRecognizer) && super.gestureRecognizerShouldBegin(gestureRecognizer)
    }

    private func knob(at value: Float) -> CGRect {
        thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value)
    }
}
