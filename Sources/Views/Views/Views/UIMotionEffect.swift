/// Moves a view as the device tilts. It has no effect here, since nothing tilts.
open class UIMotionEffect: NSObject {}

/// Ties one property to the tilt along one axis. It has no effect here.
open class UIInterpolatingMotionEffect: UIMotionEffect {
    /// The axis of the tilt.
    public enum EffectType: Int, Sendable {
        case tiltAlongHorizontalAxis, tiltAlongVerticalAxis
    }

    /// The property of the view.
    public let keyPath: String
    /// The axis of the tilt.
    public let type: EffectType
    /// What the furthest tilt one way would add.
    open var minimumRelativeValue: Any?
    /// What the furthest tilt the other way would add.
    open var maximumRelativeValue: Any?

    /// An effect with no range.
    public init(keyPath: String, type: EffectType) {
        self.keyPath = keyPath
        self.type = type
    }
}

/// Several effects as one. It has no effect here.
open class UIMotionEffectGroup: UIMotionEffect {
    /// The members.
    open var motionEffects: [UIMotionEffect]?
}
