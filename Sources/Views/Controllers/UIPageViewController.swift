/// Shows one controller at a time, and slides to those that its data source puts before and after it.
open class UIPageViewController: UIViewController {
    /// Towards later pages or earlier ones.
    public enum NavigationDirection: Int, Sendable { case forward, reverse }
    /// The axis along which pages move.
    public enum NavigationOrientation: Int, Sendable { case horizontal, vertical }
    /// How pages turn. Both slide here.
    public enum TransitionStyle: Int, Sendable { case pageCurl, scroll }
    /// `interPageSpacing` is the gap in points between pages as they slide.
    public enum OptionsKey: Sendable { case interPageSpacing }

    private let switcher: ChildSwitcher = ChildSwitcher()
    private let pan: UIPanGestureRecognizer = UIPanGestureRecognizer()
    private var spacing: CGFloat = 0
    private var page: UIViewController?
    private var drag: (interaction: UIPercentDrivenInteractiveTransition, direction: NavigationDirection)?
    /// What was asked for during a slide.
    private var waiting: [() -> Void] = []

    /// As it was given.
    open private(set) var transitionStyle: TransitionStyle = .scroll
    /// The axis along which pages move.
    open private(set) var navigationOrientation: NavigationOrientation = .horizontal
    /// Has no effect here, since pages do not curl.
    open var isDoubleSided: Bool = false
    /// Without one, the user cannot turn pages.
    open weak var dataSource: (any UIPageViewControllerDataSource)?
    /// Hears of the user's turns.
    open weak var delegate: (any UIPageViewControllerDelegate)?

    /// A controller with no page.
    public init(
        transitionStyle style: TransitionStyle, navigationOrientation: NavigationOrientation,
        options: [OptionsKey: Any]? = nil
    ) {
        transitionStyle = style
        self.navigationOrientation = navigationOrientation
        spacing = (options?[.interPageSpacing] as? NSNumber).map { CGFloat($0.doubleValue) } ?? 0
        super.init(nibName: nil, bundle: nil)
    }

    /// A controller whose pages move sideways.
    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
    }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The page on show, if any.
    open var viewControllers: [UIViewController]? { page.map { [$0] } ?? [] }

    /// Shows the first of the controllers, once any slide that is under way has ended.
    open func setViewControllers(
        _ viewControllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
        completion: ((Bool) -> Void)? = nil
    ) {
        guard !switcher.isBusy else {
            return waiting.append { [unowned self] in
                setViewControllers(viewControllers, direction: direction, animated: animated, completion: completion)
            }
        }
        loadViewIfNeeded()
        guard viewControllers?.first !== page else { return completion?(true) ?? () }
        turn(to: viewControllers?.first, direction: animated && view.window != nil ? direction : nil) {
            completion?($0)
        }
    }

    /// Makes the view, which follows drags.
    open override func loadView() {
        view = ContainerView(frame: UIScreen.main.bounds) { [weak switcher] in
            if let switcher, !switcher.isBusy { switcher.shown?.view.frame = switcher.stage.bounds }
        }
        view.replace(nil, with: switcher.stage, at: 0)
        switcher.stage.clipsToBounds = true
        pan.addAction { [weak self] _ in self?.followDrag() }
        view.addGestureRecognizer(pan)
    }

    /// From the page on show to its neighbour.
    private func step(_ direction: NavigationDirection) -> CGPoint {
        let sign: CGFloat = direction == .forward ? 1 : -1
        guard navigationOrientation == .horizontal else {
            return CGPoint(x: 0, y: sign * (view.bounds.height + spacing))
        }
        let isMirrored: Bool = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
        return CGPoint(x: (isMirrored ? -sign : sign) * (view.bounds.width + spacing), y: 0)
    }

    /// - Parameter direction: Nil to change at once.
    private func turn(to new: UIViewController?, direction: NavigationDirection?, completion: @escaping (Bool) -> Void)
    {
        let old: UIViewController? = page
        if drag == nil { page = new }
        new.map(addChild)
        let slide: BasicTransition? = direction.map(step).map { step in
            BasicTransition(duration: 0.35) { context in
                context.view(forKey: .to).map(context.containerView.addSubview)
                context.view(forKey: .to)?.frame.origin = step
            } changes: { context in
                context.view(forKey: .to)?.frame.origin = .zero
                context.view(forKey: .from)?.frame.origin = CGPoint(x: -step.x, y: -step.y)
            }
        }
        switcher.show(new, at: view.bounds, animator: slide, interaction: drag?.interaction) { [self] didComplete in
            page = switcher.shown
            page?.view.frame = view.bounds
            (didComplete ? old : new)?.willMove(toParent: nil)
            (didComplete ? old : new)?.removeFromParent()
            if didComplete { new?.didMove(toParent: self) }
            completion(didComplete)
            for request in exchange(&waiting, with: []) { request() }
        }
    }

    /// How much of a turn a movement makes.
    private func share(of movement: CGPoint, _ direction: NavigationDirection) -> CGFloat {
        let step: CGPoint = step(direction)
        return -(movement.x * step.x + movement.y * step.y) / max(step.x * step.x + step.y * step.y, 1)
    }

    private func followDrag() {
        let moved: CGPoint = pan.translation(in: view)
        let isOver: Bool = pan.state == .ended || pan.state == .cancelled
        if !isOver, !switcher.isBusy, case let share = share(of: moved, .forward), share != 0 {
            beginDrag(share > 0 ? .forward : .reverse)
        }
        guard let (interaction, direction) = drag else { return }
        interaction.update(share(of: moved, direction))
        guard isOver else { return }
        drag = nil
        let aim: CGFloat = share(of: moved, direction) + share(of: pan.velocity(in: view), direction) / 5
        if pan.state == .ended, aim > 0.5 { interaction.finish() } else { interaction.cancel() }
    }

    private func beginDrag(_ direction: NavigationDirection) {
        guard let old = page,
            let new = direction == .forward
                ? dataSource?.pageViewController(self, viewControllerAfter: old)
                : dataSource?.pageViewController(self, viewControllerBefore: old), new !== old
        else { return }
        drag = (UIPercentDrivenInteractiveTransition(), direction)
        delegate?.pageViewController(self, willTransitionTo: [new])
        turn(to: new, direction: direction) { [self] didComplete in
            delegate?.pageViewController(
                self, didFinishAnimating: true, previousViewControllers: [old], transitionCompleted: didComplete)
        }
    }
}

/// Supplies a page's neighbours.
public protocol UIPageViewControllerDataSource: MessageReceiver {
    /// The earlier page; nil at the start.
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
    ) -> UIViewController?
    /// The later page; nil at the end.
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
    ) -> UIViewController?
}

/// Hears of the user's turning of pages. Every method is optional.
public protocol UIPageViewControllerDelegate: MessageReceiver {
    /// A drag has begun to show a page.
    func pageViewController(
        _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController])
    /// The pages have come to rest, turned or not.
    func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
}

extension UIPageViewControllerDelegate {
    /// Does nothing.
    public func pageViewController(
        _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController]
    ) {
        notifyOptional("pageViewController(_:willTransitionTo:)", pageViewController, pendingViewControllers)
    }
    /// Does nothing.
    public func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool
    ) {
        notifyOptional(
            "pageViewController(_:didFinishAnimating:previousViewControllers:transitionCompleted:)", pageViewController,
            finished, previousViewControllers, completed)
    }
}
