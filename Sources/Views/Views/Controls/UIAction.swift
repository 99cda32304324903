/// A closure for a control to call.
public final class UIAction: NSObject {
    /// The title of a button that is made from the action.
    public let title: String
    /// The image of a button that is made from the action.
    public let image: UIImage?
    /// The control that is calling the handler.
    public private(set) var sender: Any?
    private let handler: (UIAction) -> Void

    /// An action that calls `handler`.
    public init(title: String = "", image: UIImage? = nil, handler: @escaping (UIAction) -> Void) {
        self.title = title
        self.image = image
        self.handler = handler
    }

    package func perform(from control: Any) {
        sender = control
        defer { sender = nil }
        handler(self)
    }
}
