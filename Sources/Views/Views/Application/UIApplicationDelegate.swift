/// Hears of the life of an app. Every method is optional.
public protocol UIApplicationDelegate: MessageReceiver {
    /// The window that the delegate made.
    var window: UIWindow? { get set }
    /// The launch has begun.
    func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
    /// The place to make a window, in an app without a scene delegate.
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
    /// The app is on the screen.
    func applicationDidBecomeActive(_ application: UIApplication)
    /// Its window has closed.
    func applicationWillResignActive(_ application: UIApplication)
    /// Called after that.
    func applicationDidEnterBackground(_ application: UIApplication)
    /// The program is about to end.
    func applicationWillTerminate(_ application: UIApplication)
}

extension UIApplicationDelegate {
    /// Nil.
    public var window: UIWindow? {
        get { nil }
        set {}
    }
    /// Returns true.
    public func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool { sendOptional("application(_:willFinishLaunchingWithOptions:)", application, launchOptions) ?? true }
    /// Returns true.
    public func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool { sendOptional("application(_:didFinishLaunchingWithOptions:)", application, launchOptions) ?? true }
    /// Does nothing.
    public func applicationDidBecomeActive(_ application: UIApplication) {
        notifyOptional("applicationDidBecomeActive(_:)", application)
    }
    /// Does nothing.
    public func applicationWillResignActive(_ application: UIApplication) {
        notifyOptional("applicationWillResignActive(_:)", application)
    }
    /// Does nothing.
    public func applicationDidEnterBackground(_ application: UIApplication) {
        notifyOptional("applicationDidEnterBackground(_:)", application)
    }
    /// Does nothing.
    public func applicationWillTerminate(_ application: UIApplication) {
        notifyOptional("applicationWillTerminate(_:)", application)
    }
}
