import AcetateDevice

/// Which way up a device is held.
public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    /// Whether it is upright or upside down.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether it is on its side.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The simulated device.
public final class UIDevice: ObjCObject {
    nonisolated(unsafe) private static let instance: UIDevice = UIDevice()

    /// The only one.
    public static var current: UIDevice { instance }

    /// Posted only by the program itself.
    nonisolated public static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")

    var device: SimulatedDevice { UIScreen.device ?? .standard }

    /// `iPhone` or `iPad`.
    public var model: String { device.isPad ? "iPad" : "iPhone" }
    /// The same as `model`.
    public var name: String { model }
    /// `iOS` or `iPadOS`.
    public var systemName: String { device.isPad ? "iPadOS" : "iOS" }
    /// What `--system-version` gave. Nothing else depends on it.
    public var systemVersion: String { device.systemVersion }
    /// Follows from the shape of the screen.
    public var orientation: UIDeviceOrientation { device.size.width > device.size.height ? .landscapeLeft : .portrait }

    /// Has no effect.
    public func beginGeneratingDeviceOrientationNotifications() {}
    /// Has no effect.
    public func endGeneratingDeviceOrientationNotifications() {}
}
