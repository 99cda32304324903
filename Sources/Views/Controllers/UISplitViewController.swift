/// Shows a list beside its detail in a regular width, and only the list in a compact one.
open class UISplitViewController: UIViewController {
    private static let primaryWidth: CGFloat = 320

    /// The list, and then the detail.
    open var viewControllers: [UIViewController] = [] {
        didSet {
            for child in oldValue where !viewControllers.contains(child) {
                child.willMove(toParent: nil)
                child.viewIfLoaded?.removeFromSuperview()
                child.removeFromParent()
            }
            for child in viewControllers where child.parent !== self {
                addChild(child)
                child.didMove(toParent: self)
            }
            viewIfLoaded?.setNeedsLayout()
        }
    }

    /// Whether only the list shows.
    open var isCollapsed: Bool { traitCollection.horizontalSizeClass != .regular }

    /// Replaces the detail. While only the list shows, that is asked to show the controller.
    open override func showDetailViewController(_ vc: UIViewController, sender: Any?) {
        if isCollapsed {
            viewControllers.first?.show(vc, sender: sender)
        } else {
            viewControllers = viewControllers.prefix(1) + [vc]
        }
    }

    /// Makes the view that holds both.
    open override func loadView() {
        view = ContainerView(frame: UIScreen.main.bounds) { [weak self] in self?.arrange() }
    }

    private func arrange() {
        let views: [UIView] = viewControllers.prefix(isCollapsed ? 1 : 2).map(\.view)
        let (list, detail): (CGRect, CGRect) = view.bounds.divided(
            atDistance: isCollapsed ? view.bounds.width : Self.primaryWidth, from: .minXEdge)
        for (shown, frame) in zip(views, [list, detail]) { shown.frame = view.directed(frame) }
        view.showOnly(views)
    }
}

extension UIViewController {
    /// The nearest split view controller that holds this one.
    public var splitViewController: UISplitViewController? {
        parent as? UISplitViewController ?? parent?.splitViewController
    }
}
