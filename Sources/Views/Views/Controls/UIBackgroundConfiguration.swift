/// The fill, outline and corners behind a button or a cell.
public struct UIBackgroundConfiguration: Hashable {
    /// The fill. For a button, nil leaves it to the button's style.
    public var backgroundColor: UIColor?
    /// The radius of the corners.
    public var cornerRadius: CGFloat = 0
    /// The colour of the outline.
    public var strokeColor: UIColor?
    /// The width of the outline, which lies inside the edge.
    public var strokeWidth: CGFloat = 0
    /// How far within the view the background lies.
    public var backgroundInsets: NSDirectionalEdgeInsets = .zero
    /// Whether a cell with this turns grey while it is selected.
    package var showsSelection: Bool = false

    /// No fill and no outline.
    public static func clear() -> UIBackgroundConfiguration { UIBackgroundConfiguration() }

    /// The background of a cell in a plain list.
    public static func listPlainCell() -> UIBackgroundConfiguration {
        UIBackgroundConfiguration(backgroundColor: .systemBackground, showsSelection: true)
    }

    /// The background of a cell in a grouped list.
    public static func listGroupedCell() -> UIBackgroundConfiguration {
        UIBackgroundConfiguration(backgroundColor: .secondarySystemGroupedBackground, showsSelection: true)
    }
}

/// Shows a background configuration.
package final class ConfiguredBackground: UIView {
    package var configuration: UIBackgroundConfiguration = .clear() { didSet { refreshAppearance() } }

    package func fill(_ view: UIView) {
        isUserInteractionEnabled = false
        frame = view.bounds.inset(
            by: configuration.backgroundInsets.resolved(for: view.effectiveUserInterfaceLayoutDirection))
        layer.cornerRadius = min(configuration.cornerRadius, min(bounds.width, bounds.height) / 2)
    }

    override func refreshAppearance() {
        backgroundColor = configuration.backgroundColor
        layer.borderColor = resolved(configuration.strokeColor)
        layer.borderWidth = configuration.strokeColor == nil ? 0 : configuration.strokeWidth
    }
}
