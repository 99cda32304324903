/// A view that would be shown enlarged under a long press. It has no effect here.
public protocol UILargeContentViewerItem: NSObjectProtocol {}

extension UIView: UILargeContentViewerItem {}

/// Would hear of the enlarged view. It has no methods, since none would be called.
public protocol UILargeContentViewerInteractionDelegate: MessageReceiver {}

/// Has no effect here: nothing is shown enlarged under a long press.
open class UILargeContentViewerInteraction: ObjCObject, UIInteraction {
    /// Always false.
    open class var isEnabled: Bool { false }

    /// The view that it is attached to.
    public private(set) weak var view: UIView?
    /// Is never called.
    public private(set) weak var delegate: (any UILargeContentViewerInteractionDelegate)?
    /// A recogniser that is attached to nothing, and so holds no other up.
    public let gestureRecognizerForExclusionRelationship: UIGestureRecognizer = UIGestureRecognizer()

    /// An interaction that is attached to no view.
    public init(delegate: (any UILargeContentViewerInteractionDelegate)? = nil) { self.delegate = delegate }

    /// Does nothing.
    open func willMove(to view: UIView?) {}
    /// Notes the view.
    open func didMove(to view: UIView?) { self.view = view }
}

/// A view's settings for that viewer.
struct LargeContent {
    var isShown: Bool = false
    var title: String?
    var image: UIImage?
    var scalesImage: Bool = false
    var insets: UIEdgeInsets = .zero
}

extension UIView {
    /// Has no effect here.
    public var showsLargeContentViewer: Bool {
        get { largeContent.isShown }
        set { largeContent.isShown = newValue }
    }

    /// Has no effect here.
    public var largeContentTitle: String? {
        get { largeContent.title }
        set { largeContent.title = newValue }
    }

    /// Has no effect here.
    public var largeContentImage: UIImage? {
        get { largeContent.image }
        set { largeContent.image = newValue }
    }

    /// Has no effect here.
    public var scalesLargeContentImage: Bool {
        get { largeContent.scalesImage }
        set { largeContent.scalesImage = newValue }
    }

    /// Has no effect here.
    public var largeContentImageInsets: UIEdgeInsets {
        get { largeContent.insets }
        set { largeContent.insets = newValue }
    }
}
