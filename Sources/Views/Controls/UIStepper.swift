/// A minus and a plus that change a number in steps. It is always 94 × 32 points.
open class UIStepper: UIControl {
    private static let size: CGSize = CGSize(width: 94, height: 32)

    private let track: UIView = UIView()
    private let divider: UIView = UIView()
    private let signs: [UIImageView] = ["minus", "plus"].map {
        UIImageView(image: .glyph($0, size: 16, weight: .regular))
    }
    private var storedValue: Double = 0
    private var timer: StageTimer?
    private var hasStepped: Bool = false

    /// It is kept within the range. Setting it sends no action.
    open var value: Double {
        get { storedValue }
        set {
            if !newValue.isNaN { storedValue = max(min(newValue, maximumValue), minimumValue) }
            setNeedsLayout()
        }
    }

    /// The least value.
    open var minimumValue: Double = 0 { didSet { value = storedValue } }
    /// The greatest value.
    open var maximumValue: Double = 100 { didSet { value = storedValue } }
    /// What each press adds or takes away.
    open var stepValue: Double = 1
    /// Whether a step past one end goes to the other.
    open var wraps: Bool = false { didSet { setNeedsLayout() } }
    /// Whether a finger that rests goes on stepping.
    open var autorepeat: Bool = true
    /// Whether each of those steps sends the actions, or only the last.
    open var isContinuous: Bool = true

    /// A stepper from 0 to 100. Only the frame's origin counts.
    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        contentPriorities = SIMD4(repeating: 750)
        track.backgroundColor = .tertiarySystemFill
        track.layer.cornerRadius = 8
        divider.backgroundColor = .separator
        addParts(track, divider, signs[0], signs[1])
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// 94 × 32 points.
    open override var intrinsicContentSize: CGSize { Self.size }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Greys a sign that would do nothing.
    open override func layoutSubviews() {
        track.frame = bounds
        divider.frame = CGRect(x: bounds.midX.rounded(), y: 7, width: 1, height: 18)
        for (index, canStep) in [value > minimumValue, value < maximumValue].enumerated() {
            signs[index].frame = directed(
                CGRect(x: CGFloat(index) * bounds.midX, y: 0, width: bounds.midX, height: bounds.height))
            signs[index].contentMode = .center
            signs[index].tintColor = isEnabled && (canStep || wraps) ? .label : .tertiaryLabel
        }
    }

    /// Starts the wait for repeating.
    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        hasStepped = false
        if autorepeat { repeatStep(for: touch, after: 0.5) }
        return true
    }

    /// Steps, unless it has been repeating.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        timer.take()?.cancel()
        if hasStepped ? !isContinuous : isTouchInside && touch.map(step) == true { announceValue() }
    }

    /// Stops repeating.
    open override func cancelTracking(with event: UIEvent?) { timer.take()?.cancel() }

    private func repeatStep(for touch: UITouch, after delay: TimeInterval) {
        timer = StageTimer(after: delay, on: clockStage) { [weak self] in
            guard let self, isTracking else { return }
            hasStepped = true
            if step(for: touch), isContinuous { announceValue() }
            repeatStep(for: touch, after: 0.1)
        }
    }

    private func step(for touch: UITouch) -> Bool {
        let old: Double = value
        let next: Double = old + (distance(to: touch) < bounds.midX ? -stepValue : stepValue)
        value = !wraps ? next : next > maximumValue ? minimumValue : next < minimumValue ? maximumValue : next
        return value != old
    }
}
