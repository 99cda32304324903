/// A bar that fills as a task goes on.
open class UIProgressView: UIView {
    /// The style for a bar has no track, and square ends.
    public enum Style: Int, Sendable {
        case `default`, bar
    }

    private let track: UIView = UIView()
    private let filled: UIView = UIView()

    /// From 0 to 1.
    open var progress: Float = 0 {
        didSet {
            progress = progress > 0 ? min(progress, 1) : 0
            setNeedsLayout()
        }
    }
    /// Whether the unfilled part shows.
    open var progressViewStyle: Style = .default { didSet { setNeedsLayout() } }
    /// The colour of the filled part; nil for the tint.
    open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// The colour of the rest; nil for grey.
    open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }

    /// An empty bar.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        contentPriorities[1] = 750
        addParts(track, filled)
    }

    /// An empty bar of 150 × 4 points.
    public convenience init(progressViewStyle style: Style) {
        self.init(frame: CGRect(x: 0, y: 0, width: 150, height: 4))
        progressViewStyle = style
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Changes the progress, at once or over a moment.
    open func setProgress(_ progress: Float, animated: Bool) {
        self.progress = progress
        showChange(animated: animated)
    }

    /// 4 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 4) }

    /// The view's width, at its natural height.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    /// Takes the new tint.
    open override func tintColorDidChange() { setNeedsLayout() }

    /// Fills the bar from its leading end.
    open override func layoutSubviews() {
        let whole: CGRect = CGRect(center: bounds.center, size: CGSize(width: bounds.width, height: 4))
        track.shapeAsCapsule(whole, color: trackTintColor ?? (progressViewStyle == .bar ? nil : .systemFill))
        filled.shapeAsCapsule(
            directed(whole.divided(atDistance: whole.width * CGFloat(progress), from: .minXEdge).slice),
            color: progressTintColor ?? tintColor)
        for part in [track, filled] where progressViewStyle == .bar { part.layer.cornerRadius = 0 }
    }
}
