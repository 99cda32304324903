/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

/// How much room there is along one axis.
public enum UIUserInterfaceSizeClass: Int, Sendable {
    case unspecified, compact, regular
}

/// Which way lines of views run.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// The range of a display's colours.
public enum UIDisplayGamut: Int, Sendable {
    case unspecified = -1
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case SRGB, P3
}

/// Whether touches report force.
public enum UIForceTouchCapability: Int, Sendable {
    case unknown, unavailable, available
}

/// How much contrast the user asks for.
public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}

/// Whether content lies above the main content, as a sheet's does.
public enum UIUserInterfaceLevel: Int, Sendable {
    case unspecified = -1
    case base, elevated
}

/// Whether the user asks for bold text.
public enum UILegibilityWeight: Int, Sendable {
    case unspecified = -1
    case regular, bold
}

/// The look of a status bar. None is drawn here.
public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

/// How a status bar comes and goes. None is drawn here.
public enum UIStatusBarAnimation: Int, Sendable {
    case none, fade, slide
}

/// Which way up an interface is.
public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    /// Whether it is higher than it is wide.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether it is wider than it is high.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// A choice of orientations.
public struct UIInterfaceOrientationMask: OptionSet, Hashable, Sendable {
    /// One bit for each.
    public let rawValue: UInt

    /// Wraps the bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Upright.
    public static let portrait: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 2)
    /// Upside down.
    public static let portraitUpsideDown: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 4)
    /// Turned one way.
    public static let landscapeRight: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 8)
    /// Turned the other way.
    public static let landscapeLeft: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 16)
    /// Turned either way.
    public static let landscape: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 24)
    /// All four.
    public static let all: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 30)
    /// The three usual ones.
    public static let allButUpsideDown: UIInterfaceOrientationMask = UIInterfaceOrientationMask(rawValue: 26)
}

extension UIDevice {
    /// A phone, unless the simulated device is an iPad.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { device.isPad ? .pad : .phone }
}
