/// Puts items in lines, as many to a line as fit.
///
/// Unless the delegate gives each item its own size, the time and memory that it takes do not depend on their number.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    final let probe: OptionalMethodProbe = OptionalMethodProbe()
    /// Made when first needed, so that a subclass may change the settings after `super.prepare()`.
    private var knownSections: [FlowSection]?
    /// The length of the lines, as prepared.
    private var breadth: Double = 0
    private var scale: Double = 1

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
            func add(_ kind: String, at box: Box) {
                guard !box.intersection(area).isEmpty else { return }
                found.append(UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: kind, with: [index, 0]))
                found.last?.frame = frame(for: box)
                found.last?.zIndex = 1
            }
            add(UICollectionView.elementKindSectionHeader, at: pinningEdge.map(section.header) ?? section.header)
            for item in section.items(from: area.minY, to: area.maxY) {
                guard case let box = section.frame(of: item), !box.intersection(area).isEmpty else { continue }
                found.append(UICollectionViewLayoutAttributes(forCellWith: [index, item]))
                found.last?.frame = frame(for: box)
            }
            add(UICollectionView.elementKindSectionFooter, at: section.footer)
        }
        return found
    }

    /// Nil if there is no such item.
    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        collectionView?.prepareLayoutIfNeeded()
        guard let box = sections.frame(at: indexPath) else { return nil }
        let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = frame(for: box)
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

    private var pinningEdge: Double? {
        guard sectionHeadersPinToVisibleBounds, let view = collectionView else { return nil }
        return turned(Box(view.bounds.inset(by: view.contentInset))).minY
    }

    private func breadth(within bounds: CGRect) -> Double {
        turned(Point(bounds.size) - Point(collectionView?.contentInset.total ?? .zero)).x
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
        guard let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout,
            probe.isImplemented({ delegate.collectionView(view, layout: self, sizeForItemAt: [index, 0]) })
        else { return .uniform(turned(Point(itemSize))) }
        return .each { self.turned(Point(delegate.collectionView(view, layout: self, sizeForItemAt: [index, $0]))) }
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
