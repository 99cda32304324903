/// One button of an alert.
open class UIAlertAction: IdentifiedObject {
    /// A button that cancels is bold, and a destructive one red.
    public enum Style: Int, Sendable {
        case `default`, cancel, destructive
    }

    /// The button's text.
    public let title: String?
    /// How it looks.
    public let style: Style
    fileprivate let handler: ((UIAlertAction) -> Void)?
    fileprivate weak var button: UIButton?

    /// Whether it can be tapped.
    open var isEnabled: Bool = true { didSet { button?.isEnabled = isEnabled } }

    /// An action whose `handler` is called once the alert has gone.
    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
        self.style = style
        self.handler = handler
    }
}

/// A message with buttons: in the middle of the window, or as a sheet at its bottom.
open class UIAlertController: UIViewController, SelfPresenting {
    /// Where it shows.
    public enum Style: Int, Sendable {
        case actionSheet, alert
    }

    /// Where it shows.
    open private(set) var preferredStyle: Style = .alert
    /// The text under the title.
    open var message: String? { didSet { followText() } }
    /// The text in bold.
    open override var title: String? { didSet { followText() } }
    /// The buttons, in the order of adding. Add them all before presenting.
    open private(set) var actions: [UIAlertAction] = []
    /// The action that is bold, and that Return chooses.
    open var preferredAction: UIAlertAction?
    /// The fields, in the order of adding.
    open private(set) var textFields: [UITextField]?

    private let labels: [UILabel] = [UILabel(), UILabel()]
    private let cards: UIStackView = UIStackView(frame: .zero)

    /// An alert with no buttons.
    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.preferredStyle = preferredStyle
        self.message = message
        self.title = title
        modalPresentationStyle = .overFullScreen
        modalTransitionStyle = preferredStyle == .alert ? .crossDissolve : .coverVertical
    }

    /// Adds a button.
    open func addAction(_ action: UIAlertAction) { actions.append(action) }

    /// Adds a field, which `configurationHandler` may set up.
    open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        let field: UITextField = UITextField(frame: .zero)
        field.borderStyle = .roundedRect
        field.font = .systemFont(ofSize: 13)
        field.addAction(
            UIAction { [weak self] _ in self?.preferredAction.map { self?.choose($0) } }, for: .primaryActionTriggered)
        textFields = (textFields ?? []) + [field]
        configurationHandler?(field)
    }

    /// Builds the cards.
    open override func loadView() {
        let isAlert: Bool = preferredStyle == .alert
        let cancels: [UIAlertAction] = actions.filter { $0.style == .cancel }
        let others: [UIAlertAction] = actions.filter { $0.style != .cancel }
        var rows: [UIView] = title == nil && message == nil && textFields == nil ? [] : [makeHeading(isAlert: isAlert)]
        if isAlert, actions.count == 2, actions.allSatisfy({ $0.title?.count ?? 0 <= 12 }) {
            let pair: [UIView] = (cancels + others).map(makeButton)
            rows.append(ruled(pair, along: .horizontal))
            pair[0].widthAnchor.constraint(equalTo: pair[1].widthAnchor).isActive = true
        } else {
            rows += (others + (isAlert ? cancels : [])).map(makeButton)
        }
        cards.axis = .vertical
        cards.spacing = 8
        for group in [rows, isAlert ? [] : cancels.map(makeButton)] where !group.isEmpty {
            let card: UIStackView = ruled(group, along: .vertical)
            card.backgroundColor = .adaptive(light: 0xF5F5_F5FF, dark: 0x2C2C_2EFF)
            card.layer.cornerRadius = 14
            cards.addArrangedSubview(card)
        }
        followText()
        cards.frame.size = size(in: UIScreen.main.bounds.width)
        view = cards
    }

    /// Gives the keyboard to the first field.
    open override func viewDidAppear(_ animated: Bool) { textFields?.first?.becomeFirstResponder() }

    /// Return chooses the preferred action, and Escape the one that cancels.
    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let keys: [String] = presses.compactMap { $0.key?.charactersIgnoringModifiers }
        if keys.contains("\r") {
            preferredAction.map(choose)
        } else if keys.contains(UIKeyCommand.inputEscape) {
            cancel()
        }
    }

    package func makePresentationController() -> UIPresentationController {
        AlertPresentation(presentedViewController: self, presenting: nil)
    }

    fileprivate func size(in width: CGFloat) -> CGSize {
        let target: CGSize = CGSize(width: min(preferredStyle == .alert ? 270 : 400, width - 16), height: 0)
        return cards.systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
    }

    fileprivate func cancel() { actions.first { $0.style == .cancel }.map(choose) }

    private func choose(_ action: UIAlertAction) {
        if action.isEnabled, !isBeingDismissed { dismiss(animated: true) { action.handler?(action) } }
    }

    private func followText() {
        for (label, text) in zip(labels, [title, message]) {
            label.text = text
            label.isHidden = text == nil
        }
        viewIfLoaded?.superview?.setNeedsLayout()
    }

    private func makeHeading(isAlert: Bool) -> UIView {
        labels[0].font = .systemFont(ofSize: isAlert ? 17 : 13, weight: .semibold)
        labels[1].font = .systemFont(ofSize: 13)
        for label in labels {
            label.numberOfLines = 0
            label.textAlignment = .center
            label.textColor = isAlert ? .label : .secondaryLabel
        }
        let heading: UIStackView = UIStackView(arrangedSubviews: labels + (textFields ?? []))
        heading.axis = .vertical
        heading.spacing = 4
        heading.setCustomSpacing(12, after: labels[message == nil ? 0 : 1])
        heading.insetsLayoutMarginsFromSafeArea = false
        heading.isLayoutMarginsRelativeArrangement = true
        heading.layoutMargins = UIEdgeInsets(top: 18, left: 16, bottom: 18, right: 16)
        return heading
    }

    private func makeButton(for action: UIAlertAction) -> UIView {
        let button: UIButton = UIButton(
            type: .system, primaryAction: UIAction(title: action.title ?? "") { [weak self] _ in self?.choose(action) })
        let isBold: Bool = preferredAction.map { $0 === action } ?? (action.style == .cancel)
        button.titleLabel?.font = .systemFont(
            ofSize: preferredStyle == .alert ? 17 : 20, weight: isBold ? .semibold : .regular)
        if action.style == .destructive { button.tintColor = .systemRed }
        button.isEnabled = action.isEnabled
        button.heightAnchor.constraint(equalToConstant: preferredStyle == .alert ? 44 : 57).isActive = true
        action.button = button
        return button
    }

    /// A stack with a hairline between each view and the next.
    private func ruled(_ views: [UIView], along axis: NSLayoutConstraint.Axis) -> UIStackView {
        let stack: UIStackView = UIStackView(frame: .zero)
        stack.axis = axis
        for view in views {
            if view !== views.first {
                let line: UIView = UIView()
                line.backgroundColor = .separator
                stack.addArrangedSubview(line)
                (axis == .vertical ? line.heightAnchor : line.widthAnchor).constraint(
                    equalToConstant: 1 / UIScreen.main.scale
                ).isActive = true
            }
            stack.addArrangedSubview(view)
        }
        return stack
    }
}

private final class AlertPresentation: UIPresentationController {
    private let dimming: UIView = UIView()

    override var frameOfPresentedViewInContainerView: CGRect {
        guard let containerView, let alert = presentedViewController as? UIAlertController else { return .zero }
        let room: CGRect = containerView.bounds.inset(by: containerView.safeAreaInsets)
        let size: CGSize = alert.size(in: room.width)
        let y: CGFloat = alert.preferredStyle == .alert ? room.midY - size.height / 2 : room.maxY - size.height - 8
        return CGRect(origin: CGPoint(x: (room.midX - size.width / 2).rounded(), y: y.rounded()), size: size)
    }

    override func presentationTransitionWillBegin() {
        dimming.backgroundColor = .adaptive(light: 0x0000_0033, dark: 0x0000_007A)
        dimming.alpha = 0
        if let alert = presentedViewController as? UIAlertController, alert.preferredStyle == .actionSheet {
            dimming.addGestureRecognizer(UITapGestureRecognizer { [weak alert] _ in alert?.cancel() })
        }
        containerView?.replace(nil, with: dimming, at: 0)
        alongside { [dimming] in dimming.alpha = 1 }
    }

    override func dismissalTransitionWillBegin() { alongside { [dimming] in dimming.alpha = 0 } }
}
