/// Hears what a navigation controller shows, and may animate it. Every method is optional.
public protocol UINavigationControllerDelegate: MessageReceiver {
    /// A controller is about to be the top one.
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
    /// It has come to rest there.
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
    /// What animates a push or a pop; nil for the standard slide.
    func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    /// The gesture that moves that animation.
    func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}

extension UINavigationControllerDelegate {
    /// Does nothing.
    public func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
    ) { notifyOptional("navigationController(_:willShow:animated:)", navigationController, viewController, animated) }
    /// Does nothing.
    public func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
    ) { notifyOptional("navigationController(_:didShow:animated:)", navigationController, viewController, animated) }
    /// None.
    public func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        sendOptional(
            "navigationController(_:animationControllerFor:from:to:)", navigationController, operation, fromVC, toVC)
    }
    /// None.
    public func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? {
        sendOptional("navigationController(_:interactionControllerFor:)", navigationController, animationController)
    }
}

/// Hears of taps on a tab bar.
public protocol UITabBarDelegate: MessageReceiver {
    /// An item was tapped.
    func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
    /// Does nothing.
    public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {
        notifyOptional("tabBar(_:didSelect:)", tabBar, item)
    }
}

/// Has a say in which tab shows. Every method is optional.
public protocol UITabBarControllerDelegate: MessageReceiver {
    /// False ignores a tap.
    func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
    /// A tap has selected a tab.
    func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
    /// What animates the change; nil to change at once.
    func tabBarController(
        _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
}

extension UITabBarControllerDelegate {
    /// True.
    public func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
        -> Bool
    { sendOptional("tabBarController(_:shouldSelect:)", tabBarController, viewController) ?? true }
    /// Does nothing.
    public func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {
        notifyOptional("tabBarController(_:didSelect:)", tabBarController, viewController)
    }
    /// None.
    public func tabBarController(
        _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        sendOptional("tabBarController(_:animationControllerForTransitionFrom:to:)", tabBarController, fromVC, toVC)
    }
}
