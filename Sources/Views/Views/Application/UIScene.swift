/// An app's interface. There is one, which the program's class that conforms to `UIWindowSceneDelegate` is told of.
open class UIScene: UIResponder {
    /// Whether a scene is on the screen.
    public enum ActivationState: Int, Sendable {
        case unattached = -1
        case foregroundActive, foregroundInactive, background
    }

    /// Why a scene was made. No reason is ever given.
    public final class ConnectionOptions: ObjCObject {}

    /// Hears of the scene's life. It is held strongly.
    open var delegate: (any UISceneDelegate)?
    /// What stands for the scene between launches.
    public let session: UISceneSession = UISceneSession()

    /// Always `foregroundActive`.
    open var activationState: ActivationState { .foregroundActive }
}

/// The scene, with its windows.
open class UIWindowScene: UIScene {
    /// The main screen.
    open var screen: UIScreen { .main }
    /// From back to front.
    open var windows: [UIWindow] { UIApplication.shared.windows }
    /// The window that receives the keys.
    open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
    /// The room that is left for a status bar.
    public let statusBarManager: UIStatusBarManager? = UIStatusBarManager()
    /// The screen's coordinates.
    open var coordinateSpace: any UICoordinateSpace { screen }
    /// Follows from the shape of the screen.
    open var interfaceOrientation: UIInterfaceOrientation {
        screen.bounds.width > screen.bounds.height ? .landscapeRight : .portrait
    }
}

/// What stands for a scene between launches. Nothing is kept here.
public final class UISceneSession: ObjCObject {
    /// What a scene is for.
    public enum Role: Sendable {
        case windowApplication
    }

    /// Always `windowApplication`.
    public let role: Role = .windowApplication
}

/// Says how to make a scene. It has no effect here.
public final class UISceneConfiguration: ObjCObject {
    /// Has no effect: the delegate's class is found by its conformance.
    public var delegateClass: AnyClass?

    /// A configuration, whose name is not looked up.
    public init(name: String?, sessionRole: UISceneSession.Role) {}
}

extension UIWindow {
    /// The one scene. Setting it has no effect.
    public var windowScene: UIWindowScene? {
        get { UIApplication.shared.scene }
        set {}
    }
}

/// Hears of the life of a scene. Every method is optional.
public protocol UISceneDelegate: MessageReceiver {
    /// The place to make a window.
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
    /// The scene is about to be shown.
    func sceneWillEnterForeground(_ scene: UIScene)
    /// It is on the screen.
    func sceneDidBecomeActive(_ scene: UIScene)
    /// Its window has closed.
    func sceneWillResignActive(_ scene: UIScene)
    /// Called after that.
    func sceneDidEnterBackground(_ scene: UIScene)
}

extension UISceneDelegate {
    /// Does nothing.
    public func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) { notifyOptional("scene(_:willConnectTo:options:)", scene, session, connectionOptions) }
    /// Does nothing.
    public func sceneWillEnterForeground(_ scene: UIScene) { notifyOptional("sceneWillEnterForeground(_:)", scene) }
    /// Does nothing.
    public func sceneDidBecomeActive(_ scene: UIScene) { notifyOptional("sceneDidBecomeActive(_:)", scene) }
    /// Does nothing.
    public func sceneWillResignActive(_ scene: UIScene) { notifyOptional("sceneWillResignActive(_:)", scene) }
    /// Does nothing.
    public func sceneDidEnterBackground(_ scene: UIScene) { notifyOptional("sceneDidEnterBackground(_:)", scene) }
}

/// The delegate of a scene with windows.
public protocol UIWindowSceneDelegate: UISceneDelegate {}
