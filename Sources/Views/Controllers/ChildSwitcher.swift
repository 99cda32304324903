/// Shows one of a container's children at a time, and makes the appearance calls as they change.
final class ChildSwitcher {
    /// Holds the child's view, and both views during a transition.
    let stage: UIView = UIView()
    private(set) var shown: UIViewController?
    private(set) var isBusy: Bool = false

    /// - Parameters:
    ///   - willStart: Called once the controllers have heard that they will appear and disappear.
    ///   - completion: Told whether the change was made, or a gesture turned it back.
    func show(
        _ new: UIViewController?, at frame: CGRect, animator: (any UIViewControllerAnimatedTransitioning)?,
        interaction: (any UIViewControllerInteractiveTransitioning)? = nil, willStart: () -> Void = {},
        completion: @escaping (Bool) -> Void
    ) {
        let old: UIViewController? = shown
        let isAnimated: Bool = animator != nil
        // Out of a window nothing appears, and the calls come when the container does.
        let isSeen: Bool = stage.window != nil
        let transition: ControllerTransition = ControllerTransition(from: old, to: new, in: stage, animated: isAnimated)
        isBusy = true
        transition.views = [.from: old?.view, .to: new?.view].compactMapValues { $0 }
        transition.finalFrames[.to] = frame
        transition.prepare(animator, interaction: interaction)
        UIView.performWithoutAnimation { new?.view.frame = frame }
        if isSeen {
            old?.beginAppearanceTransition(false, animated: isAnimated)
            new?.beginAppearanceTransition(true, animated: isAnimated)
        }
        willStart()
        transition.run { [self] didComplete in
            if !didComplete, isSeen {
                new?.beginAppearanceTransition(false, animated: true)
                old?.beginAppearanceTransition(true, animated: true)
            }
            let (staying, going): (UIViewController?, UIViewController?) = didComplete ? (new, old) : (old, new)
            if let view = staying?.view, view.superview !== stage { stage.addSubview(view) }
            going?.view.removeFromSuperview()
            shown = staying
            if isSeen {
                staying?.view.layoutIfNeeded()
                for controller in [going, staying] { controller?.endAppearanceTransition() }
            }
            isBusy = false
            completion(didComplete)
        }
    }
}
