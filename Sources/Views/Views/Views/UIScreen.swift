/// A stage, as views see it. It holds the stage's windows.
public final class UIScreen: NSObject {
    private struct WeakStage {
        weak var stage: Stage?
    }

    private static let key: String = "acetateScreen"
    private static let fallback: Locked<WeakStage> = Locked(WeakStage())

    private(set) weak var stage: Stage?
    /// From back to front.
    var windows: [UIWindow] = []
    let router: InputRouter = InputRouter()

    private init(stage: Stage?) { self.stage = stage }

    /// The screen of `Stage.current`, or else of `defaultStage`. Without either, it is 390 × 844 points at scale 1.
    public static var main: UIScreen { Stage.current.map(owned(by:)) ?? UIScreen(stage: defaultStage) }

    /// The stage that `main` stands for outside `Stage.perform(_:)`. It is held weakly, and opening a window sets it.
    public static var defaultStage: Stage? {
        get { fallback.withLock { $0.stage } }
        set { fallback.withLock { $0.stage = newValue } }
    }

    static var currentScale: CGFloat { (Stage.current ?? defaultStage)?.scale ?? 1 }

    /// The stage's area, in points.
    public var bounds: CGRect { CGRect(origin: .zero, size: stage?.size ?? CGSize(width: 390, height: 844)) }

    /// The pixels to a point.
    public var scale: CGFloat { stage?.scale ?? 1 }

    /// The same as `scale`.
    public var nativeScale: CGFloat { scale }

    /// The stage's area, in pixels.
    public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }

    /// The stage's frame rate.
    public var maximumFramesPerSecond: Int {
        Int(exactly: stage?.options.framesPerSecond.rounded() ?? 60) ?? 60
    }

    /// Light appearance at the stage's scale.
    public var traitCollection: UITraitCollection { UITraitCollection(style: .light, scale: scale) }

    /// Only to be called inside the stage's `perform(_:)`.
    static func owned(by stage: Stage) -> UIScreen {
        if let screen = stage.rootLayer.value(forKey: key) as? UIScreen, screen.stage === stage { return screen }
        let screen: UIScreen = UIScreen(stage: stage)
        CATransaction.withoutActions { stage.rootLayer.setValue(screen, forKey: key) }
        stage.acceptServedInput()
        return screen
    }
}
