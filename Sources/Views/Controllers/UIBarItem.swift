/// Something that a bar shows.
open class UIBarItem: IdentifiedObject {
    /// The bar, which lays out again when the item changes.
    final weak var bar: UIView?

    /// The text.
    open var title: String? { didSet { bar?.setNeedsLayout() } }
    /// The picture, which is tinted unless its mode is `alwaysOriginal`.
    open var image: UIImage? { didSet { bar?.setNeedsLayout() } }
    /// Whether it responds to a tap.
    open var isEnabled: Bool = true { didSet { bar?.setNeedsLayout() } }
    /// A number to know it by.
    open var tag: Int = 0
}

/// A button, a space or a view of your own, in a navigation bar or a toolbar.
open class UIBarButtonItem: UIBarItem {
    /// A `done` item is bold.
    public enum Style: Int, Sendable {
        case plain
        case done = 2
    }

    /// A standard title, picture or space.
    public enum SystemItem: Int, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks,
            search
        case refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo
        case close = 24
    }

    private static let titles: [SystemItem: String] = [
        .done: "Done", .cancel: "Cancel", .edit: "Edit", .save: "Save", .undo: "Undo", .redo: "Redo",
    ]
    private static let symbols: [SystemItem: String] = [
        .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left", .action: "square.and.arrow.up",
        .organize: "folder",
        .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise", .stop: "xmark", .camera: "camera",
        .trash: "trash",
        .play: "play", .pause: "pause", .rewind: "backward", .fastForward: "forward", .close: "xmark.circle.fill",
    ]

    final private(set) var systemItem: SystemItem?
    private lazy var button: UIButton = UIButton(
        type: .system, primaryAction: UIAction { [weak self] _ in self?.send() })

    /// Is sent `action`, and is held weakly. With none, the action goes along the responder chain.
    open weak var target: AnyObject?
    /// What a tap sends.
    open var action: Selector?
    /// What a tap calls.
    open var primaryAction: UIAction?
    /// Plain or bold.
    open var style: Style = .plain { didSet { bar?.setNeedsLayout() } }
    /// Nil for the bar's tint.
    open var tintColor: UIColor? { didSet { bar?.setNeedsLayout() } }
    /// Shown in place of a button.
    open var customView: UIView? { didSet { bar?.setNeedsLayout() } }
    /// The width of a fixed space or a button; zero for its own.
    open var width: CGFloat = 0 { didSet { bar?.setNeedsLayout() } }
    /// Whether it is left out.
    open var isHidden: Bool = false { didSet { bar?.setNeedsLayout() } }

    /// An item with nothing to show.
    public override init() {}

    /// A button with a title.
    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init(title: title, primaryAction: nil)
        self.style = style
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    /// A button with a picture.
    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    /// A standard button or space.
    public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
        self.init(systemItem: systemItem)
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    /// A standard button that calls `primaryAction`, or a space.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil) {
        self.init(
            title: Self.titles[systemItem], image: Self.symbols[systemItem].flatMap { UIImage(systemName: $0) },
            primaryAction: primaryAction)
        self.systemItem = systemItem
        if systemItem == .done || systemItem == .save { style = .done }
    }

    /// A button that calls `primaryAction`, which may give its title and picture too.
    public convenience init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction?) {
        self.init()
        self.title = title ?? primaryAction?.title
        self.image = image ?? primaryAction?.image
        self.primaryAction = primaryAction
    }

    /// A view of your own.
    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    /// A space that takes what the other items leave.
    public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    /// A space of some points.
    public static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
        let item: UIBarButtonItem = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    /// The item's view, brought up to date and given its size.
    final func view(in bar: UIView) -> UIView {
        self.bar = bar
        if let customView {
            if customView.bounds.isEmpty { customView.bounds.size = customView.systemLayoutSizeFitting(.zero) }
            return customView
        }
        button.setTitle(image == nil ? title : nil, for: .normal)
        button.setImage(image, for: .normal)
        button.setPreferredSymbolConfiguration(Self.symbolSize, forImageIn: .normal)
        button.titleLabel?.font = .systemFont(ofSize: 17, weight: style == .done ? .semibold : .regular)
        button.tintColor = tintColor
        button.isEnabled = isEnabled
        button.bounds.size = CGSize(width: width > 0 ? width : button.intrinsicContentSize.width, height: 44)
        return button
    }

    private static let symbolSize: UIImage.SymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 20)

    private func send() {
        primaryAction?.perform(from: self)
        guard let action, let receiver = target ?? button.target(forAction: action, withSender: self) else { return }
        action.send(to: receiver, self)
    }
}
