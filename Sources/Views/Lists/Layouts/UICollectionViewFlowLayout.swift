/// Puts items in lines, as many to a line as fit.
///
/// Unless the delegate gives each item its own size, or items size themselves, the time and memory that it takes do not depend on their number.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    final let probe: OptionalMethodProbe = OptionalMethodProbe()
    /// Made when first needed, so that a subclass may change the settings after `super.prepare()`.
    private var knownSections: [FlowSection]?
    /// The length of the lines, as prepared.
    private var breadth: Double = 0
    private var scale: Double = 1
    /// The sizes that cells have asked for, by section and item.
    private var measured: [[Int: CGSize]] = []

    /// As an estimate, has cells size themselves from a guess of 50 × 50 points.
    public static let automaticSize: CGSize = CGSize(
        width: CGFloat(Float.greatestFiniteMagnitude), height: CGFloat(Float.greatestFiniteMagnitude))

    /// A flow layout's own class of context.
    open override class var invalidationContextClass: AnyClass { UICollectionViewFlowLayoutInvalidationContext.self }
    /// True: lines start at the leading edge.
    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }

    /// Unless it is zero, cells size themselves, and this is the guess for those that have not been shown.
    open var estimatedItemSize: CGSize = .zero { didSet { if estimatedItemSize != oldValue { invalidateLayout() } } }
    /// Whether a footer stays in view for as long as its section does.
    open var sectionFootersPinToVisibleBounds: Bool = false { didSet { invalidateLayout() } }

    /// Which way the content scrolls. Lines run across it.
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical { didSet { invalidateLayout() } }
    /// The size of every item, unless the delegate gives them.
    open var itemSize: CGSize = CGSize(width: 50, height: 50) {
        didSet { if itemSize != oldValue { invalidateLayout() } }
    }
    /// The space between lines, in points; 10 by default.
    open var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The least space between the items of a line.
    open var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The margins around each section's items.
    open var sectionInset: UIEdgeInsets = .zero { didSet { if sectionInset != oldValue { invalidateLayout() } } }
    /// The size of each section's header, of which only the side along the scroll counts; zero for none.
    open var headerReferenceSize: CGSize = .zero { didSet { invalidateLayout() } }
    /// The size of each section's footer, of which only the side along the scroll counts. Zero, the default, gives
    /// none.
    open var footerReferenceSize: CGSize = .zero { didSet { invalidateLayout() } }
    /// Whether a header stays in view for as long as its section does.
    open var sectionHeadersPinToVisibleBounds: Bool = false { didSet { invalidateLayout() } }

    /// As broad as the view, and as long as the sections.
    open override var collectionViewContentSize: CGSize {
        let size: Point = turned(Point(breadth, sections.last?.end ?? 0))
        return CGSize(width: size.x, height: size.y)
    }

    /// Takes the view's size. The sections are arranged when they are first needed.
    open override func prepare() {
        knownSections = nil
        guard let view = collectionView else { return }
        breadth = breadth(within: view.bounds)
        scale = view.traitCollection.displayScale.native
    }

    /// True if the lines would have another length.
    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        breadth(within: newBounds) != breadth
    }

    /// Each section's header, items and footer, in order.
    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let area: Box = turned(Box(rect))
        var found: [UICollectionViewLayoutAttributes] = []
        for index in sections.indices(from: area.minY, to: area.maxY) {
            let section: FlowSection = sections[index]
            func add(_ key: ElementKey) {
                guard let box = box(of: key), !box.intersection(area).isEmpty else { return }
                found.append(attributes(key, at: box))
            }
            add(ElementKey(path: [index, 0], kind: UICollectionView.elementKindSectionHeader))
            for item in section.items(from: area.minY, to: area.maxY) { add(ElementKey(path: [index, item])) }
            add(ElementKey(path: [index, 0], kind: UICollectionView.elementKindSectionFooter))
        }
        return found
    }

    /// Nil if there is no such item.
    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        collectionView?.prepareLayoutIfNeeded()
        return box(of: ElementKey(path: indexPath)).map { attributes(ElementKey(path: indexPath), at: $0) }
    }

    /// Nil if the section has no such header or footer.
    open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        collectionView?.prepareLayoutIfNeeded()
        let key: ElementKey = ElementKey(path: indexPath, kind: elementKind)
        return box(of: key).flatMap { $0.isEmpty ? nil : attributes(key, at: $0) }
    }

    /// True if cells size themselves, and this one has another size.
    open override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
        originalAttributes.estimatedSides?.contains(true) == true
            && !preferredAttributes.size.isClose(to: originalAttributes.size)
    }

    /// Takes in a size that a cell has asked for.
    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if let preferred = context.preferred, preferred.representedElementKind == nil {
            while measured.count <= preferred.indexPath.section { measured.append([:]) }
            measured[preferred.indexPath.section][preferred.indexPath.item] = preferred.size
        }
        super.invalidateLayout(with: context)
    }

    override var steadyAxis: Int? { estimatedItemSize == .zero ? nil : scrollDirection == .vertical ? 1 : 0 }

    override func carryMeasures(through update: ListUpdate) { measured = update.carry(measured) }

    private func box(of key: ElementKey) -> Box? {
        guard key.kind != nil else { return sections.frame(at: key.path) }
        guard let index = key.path.first, sections.indices.contains(index), let view = collectionView else {
            return nil
        }
        let section: FlowSection = sections[index]
        let shown: Box = turned(Box(view.bounds.inset(by: view.adjustedContentInset)))
        switch key.kind {
        case UICollectionView.elementKindSectionHeader:
            return sectionHeadersPinToVisibleBounds ? section.header(pinnedAt: shown.minY) : section.header
        case UICollectionView.elementKindSectionFooter:
            return sectionFootersPinToVisibleBounds ? section.footer(pinnedAt: shown.maxY) : section.footer
        default: return nil
        }
    }

    private func attributes(_ key: ElementKey, at box: Box) -> UICollectionViewLayoutAttributes {
        let attributes: UICollectionViewLayoutAttributes = makeAttributes(key)
        attributes.frame = frame(for: box)
        attributes.zIndex = key.kind == nil ? 0 : 1
        if key.kind == nil, estimatedItemSize != .zero { attributes.estimatedSides = [true, true] }
        return attributes
    }

    private var sections: [FlowSection] {
        if let knownSections { return knownSections }
        guard let view = collectionView else { return [] }
        // The delegate may ask the layout about itself while it is being measured.
        knownSections = []
        var made: [FlowSection] = []
        for index in 0..<view.numberOfSections {
            let metrics: FlowSection.Metrics = metrics(ofSection: index, in: view)
            let sizes: FlowSection.Sizes = metrics.count > 0 ? sizes(inSection: index, of: view) : .uniform(.zero)
            made.append(FlowSection(metrics, sizes: sizes, start: made.last?.end ?? 0, width: breadth))
        }
        knownSections = made
        return made
    }

    private func breadth(within bounds: CGRect) -> Double {
        turned(Point(bounds.size) - Point(collectionView?.adjustedContentInset.total ?? .zero)).x
    }

    private func metrics(ofSection index: Int, in view: UICollectionView) -> FlowSection.Metrics {
        let delegate: (any UICollectionViewDelegateFlowLayout)? =
            view.delegate as? any UICollectionViewDelegateFlowLayout
        let insets: UIEdgeInsets =
            delegate?.collectionView(view, layout: self, insetForSectionAt: index) ?? sectionInset
        let lineSpacing: CGFloat? = delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: index)
        let gap: CGFloat? = delegate?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: index)
        let header: CGSize? = delegate?.collectionView(view, layout: self, referenceSizeForHeaderInSection: index)
        let footer: CGSize? = delegate?.collectionView(view, layout: self, referenceSizeForFooterInSection: index)
        return FlowSection.Metrics(
            count: view.numberOfItems(inSection: index),
            insets: scrollDirection == .vertical
                ? insets : UIEdgeInsets(top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom),
            lineSpacing: (lineSpacing ?? minimumLineSpacing).native,
            itemSpacing: (gap ?? minimumInteritemSpacing).native,
            headerLength: turned(Point(header ?? headerReferenceSize)).y,
            footerLength: turned(Point(footer ?? footerReferenceSize)).y)
    }

    private func sizes(inSection index: Int, of view: UICollectionView) -> FlowSection.Sizes {
        let delegate: (any UICollectionViewDelegateFlowLayout)? =
            view.delegate as? any UICollectionViewDelegateFlowLayout
        let asks: Bool =
            probe.answer { delegate?.collectionView(view, layout: self, sizeForItemAt: [index, 0]) } != nil
        let known: [Int: CGSize] = estimatedItemSize != .zero && index < measured.count ? measured[index] : [:]
        let usual: CGSize =
            estimatedItemSize == .zero || estimatedItemSize == Self.automaticSize ? itemSize : estimatedItemSize
        guard asks || !known.isEmpty else { return .uniform(turned(Point(usual))) }
        return .each { item in
            self.turned(
                Point(
                    known[item]
                        ?? (asks ? delegate?.collectionView(view, layout: self, sizeForItemAt: [index, item]) : nil)
                        ?? usual))
        }
    }

    /// Between the content's coordinates and the sections', either way.
    private func turned(_ point: Point) -> Point { scrollDirection == .vertical ? point : Point(point.y, point.x) }

    private func turned(_ box: Box) -> Box {
        scrollDirection == .vertical ? box : Box(minX: box.minY, minY: box.minX, maxX: box.maxY, maxY: box.maxX)
    }

    /// With its corner on a pixel.
    private func frame(for box: Box) -> CGRect {
        let placed: Box = turned(box)
        let corner: Point = (Point(placed.minX, placed.minY) * scale).rounded(.toNearestOrAwayFromZero) / scale
        return CGRect(x: corner.x, y: corner.y, width: placed.width, height: placed.height)
    }
}

extension CGSize {
    func isClose(to other: CGSize) -> Bool { abs(width - other.width) < 1e-3 && abs(height - other.height) < 1e-3 }
}
