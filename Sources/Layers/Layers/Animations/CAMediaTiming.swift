/// An object with a timeline of its own: local time is (parent time − `beginTime`) × `speed` + `timeOffset`.
public protocol CAMediaTiming: AnyObject {
    /// When local time starts, in the parent's time. For an animation, zero means the moment of its commit.
    var beginTime: CFTimeInterval { get set }
    /// The length of one repeat.
    var duration: CFTimeInterval { get set }
    /// How fast local time runs.
    var speed: Float { get set }
    /// Added to local time.
    var timeOffset: CFTimeInterval { get set }
    /// How many times to play.
    var repeatCount: Float { get set }
    /// How long to go on repeating.
    var repeatDuration: CFTimeInterval { get set }
    /// Whether each repeat plays forwards and then backwards.
    var autoreverses: Bool { get set }
    /// What shows before and after the active period.
    var fillMode: CAMediaTimingFillMode { get set }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time on the stage's clock inside `Stage.perform(_:)` and its callbacks, and the system's uptime elsewhere.
public func CACurrentMediaTime() -> CFTimeInterval { Stage.current?.time ?? UptimeWatch.read() }

/// Seconds on the monotonic clock that Dispatch uses.
func systemTime() -> Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
