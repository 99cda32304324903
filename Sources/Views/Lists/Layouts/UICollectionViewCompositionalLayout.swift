/// The settings of a whole compositional layout.
public final class UICollectionViewCompositionalLayoutConfiguration: NSObject {
    /// Which way the sections follow each other.
    public var scrollDirection: UICollectionView.ScrollDirection = .vertical
    /// The space between them.
    public var interSectionSpacing: CGFloat = 0
}

/// Gives the layout of a section, by its place.
public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
    NSCollectionLayoutSection?

/// Builds a layout from sections of groups of items, whose sizes may be shares, points or estimates.
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    private struct Environment: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
        let contentSize: CGSize
        let effectiveContentSize: CGSize
        let traitCollection: UITraitCollection

        var container: any NSCollectionLayoutContainer { self }
    }

    private static let listBackground: String = "AcetateListBackground"

    private let provider: UICollectionViewCompositionalLayoutSectionProvider
    private var sections: [ComposedSection] = []
    /// Each with the space that follows it.
    private var lengths: LengthTable = LengthTable([])
    private var isStale: Bool = true
    private var room: CGSize = .zero
    private var carried: [[Int: CGSize]]?
    private var scrollers: [Int: SectionScroller] = [:]

    /// The direction and the spacing. Set it again after changing it.
    open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }

    /// A layout that asks for each section whenever it is invalidated. Nil gives a plain list.
    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration
    ) {
        provider = sectionProvider
        self.configuration = configuration
        super.init()
        register(ListBackground.self, forDecorationViewOfKind: Self.listBackground)
    }

    /// The same, scrolling up and down.
    public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
        provider = sectionProvider
        configuration = UICollectionViewCompositionalLayoutConfiguration()
        super.init()
        register(ListBackground.self, forDecorationViewOfKind: Self.listBackground)
    }

    /// A layout whose sections are all alike.
    public convenience init(
        section: NSCollectionLayoutSection,
        configuration: UICollectionViewCompositionalLayoutConfiguration =
            UICollectionViewCompositionalLayoutConfiguration()
    ) { self.init(sectionProvider: { _, _ in section }, configuration: configuration) }

    /// Always fails, since layouts are not read from archives.
    public required init?(coder: NSCoder) { nil }

    deinit { for scroller in scrollers.values { scroller.detach() } }

    /// A layout whose sections are all lists.
    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout { _, environment in
            .list(using: configuration, layoutEnvironment: environment)
        }
    }

    /// True: groups start at the leading edge.
    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }

    /// As broad as the view, and as long as the sections.
    open override var collectionViewContentSize: CGSize {
        var size: CGSize = room
        size[axis] = max(CGFloat(lengths.total) - configuration.interSectionSpacing, 0)
        return size
    }

    /// Asks for the sections, unless only a measured size has changed.
    open override func prepare() {
        guard let view = collectionView, exchange(&isStale, with: false) else { return }
        let old: [ComposedSection] = sections
        let measured: [[Int: CGSize]] = carried.take() ?? old.map(\.measured)
        room = room(within: view.bounds)
        let environment: Environment = Environment(
            contentSize: view.bounds.size, effectiveContentSize: room, traitCollection: view.traitCollection)
        sections = view.engine.counts.enumerated().map { index, count in
            let definition: NSCollectionLayoutSection =
                provider(index, environment)
                ?? .list(using: UICollectionLayoutListConfiguration(appearance: .plain), layoutEnvironment: environment)
            let section: ComposedSection = ComposedSection(
                definition, count: count, axis: axis, container: room,
                measured: index < measured.count ? measured[index] : [:])
            for (kind, size) in index < old.count ? old[index].measuredBoundaries : [:] {
                section.setSize(size, of: ElementKey(path: [index, 0], kind: kind))
            }
            return section
        }
        lengths = LengthTable(sections.map { ($0.length + configuration.interSectionSpacing).native })
        for (index, scroller) in scrollers where index >= sections.count || !sections[index].scrollsAcross {
            scroller.detach()
            scrollers[index] = nil
        }
    }

    /// Takes in a size that a view has asked for, at the cost of that view's group alone.
    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if let preferred = context.preferred, case let index = preferred.indexPath.section, index < sections.count {
            sections[index].setSize(preferred.size, of: preferred.key)
            lengths[index] = (sections[index].length + configuration.interSectionSpacing).native
        } else {
            isStale = true
        }
        super.invalidateLayout(with: context)
    }

    /// True if the room would be another.
    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        room(within: newBounds) != room
    }

    /// True if a side that was estimated has another length.
    open override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool { !preferredAttributes.size.isClose(to: originalAttributes.size) }

    /// Each section's backgrounds, headers and items that touch `rect`.
    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let low: Double = rect.origin[axis].native
        return lengths.indices(from: low, to: low + rect.size[axis].native).flatMap { index in
            let shift: CGPoint = shift(ofItemsIn: index)
            let groups: Range<Int> = sections[index].groups(in: rect.offsetBy(dx: -shift.x, dy: -shift.y))
            return (fixtures(in: index) + groups.flatMap { cells(inGroup: $0, of: index) }).filter {
                $0.frame.intersects(rect)
            }
        }
    }

    /// Nil if there is no such item.
    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        collectionView?.prepareLayoutIfNeeded()
        guard sections.map(\.count).holds(indexPath), case let section = sections[indexPath.section],
            section.groupCount > 0
        else { return nil }
        return cells(inGroup: section.group(holding: indexPath.item), of: indexPath.section).first {
            $0.indexPath == indexPath
        }
    }

    /// Nil if the section has no such header or footer.
    open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard let index = indexPath.first, sections.indices.contains(index) else { return nil }
        return fixtures(in: index).first { $0.representedElementKind == elementKind }
    }

    /// Nil if the section has no such background.
    open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        layoutAttributesForSupplementaryView(ofKind: elementKind, at: indexPath)
    }

    override var steadyAxis: Int? { axis }

    override func carryMeasures(through update: ListUpdate) {
        carried = update.carry(carried ?? sections.map(\.measured))
        for (index, scroller) in exchange(&scrollers, with: [:]) {
            if let new = update.section(after: index) { scrollers[new] = scroller } else { scroller.detach() }
        }
    }

    final func list(inSection index: Int) -> UICollectionLayoutListConfiguration? {
        sections.indices.contains(index) ? sections[index].definition.list : nil
    }

    /// - Returns: Whether the item is in a section that scrolls across.
    final func scrollSection(to path: IndexPath, _ alignments: [UIScrollView.Alignment?], animated: Bool) -> Bool {
        guard let frame = layoutAttributesForItem(at: path)?.frame, let scroller = scroller(for: path.section) else {
            return false
        }
        let place: CGRect = frame.offsetBy(dx: scroller.travel.x, dy: scroller.travel.y)
        scroller.show(place, at: alignments[1 - axis] ?? .nearest, animated: animated)
        return true
    }

    private var axis: Int { configuration.scrollDirection == .vertical ? 1 : 0 }

    private func room(within bounds: CGRect) -> CGSize {
        var size: CGSize = bounds.size
        size[1 - axis] = max(size[1 - axis] - (collectionView?.adjustedContentInset.total[1 - axis] ?? 0), 0)
        return size
    }

    private func frame(ofSection index: Int) -> CGRect {
        var frame: CGRect = CGRect(origin: .zero, size: room)
        frame.origin[axis] = CGFloat(lengths.start(of: index))
        frame.size[axis] = sections[index].length
        return frame
    }

    private func scroller(for index: Int) -> SectionScroller? {
        guard sections[index].scrollsAcross, let view = collectionView else { return nil }
        let scroller: SectionScroller = scrollers[index] ?? SectionScroller(in: view)
        scrollers[index] = scroller
        scroller.follow(sections[index], at: frame(ofSection: index))
        return scroller
    }

    private func shift(ofItemsIn index: Int) -> CGPoint {
        frame(ofSection: index).origin.offset(from: scroller(for: index)?.travel ?? .zero)
    }

    private func cells(inGroup group: Int, of index: Int) -> [UICollectionViewLayoutAttributes] {
        let section: ComposedSection = sections[index]
        let shift: CGPoint = shift(ofItemsIn: index)
        let scale: CGFloat = collectionView?.traitCollection.displayScale ?? 1
        return section.items(inGroup: group).map { item, frame, estimatedSides in
            let attributes: UICollectionViewLayoutAttributes = makeAttributes(ElementKey(path: [index, item]))
            attributes.frame = frame.offsetBy(dx: shift.x, dy: shift.y).snapped(toScale: scale)
            attributes.estimatedSides = estimatedSides
            attributes.look = section.definition.list?.look
            attributes.look?.isFirst = item == 0
            attributes.look?.isLast = item == section.count - 1
            return attributes
        }
    }

    private func fixtures(in index: Int) -> [UICollectionViewLayoutAttributes] {
        guard let view = collectionView else { return [] }
        let section: ComposedSection = sections[index]
        let whole: CGRect = frame(ofSection: index)
        let shown: CGRect = view.bounds.inset(by: view.adjustedContentInset).offsetBy(dx: -whole.minX, dy: -whole.minY)
        func make(_ kind: String, _ frame: CGRect, zIndex: Int, isDecoration: Bool) -> UICollectionViewLayoutAttributes
        {
            let attributes: UICollectionViewLayoutAttributes = makeAttributes(
                ElementKey(path: [index, 0], kind: kind), isDecoration: isDecoration)
            attributes.frame = frame
            attributes.zIndex = zIndex
            attributes.look = section.definition.list?.look
            return attributes
        }
        var all: [UICollectionViewLayoutAttributes] = section.definition.decorationItems.map {
            make($0.elementKind, $0.inset(whole), zIndex: $0.zIndex, isDecoration: true)
        }
        if section.definition.list != nil {
            // The colour reaches past the ends of the content.
            let beyond: UIEdgeInsets = UIEdgeInsets(
                top: index == 0 ? -room.height : 0, left: 0, bottom: index == sections.count - 1 ? -room.height : 0,
                right: 0)
            all.append(make(Self.listBackground, whole.inset(by: beyond), zIndex: -2, isDecoration: true))
        }
        for item in section.definition.boundarySupplementaryItems {
            let frame: CGRect = section.frame(of: item, shown: shown).offsetBy(dx: whole.minX, dy: whole.minY)
            all.append(make(item.elementKind, frame, zIndex: item.zIndex, isDecoration: false))
            all.last?.estimatedSides = item.layoutSize.estimatedSides
        }
        return all
    }
}

private final class ListBackground: UICollectionReusableView {
    override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
        let layout: UICollectionViewLayout? = (superview as? UICollectionView)?.collectionViewLayout
        let list: UICollectionLayoutListConfiguration? = (layout as? UICollectionViewCompositionalLayout)?.list(
            inSection: layoutAttributes.indexPath.section)
        backgroundColor =
            list?.backgroundColor ?? (list?.look.isGrouped == true ? .systemGroupedBackground : .systemBackground)
    }
}
