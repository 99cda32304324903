/// A button that swiping a row reveals.
open class UIContextualAction: NSObject {
    /// A destructive action is red.
    public enum Style: Int, Sendable {
        case normal, destructive
    }

    /// Is given the action, its button, and a closure to call when it is done, which closes the row.
    public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    /// Whether it is destructive.
    public let style: Style
    /// What choosing it does.
    public let handler: Handler
    /// The button's text.
    open var title: String?
    /// Shown in place of the text.
    open var image: UIImage?
    /// Red or grey at first, by the style.
    open var backgroundColor: UIColor!

    /// An action that calls `handler`.
    public init(style: Style, title: String?, handler: @escaping Handler) {
        self.style = style
        self.title = title
        self.handler = handler
        backgroundColor = style == .destructive ? .systemRed : .systemGray
    }
}

/// The buttons at one end of a row.
open class UISwipeActionsConfiguration: NSObject {
    /// From the edge inwards.
    public let actions: [UIContextualAction]
    /// Whether swiping most of the way across performs the first.
    open var performsFirstActionWithFullSwipe: Bool = true

    /// A set of buttons.
    public init(actions: [UIContextualAction]) { self.actions = actions }
}

protocol SwipeHost: ListHost {
    func swipeActions(at path: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration?
    func swipeDidChange(at path: IndexPath, isOpen: Bool)
}

/// Slides one cell aside to show its actions.
final class Swiping: UIGestureRecognizerDelegate {
    private struct Row {
        let path: IndexPath
        let cell: UIView
        let configuration: UISwipeActionsConfiguration
        /// 1 if the cell slides to the right, and -1 if to the left.
        let sign: CGFloat
        let buttons: [UIButton]
        var distance: CGFloat = 0

        var restingDistance: CGFloat { buttons.reduce(0) { $0 + Swiping.width(of: $1) } }
    }

    /// The share of the row's width from which a swipe is full.
    private static let fullShare: CGFloat = 0.6

    private unowned let engine: ListEngine
    private var row: Row?
    private var touchedPath: IndexPath?
    private var startDistance: CGFloat = 0

    init(_ engine: ListEngine) { self.engine = engine }

    var isOpen: Bool { row != nil }

    func install() {
        let pan: UIPanGestureRecognizer = UIPanGestureRecognizer { [weak self] in self?.follow($0) }
        pan.delegate = self
        engine.host.addGestureRecognizer(pan)
        engine.host.panGestureRecognizer.addAction { [weak self] _ in self?.close(animated: true) }
    }

    /// Opens a row's trailing actions, as tapping its delete control does.
    func reveal(at path: IndexPath) {
        guard open(path, sign: isMirrored ? 1 : -1), let distance = row?.restingDistance else { return }
        UIView.animate(withDuration: 0.25, options: .allowUserInteraction) { slide(to: distance) }
    }

    func close(animated: Bool) {
        guard let closing = row else { return }
        UIView.animate(withDuration: animated ? 0.25 : 0, options: .allowUserInteraction) {
            slide(to: 0)
        } completion: { _ in
            for button in closing.buttons { button.removeFromSuperview() }
        }
        row = nil
        host?.swipeDidChange(at: closing.path, isOpen: false)
    }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        touchedPath = engine.cellPath(holding: touch.view)
        return touchedPath != nil
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard let moved = (gestureRecognizer as? UIPanGestureRecognizer)?.translation(in: engine.host), let touchedPath,
            abs(moved.x) > abs(moved.y)
        else { return false }
        return row?.path == touchedPath || open(touchedPath, sign: moved.x > 0 ? 1 : -1)
    }

    private var host: (any SwipeHost)? { engine.host as? any SwipeHost }
    private var isMirrored: Bool { engine.host.effectiveUserInterfaceLayoutDirection == .rightToLeft }

    private static func width(of button: UIButton) -> CGFloat { max(button.intrinsicContentSize.width + 24, 74) }

    private func open(_ path: IndexPath, sign: CGFloat) -> Bool {
        close(animated: true)
        guard let configuration = host?.swipeActions(at: path, isLeading: (sign > 0) != isMirrored),
            !configuration.actions.isEmpty, let cell = engine.view(at: path)
        else { return false }
        let buttons: [UIButton] = configuration.actions.enumerated().map { index, action in
            let button: UIButton = UIButton(
                type: .system, primaryAction: UIAction { [weak self] _ in self?.perform(index) })
            if let image = action.image {
                button.setImage(image, for: .normal)
            } else {
                button.setTitle(action.title, for: .normal)
            }
            button.tintColor = .white
            button.backgroundColor = action.backgroundColor
            button.clipsToBounds = true
            engine.host.addSubview(button)
            return button
        }
        row = Row(path: path, cell: cell, configuration: configuration, sign: sign, buttons: buttons)
        slide(to: 0)
        host?.swipeDidChange(at: path, isOpen: true)
        return row != nil
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        guard let current = row else { return }
        if pan.state == .began { startDistance = current.distance }
        let distance: CGFloat = max(startDistance + current.sign * pan.translation(in: engine.host).x, 0)
        slide(to: distance)
        guard pan.state == .ended || pan.state == .cancelled else { return }
        if pan.state == .ended, isFull(current, at: distance) { return perform(0) }
        guard distance + current.sign * pan.velocity(in: engine.host).x / 5 > current.restingDistance / 2 else {
            return close(animated: true)
        }
        UIView.animate(withDuration: 0.25, options: .allowUserInteraction) { slide(to: current.restingDistance) }
    }

    private func isFull(_ row: Row, at distance: CGFloat) -> Bool {
        row.configuration.performsFirstActionWithFullSwipe
            && distance > max(row.cell.bounds.width * Self.fullShare, row.restingDistance + 20)
    }

    private func perform(_ index: Int) {
        guard let row else { return }
        let action: UIContextualAction = row.configuration.actions[index]
        action.handler(action, row.buttons[index]) { [weak self, weak cell = row.cell] _ in
            if self?.row?.cell === cell { self?.close(animated: true) }
        }
    }

    private func slide(to distance: CGFloat) {
        row?.distance = distance
        guard let row else { return }
        row.cell.transform = CGAffineTransform(translationX: row.sign * distance, y: 0)
        let frame: CGRect = row.cell.untransformedFrame
        var used: CGFloat = 0
        for button in row.buttons {
            let width: CGFloat =
                isFull(row, at: distance) ? distance - used : distance * Self.width(of: button) / row.restingDistance
            button.frame = CGRect(
                x: row.sign > 0 ? frame.minX + used : frame.maxX - used - width, y: frame.minY, width: width,
                height: frame.height)
            button.layoutIfNeeded()
            used += width
        }
    }
}
