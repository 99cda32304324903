/// Makes a view when it is first needed, hears when that appears and lays out, and holds or presents other controllers.
open class UIViewController: UIResponder {
    private var loadedView: UIView? {
        didSet {
            oldValue?.controller = nil
            loadedView?.controller = self
            loadedView?.handDownInheritance()
            loadedView?.followInsets()
        }
    }

    final lazy var appearance: ControllerAppearance = ControllerAppearance(self)
    final lazy var presentation: Presentation = Presentation(self)
    package final weak var activeTransition: ControllerTransition?
    /// What the bars of the controller that holds this one cover of its view.
    package final var barInsets: UIEdgeInsets = .zero {
        didSet { if barInsets != oldValue { loadedView?.safeAreaDidChange() } }
    }
    /// Objects that the containers' module keeps for each controller, such as its navigation item.
    package final var barItems: [String: AnyObject] = [:]
    private var traitsFromParent: UITraitCollection?
    private var ownTraits: UITraitOverrides = UITraitOverrides()
    private lazy var edgeGuides: [EdgeGuide] = [true, false].map { EdgeGuide(in: view, isTop: $0) }

    /// A name for what the controller shows, which bars use unless their items have their own.
    open var title: String? {
        didSet { for case let item as any TitleFollowing in barItems.values { item.followTitle() } }
    }
    /// A name that has no effect here, since no state is restored.
    open var restorationIdentifier: String?
    /// The controller that holds this one.
    open private(set) weak var parent: UIViewController?
    /// The controllers that this one holds.
    open private(set) var children: [UIViewController] = []

    /// Both arguments are ignored, since there are no nib files here.
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}

    /// A controller whose view is yet to be made.
    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    // MARK: The view

    /// The view, which is loaded if need be.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return loadedView
        }
        set { loadedView = newValue }
    }

    /// The view, if it has been loaded.
    open var viewIfLoaded: UIView? { loadedView }

    /// Always nil, since there are no storyboards here.
    open var storyboard: AnyObject? { nil }

    /// Whether the view has been loaded.
    open var isViewLoaded: Bool { loadedView != nil }

    /// The view's superview.
    open override var next: UIResponder? { loadedView?.superview }

    /// Calls `loadView()` and `viewDidLoad()`, unless there is a view.
    open func loadViewIfNeeded() {
        guard loadedView == nil else { return }
        traitCollection.performAsCurrent {
            loadView()
            if loadedView != nil { viewDidLoad() }
        }
    }

    /// Assigns `view`: by default, a plain one of the screen's size.
    open func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    /// Called once the view has been made.
    open func viewDidLoad() {}
    /// Called before the view comes into sight.
    open func viewWillAppear(_ animated: Bool) {}
    /// Called next, once the view is in its window and has its size and traits.
    open func viewIsAppearing(_ animated: Bool) {}
    /// Called when the view has come into sight.
    open func viewDidAppear(_ animated: Bool) {}
    /// Called before the view goes out of sight.
    open func viewWillDisappear(_ animated: Bool) {}
    /// Called when the view has gone out of sight.
    open func viewDidDisappear(_ animated: Bool) {}
    /// Called before the view's `layoutSubviews()`.
    open func viewWillLayoutSubviews() {}
    /// Called after the view's `layoutSubviews()`.
    open func viewDidLayoutSubviews() {}
    /// Calls the view's `updateConstraints()`.
    open func updateViewConstraints() { loadedView?.updateConstraints() }
    /// Is never called here.
    open func didReceiveMemoryWarning() {}

    /// Whether the controller is editing. Setting it calls `setEditing(_:animated:)`.
    open var isEditing: Bool {
        get { editingFlag }
        set { setEditing(newValue, animated: false) }
    }

    private var editingFlag: Bool = false

    /// Starts or ends editing.
    open func setEditing(_ editing: Bool, animated: Bool) {
        editingFlag = editing
        for case let item as any TitleFollowing in barItems.values { item.followTitle() }
    }

    // MARK: Insets and traits

    /// Added to the view's safe area.
    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { loadedView?.safeAreaDidChange() } }
    /// The edges at which the view reaches under its container's bars.
    open var edgesForExtendedLayout: UIRectEdge = .all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    /// Whether the view reaches under bars that are not translucent too.
    open var extendedLayoutIncludesOpaqueBars: Bool = false { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    /// Has no effect here. Set a scroll view's `contentInsetAdjustmentBehavior`.
    open var automaticallyAdjustsScrollViewInsets: Bool = true
    /// Whether the view's margins are at least `systemMinimumLayoutMargins`.
    open var viewRespectsSystemMinimumLayoutMargins: Bool = true { didSet { loadedView?.safeAreaDidChange() } }

    /// 16 points at each side, or 20 in a view more than 400 points wide.
    open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        let side: CGFloat = loadedView?.bounds.width ?? 0 > 400 ? 20 : 16
        return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
    }

    /// The strip above the view's safe area.
    open var topLayoutGuide: any UILayoutSupport { edgeGuides[0] }
    /// The strip below the view's safe area.
    open var bottomLayoutGuide: any UILayoutSupport { edgeGuides[1] }

    /// Called when the view's `safeAreaInsets` has changed.
    open func viewSafeAreaInsetsDidChange() {}
    /// Called when the view's `layoutMargins` has changed.
    open func viewLayoutMarginsDidChange() {}

    /// The traits of the view, or those that it is expected to have.
    open var traitCollection: UITraitCollection {
        if let loadedView, loadedView.superview != nil { return loadedView.traitCollection }
        return UITraitCollection(overriding((parent?.traitCollection ?? .current).values))
    }

    /// Traits for this controller and all within it.
    public var traitOverrides: UITraitOverrides {
        get { ownTraits }
        set { changingTraits { ownTraits = newValue } }
    }

    /// Makes this controller and all within it light or dark.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { ownTraits.userInterfaceStyle }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    /// Called when `traitCollection` has changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// Sets traits for one child and all within it.
    open func setOverrideTraitCollection(
        _ collection: UITraitCollection?, forChild childViewController: UIViewController
    ) {
        childViewController.changingTraits { childViewController.traitsFromParent = collection }
    }

    /// The traits that were set for one child.
    open func overrideTraitCollection(forChild childViewController: UIViewController) -> UITraitCollection? {
        childViewController.traitsFromParent
    }

    /// Called before the window changes size. By default it tells the children and what is presented.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        presentation.presented?.presentationController?.viewWillTransition(to: size, with: coordinator)
        for other in followers { other.viewWillTransition(to: size, with: coordinator) }
    }

    /// Called before a change in the window's size changes its size classes. By default it tells the same controllers.
    open func willTransition(
        to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        presentation.presented?.presentationController?.willTransition(to: newCollection, with: coordinator)
        for other in followers { other.willTransition(to: newCollection, with: coordinator) }
    }

    /// The size of a form sheet, where the window has room for one.
    open var preferredContentSize: CGSize = .zero {
        didSet { presentation.controller?.containerView?.setNeedsLayout() }
    }

    // MARK: Children

    /// Holds another controller. Add its view, and then call its `didMove(toParent:)`. One that would come to
    /// hold itself is ignored.
    open func addChild(_ childController: UIViewController) {
        func wouldHoldItself() -> Bool { sequence(first: self, next: \.parent).contains { $0 === childController } }
        guard !wouldHoldItself() else { return }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        guard !wouldHoldItself() else { return }
        childController.parent?.children.removeAll { $0 === childController }
        childController.parent = self
        children.append(childController)
    }

    /// Leaves the controller that holds this one.
    open func removeFromParent() {
        guard let holder = parent.take() else { return }
        holder.children.removeAll { $0 === self }
        traitsFromParent = nil
        barInsets = .zero
        didMove(toParent: nil)
    }

    /// Called before the parent changes.
    open func willMove(toParent parent: UIViewController?) {}
    /// Called when the parent has changed.
    open func didMove(toParent parent: UIViewController?) {}

    /// Whether it is appearing because a navigation controller is pushing it.
    open package(set) var isMovingToParent: Bool = false
    /// Whether it is disappearing because a navigation controller is popping it.
    open package(set) var isMovingFromParent: Bool = false
    /// Whether a tab bar is hidden while this controller is on a navigation controller's stack.
    open var hidesBottomBarWhenPushed: Bool = false

    /// Whether children hear of appearing when this controller does, and when their views come and go.
    open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }

    /// Calls `viewWillAppear(_:)` or `viewWillDisappear(_:)`, for a container that does so itself.
    open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
        appearance.begin(appearing: isAppearing, animated: animated)
    }

    /// Calls `viewDidAppear(_:)` or `viewDidDisappear(_:)`, to match.
    open func endAppearanceTransition() { appearance.end() }

    /// Replaces one child's view by another's, as `animations` changes them.
    open func transition(
        from fromViewController: UIViewController, to toViewController: UIViewController, duration: TimeInterval,
        options: UIView.AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
    ) {
        guard let holder = fromViewController.view.superview else { return }
        fromViewController.beginAppearanceTransition(false, animated: duration > 0)
        toViewController.beginAppearanceTransition(true, animated: duration > 0)
        holder.addSubview(toViewController.view)
        UIView.transition(with: holder, duration: duration, options: options, animations: animations) { finished in
            fromViewController.view.removeFromSuperview()
            fromViewController.endAppearanceTransition()
            toViewController.endAppearanceTransition()
            completion?(finished)
        }
    }

    // MARK: Presenting

    private var chosenStyle: UIModalPresentationStyle = .automatic

    /// How the controller is presented. `automatic` reads as `pageSheet`.
    open var modalPresentationStyle: UIModalPresentationStyle {
        get { chosenStyle == .automatic ? .pageSheet : chosenStyle }
        set { chosenStyle = newValue }
    }

    /// How it comes in. The flip and the curl fade.
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    /// Whether the user is kept from dismissing its sheet.
    open var isModalInPresentation: Bool = false
    /// Whether it is what is covered when a controller within it presents in the current context.
    open var definesPresentationContext: Bool = false
    /// Supplies custom transitions and a custom presentation controller.
    open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?

    /// The controller that this one, or one that holds it, has presented.
    open var presentedViewController: UIViewController? { presentation.presented ?? parent?.presentedViewController }
    /// The controller that presented this one, or one that holds it.
    open var presentingViewController: UIViewController? { presentation.presenter ?? parent?.presentingViewController }
    /// Whether it is on its way in.
    open var isBeingPresented: Bool { presentation.phase == .presenting }
    /// Whether it is on its way out.
    open var isBeingDismissed: Bool { presentation.phase == .dismissing }
    /// What manages its presentation. It is made when first asked for, so set the style before.
    open var presentationController: UIPresentationController? { presentation.makeController() }
    /// The same, if the style is a sheet.
    open var sheetPresentationController: UISheetPresentationController? {
        presentationController as? UISheetPresentationController
    }
    /// The settings of a popover, if that is the style.
    open var popoverPresentationController: UIPopoverPresentationController? {
        modalPresentationStyle == .popover ? presentation.popover : nil
    }

    /// The transition that the controller, or one that holds it, is part of.
    open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
        activeTransition ?? parent?.transitionCoordinator
    }

    /// Shows a controller over this one. If this one is in no window, or is presenting already, there is only a warning.
    open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil)
    {
        viewControllerToPresent.presentation.present(from: self, animated: flag, completion: completion)
    }

    /// Dismisses what this controller has presented, or else the presentation that it is in.
    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        let line: [UIViewController] = Array(sequence(first: self, next: \.parent))
        guard let target = presentedViewController ?? line.first(where: { $0.presentation.presenter != nil }) else {
            return completion?() ?? ()
        }
        target.presentation.dismiss(animated: flag, completion: completion)
    }

    /// Pushes a controller if this one is in a navigation controller, and otherwise presents it.
    open func show(_ vc: UIViewController, sender: Any?) {
        if let parent { parent.show(vc, sender: sender) } else { present(vc, animated: true) }
    }

    /// Shows a controller as the detail of the split view that holds this one, or else presents it.
    open func showDetailViewController(_ vc: UIViewController, sender: Any?) {
        if let parent { parent.showDetailViewController(vc, sender: sender) } else { present(vc, animated: true) }
    }

    // MARK: The system's bars

    /// Has no effect here, since no status bar is drawn.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    /// Has no effect here.
    open var prefersStatusBarHidden: Bool { false }
    /// Has no effect here.
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    /// Has no effect here.
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    /// Has no effect here.
    open var modalPresentationCapturesStatusBarAppearance: Bool = false
    /// Has no effect here.
    open var childForStatusBarStyle: UIViewController? { nil }
    /// Has no effect here.
    open var childForStatusBarHidden: UIViewController? { nil }
    /// Has no effect here.
    open var childForHomeIndicatorAutoHidden: UIViewController? { nil }
    /// Has no effect here.
    open var childForScreenEdgesDeferringSystemGestures: UIViewController? { nil }
    /// Has no effect here, since a stage does not turn.
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
    /// Has no effect here.
    open var shouldAutorotate: Bool { true }
    /// Has no effect here.
    open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }

    /// Has no effect here.
    open func setNeedsStatusBarAppearanceUpdate() {}
    /// Has no effect here.
    open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
    /// Has no effect here.
    open func setNeedsUpdateOfSupportedInterfaceOrientations() {}
    /// Has no effect here.
    open class func attemptRotationToDeviceOrientation() {}

    final var extraSafeArea: UIEdgeInsets { additionalSafeAreaInsets.combined(with: barInsets, +) }

    final func overriding(_ traits: UITraitOverrides) -> UITraitOverrides {
        traits.overridden(by: traitsFromParent?.values).overridden(by: ownTraits)
    }

    private var followers: [UIViewController] { children + [presentation.presented].compactMap { $0 } }

    private func changingTraits(_ change: () -> Void) {
        if let loadedView { loadedView.changingTraits(change) } else { change() }
    }
}

/// An item of a bar that shows its controller's title or state.
package protocol TitleFollowing {
    func followTitle()
}
