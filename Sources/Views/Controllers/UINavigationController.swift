/// Shows the top of a stack of controllers under a navigation bar. A drag from the leading edge goes back.
open class UINavigationController: UIViewController {
    /// Which way a transition goes.
    public enum Operation: Int, Sendable {
        case none, push, pop
    }

    private let switcher: ChildSwitcher = ChildSwitcher()
    private let backGesture: UIScreenEdgePanGestureRecognizer = UIScreenEdgePanGestureRecognizer()
    private lazy var backGuard: BackGuard = BackGuard(self)
    private var backInteraction: UIPercentDrivenInteractiveTransition?
    private var stack: [UIViewController] = []
    /// The stack as of the last transition that ended.
    private var settledStack: [UIViewController] = []
    private var isBarHidden: Bool = false

    /// Shows the controllers' navigation items.
    public let navigationBar: UINavigationBar = UINavigationBar(frame: .zero)
    /// Hears what is shown. It is held weakly.
    open weak var delegate: (any UINavigationControllerDelegate)?

    /// A stack of one.
    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        setViewControllers([rootViewController], animated: false)
    }

    /// An empty stack.
    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
    }

    /// An empty stack.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// From the root to the top.
    open var viewControllers: [UIViewController] {
        get { stack }
        set { setViewControllers(newValue, animated: false) }
    }

    /// The last of the stack.
    open var topViewController: UIViewController? { stack.last }
    /// The presented controller, or else the top one.
    open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
    /// The drag that goes back.
    open var interactivePopGestureRecognizer: UIGestureRecognizer? { backGesture }

    /// Whether the bar is out of sight.
    open var isNavigationBarHidden: Bool {
        get { isBarHidden }
        set { setNavigationBarHidden(newValue, animated: false) }
    }

    /// Slides the bar away or back.
    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
        isBarHidden = hidden
        viewIfLoaded?.setNeedsLayout()
        if animated {
            UIView.animate(withDuration: 0.25, options: .allowUserInteraction) { viewIfLoaded?.layoutIfNeeded() }
        }
    }

    /// Puts a controller on top.
    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        change(to: stack + [viewController], animated: animated)
    }

    /// Takes the top controller off, unless it is the root, and returns it.
    @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
        pop(keeping: stack.count - 1, animated: animated)?.last
    }

    /// Takes off all but the root, and returns them.
    @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        pop(keeping: 1, animated: animated)
    }

    /// Takes off those above a controller, and returns them.
    @discardableResult open func popToViewController(_ viewController: UIViewController, animated: Bool)
        -> [UIViewController]?
    {
        stack.firstIndex(of: viewController).flatMap { pop(keeping: $0 + 1, animated: animated) }
    }

    /// Replaces the stack. A change during a transition is shown when that ends.
    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
        change(to: viewControllers, animated: animated)
    }

    /// Pushes a controller.
    open override func show(_ vc: UIViewController, sender: Any?) { pushViewController(vc, animated: true) }

    /// Makes the view, with the bar.
    open override func loadView() {
        view = ContainerView(frame: UIScreen.main.bounds) { [weak self] in self?.arrange() }
        view.replace(nil, with: switcher.stage, at: 0)
        view.addSubview(navigationBar)
        view.clipsToBounds = true
        definesPresentationContext = true
        navigationBar.onBack = { [weak self] in
            if self?.switcher.isBusy == false { self?.popViewController(animated: true) }
        }
        navigationBar.onTitleTap = { [weak self] in self?.topViewController?.contentScrollView?.scrollToTopForUser() }
        backGesture.addAction { [weak self] in self?.followBackGesture($0) }
        if backGesture.delegate == nil { backGesture.delegate = backGuard }
        view.addGestureRecognizer(backGesture)
        catchUp(animated: false)
    }

    fileprivate var canGoBack: Bool {
        guard let item = topViewController?.navigationItem else { return false }
        return stack.count > 1 && !switcher.isBusy && !isBarHidden && !item.hidesBackButton
            && (item.leftBarButtonItem == nil || item.leftItemsSupplementBackButton)
    }

    private var forward: CGFloat { view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? -1 : 1 }

    private func pop(keeping count: Int, animated: Bool) -> [UIViewController]? {
        guard count >= 1, count < stack.count else { return nil }
        defer { change(to: Array(stack[..<count]), animated: animated) }
        return Array(stack[count...])
    }

    private func change(to new: [UIViewController], animated: Bool) {
        guard Set(new).count == new.count, !new.contains(where: { $0 is UINavigationController }) else {
            return Warnings.write("a navigation stack cannot hold a controller twice, or another navigation controller")
        }
        stack = new
        for controller in new where controller.parent !== self { addChild(controller) }
        if isViewLoaded { catchUp(animated: animated) } else { settle() }
    }

    private func catchUp(animated wanted: Bool) {
        guard !switcher.isBusy else { return }
        let target: [UIViewController] = stack
        let old: UIViewController? = switcher.shown
        guard target.last !== old else {
            navigationBar.items = target.map(\.navigationItem)
            return settle()
        }
        let operation: Operation = settledStack.contains { $0 === target.last } && old != nil ? .pop : .push
        var animator: (any UIViewControllerAnimatedTransitioning)?
        var interaction: (any UIViewControllerInteractiveTransitioning)? = backInteraction
        if wanted, view.window != nil, let old, let new = target.last {
            animator = delegate?.navigationController(self, animationControllerFor: operation, from: old, to: new)
            interaction =
                interaction ?? animator.flatMap { delegate?.navigationController(self, interactionControllerFor: $0) }
            animator = animator ?? slide(isPush: operation == .push)
        }
        let isAnimated: Bool = animator != nil
        old?.isMovingFromParent = old.map(target.contains) == false
        target.last?.isMovingToParent = operation == .push
        if old?.isMovingFromParent == true { old?.willMove(toParent: nil) }
        old?.viewIfLoaded?.endEditing(true)
        target.last?.loadViewIfNeeded()
        switcher.show(target.last, at: frame(forTopOf: target), animator: animator, interaction: interaction) {
            if interaction == nil { navigationBar.setItems(target.map(\.navigationItem), animated: isAnimated) }
            for holder in [view, parent?.viewIfLoaded] { holder?.setNeedsLayout() }
            if let new = target.last { delegate?.navigationController(self, willShow: new, animated: isAnimated) }
        } completion: { [self] didComplete in
            old?.isMovingFromParent = false
            target.last?.isMovingToParent = false
            if !didComplete { stack = settledStack }
            let isCurrent: Bool = stack.last === switcher.shown
            settle(on: didComplete ? target : stack, besides: old)
            if interaction != nil { navigationBar.setItems(settledStack.map(\.navigationItem), animated: didComplete) }
            for holder in [view, parent?.viewIfLoaded] { holder?.setNeedsLayout() }
            if didComplete, let new = target.last {
                delegate?.navigationController(self, didShow: new, animated: isAnimated)
            }
            catchUp(animated: isAnimated && !isCurrent)
        }
    }

    /// - Parameter told: One that has heard already that it is leaving.
    private func settle(on reached: [UIViewController]? = nil, besides told: UIViewController? = nil) {
        let before: [UIViewController] = exchange(&settledStack, with: reached ?? stack)
        for child in children where !stack.contains(child) && !settledStack.contains(child) {
            if child !== told { child.willMove(toParent: nil) }
            child.removeFromParent()
        }
        for child in settledStack where !before.contains(child) { child.didMove(toParent: self) }
    }

    private func barHeight(forTopOf controllers: [UIViewController]) -> CGFloat {
        UINavigationBar.height
            + (navigationBar.showsLargeTitle(for: controllers.map(\.navigationItem))
                ? UINavigationBar.largeTitleHeight : 0)
    }

    private func frame(forTopOf controllers: [UIViewController]) -> CGRect {
        let bar: UIEdgeInsets = UIEdgeInsets(
            top: isBarHidden ? 0 : barHeight(forTopOf: controllers), left: 0, bottom: 0, right: 0)
        return controllers.last?.fit(
            in: view.bounds, under: bar, isBarTranslucent: navigationBar.isTranslucent, safeArea: view.safeAreaInsets)
            ?? .zero
    }

    private func arrange() {
        let current: [UIViewController] = navigationBar.topItem === stack.last?.navigationItem ? stack : settledStack
        let frame: CGRect = frame(forTopOf: current)
        if !switcher.isBusy { switcher.shown?.view.frame = frame }
        let scroll: UIScrollView? = current.last?.contentScrollView
        scroll?.onScroll = { [weak self] in self?.viewIfLoaded?.setNeedsLayout() }
        let scrolled: CGFloat = scroll.map { $0.contentOffset.y + $0.adjustedContentInset.top } ?? 0
        let full: CGFloat = barHeight(forTopOf: current)
        let height: CGFloat = max(full - max(scrolled, 0), UINavigationBar.height)
        navigationBar.isAtScrollEdge = scrolled <= full - UINavigationBar.height
        navigationBar.frame = CGRect(
            x: 0, y: isBarHidden ? -height : view.safeAreaInsets.top, width: view.bounds.width, height: height)
        navigationBar.alpha = isBarHidden ? 0 : 1
        backGesture.edges = forward > 0 ? .left : .right
    }

    /// The front view slides the whole width, and the one behind it a third as far.
    private func slide(isPush: Bool) -> BasicTransition {
        let width: CGFloat = forward * view.bounds.width
        let shade: UIView = UIView(frame: view.bounds)
        shade.backgroundColor = UIColor(white: 0, alpha: 0.1)
        func place(_ context: any UIViewControllerContextTransitioning, isCovered: Bool) {
            context.view(forKey: isPush ? .to : .from)?.frame.origin.x = isCovered ? 0 : width
            context.view(forKey: isPush ? .from : .to)?.frame.origin.x = isCovered ? (-width / 3).rounded() : 0
            shade.alpha = isCovered ? 1 : 0
        }
        return BasicTransition(duration: 0.4) { context in
            for case let view? in [shade, context.view(forKey: .to)] {
                context.containerView.insertSubview(view, at: isPush ? .max : 0)
            }
            place(context, isCovered: !isPush)
        } changes: {
            place($0, isCovered: isPush)
        } cleanUp: { _ in
            shade.removeFromSuperview()
        }
    }

    private func followBackGesture(_ pan: UIPanGestureRecognizer) {
        let share: CGFloat = forward * pan.translation(in: view).x / max(view.bounds.width, 1)
        if pan.state == .began, stack.count > 1, !switcher.isBusy {
            backInteraction = UIPercentDrivenInteractiveTransition()
            popViewController(animated: true)
        }
        backInteraction?.update(share)
        guard pan.state == .ended || pan.state == .cancelled, let interaction = backInteraction.take() else { return }
        let aim: CGFloat = share + forward * pan.velocity(in: view).x / 5 / max(view.bounds.width, 1)
        if pan.state == .ended, aim > 0.5 { interaction.finish() } else { interaction.cancel() }
    }
}

/// Lets the drag that goes back begin only where there is a way back, and before any other drag.
private final class BackGuard: UIGestureRecognizerDelegate {
    private unowned let controller: UINavigationController

    init(_ controller: UINavigationController) { self.controller = controller }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        controller.canGoBack
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
    ) -> Bool {
        other is UIPanGestureRecognizer
    }
}

/// A container's view, which lays out even if a subclass of the container overrides the calls about that.
final class ContainerView: UIView {
    private let arrange: () -> Void

    init(frame: CGRect, arrange: @escaping () -> Void) {
        self.arrange = arrange
        super.init(frame: frame)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() { arrange() }
}
