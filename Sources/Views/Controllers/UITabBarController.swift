/// Shows one of several controllers, above a bar that chooses among them.
open class UITabBarController: UIViewController, UITabBarDelegate {
    private let switcher: ChildSwitcher = ChildSwitcher()
    private var tabs: [UIViewController]?
    private var selected: UIViewController?

    /// Shows the controllers' tab bar items.
    public let tabBar: UITabBar = UITabBar(frame: .zero)
    /// Has a say in which tab shows. It is held weakly.
    open weak var delegate: (any UITabBarControllerDelegate)?

    /// One for each tab.
    open var viewControllers: [UIViewController]? {
        get { tabs }
        set { setViewControllers(newValue, animated: false) }
    }

    /// The controller on show. One that is not a tab's is ignored.
    open var selectedViewController: UIViewController? {
        get { selected }
        set {
            guard newValue.map({ tabs?.contains($0) == true }) ?? (tabs ?? []).isEmpty else { return }
            selected = newValue
            tabBar.selectedItem = newValue?.tabBarItem
            if isViewLoaded { catchUp() }
        }
    }

    /// Its place; `NSNotFound` if there is none.
    open var selectedIndex: Int {
        get { tabs?.firstIndex { $0 === selected } ?? NSNotFound }
        set { if tabs?.indices.contains(newValue) == true { selectedViewController = tabs?[newValue] } }
    }

    /// Replaces the tabs, at once. The selected controller stays so if it is among them.
    open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
        let new: [UIViewController] = viewControllers ?? []
        let gone: [UIViewController] = (exchange(&tabs, with: viewControllers) ?? []).filter { !new.contains($0) }
        for child in gone { child.willMove(toParent: nil) }
        for child in new where child.parent !== self {
            addChild(child)
            child.didMove(toParent: self)
        }
        selectedViewController = new.first { $0 === selected } ?? new.first
        followItems()
        for child in gone { child.removeFromParent() }
    }

    /// Called when a tab has been tapped.
    open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

    /// Makes the view, with the bar.
    open override func loadView() {
        view = ContainerView(frame: UIScreen.main.bounds) { [weak self] in self?.arrange() }
        view.replace(nil, with: switcher.stage, at: 0)
        view.addSubview(tabBar)
        tabBar.delegate = self
        tabBar.onTap = { [weak self] item in self?.tabs?.first { $0.tabBarItem === item }.map { self?.choose($0) } }
        catchUp()
    }

    final func followItems() {
        tabBar.items = tabs?.map(\.tabBarItem)
        tabBar.selectedItem = selected?.tabBarItem
    }

    private var isBarCovered: Bool {
        (selected as? UINavigationController)?.viewControllers.dropFirst().contains(where: \.hidesBottomBarWhenPushed)
            == true
    }

    private var contentFrame: CGRect {
        let bar: UIEdgeInsets = UIEdgeInsets(
            top: 0, left: 0, bottom: tabBar.isHidden || isBarCovered ? 0 : UITabBar.height, right: 0)
        return selected?.fit(
            in: view.bounds, under: bar, isBarTranslucent: tabBar.isTranslucent, safeArea: view.safeAreaInsets) ?? .zero
    }

    private func choose(_ controller: UIViewController) {
        guard delegate?.tabBarController(self, shouldSelect: controller) ?? true else { return }
        if controller === selected { (controller as? UINavigationController)?.popToRootViewController(animated: true) }
        selectedViewController = controller
        delegate?.tabBarController(self, didSelect: controller)
    }

    private func catchUp() {
        guard !switcher.isBusy, selected !== switcher.shown else { return }
        var animator: (any UIViewControllerAnimatedTransitioning)?
        if let old = switcher.shown, let selected, view.window != nil {
            animator = delegate?.tabBarController(self, animationControllerForTransitionFrom: old, to: selected)
        }
        switcher.show(selected, at: contentFrame, animator: animator) { [self] _ in
            view.setNeedsLayout()
            catchUp()
        }
    }

    private func arrange() {
        let top: CGFloat = view.bounds.maxY - view.safeAreaInsets.bottom - UITabBar.height
        tabBar.frame = CGRect(x: 0, y: top, width: view.bounds.width, height: UITabBar.height)
        tabBar.alpha = isBarCovered ? 0 : 1
        if !switcher.isBusy { selected?.view.frame = contentFrame }
    }
}

extension UIViewController {
    /// The nearest tab bar controller that holds this one.
    public var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }

    /// What a tab bar shows for this controller. A navigation controller that has been given none uses its root's.
    public var tabBarItem: UITabBarItem! {
        get {
            if barItems["tab"] == nil, let root = (self as? UINavigationController)?.viewControllers.first {
                return root.tabBarItem
            }
            return barItem("tab") {
                let item: UITabBarItem = UITabBarItem()
                item.controller = self
                return item
            }
        }
        set {
            barItems["tab"] = newValue
            tabBarController?.followItems()
        }
    }
}
