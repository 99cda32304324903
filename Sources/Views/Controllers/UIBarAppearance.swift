/// Whether a bar follows the appearance, or is always dark.
public enum UIBarStyle: Int, Sendable {
    case `default`, black, blackTranslucent

    var interfaceStyle: UIUserInterfaceStyle { self == .default ? .unspecified : .dark }
}

/// The background of a bar. Set it on the bar again after changing it.
open class UIBarAppearance: NSObject {
    /// The blur behind the colour.
    open var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: .systemChromeMaterial)
    /// The colour over the blur.
    open var backgroundColor: UIColor?
    /// The colour of the line at the edge that meets the content.
    open var shadowColor: UIColor? = .separator

    /// A blur and a line.
    open func configureWithDefaultBackground() {
        configure(UIBlurEffect(style: .systemChromeMaterial), nil, .separator)
    }
    /// A solid colour and a line.
    open func configureWithOpaqueBackground() { configure(nil, .systemBackground, .separator) }
    /// Nothing.
    open func configureWithTransparentBackground() { configure(nil, nil, nil) }

    private func configure(_ effect: UIBlurEffect?, _ color: UIColor?, _ line: UIColor?) {
        backgroundEffect = effect
        backgroundColor = color
        shadowColor = line
    }
}

/// The background and the titles of a navigation bar.
open class UINavigationBarAppearance: UIBarAppearance {
    /// The attributes of the title in the bar.
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    /// The attributes of a large title.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// The background of a tab bar.
open class UITabBarAppearance: UIBarAppearance {}

/// Shows a bar's appearance, out to the edge of the screen.
final class BarBackground: UIView {
    private let blur: UIVisualEffectView = UIVisualEffectView(effect: nil)
    private let line: UIImageView = UIImageView(frame: .zero)
    /// Takes the place of the line, at its own height.
    var shadowImage: UIImage? {
        get { line.image }
        set { line.image = newValue }
    }

    /// - Parameters:
    ///   - appearance: Nil for nothing.
    ///   - color: The bar's own, which takes precedence.
    func show(_ appearance: UIBarAppearance?, color: UIColor?, isTranslucent: Bool, in bar: UIView, isAtTop: Bool) {
        if superview == nil {
            isUserInteractionEnabled = false
            replace(nil, with: blur, at: 0)
            addSubview(line)
            bar.insertSubview(self, at: 0)
        }
        let beyond: CGFloat = isAtTop ? bar.frame.minY : (bar.superview?.bounds.maxY ?? 0) - bar.frame.maxY
        let safeArea: UIEdgeInsets = bar.superview?.safeAreaInsets ?? .zero
        let reach: CGFloat = beyond > 0 && beyond <= (isAtTop ? safeArea.top : safeArea.bottom) ? beyond : 0
        frame = CGRect(x: 0, y: isAtTop ? -reach : 0, width: bar.bounds.width, height: bar.bounds.height + reach)
        let fill: UIColor? = color ?? appearance?.backgroundColor ?? (isTranslucent ? nil : .systemBackground)
        // A solid colour would hide the blur, which is the costliest thing that a bar draws.
        blur.effect = fill?.cgColor.alpha == 1 ? nil : appearance?.backgroundEffect
        blur.contentView.backgroundColor = fill
        let thickness: CGFloat = shadowImage?.size.height ?? 1 / traitCollection.displayScale
        line.backgroundColor = shadowImage == nil ? appearance?.shadowColor : nil
        line.frame = CGRect(x: 0, y: isAtTop ? bounds.maxY : -thickness, width: bounds.width, height: thickness)
    }
}

extension UIView {
    /// Makes these the subviews, and leaves alone those that are already.
    func showOnly(_ views: [UIView]) {
        for view in subviews where !views.contains(view) { view.removeFromSuperview() }
        for view in views where view.superview !== self {
            view.translatesAutoresizingMaskIntoConstraints = true
            addSubview(view)
        }
    }
}
