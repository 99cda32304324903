/// The user's accessibility settings, which are all off here.
public enum UIAccessibility {
    /// Something to tell a screen reader.
    public enum Notification: UInt32, Sendable {
        case screenChanged = 1000
        case layoutChanged
        case announcement = 1008
        case pageScrolled
    }

    /// Always false.
    public static var isVoiceOverRunning: Bool { false }
    /// Always false.
    public static var isSwitchControlRunning: Bool { false }
    /// Always false.
    public static var isReduceMotionEnabled: Bool { false }
    /// Always false.
    public static var isReduceTransparencyEnabled: Bool { false }
    /// Always false.
    public static var isBoldTextEnabled: Bool { false }
    /// Always false.
    public static var isDarkerSystemColorsEnabled: Bool { false }
    /// Always false.
    public static var isInvertColorsEnabled: Bool { false }
    /// Always false.
    public static var prefersCrossFadeTransitions: Bool { false }

    /// Never posted.
    public static let voiceOverStatusDidChangeNotification: NSNotification.Name = .init(
        "UIAccessibilityVoiceOverStatusDidChangeNotification")
    /// Never posted.
    public static let switchControlStatusDidChangeNotification: NSNotification.Name = .init(
        "UIAccessibilitySwitchControlStatusDidChangeNotification")
    /// Never posted.
    public static let reduceMotionStatusDidChangeNotification: NSNotification.Name = .init(
        "UIAccessibilityReduceMotionStatusDidChangeNotification")
    /// Never posted.
    public static let reduceTransparencyStatusDidChangeNotification: NSNotification.Name = .init(
        "UIAccessibilityReduceTransparencyStatusDidChangeNotification")
    /// Never posted.
    public static let boldTextStatusDidChangeNotification: NSNotification.Name = .init(
        "UIAccessibilityBoldTextStatusDidChangeNotification")
    /// Never posted.
    public static let elementFocusedNotification: NSNotification.Name = .init(
        "UIAccessibilityElementFocusedNotification")
    /// The key of the element in that notification.
    public static let focusedElementUserInfoKey: String = "UIAccessibilityFocusedElementKey"

    /// Has no effect, since there is no screen reader.
    public static func post(notification: Notification, argument: Any?) {}

    /// A rectangle of a view, on the screen.
    public static func convertToScreenCoordinates(_ rect: CGRect, in view: UIView) -> CGRect {
        view.convert(rect, to: nil)
    }
}

/// Something that tests can find by name.
public protocol UIAccessibilityIdentification: AnyObject {
    /// The name.
    var accessibilityIdentifier: String? { get set }
}

extension AccessibleObject: UIAccessibilityIdentification {}

/// A part of a view that is not a view itself.
open class UIAccessibilityElement: AccessibleObject {
    /// What holds the element.
    open weak var accessibilityContainer: AnyObject?

    /// Where the element is in its container. Once set, it decides `accessibilityFrame`.
    open var accessibilityFrameInContainerSpace: CGRect = .null

    /// An element within `container`.
    public init(accessibilityContainer container: Any) {
        accessibilityContainer = container as AnyObject
        super.init()
        isAccessibilityElement = true
    }

    /// Where the element is on the screen.
    open override var accessibilityFrame: CGRect {
        get {
            guard !accessibilityFrameInContainerSpace.isNull, let view = accessibilityContainer as? UIView else {
                return super.accessibilityFrame
            }
            return view.convert(accessibilityFrameInContainerSpace, to: nil)
        }
        set { super.accessibilityFrame = newValue }
    }
}

/// Something more that can be done with an element. Only the program itself performs it.
open class UIAccessibilityCustomAction: ObjCObject {
    /// Performs an action, and says whether it worked.
    public typealias Handler = (UIAccessibilityCustomAction) -> Bool

    /// What the action is called.
    open var name: String
    /// Receives `selector`.
    open weak var target: AnyObject?
    /// The method that performs it.
    open var selector: Selector
    /// The closure that performs it.
    open var actionHandler: Handler?

    /// An action that is a method.
    public init(name: String, target: Any?, selector: Selector) {
        self.name = name
        self.target = target.map { $0 as AnyObject }
        self.selector = selector
    }

    /// An action that is a closure.
    public convenience init(name: String, actionHandler: @escaping Handler) {
        self.init(name: name, target: nil, selector: "")
        self.actionHandler = actionHandler
    }
}
