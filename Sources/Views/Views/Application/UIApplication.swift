/// The running app. It is always in the foreground once it has launched.
open class UIApplication: UIResponder {
    /// Whether an app is on the screen.
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    /// A reason for a launch. None is ever given.
    public struct LaunchOptionsKey: RawRepresentable, Hashable, Sendable {
        /// The key's text.
        public let rawValue: String

        /// A key from its text.
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    nonisolated(unsafe) private static let instance: UIApplication = UIApplication()

    /// The only one.
    open class var shared: UIApplication { instance }

    /// Adds `sharedApplication`, by which libraries for extensions ask whether there is an app.
    open override class var builtInMethods: [ObjCMethod] {
        super.builtInMethods
            + ["sharedApplication()", "shared()"].map {
                ObjCMethod($0) { (type: UIApplication.Type, _) in type.shared }
            }
    }

    /// Hears of the launch and the end. It is held strongly.
    open var delegate: (any UIApplicationDelegate)?

    /// Has no effect.
    open var isIdleTimerDisabled: Bool = false

    /// Always `active`.
    open var applicationState: State { .active }

    /// Those on the main screen, from back to front.
    open var windows: [UIWindow] { UIScreen.main.windows }

    /// The window that receives the keys.
    open var keyWindow: UIWindow? { windows.last(where: \.isKeyWindow) }

    /// The one scene.
    open var connectedScenes: Set<UIScene> { [scene] }

    /// The part of the screen above the safe area.
    open var statusBarFrame: CGRect {
        CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: UIScreen.main.safeAreaInsets.top)
    }

    let scene: UIWindowScene = UIWindowScene()

    /// The delegate, if that is a responder.
    open override var next: UIResponder? { delegate as? UIResponder }

    /// Sends an action to `target`, or with nil to the first responder that has the method.
    @discardableResult open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?)
        -> Bool
    {
        let first: UIResponder? = keyWindow?.firstResponder ?? sender as? UIResponder
        let chain: [UIResponder] =
            (first.map { Array(sequence(first: $0, next: \.next)) } ?? []) + [next].compactMap(\.self)
        guard let receiver = target ?? chain.first(where: action.isUnderstood) else { return false }
        return action.sendIfUnderstood(to: receiver, [sender, event]) != nil
    }

    /// Always false: there are no other apps.
    open func canOpenURL(_ url: URL) -> Bool { false }

    /// Opens nothing, and reports failure.
    open func open(_ url: URL, options: [String: Any] = [:], completionHandler completion: ((Bool) -> Void)? = nil) {
        completion?(false)
    }

    /// Makes the delegates, and tells them what iOS does, in its order.
    package final func launch() {
        delegate = delegate ?? Self.make("makeApplicationDelegate()")
        _ = delegate?.application(self, willFinishLaunchingWithOptions: nil)
        _ = delegate?.application(self, didFinishLaunchingWithOptions: nil)
        post(Self.didFinishLaunchingNotification)
        scene.delegate = Self.make("makeSceneDelegate()")
        scene.delegate?.scene(scene, willConnectTo: scene.session, options: UIScene.ConnectionOptions())
        scene.delegate?.sceneWillEnterForeground(scene)
        if let own = scene.delegate {
            own.sceneDidBecomeActive(scene)
        } else {
            delegate?.applicationDidBecomeActive(self)
        }
        post(Self.didBecomeActiveNotification)
    }

    package final func terminate() {
        if let own = scene.delegate {
            own.sceneWillResignActive(scene)
        } else {
            delegate?.applicationWillResignActive(self)
        }
        post(Self.willResignActiveNotification)
        if let own = scene.delegate {
            own.sceneDidEnterBackground(scene)
        } else {
            delegate?.applicationDidEnterBackground(self)
        }
        post(Self.didEnterBackgroundNotification)
        delegate?.applicationWillTerminate(self)
        post(Self.willTerminateNotification)
    }

    /// The rewriter enters these methods for the classes that conform.
    private static func make<Delegate>(_ method: String) -> Delegate? {
        Selector(method: method).sendIfUnderstood(to: self, [])?.value as? Delegate
    }

    private func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }
}

extension UIApplication {
    /// Posted after the launch.
    nonisolated public static let didFinishLaunchingNotification: Notification.Name = .init(
        "UIApplicationDidFinishLaunchingNotification")
    /// Posted after the launch.
    nonisolated public static let didBecomeActiveNotification: Notification.Name = .init(
        "UIApplicationDidBecomeActiveNotification")
    /// Posted when the window has closed.
    nonisolated public static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    /// Posted when the window has closed.
    nonisolated public static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    /// Posted last.
    nonisolated public static let willTerminateNotification: Notification.Name = .init(
        "UIApplicationWillTerminateNotification")
    /// Posted only by the program itself.
    nonisolated public static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
    /// Posted only by the program itself.
    nonisolated public static let didReceiveMemoryWarningNotification: Notification.Name = .init(
        "UIApplicationDidReceiveMemoryWarningNotification")
    /// Posted only by the program itself.
    nonisolated public static let significantTimeChangeNotification: Notification.Name = .init(
        "UIApplicationSignificantTimeChangeNotification")
    /// Posted only by the program itself.
    nonisolated public static let didChangeStatusBarOrientationNotification: Notification.Name = .init(
        "UIApplicationDidChangeStatusBarOrientationNotification")
    /// Posted only by the program itself.
    nonisolated public static let didChangeStatusBarFrameNotification: Notification.Name = .init(
        "UIApplicationDidChangeStatusBarFrameNotification")
}

extension UIApplication {
    /// That of the current traits.
    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UITraitCollection.current.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }

    /// Always `large`, which is the default on iOS.
    public var preferredContentSizeCategory: UIContentSizeCategory { .large }
}
