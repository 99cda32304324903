import AcetateDevice

/// A stage, as views see it. It holds the stage's windows.
open class UIScreen: ObjCObject {
    private struct Fallback: @unchecked Sendable {
        weak var stage: Stage?
        weak var screen: UIScreen?
        var device: SimulatedDevice?
    }

    private static let key: String = "acetateScreen"
    private static let fallback: Locked<Fallback> = Locked(Fallback())

    private(set) weak var stage: Stage?
    /// From back to front.
    var windows: [UIWindow] {
        get { shownWindows.compactMap(\.object) }
        set { shownWindows = newValue.map(Weak.init) }
    }

    private var shownWindows: [Weak<UIWindow>] = []
    /// Those that `makeKeyAndVisible()` has shown.
    var heldWindows: [UIWindow] = []
    let router: InputRouter = InputRouter()

    private init(stage: Stage?) { self.stage = stage }

    /// A screen of no stage, for tests to subclass.
    public override init() {}

    /// The screen of `Stage.current`, or else of `defaultStage`. Without either, it is 390 × 844 points at scale 1.
    public static var main: UIScreen {
        Stage.current.map(owned(by:)) ?? fallback.withLock { $0.screen } ?? UIScreen(stage: defaultStage)
    }

    /// The stage that `main` stands for outside `Stage.perform(_:)`. It is held weakly, and opening a window sets it.
    public static var defaultStage: Stage? {
        get { fallback.withLock { $0.stage } }
        set {
            let screen: UIScreen? = newValue.map { stage in stage.perform { owned(by: stage) } }
            fallback.withLock { $0 = Fallback(stage: newValue, screen: screen, device: $0.device) }
        }
    }

    /// What `defaultStage` stands for, under `acetate test` and `acetate run`.
    package static var device: SimulatedDevice? {
        get { fallback.withLock { $0.device } }
        set { fallback.withLock { $0.device = newValue } }
    }

    /// The main screen, which is the only one.
    public static var screens: [UIScreen] { [main] }

    /// The parts of a simulated device's screen that the system covers.
    package var safeAreaInsets: UIEdgeInsets {
        guard let device = Self.device, stage === Self.defaultStage else { return .zero }
        return UIEdgeInsets(top: device.topInset, left: 0, bottom: device.bottomInset, right: 0)
    }

    static var currentScale: CGFloat { (Stage.current ?? defaultStage)?.scale ?? 1 }

    /// The stage's area, in points.
    open var bounds: CGRect { CGRect(origin: .zero, size: stage?.size ?? CGSize(width: 390, height: 844)) }

    /// The pixels to a point.
    open var scale: CGFloat { stage?.scale ?? 1 }

    /// The same as `scale`.
    open var nativeScale: CGFloat { scale }

    /// The stage's area, in pixels.
    open var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }

    /// The stage's frame rate.
    open var maximumFramesPerSecond: Int {
        Int(exactly: stage?.options.framesPerSecond.rounded() ?? 60) ?? 60
    }

    /// Light appearance at the stage's scale.
    open var traitCollection: UITraitCollection { UITraitCollection(style: .light, scale: scale) }

    /// Only to be called inside the stage's `perform(_:)`.
    static func owned(by stage: Stage) -> UIScreen {
        if let screen = stage.rootLayer.value(forKey: key) as? UIScreen, screen.stage === stage { return screen }
        let screen: UIScreen = UIScreen(stage: stage)
        CATransaction.withoutActions { stage.rootLayer.setValue(screen, forKey: key) }
        stage.acceptServedInput()
        return screen
    }
}
