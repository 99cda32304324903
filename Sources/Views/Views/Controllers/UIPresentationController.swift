/// How a presented controller covers the one that presents it. A `popover` is a sheet, as on an iPhone.
public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

/// How a presented controller comes in.
public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

/// Places a presented controller's view, and adds what goes around it.
open class UIPresentationController: ObjCObject {
    /// It is the presented controller that holds this object.
    private weak var presented: UIViewController?
    private weak var presenting: UIViewController?
    final var style: UIModalPresentationStyle = .custom

    /// Holds the presented view while it is shown.
    open private(set) weak var containerView: UIView?
    /// Hears of the user's attempts to dismiss a sheet.
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

    /// A manager for one presentation.
    public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
        presented = presentedViewController
        presenting = presentingViewController
    }

    /// The controller that is shown.
    open var presentedViewController: UIViewController { presented ?? UIViewController() }
    /// The controller that is covered.
    open var presentingViewController: UIViewController { presenting ?? UIViewController() }
    /// The presented controller's style.
    open var presentationStyle: UIModalPresentationStyle { style }
    /// The traits of the container.
    open var traitCollection: UITraitCollection { containerView?.traitCollection ?? .current }
    /// The view that transitions move: the presented controller's, unless a subclass wraps it.
    open var presentedView: UIView? { presented?.view }
    /// Where that view comes to rest; by default it fills the container.
    open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
    /// Whether the covered view leaves the window, and so disappears.
    open var shouldRemovePresentersView: Bool { style == .fullScreen || style == .currentContext }

    /// Called before the presented view is added.
    open func presentationTransitionWillBegin() {}
    /// Called when it has come in, or the transition was cancelled.
    open func presentationTransitionDidEnd(_ completed: Bool) {}
    /// Called before the presented view goes.
    open func dismissalTransitionWillBegin() {}
    /// Called when it has gone, or the transition was cancelled.
    open func dismissalTransitionDidEnd(_ completed: Bool) {}
    /// Called before the container lays out.
    open func containerViewWillLayoutSubviews() {}
    /// Called after the container lays out.
    open func containerViewDidLayoutSubviews() {}
    /// Called before the window changes size.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
    /// Called before a change in the window's size changes its size classes.
    open func willTransition(
        to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {}

    final func attach(to container: UIView, presenter: UIViewController) {
        containerView = container
        presenting = presenter
    }

    /// Runs `changes` with the presented controller's transition, or at once if there is none.
    package final func alongside(_ changes: @escaping () -> Void) {
        if presented?.transitionCoordinator?.animate(alongsideTransition: { _ in changes() }) != true { changes() }
    }
}

/// Hears of the user's attempts to dismiss a sheet. Every method is optional.
public protocol UIAdaptivePresentationControllerDelegate: MessageReceiver {
    /// False keeps the sheet.
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
    /// The user has let the sheet go.
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    /// It has gone.
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
    /// The user tried to dismiss a sheet that may not be.
    func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
    /// True.
    public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool {
        sendOptional("presentationControllerShouldDismiss(_:)", presentationController) ?? true
    }
    /// Does nothing.
    public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {
        notifyOptional("presentationControllerWillDismiss(_:)", presentationController)
    }
    /// Does nothing.
    public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {
        notifyOptional("presentationControllerDidDismiss(_:)", presentationController)
    }
    /// Does nothing.
    public func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController) {
        notifyOptional("presentationControllerDidAttemptToDismiss(_:)", presentationController)
    }
}
