/// A width or a height in a compositional layout.
public final class NSCollectionLayoutDimension: NSObject, Sendable {
    private enum Kind {
        case fractionalWidth, fractionalHeight, absolute, estimated
    }

    private let kind: Kind
    /// The share, or the points.
    public let dimension: CGFloat

    private init(_ kind: Kind, _ dimension: CGFloat) {
        self.kind = kind
        self.dimension = dimension > 0 ? min(dimension, 1e9) : 0
    }

    /// A share of the container's width.
    public static func fractionalWidth(_ fractionalWidth: CGFloat) -> Self { Self(.fractionalWidth, fractionalWidth) }
    /// A share of the container's height.
    public static func fractionalHeight(_ fractionalHeight: CGFloat) -> Self {
        Self(.fractionalHeight, fractionalHeight)
    }
    /// A number of points.
    public static func absolute(_ absoluteDimension: CGFloat) -> Self { Self(.absolute, absoluteDimension) }
    /// A guess, which the view's own size replaces when it is shown.
    public static func estimated(_ estimatedDimension: CGFloat) -> Self { Self(.estimated, max(estimatedDimension, 1)) }

    /// Whether it is a share of a width.
    public var isFractionalWidth: Bool { kind == .fractionalWidth }
    /// Whether it is a share of a height.
    public var isFractionalHeight: Bool { kind == .fractionalHeight }
    /// Whether it is a number of points.
    public var isAbsolute: Bool { kind == .absolute }
    /// Whether it is a guess.
    public var isEstimated: Bool { kind == .estimated }

    func length(in container: CGSize) -> CGFloat {
        dimension * (isFractionalWidth ? container.width : isFractionalHeight ? container.height : 1)
    }
}

/// The size of an item, a group or a header.
public final class NSCollectionLayoutSize: NSObject, Sendable {
    /// The width.
    public let widthDimension: NSCollectionLayoutDimension
    /// The height.
    public let heightDimension: NSCollectionLayoutDimension

    /// A size of two dimensions.
    public init(widthDimension width: NSCollectionLayoutDimension, heightDimension height: NSCollectionLayoutDimension)
    {
        widthDimension = width
        heightDimension = height
    }

    subscript(axis: Int) -> NSCollectionLayoutDimension { axis == 0 ? widthDimension : heightDimension }

    var estimatedSides: [Bool] { [widthDimension.isEstimated, heightDimension.isEstimated] }

    /// With `measured` in place of each estimate.
    func resolved(in container: CGSize, measured: CGSize?) -> CGSize {
        var size: CGSize = .zero
        for axis in 0..<2 {
            size[axis] = (self[axis].isEstimated ? measured?[axis] : nil) ?? self[axis].length(in: container)
        }
        return size
    }
}

/// The space between the items of a group.
public final class NSCollectionLayoutSpacing: NSObject, Sendable {
    /// The points, or the least points.
    public let spacing: CGFloat
    /// Whether it grows until the items fill the group.
    public let isFlexibleSpacing: Bool

    private init(_ spacing: CGFloat, isFlexible: Bool) {
        self.spacing = spacing
        isFlexibleSpacing = isFlexible
    }

    /// Exactly this much.
    public static func fixed(_ fixedSpacing: CGFloat) -> Self { Self(fixedSpacing, isFlexible: false) }
    /// At least this much.
    public static func flexible(_ flexibleSpacing: CGFloat) -> Self { Self(flexibleSpacing, isFlexible: true) }
}

/// The place of one cell in a group.
open class NSCollectionLayoutItem: NSObject {
    /// The size of the place.
    public let layoutSize: NSCollectionLayoutSize
    /// How far within its place the cell lies. Along an estimated side they are ignored.
    open var contentInsets: NSDirectionalEdgeInsets = .zero

    /// A place of a size.
    public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

    final func inset(_ frame: CGRect) -> CGRect {
        let across: CGFloat = layoutSize[0].isEstimated ? 0 : 1
        let down: CGFloat = layoutSize[1].isEstimated ? 0 : 1
        let mask: UIEdgeInsets = UIEdgeInsets(top: down, left: across, bottom: down, right: across)
        return frame.inset(by: contentInsets.resolved(for: .leftToRight).combined(with: mask, *))
    }
}

/// A row or a column of items and other groups, which repeat for as long as they fit.
public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    /// What the group holds.
    public let subitems: [NSCollectionLayoutItem]
    /// The space between them.
    public var interItemSpacing: NSCollectionLayoutSpacing?
    let axis: Int
    /// How often the one subitem repeats, if that was given.
    let count: Int?
    /// Whether the repeats share the group's length, whatever the subitem's own.
    let sharesLength: Bool

    private init(
        _ axis: Int, _ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], count: Int? = nil,
        shares: Bool = false
    ) {
        self.axis = axis
        self.subitems = subitems
        self.count = count.map { max($0, 1) }
        sharesLength = shares
        super.init(layoutSize: size)
    }

    /// A row of `subitems`, in turn.
    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        Self(0, layoutSize, subitems)
    }
    /// A column of `subitems`, in turn.
    public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        Self(1, layoutSize, subitems)
    }

    /// A row of `count` items that share its width.
    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> Self
    {
        Self(0, layoutSize, [subitem], count: count, shares: true)
    }

    /// A column of `count` items that share its height.
    public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self
    {
        Self(1, layoutSize, [subitem], count: count, shares: true)
    }

    /// A row of `count` items of their own width.
    public static func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> Self {
        Self(0, layoutSize, [subitem], count: count)
    }

    /// A column of `count` items of their own height.
    public static func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> Self {
        Self(1, layoutSize, [subitem], count: count)
    }
}

/// An edge or a corner of a section.
public enum NSRectAlignment: Int, Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing

    /// How far across and down it lies.
    var shares: CGPoint {
        CGPoint(x: [0.5, 0.5, 0, 0, 0, 0.5, 1, 1, 1][rawValue], y: [0.5, 0, 0, 0.5, 1, 1, 1, 0.5, 0][rawValue])
    }
}

/// A header or a footer of a section.
public final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
    /// The kind that the data source is asked for.
    public let elementKind: String
    /// Where it sits.
    public let alignment: NSRectAlignment
    /// How far it is moved from there.
    public let offset: CGPoint
    /// Whether it stays in view for as long as its section does.
    public var pinToVisibleBounds: Bool = false
    /// Whether the section grows to make room for it.
    public var extendsBoundary: Bool = true
    /// Higher ones lie in front.
    public var zIndex: Int = 1

    /// A view of a kind at an edge.
    public init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment,
        absoluteOffset: CGPoint = .zero
    ) {
        self.elementKind = elementKind
        self.alignment = alignment
        offset = absoluteOffset
        super.init(layoutSize: layoutSize)
    }
}

/// A view behind a whole section, whose class is registered with the layout.
public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    /// The kind that the class is registered for.
    public let elementKind: String
    /// Higher ones lie in front.
    public var zIndex: Int = -1

    private init(kind: String) {
        elementKind = kind
        super.init(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    }

    /// A background of a kind.
    public static func background(elementKind: String) -> Self { Self(kind: elementKind) }
}

/// Whether a section scrolls across its layout, and where it stops.
public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

/// A section of a compositional layout: one group, repeated until the items run out.
public final class NSCollectionLayoutSection: NSObject {
    let group: NSCollectionLayoutGroup
    var list: UICollectionLayoutListConfiguration?
    /// The margins around the groups.
    public var contentInsets: NSDirectionalEdgeInsets = .zero
    /// The space between the groups.
    public var interGroupSpacing: CGFloat = 0
    /// Whether the groups run across the layout, and scroll by themselves.
    public var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
    /// The headers and footers.
    public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    /// The backgrounds.
    public var decorationItems: [NSCollectionLayoutDecorationItem] = []
    /// Whether headers and footers keep within the margins at the sides.
    public var supplementariesFollowContentInsets: Bool = true

    /// A section of a group.
    public init(group: NSCollectionLayoutGroup) { self.group = group }

    /// A section of rows that size themselves, as a table's do.
    public static func list(
        using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        func size(_ estimate: CGFloat) -> NSCollectionLayoutSize {
            NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(estimate))
        }
        let section: NSCollectionLayoutSection = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(44), subitems: [NSCollectionLayoutItem(layoutSize: size(44))]))
        section.list = configuration
        let ends: [(isShown: Bool, kind: String, edge: NSRectAlignment)] = [
            (configuration.headerMode == .supplementary, UICollectionView.elementKindSectionHeader, .top),
            (configuration.footerMode == .supplementary, UICollectionView.elementKindSectionFooter, .bottom),
        ]
        section.boundarySupplementaryItems = ends.filter(\.isShown).map { _, kind, edge in
            let item: NSCollectionLayoutBoundarySupplementaryItem = NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: size(30), elementKind: kind, alignment: edge)
            item.pinToVisibleBounds = !configuration.look.isGrouped
            return item
        }
        let gap: CGFloat = configuration.look.isGrouped ? 18 : 0
        let side: CGFloat = configuration.look.isInset ? RowLook.margin : 0
        section.contentInsets = NSDirectionalEdgeInsets(
            top: ends[0].isShown ? 0 : gap, leading: side, bottom: ends[1].isShown ? 0 : gap, trailing: side)
        return section
    }
}

/// The look and behaviour of a section that is a list.
public struct UICollectionLayoutListConfiguration {
    /// The styles of a table. A sidebar is inset and grouped, or plain.
    public enum Appearance: Sendable {
        case plain, grouped, insetGrouped, sidebar, sidebarPlain
    }

    /// Whether the data source is asked for a header.
    public enum HeaderMode: Sendable {
        case none, supplementary
    }

    /// Whether the data source is asked for a footer.
    public typealias FooterMode = HeaderMode
    /// Gives the buttons at one end of a row.
    public typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?

    /// The style.
    public let appearance: Appearance
    /// Whether lines part the rows.
    public var showsSeparators: Bool = true
    /// The colour behind the section; nil for the style's own.
    public var backgroundColor: UIColor?
    /// Whether the section has a header.
    public var headerMode: HeaderMode = .none
    /// Whether it has a footer.
    public var footerMode: FooterMode = .none
    /// Gives the buttons at a row's leading edge.
    public var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?
    /// Gives those at its trailing edge.
    public var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

    /// A list in a style.
    public init(appearance: Appearance) { self.appearance = appearance }

    var look: RowLook {
        RowLook(
            isGrouped: appearance != .plain && appearance != .sidebarPlain,
            isInset: appearance == .insetGrouped || appearance == .sidebar,
            separatorColor: showsSeparators ? .separator : nil)
    }
}

/// The room in which a section is laid out.
public protocol NSCollectionLayoutContainer {
    /// The size of the view.
    var contentSize: CGSize { get }
    /// That size, less the view's insets across the direction of scrolling.
    var effectiveContentSize: CGSize { get }
}

/// What a section may base its layout on.
public protocol NSCollectionLayoutEnvironment {
    /// The room that it has.
    var container: any NSCollectionLayoutContainer { get }
    /// The traits of the view.
    var traitCollection: UITraitCollection { get }
}
