/// What a scene knows of its status bar. None is drawn here, but a simulated device leaves room for one.
public final class UIStatusBarManager: NSObject {
    /// The part of the screen above the safe area.
    public var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
    /// Whether there is no such part.
    public var isStatusBarHidden: Bool { statusBarFrame.isEmpty }
    /// Always `default`.
    public var statusBarStyle: UIStatusBarStyle { .default }
}

extension UIApplication {
    /// Posted only by the program itself.
    nonisolated public static let willChangeStatusBarFrameNotification: Notification.Name = .init(
        "UIApplicationWillChangeStatusBarFrameNotification")
    /// Posted only by the program itself.
    nonisolated public static let willChangeStatusBarOrientationNotification: Notification.Name = .init(
        "UIApplicationWillChangeStatusBarOrientationNotification")

    /// Whether the screen leaves no room for one. Setting it has no effect, as in an app whose controllers decide.
    public var isStatusBarHidden: Bool {
        get { scene.statusBarManager?.isStatusBarHidden ?? true }
        set {}
    }

    /// Always `default`. Setting it has no effect.
    public var statusBarStyle: UIStatusBarStyle {
        get { .default }
        set {}
    }

    /// The scene's orientation.
    public var statusBarOrientation: UIInterfaceOrientation { scene.interfaceOrientation }
}
