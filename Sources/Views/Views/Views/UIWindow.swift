/// The top of a hierarchy of views. Once visible, it is held by its stage and receives the stage's input.
open class UIWindow: UIView {
    private weak var stage: Stage?
    /// Whether the window follows the stage's size, as it does if it had that size when it was shown.
    private var fillsStage: Bool = false
    private var shownScale: CGFloat = 0
    weak var firstResponder: UIResponder?

    /// A window for the stage of `UIScreen.main`.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        stage = UIScreen.main.stage
    }

    /// A window that fills `stage`.
    public convenience init(stage: Stage) {
        self.init(frame: CGRect(origin: .zero, size: stage.size))
        self.stage = stage
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The screen of the window's stage.
    open var screen: UIScreen { stage.map { stage in stage.perform { UIScreen.owned(by: stage) } } ?? .main }

    /// The controller whose view fills the window.
    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            oldValue?.viewIfLoaded?.removeFromSuperview()
            if backingLayer.superlayer != nil { installRootView() }
        }
    }

    /// Whether this is the frontmost window, which receives the keys.
    open var isKeyWindow: Bool { screen.windows.last === self }

    /// Puts the window on its stage, in front of the others. Without a stage, nothing is shown.
    open func makeKeyAndVisible() {
        guard let stage = stage ?? UIScreen.main.stage else { return installRootView() }
        stage.perform {
            let screen: UIScreen = .owned(by: stage)
            screen.windows = screen.windows.filter { $0 !== self } + [self]
            self.stage = stage
            fillsStage = frame == screen.bounds
            shownScale = stage.scale
            isHidden = false
            stage.rootLayer.addSublayer(backingLayer)
            if stage.rootLayer.delegate == nil { stage.rootLayer.delegate = screen }
            installRootView()
        }
    }

    /// Takes the window off its stage, which lets go of it.
    open override func removeFromSuperview() {
        screen.windows.removeAll { $0 === self }
        super.removeFromSuperview()
        backingLayer.removeFromSuperlayer()
    }

    /// Catches up with a change in the stage's size or scale.
    func follow(_ screen: UIScreen) {
        if fillsStage { frame = screen.bounds }
        let oldScale: CGFloat = exchange(&shownScale, with: screen.scale)
        announceTraits(changedFrom: UITraitCollection(style: traitCollection.userInterfaceStyle, scale: oldScale))
    }

    private func installRootView() {
        guard let view = rootViewController?.view, view.superview !== self else { return }
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
    }
}

extension UIScreen: CALayerDelegate {
    /// Has the windows follow the stage's size and scale. The screen is the delegate of the stage's root layer.
    public func layoutSublayers(of layer: CALayer) { for window in windows { window.follow(self) } }
}
