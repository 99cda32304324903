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

    /// A path in a view, on the screen. Perspective is left out.
    public static func convertToScreenCoordinates(_ path: UIBezierPath, in view: UIView) -> UIBezierPath {
        let origin: CGPoint = view.convert(CGPoint.zero, to: nil)
        let across: CGPoint = view.convert(CGPoint(x: 1, y: 0), to: nil).offset(from: origin)
        let down: CGPoint = view.convert(CGPoint(x: 0, y: 1), to: nil).offset(from: origin)
        let converted: UIBezierPath = UIBezierPath(cgPath: path.cgPath)
        converted.apply(CGAffineTransform(a: across.x, b: across.y, c: down.x, d: down.y, tx: origin.x, ty: origin.y))
        return converted
    }
}

/// Something that tests can find by name.
public protocol UIAccessibilityIdentification: AnyObject {
    /// The name.
    var accessibilityIdentifier: String? { get set }
}

/// What bar items, alerts' actions and other elements that are not views have in common.
open class IdentifiedObject: AccessibleObject, UIAccessibilityIdentification {
    /// A name by which tests find it.
    open var accessibilityIdentifier: String? {
        get { identification }
        set { identification = newValue }
    }
}

extension UIView: UIAccessibilityIdentification {}
extension UIImage: UIAccessibilityIdentification {}

/// A part of a view that is not a view itself.
open class UIAccessibilityElement: IdentifiedObject {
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
    open var name: String {
        get { styledName.string }
        set { styledName = StyledText(newValue) }
    }

    /// The name with attributes.
    open var attributedName: NSAttributedString {
        get { styledName.makeAttributedString() }
        set { styledName = StyledText(newValue) }
    }

    private var styledName: StyledText
    /// A picture for the action, which is never shown here.
    open var image: UIImage?
    /// The group that it would be listed in.
    open var category: String?
    /// Receives `selector`.
    open weak var target: AnyObject?
    /// The method that performs it.
    open var selector: Selector
    /// The closure that performs it.
    open var actionHandler: Handler?

    /// An action that is a method.
    public init(name: String, target: Any?, selector: Selector) {
        styledName = StyledText(name)
        self.target = target.map { $0 as AnyObject }
        self.selector = selector
    }

    /// An action that is a closure.
    public convenience init(name: String, image: UIImage? = nil, actionHandler: @escaping Handler) {
        self.init(name: name, target: nil, selector: "")
        self.image = image
        self.actionHandler = actionHandler
    }
}
