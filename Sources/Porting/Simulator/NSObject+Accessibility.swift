// On iOS every object has these. One that is not a view or an element keeps them in a companion.

nonisolated(unsafe) private let companionKey: UnsafeRawPointer = UnsafeRawPointer(
    UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

// They are on the protocol so that an override in a view has only one declaration to override.
extension NSObjectProtocol where Self: NSObject {
    /// As on `AccessibleObject`.
    @_disfavoredOverload public var isAccessibilityElement: Bool {
        get { accessible.isAccessibilityElement }
        set { accessible.isAccessibilityElement = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityLabel: String? {
        get { accessible.accessibilityLabel }
        set { accessible.accessibilityLabel = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityHint: String? {
        get { accessible.accessibilityHint }
        set { accessible.accessibilityHint = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityValue: String? {
        get { accessible.accessibilityValue }
        set { accessible.accessibilityValue = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityTraits: UIAccessibilityTraits {
        get { accessible.accessibilityTraits }
        set { accessible.accessibilityTraits = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityFrame: CGRect {
        get { accessible.accessibilityFrame }
        set { accessible.accessibilityFrame = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityPath: UIBezierPath? {
        get { accessible.accessibilityPath }
        set { accessible.accessibilityPath = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityActivationPoint: CGPoint {
        get { accessible.accessibilityActivationPoint }
        set { accessible.accessibilityActivationPoint = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityElements: [Any]? {
        get { accessible.accessibilityElements }
        set { accessible.accessibilityElements = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityElementsHidden: Bool {
        get { accessible.accessibilityElementsHidden }
        set { accessible.accessibilityElementsHidden = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityViewIsModal: Bool {
        get { accessible.accessibilityViewIsModal }
        set { accessible.accessibilityViewIsModal = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var shouldGroupAccessibilityChildren: Bool {
        get { accessible.shouldGroupAccessibilityChildren }
        set { accessible.shouldGroupAccessibilityChildren = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityContainerType: UIAccessibilityContainerType {
        get { accessible.accessibilityContainerType }
        set { accessible.accessibilityContainerType = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { accessible.accessibilityCustomActions }
        set { accessible.accessibilityCustomActions = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityCustomRotors: [UIAccessibilityCustomRotor]? {
        get { accessible.accessibilityCustomRotors }
        set { accessible.accessibilityCustomRotors = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityUserInputLabels: [String]! {
        get { accessible.accessibilityUserInputLabels }
        set { accessible.accessibilityUserInputLabels = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public var accessibilityRespondsToUserInteraction: Bool {
        get { accessible.accessibilityRespondsToUserInteraction }
        set { accessible.accessibilityRespondsToUserInteraction = newValue }
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload @discardableResult public func accessibilityActivate() -> Bool {
        accessible.accessibilityActivate()
    }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public func accessibilityIncrement() { accessible.accessibilityIncrement() }

    /// As on `AccessibleObject`.
    @_disfavoredOverload public func accessibilityDecrement() { accessible.accessibilityDecrement() }

    private var accessible: AccessibleObject {
        if let own = self as? AccessibleObject ?? objc_getAssociatedObject(self, companionKey) as? AccessibleObject {
            return own
        }
        let companion: AccessibleObject = AccessibleObject()
        objc_setAssociatedObject(self, companionKey, companion, .OBJC_ASSOCIATION_RETAIN)
        return companion
    }
}
