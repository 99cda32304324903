/// Would make a device vibrate. None of these has any effect here.
open class UIFeedbackGenerator: ObjCObject {
    /// Has no effect.
    open func prepare() {}
}

/// Would feel like a collision.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    /// How hard.
    public enum FeedbackStyle: Int, Sendable {
        case light, medium, heavy, soft, rigid
    }

    /// A generator of any style.
    public init(style: FeedbackStyle = .medium) {}

    /// Has no effect.
    open func impactOccurred(intensity: CGFloat = 1) {}
}

/// Would feel like a click.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    /// Has no effect.
    open func selectionChanged() {}
}

/// Would tell of an outcome.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    /// The outcomes.
    public enum FeedbackType: Int, Sendable {
        case success, warning, error
    }

    /// Has no effect.
    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
