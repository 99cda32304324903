/// A controller's part in modal presentation: what it presents, and how it is itself presented.
final class Presentation {
    enum Phase {
        case none, presenting, presented, dismissing
    }

    private unowned let owner: UIViewController
    private(set) var phase: Phase = .none
    private(set) var presented: UIViewController?
    private(set) weak var presenter: UIViewController?
    private(set) var controller: UIPresentationController?
    private(set) lazy var popover: UIPopoverPresentationController = UIPopoverPresentationController(
        presentedViewController: owner, presenting: nil)
    /// Where the presenter's view was, while it is out of the window.
    private weak var presentersSuperview: UIView?
    /// What was asked for during a transition.
    private var waiting: [() -> Void] = []

    init(_ owner: UIViewController) { self.owner = owner }

    func makeController(source: UIViewController? = nil) -> UIPresentationController {
        let style: UIModalPresentationStyle = owner.modalPresentationStyle
        if let controller, phase != .none || controller.style == style { return controller }
        let custom: UIPresentationController? =
            style != .custom
            ? (owner as? any SelfPresenting)?.makePresentationController()
            : owner.transitioningDelegate?.presentationController(
                forPresented: owner, presenting: presenter, source: source ?? owner)
        let made: UIPresentationController =
            custom
            ?? ([.pageSheet, .formSheet, .popover].contains(style)
                ? UISheetPresentationController(presentedViewController: owner, presenting: presenter)
                : UIPresentationController(presentedViewController: owner, presenting: presenter))
        made.style = style
        controller = made
        return made
    }

    func present(from source: UIViewController, animated: Bool, completion: (() -> Void)?) {
        let line: [UIViewController] = Array(sequence(first: source, next: \.parent))
        let isInContext: Bool = [.currentContext, .overCurrentContext].contains(owner.modalPresentationStyle)
        let host: UIViewController = line.first { isInContext && $0.definesPresentationContext } ?? line[line.count - 1]
        if let busy = [host.presentation, host.presentation.presented?.presentation].compactMap({ $0 }).first(where: {
            $0.phase == ($0 === host.presentation ? .presenting : .dismissing)
        }) {
            return busy.waiting.append { [owner] in source.present(owner, animated: animated, completion: completion) }
        }
        guard let window = host.viewIfLoaded?.window ?? source.viewIfLoaded?.window else {
            return refuse(source, "whose view is in no window")
        }
        guard host.presentation.presented == nil else { return refuse(source, "which is presenting already") }
        guard phase == .none, owner.parent == nil, owner !== host else {
            return refuse(source, "since it is shown already")
        }

        presenter = host
        let manager: UIPresentationController = makeController(source: source)
        host.presentation.presented = owner
        phase = .presenting
        let container: PresentationContainer = PresentationContainer(manager)
        let holder: UIView = isInContext ? host.view.superview ?? window : window
        container.frame = isInContext ? host.view.frame : window.bounds
        manager.attach(to: container, presenter: host)
        holder.addSubview(container)
        window.endEditing(true)

        let transition: ControllerTransition = makeTransition(from: host, to: owner, in: container, animated: animated)
        transition.views[.to] = manager.presentedView
        transition.views[.from] = manager.shouldRemovePresentersView ? host.view : nil
        transition.finalFrames = [.to: manager.frameOfPresentedViewInContainerView, .from: host.view.frame]
        let delegate: (any UIViewControllerTransitioningDelegate)? = owner.transitioningDelegate
        let custom: (any UIViewControllerAnimatedTransitioning)? =
            animated ? delegate?.animationController(forPresented: owner, presenting: host, source: source) : nil
        transition.prepare(
            animated ? custom ?? standardTransition(manager, isEntering: true) : nil,
            interaction: custom.flatMap { delegate?.interactionControllerForPresentation(using: $0) })

        manager.presentationTransitionWillBegin()
        if manager.shouldRemovePresentersView { host.beginAppearanceTransition(false, animated: animated) }
        owner.beginAppearanceTransition(true, animated: animated)
        UIView.performWithoutAnimation {
            manager.presentedView?.frame = manager.frameOfPresentedViewInContainerView
            if custom == nil, let view = manager.presentedView { container.addSubview(view) }
        }
        transition.run { [self, owner] didComplete in
            guard didComplete else { return abandonPresenting(owner, from: host) }
            if let view = manager.presentedView, view.window == nil { container.addSubview(view) }
            container.isSettled = true
            container.layoutIfNeeded()
            if manager.shouldRemovePresentersView {
                presentersSuperview = host.view.superview
                host.view.removeFromSuperview()
            }
            manager.presentationTransitionDidEnd(true)
            owner.endAppearanceTransition()
            if manager.shouldRemovePresentersView { host.endAppearanceTransition() }
            settle(as: .presented, then: completion)
        }
    }

    func dismiss(animated: Bool, completion: (() -> Void)?) {
        guard phase == .presented else {
            return waiting.append { [owner] in
                guard owner.presentation.phase == .presented else { return completion?() ?? () }
                owner.presentation.dismiss(animated: animated, completion: completion)
            }
        }
        if let above = presented?.presentation {
            return above.dismiss(animated: false) { [owner] in
                owner.presentation.dismiss(animated: animated, completion: completion)
            }
        }
        guard let host = presenter, let manager = controller,
            let container = manager.containerView as? PresentationContainer
        else { return }
        phase = .dismissing
        container.isSettled = false
        let home: UIView? = presentersSuperview
        let transition: ControllerTransition = makeTransition(from: owner, to: host, in: container, animated: animated)
        transition.views[.from] = manager.presentedView
        transition.views[.to] = home == nil ? nil : host.view
        transition.finalFrames[.to] = home == nil ? host.view.frame : container.bounds
        let delegate: (any UIViewControllerTransitioningDelegate)? = owner.transitioningDelegate
        let custom: (any UIViewControllerAnimatedTransitioning)? =
            animated ? delegate?.animationController(forDismissed: owner) : nil
        transition.prepare(
            animated ? custom ?? standardTransition(manager, isEntering: false) : nil,
            interaction: custom.flatMap { delegate?.interactionControllerForDismissal(using: $0) })

        manager.dismissalTransitionWillBegin()
        owner.beginAppearanceTransition(false, animated: animated)
        if let home {
            host.beginAppearanceTransition(true, animated: animated)
            restore(host, to: home, below: container)
        }
        transition.run { [self, owner] didComplete in
            if !didComplete {
                owner.beginAppearanceTransition(true, animated: animated)
                if home != nil {
                    host.beginAppearanceTransition(false, animated: animated)
                    host.view.removeFromSuperview()
                }
                container.isSettled = true
            } else if let home {
                restore(host, to: home, below: container)
            }
            manager.dismissalTransitionDidEnd(didComplete)
            if didComplete { container.removeFromSuperview() }
            owner.endAppearanceTransition()
            if didComplete { disconnect(from: host) }
            if home != nil { host.endAppearanceTransition() }
            settle(as: didComplete ? .none : .presented, then: didComplete ? completion : nil)
        }
    }

    private func refuse(_ source: UIViewController, _ cause: String) {
        Warnings.write("\(type(of: owner)) cannot be presented on \(type(of: source)), \(cause)")
    }

    private func makeTransition(from: UIViewController, to: UIViewController, in container: UIView, animated: Bool)
        -> ControllerTransition
    {
        let transition: ControllerTransition = ControllerTransition(
            from: from, to: to, in: container, animated: animated)
        transition.presentationStyle = owner.modalPresentationStyle
        return transition
    }

    private func restore(_ host: UIViewController, to home: UIView, below container: UIView) {
        guard host.view.superview !== home else { return }
        host.view.transform = .identity
        host.view.frame = home === container.superview ? container.frame : home.bounds
        home.insertSubview(host.view, belowSubview: container)
    }

    private func abandonPresenting(_ owner: UIViewController, from host: UIViewController) {
        let covers: Bool = controller?.shouldRemovePresentersView == true
        owner.beginAppearanceTransition(false, animated: true)
        if covers { host.beginAppearanceTransition(true, animated: true) }
        controller?.presentationTransitionDidEnd(false)
        controller?.containerView?.removeFromSuperview()
        owner.endAppearanceTransition()
        disconnect(from: host)
        if covers { host.endAppearanceTransition() }
        settle(as: .none, then: nil)
    }

    private func disconnect(from host: UIViewController) {
        owner.viewIfLoaded?.removeFromSuperview()
        host.presentation.presented = nil
        presenter = nil
        presentersSuperview = nil
        controller = nil
    }

    private func settle(as new: Phase, then completion: (() -> Void)?) {
        phase = new
        completion?()
        for request in exchange(&waiting, with: []) { request() }
    }

    private func standardTransition(_ manager: UIPresentationController, isEntering: Bool) -> BasicTransition {
        let fades: Bool = owner.modalTransitionStyle != .coverVertical
        func hide(_ context: any UIViewControllerContextTransitioning) {
            if fades {
                manager.presentedView?.alpha = 0
            } else {
                manager.presentedView?.frame.origin.y = context.containerView.bounds.maxY
            }
        }
        func show(_ context: any UIViewControllerContextTransitioning) {
            manager.presentedView?.alpha = 1
            manager.presentedView?.frame = manager.frameOfPresentedViewInContainerView
        }
        let duration: TimeInterval = fades ? 0.3 : 0.5
        return isEntering
            ? BasicTransition(duration: duration, setUp: hide, changes: show)
            : BasicTransition(duration: duration, setUp: { _ in }, changes: hide, cleanUp: show)
    }
}

/// A built-in controller with a presentation controller of its own.
package protocol SelfPresenting: UIViewController {
    func makePresentationController() -> UIPresentationController
}

/// Holds a presented view, with whatever its presentation controller adds.
final class PresentationContainer: UIView {
    private weak var manager: UIPresentationController?
    /// False during a transition, when an animator places the presented view.
    var isSettled: Bool = false

    init(_ manager: UIPresentationController) {
        self.manager = manager
        super.init(frame: .zero)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        manager?.containerViewWillLayoutSubviews()
        if isSettled, let manager, manager.style != .custom, manager.presentedView?.transform == .identity {
            manager.presentedView?.frame = manager.frameOfPresentedViewInContainerView
        }
        manager?.containerViewDidLayoutSubviews()
    }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit: UIView? = super.hitTest(point, with: event)
        return hit === self && manager is UISheetPresentationController ? nil : hit
    }
}
