/// A behaviour that can be attached to a view.
public protocol UIInteraction: AnyObject {
    /// The view that it is attached to.
    var view: UIView? { get }
    /// Called before it is attached, or with nil detached.
    func willMove(to view: UIView?)
    /// Called afterwards.
    func didMove(to view: UIView?)
}

/// Has no effect here: as on an iPhone, nothing hovers, so the delegate is never asked for a pointer's style.
open class UIPointerInteraction: ObjCObject, UIInteraction {
    /// The view that it is attached to.
    public private(set) weak var view: UIView?
    /// Is never called.
    public private(set) weak var delegate: (any UIPointerInteractionDelegate)?
    /// Has no effect here.
    open var isEnabled: Bool = true

    /// An interaction that is attached to no view.
    public init(delegate: (any UIPointerInteractionDelegate)?) { self.delegate = delegate }

    /// Does nothing.
    open func willMove(to view: UIView?) {}
    /// Notes the view.
    open func didMove(to view: UIView?) { self.view = view }
    /// Has no effect here.
    open func invalidate() {}
}

/// Would choose a pointer's style. It has no methods, since none would be called.
public protocol UIPointerInteractionDelegate: MessageReceiver {}

/// A part of a view in which a pointer has one style. It has no effect here.
public final class UIPointerRegion: NSObject {
    /// The part.
    public let rect: CGRect

    /// Describes a part.
    public init(rect: CGRect, identifier: AnyHashable? = nil) { self.rect = rect }
}

/// Where a pointer is. None is made here.
public final class UIPointerRegionRequest: NSObject {
    /// The place in the interaction's view.
    public let location: CGPoint = .zero
}

/// What a view does under a pointer. It has no effect here.
public enum UIPointerEffect {
    case automatic(UITargetedPreview)
    case highlight(UITargetedPreview)
    case lift(UITargetedPreview)
    case hover(UITargetedPreview)
}

/// The outline of a pointer. It has no effect here.
public enum UIPointerShape {
    case path(UIBezierPath)
    case roundedRect(CGRect, radius: CGFloat = 8)
}

/// The look of a pointer. It has no effect here.
public final class UIPointerStyle: NSObject {
    /// Keeps neither argument.
    public init(effect: UIPointerEffect, shape: UIPointerShape? = nil) {}
}

/// How a view is cut out for a pointer's effect. It has no effect here.
open class UIPreviewParameters: NSObject {
    /// The outline.
    open var visiblePath: UIBezierPath?
    /// The colour behind the view.
    open var backgroundColor: UIColor?
}

/// A view for a pointer's effect. It has no effect here.
public final class UITargetedPreview: NSObject {
    /// The view that the effect would change.
    public let view: UIView
    /// How it would be cut out.
    public let parameters: UIPreviewParameters

    /// Describes a view.
    public init(view: UIView, parameters: UIPreviewParameters = UIPreviewParameters()) {
        self.view = view
        self.parameters = parameters
    }
}
