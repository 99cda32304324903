/// The top of a hierarchy of views. Once visible, it receives its stage's input.
open class UIWindow: UIView {
    /// Orders windows: a higher level lies in front.
    public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
        /// Zero for an app's own windows.
        public let rawValue: CGFloat

        /// Wraps a number.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        /// Wraps a number.
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        /// 0.
        public static let normal: Level = Level(0)
        /// 1000.
        public static let statusBar: Level = Level(1000)
        /// 2000.
        public static let alert: Level = Level(2000)

        /// Compares the numbers.
        public static func < (left: Level, right: Level) -> Bool { left.rawValue < right.rawValue }
        /// A level in front.
        public static func + (left: Level, right: CGFloat) -> Level { Level(left.rawValue + right) }
        /// A level behind.
        public static func - (left: Level, right: CGFloat) -> Level { Level(left.rawValue - right) }
    }

    private weak var stage: Stage?
    /// Whether the window follows the stage's size, as it does if it had that size when it was shown.
    private var fillsStage: Bool = false
    private var shownScale: CGFloat = 0
    private(set) var sizeTraits: UITraitOverrides?

    weak var firstResponder: UIResponder? {
        didSet { screen.router.wantsText = firstResponder is any UIKeyInput }
    }

    /// Windows of a higher level lie in front.
    open var windowLevel: Level = .normal { didSet { if backingLayer.superlayer != nil { show() } } }

    /// Setting it to false puts the window on its stage.
    open override var isHidden: Bool { didSet { if !isHidden, backingLayer.superlayer == nil { show() } } }

    /// As for any view. Its controllers hear of a new size before it is taken.
    open override var frame: CGRect {
        get { super.frame }
        set {
            guard newValue.size != bounds.size else { return super.frame = newValue }
            let traits: UITraitOverrides = Self.traits(for: newValue.size)
            let transition: ControllerTransition = ControllerTransition(from: nil, to: nil, in: self, animated: false)
            if backingLayer.superlayer != nil, let root = rootViewController {
                let new: UITraitCollection = UITraitCollection(root.traitCollection.values.overridden(by: traits))
                if traits != sizeTraits { root.willTransition(to: new, with: transition) }
                root.viewWillTransition(to: newValue.size, with: transition)
            }
            super.frame = newValue
            safeAreaDidChange()
            if traits != sizeTraits { changingTraits { sizeTraits = traits } }
            transition.run { _ in }
        }
    }

    /// A window for the stage of `UIScreen.main`.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        stage = UIScreen.main.stage
        sizeTraits = Self.traits(for: frame.size)
        safeAreaDidChange()
    }

    /// A window that fills the scene.
    public convenience init(windowScene: UIWindowScene) { self.init(frame: windowScene.screen.bounds) }

    /// A window that fills `stage`.
    public convenience init(stage: Stage) {
        self.init(frame: CGRect(origin: .zero, size: stage.size))
        self.stage = stage
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    deinit { backingLayer.removeFromSuperlayer() }

    /// What a simulated device's screen covers of the window.
    open override var safeAreaInsets: UIEdgeInsets {
        guard UIScreen.device != nil, stage === UIScreen.defaultStage, case let screen = UIScreen.main else {
            return .zero
        }
        let gaps: UIEdgeInsets = UIEdgeInsets(
            top: frame.minY, left: 0, bottom: screen.bounds.maxY - frame.maxY, right: 0)
        return screen.safeAreaInsets.combined(with: gaps) { max($0 - max($1, 0), 0) }
    }

    /// The screen of the window's stage.
    open var screen: UIScreen { stage.map { stage in stage.perform { UIScreen.owned(by: stage) } } ?? .main }

    /// The controller whose view fills the window.
    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            oldValue?.presentation.presented?.presentation.dismiss(animated: false, completion: nil)
            oldValue?.viewIfLoaded?.removeFromSuperview()
            if backingLayer.superlayer != nil { installRootView() }
        }
    }

    /// Whether this is the window that receives the keys.
    open var isKeyWindow: Bool { screen.router.keyWindow(among: screen.windows) === self }

    /// Has the window receive the keys while it is shown.
    open func makeKey() {
        let previous: UIWindow? = exchange(&screen.router.chosenKeyWindow, with: self)
        guard previous !== self else { return }
        previous?.resignKey()
        becomeKey()
    }

    /// For a subclass to learn that `makeKey()` chose it.
    open func becomeKey() {}

    /// For a subclass to learn that `makeKey()` chose another window in its place.
    open func resignKey() {}

    /// Puts the window on its stage, in front of the others of its level. Without a stage, nothing is shown.
    ///
    /// The stage holds the window. That of a simulated device holds only the last one, as iOS does.
    open func makeKeyAndVisible() {
        show()
        makeKey()
        let released: [UIWindow] = UIScreen.device == nil ? [] : exchange(&screen.heldWindows, with: [])
        withExtendedLifetime(released) { if !screen.heldWindows.contains(self) { screen.heldWindows.append(self) } }
    }

    /// To be called before a view leaves the window.
    final func endEditing(leaving view: UIView) {
        guard firstResponder === view else { return }
        view.resignFirstResponder()
        if firstResponder === view { firstResponder = nil }
    }

    private static func traits(for size: CGSize) -> UITraitOverrides {
        let isWide: Bool = size.width >= 700
        let isLow: Bool = size.height < 480 && size.width > size.height
        return UITraitOverrides(
            userInterfaceIdiom: isWide && !isLow ? .pad : .phone, horizontalSizeClass: isWide ? .regular : .compact,
            verticalSizeClass: isLow ? .compact : .regular)
    }

    private func show() {
        guard let stage = stage ?? UIScreen.main.stage else { return installRootView() }
        stage.perform {
            let screen: UIScreen = .owned(by: stage)
            screen.windows.removeAll { $0 === self }
            let next: UIWindow? = screen.windows.first { $0.windowLevel > windowLevel }
            screen.windows.insert(self, at: next.flatMap(screen.windows.firstIndex) ?? screen.windows.count)
            self.stage = stage
            fillsStage = frame == screen.bounds
            shownScale = stage.scale
            stage.rootLayer.addSublayer(backingLayer)
            if let next { stage.rootLayer.insertSublayer(backingLayer, below: next.backingLayer) }
            isHidden = false
            safeAreaDidChange()
            if stage.rootLayer.delegate == nil { stage.rootLayer.delegate = screen }
            installRootView()
        }
    }

    /// Takes the window off its stage, which lets go of it.
    open override func removeFromSuperview() {
        screen.windows.removeAll { $0 === self }
        screen.heldWindows.removeAll { $0 === self }
        super.removeFromSuperview()
        backingLayer.removeFromSuperlayer()
    }

    /// Catches up with a change in the stage's size or scale.
    func follow(_ screen: UIScreen) {
        if fillsStage { frame = screen.bounds }
        let oldScale: CGFloat = exchange(&shownScale, with: screen.scale)
        announceTraits(changedFrom: traitCollection.modifyingTraits { $0.displayScale = oldScale })
    }

    private func installRootView() {
        guard let view = rootViewController?.view, view.superview !== self,
            rootViewController?.presentedViewController == nil
        else { return }
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
    }
}

extension UIScreen: CALayerDelegate {
    /// Has the windows follow the stage's size and scale. The screen is the delegate of the stage's root layer.
    public func layoutSublayers(of layer: CALayer) { for window in windows { window.follow(self) } }
}
