/// The column of titles at a table's trailing edge, which a finger runs along to jump between sections.
final class SectionIndex: UIControl {
    static let width: CGFloat = 16

    private let label: UILabel = UILabel()
    private let titles: [String]
    private let choose: (Int, String) -> Void

    init(titles: [String], choose: @escaping (Int, String) -> Void) {
        self.titles = titles
        self.choose = choose
        super.init(frame: .zero)
        label.text = titles.joined(separator: "\n")
        label.font = .systemFont(ofSize: 11, weight: .semibold)
        label.numberOfLines = 0
        label.textAlignment = .center
        addSubview(label)
        layer.zPosition = 0.95
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        label.textColor = tintColor
        label.frame =
            CGRect(center: bounds.center, size: CGSize(width: bounds.width, height: label.intrinsicContentSize.height))
            .integral
    }

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { continueTracking(touch, with: event) }

    override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let share: CGFloat = (0...0.999).clamping(touch.location(in: label).y / max(label.bounds.height, 1))
        let index: Int = Int(share * CGFloat(titles.count))
        choose(index, titles[index])
        return true
    }

    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }
}
