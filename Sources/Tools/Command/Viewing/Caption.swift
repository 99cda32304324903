import AcetateViews

/// White text on a dark plate, which is hidden while there is none.
final class Caption: UIView {
    private static let padding: CGFloat = 8

    private let label: UILabel = UILabel()

    var text: String? {
        didSet {
            label.text = text
            isHidden = text == nil
            superview?.setNeedsLayout()
        }
    }

    convenience init() {
        self.init(frame: .zero)
        backgroundColor = UIColor(white: 0, alpha: 0.75)
        layer.cornerRadius = 6
        isHidden = true
        isUserInteractionEnabled = false
        label.font = .monospacedSystemFont(ofSize: 13, weight: .regular)
        label.textColor = .white
        label.numberOfLines = 0
        addSubview(label)
    }

    /// - Parameter share: How far across and down the spare room it lies.
    func place(at share: CGPoint, in room: CGRect) {
        guard text != nil else { return }
        let fitted: CGSize = label.sizeThatFits(CGSize(width: room.width - 2 * Self.padding, height: 0))
        label.frame = CGRect(origin: CGPoint(x: Self.padding, y: Self.padding), size: fitted)
        let size: CGSize = label.frame.insetBy(dx: -Self.padding, dy: -Self.padding).size
        frame = CGRect(
            x: (room.minX + (room.width - size.width) * share.x).rounded(),
            y: (room.minY + (room.height - size.height) * share.y).rounded(), width: size.width, height: size.height)
    }
}
