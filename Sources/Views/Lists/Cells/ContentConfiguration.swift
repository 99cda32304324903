/// The conditions that a configuration is updated for.
public protocol UIConfigurationState {
    /// The traits of the view.
    var traitCollection: UITraitCollection { get set }
}

/// The conditions that a cell is in.
public struct UICellConfigurationState: UIConfigurationState, Hashable {
    /// The traits of the cell.
    public var traitCollection: UITraitCollection
    /// Whether its item is selected.
    public var isSelected: Bool = false
    /// Whether a finger is on it.
    public var isHighlighted: Bool = false
    /// Whether its list is editing.
    public var isEditing: Bool = false
    /// Whether it ignores touches.
    public var isDisabled: Bool = false

    /// A cell at rest.
    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

/// A value that describes a cell's content, and makes a view to show it.
public protocol UIContentConfiguration {
    /// A new view with this configuration.
    func makeContentView() -> any UIView & UIContentView
    /// The configuration as it is to be in a state.
    func updated(for state: any UIConfigurationState) -> Self
}

/// A view that shows a content configuration.
public protocol UIContentView: AnyObject {
    /// What it shows.
    var configuration: any UIContentConfiguration { get set }
    /// Whether it can be given `configuration`, or a new view is needed.
    func supports(_ configuration: any UIContentConfiguration) -> Bool
}

extension UIContentView {
    /// True for a configuration of the type that it has.
    public func supports(_ configuration: any UIContentConfiguration) -> Bool {
        type(of: configuration) == type(of: self.configuration)
    }
}

/// The background and the configured content of a cell, header or footer.
final class CellDressing {
    private unowned let cell: UIView
    private let contentView: UIView
    private(set) var configuredView: (any UIView & UIContentView)?
    private lazy var background: ConfiguredBackground = ConfiguredBackground()
    var needsUpdate: Bool = true

    var content: (any UIContentConfiguration)? {
        didSet {
            if let content, let configuredView, configuredView.supports(content) {
                return configuredView.configuration = content
            }
            let new: (any UIView & UIContentView)? = content?.makeContentView()
            new?.translatesAutoresizingMaskIntoConstraints = true
            new?.preservesSuperviewLayoutMargins = true
            contentView.replace(configuredView, with: new, at: 0)
            configuredView = new
        }
    }

    var backgroundConfiguration: UIBackgroundConfiguration? {
        didSet {
            if backgroundConfiguration != nil {
                cell.insertSubview(background, at: 0)
            } else if oldValue != nil {
                background.removeFromSuperview()
            }
            cell.setNeedsLayout()
        }
    }

    init(for cell: UIView, contentView: UIView) {
        self.cell = cell
        self.contentView = contentView
    }

    func layOut(isMarked: Bool) {
        guard var look = backgroundConfiguration else { return }
        if isMarked, look.showsSelection { look.backgroundColor = .systemGray4 }
        background.configuration = look
        background.fill(cell)
    }

    /// The size that the content asks for; nil if it has no say.
    func fittingSize(_ target: CGSize, across: UILayoutPriority, down: UILayoutPriority) -> CGSize? {
        guard let sized = configuredView ?? (contentView.isSizedByConstraints ? contentView : nil) else { return nil }
        let size: CGSize = sized.systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: across, verticalFittingPriority: down)
        return size.height > 0 ? size : nil
    }
}
