/// The older form of a button that a swipe uncovers.
open class UITableViewRowAction: NSObject {
    /// The default is red.
    public enum Style: Int, Sendable {
        case `default`, normal

        /// The same as `default`.
        public static var destructive: Style { .default }
    }

    private let handler: (UITableViewRowAction, IndexPath) -> Void

    /// Whether it is destructive.
    public let style: Style
    /// The button's text.
    open var title: String?
    /// Red or grey at first, by the style.
    open var backgroundColor: UIColor?
    /// A `UIVisualEffect`, which has no effect here.
    open var backgroundEffect: NSObject?

    /// An action that calls `handler` with its row.
    public init(style: Style, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void) {
        self.style = style
        self.title = title
        self.handler = handler
        backgroundColor = style == .default ? .systemRed : .systemGray
    }

    final func contextualAction(at path: IndexPath) -> UIContextualAction {
        let action: UIContextualAction = UIContextualAction(style: .normal, title: title) { _, _, done in
            self.handler(self, path)
            done(true)
        }
        action.backgroundColor = backgroundColor ?? .clear
        return action
    }
}
