/// A view or a guide, as constraints see it.
protocol LayoutItem: NSObject {
    /// The view itself, or the one that owns the guide.
    var layoutView: UIView? { get }
    var layoutName: String { get }
    /// The active constraints that name the item.
    var mentions: [ObjectIdentifier: Weak<NSLayoutConstraint>] { get set }
}

/// A rectangle that takes part in constraints, and costs no layer.
open class UILayoutGuide: NSObject {
    enum Role {
        /// Constraints place it.
        case free
        case margins, safeArea, readableContent, scrollFrame, scrollContent
    }

    final var role: Role = .free
    final var mentions: [ObjectIdentifier: Weak<NSLayoutConstraint>] = [:]
    final weak var owner: UIView?

    /// A name that appears in reports of conflicts.
    open var identifier: String = ""

    /// A guide in no view.
    public override init() {}

    /// The view that the guide was added to.
    open var owningView: UIView? {
        get { owner }
        set { if let newValue { newValue.addLayoutGuide(self) } else { owner?.removeLayoutGuide(self) } }
    }

    /// The rectangle in the coordinates of `owningView`.
    open var layoutFrame: CGRect {
        guard let owner else { return .zero }
        guard role == .free || role == .scrollContent else { return owner.bounds.inset(by: insets(in: owner)) }
        owner.layoutEngine?.settle()
        return owner.layoutEngine?.system.solvedFrame(of: self) ?? .zero
    }

    /// For a guide that lies at known distances from its view's edges.
    final func insets(in view: UIView) -> UIEdgeInsets {
        switch role {
        case .free, .scrollFrame, .scrollContent: return .zero
        case .safeArea: return view.safeAreaInsets
        case .margins: return view.layoutMargins
        case .readableContent:
            var insets: UIEdgeInsets = view.layoutMargins
            let excess: CGFloat = max(view.bounds.width - insets.total.width - Self.readableWidth, 0)
            insets.left += excess / 2
            insets.right += excess / 2
            return insets
        }
    }

    private static let readableWidth: CGFloat = 672
}

extension UILayoutGuide: LayoutItem {
    var layoutView: UIView? { owner }

    var layoutName: String {
        guard role == .free else { return "\(owner?.layoutName ?? "nil").\(role)" }
        return identifier.isEmpty ? "\(type(of: self)) in \(owner?.layoutName ?? "no view")" : identifier
    }
}

/// The top or the bottom of what bars leave free of a controller's view. `safeAreaLayoutGuide` has replaced it.
public protocol UILayoutSupport: NSObjectProtocol {
    /// The height that is covered.
    var length: CGFloat { get }
    /// The top of what is covered.
    var topAnchor: NSLayoutYAxisAnchor { get }
    /// The bottom of what is covered.
    var bottomAnchor: NSLayoutYAxisAnchor { get }
    /// The height that is covered, for constraints.
    var heightAnchor: NSLayoutDimension { get }
}

/// The strip between an edge of a view and its safe area.
final class EdgeGuide: UILayoutGuide, UILayoutSupport {
    init(in view: UIView, isTop: Bool) {
        super.init()
        view.addLayoutGuide(self)
        let safe: UILayoutGuide = view.safeAreaLayoutGuide
        NSLayoutConstraint.activate([
            topAnchor.constraint(equalTo: isTop ? view.topAnchor : safe.bottomAnchor),
            bottomAnchor.constraint(equalTo: isTop ? safe.topAnchor : view.bottomAnchor),
        ])
    }

    var length: CGFloat { layoutFrame.height }
}
