/// Something that an effect view does to what is behind it.
open class UIVisualEffect: NSObject {}

/// Blurs what is behind a view, and washes it light or dark.
public final class UIBlurEffect: UIVisualEffect {
    /// How thick the wash is, and whether it follows the appearance.
    public enum Style: Int, Sendable {
        case extraLight, light, dark
        case regular = 4
        case prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight,
            systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
            systemChromeMaterialDark
    }

    private let style: Style

    /// A blur in a style.
    public init(style: Style) { self.style = style }

    /// The shades and thicknesses are choices, and were not measured on an iPhone.
    fileprivate var wash: UIColor {
        let material: Int = style.rawValue - Style.systemUltraThinMaterial.rawValue
        let alpha: CGFloat =
            material >= 0
            ? [0.35, 0.55, 0.72, 0.88, 0.8][material % 5] : style == .light || style == .regular ? 0.35 : 0.75
        let isLight: Bool = style == .extraLight || style == .light || material / 5 == 1
        let isDark: Bool = style == .dark || material / 5 == 2
        return UIColor {
            UIColor(white: isDark || !isLight && $0.userInterfaceStyle == .dark ? 0.11 : 0.97, alpha: alpha)
        }
    }
}

/// Has no effect here: the content of a view with it is drawn as usual.
public final class UIVibrancyEffect: UIVisualEffect {
    /// Keeps nothing.
    public init(blurEffect: UIBlurEffect) {}
}

/// Shows what is behind it through an effect.
open class UIVisualEffectView: UIView {
    private final class Backdrop: UIView {
        override class var layerClass: AnyClass { CABackdropLayer.self }
    }

    /// Holds the view's own subviews, in front of the effect.
    public let contentView: UIView = UIView()
    private let backdrop: Backdrop = Backdrop()
    private let wash: UIView = UIView()

    /// Changing it inside an animation's block fades it in or out.
    open var effect: UIVisualEffect? { didSet { showEffect() } }

    /// A view with an effect.
    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        build()
    }

    /// A view with no effect.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        build()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    private func build() {
        let blur: CAFilter = CAFilter(type: "gaussianBlur")
        blur.setValue(20, forKey: "inputRadius")
        blur.setValue(true, forKey: "inputNormalizeEdges")
        let saturation: CAFilter = CAFilter(type: "colorSaturate")
        saturation.setValue(1.8, forKey: "inputAmount")
        backdrop.layer.filters = [blur, saturation]
        for part in [contentView, wash, backdrop] { replace(nil, with: part, at: 0) }
        for part in [wash, backdrop] { part.isUserInteractionEnabled = false }
        showEffect()
    }

    private func showEffect() {
        backdrop.alpha = effect is UIBlurEffect ? 1 : 0
        wash.backgroundColor = (effect as? UIBlurEffect)?.wash
    }
}
