/// A table or a collection, as the engine sees it: where its elements go, and where their views come from.
protocol ListHost: UIScrollView {
    typealias Attributes = UICollectionViewLayoutAttributes

    var engine: ListEngine { get }
    var backgroundView: UIView? { get }
    /// The axis along which the engine keeps what is in view still as sizes change; nil if the layout sees to that.
    var steadyAxis: Int? { get }

    func askCounts() -> [Int]
    /// Brings the geometry and `contentSize` up to date.
    func prepareGeometry()
    func elements(in area: CGRect) -> [Attributes]
    func attributes(for key: ElementKey) -> Attributes?
    func makeView(for attributes: Attributes) -> UIView?
    /// Lets a view choose its size. Returns the size, if the geometry has changed as a result.
    func measure(_ view: UIView, for attributes: Attributes) -> CGSize?
    func didPlace(_ view: UIView, with attributes: Attributes)
    func announce(_ view: UIView, as key: ElementKey, isShown: Bool)
    func prefetch(_ new: [IndexPath], cancelling cancelled: [IndexPath])
    var wantsPrefetching: Bool { get }

    func forgetGeometry()
    func updateGeometry(for update: ListUpdate)
    /// Where an element starts from or ends up in an update; nil to fade in place.
    /// - Parameter placed: Where a leaving element was; nil for one that appears.
    func offstageAttributes(for key: ElementKey, placed: Attributes?) -> Attributes?
    func finishUpdate()
}

/// Keeps views for the elements that can be seen, and no others. Tables and collections each have one.
final class ListEngine {
    typealias Attributes = UICollectionViewLayoutAttributes

    /// An element on show. It is the same object for as long as the item is, wherever updates move that.
    final class Element {
        let view: UIView
        var placed: Attributes?
        var needsMeasuring: Bool = true
        var isAnnounced: Bool = false

        init(_ view: UIView) { self.view = view }
    }

    /// An element that is to stay where it is in the view.
    struct Anchor {
        var key: ElementKey
        let distance: CGFloat
    }

    /// Each round measures at least one element, or follows a change that the app has made meanwhile.
    private static let mostRounds: Int = 32

    unowned let host: any ListHost
    let recycler: CellRecycler = CellRecycler()
    var selection: ItemSelection = ItemSelection()
    var shown: [ElementKey: Element] = [:]
    var prefetching: PrefetchWindow = PrefetchWindow()
    /// Nil until the data source has been asked.
    var knownCounts: [Int]?
    /// Rises whenever what the geometry said no longer holds.
    var generation: Int = 0
    private(set) var isBusy: Bool = false
    private var measuredSize: CGSize = .zero
    private(set) lazy var updater: ListUpdater = ListUpdater(self)
    private(set) lazy var reordering: Reordering = Reordering(self)
    private(set) lazy var swiping: Swiping = Swiping(self)

    init(host: any ListHost) { self.host = host }

    var counts: [Int] {
        if let knownCounts { return knownCounts }
        // The data source may ask the view about itself meanwhile.
        knownCounts = []
        knownCounts = host.askCounts()
        return knownCounts ?? []
    }

    var cellPaths: [IndexPath] { shown.keys.filter { $0.kind == nil }.map(\.path).sorted() }

    func view(at path: IndexPath, kind: String? = nil) -> UIView? { shown[ElementKey(path: path, kind: kind)]?.view }

    func path(of cell: UIView) -> IndexPath? { shown.first { $0.value.view === cell }?.key.path }

    /// The item whose cell holds a view.
    func cellPath(holding view: UIView?) -> IndexPath? {
        shown.first { $0.key.kind == nil && view?.isDescendant(of: $0.value.view) == true }?.key.path
    }

    /// Lays out if that is due, unless the app is being called from a layout or is in the middle of a batch.
    func catchUp() { if !isBusy, !updater.isCollecting, host.window != nil { host.layoutIfNeeded() } }

    /// Marks the cells on show afterwards.
    @discardableResult func changeSelection<Result>(_ change: (inout ItemSelection) -> Result) -> Result {
        let result: Result = change(&selection)
        let changed: ItemSelection = selection
        for (key, element) in shown where key.kind == nil {
            if let cell = element.view as? any SelectableCell { changed.mark(cell, at: key.path) }
        }
        return result
    }

    func reload() {
        swiping.close(animated: false)
        reordering.forget()
        updater.discardBatch()
        retire { _ in false }
        selection.removeAll()
        prefetching.forget()
        knownCounts = nil
        generation += 1
        host.forgetGeometry()
        host.setNeedsLayout()
    }

    func remeasure(_ view: UIView? = nil) {
        for element in shown.values where view == nil || element.view === view { element.needsMeasuring = true }
        host.setNeedsLayout()
    }

    func layOut() {
        guard !isBusy, !updater.isCollecting, !updater.isApplying else { return }
        defer { updater.catchUp() }
        for _ in 0..<4 {
            let wanted: [Attributes] = gather(keeping: anchor(), retiresOthers: true)
            let state: (generation: Int, bounds: CGRect) = (generation, host.bounds)
            place(wanted)
            // The app may have reloaded or scrolled from one of the calls that it has just had.
            if state == (generation, host.bounds) { break }
        }
        guard host.wantsPrefetching else { return }
        var window: PrefetchWindow = prefetching
        let (new, cancelled) = window.update(for: host, shown: Set(cellPaths)) { area in
            host.elements(in: area).filter { $0.representedElementKind == nil }.map(\.indexPath)
        }
        prefetching = window
        host.prefetch(new, cancelling: cancelled)
    }

    /// The first cell in view that `survives`. At the start of the content there is none, since that is what stays.
    func anchor(where survives: (ElementKey) -> Bool = { _ in true }) -> Anchor? {
        guard let axis = host.steadyAxis, host.contentOffset[axis].native > host.limits(along: axis).lowerBound else {
            return nil
        }
        let area: CGRect = host.bounds.inset(by: host.adjustedContentInset)
        let seen: [ElementKey] = shown.filter { $0.key.kind == nil && $0.value.placed?.frame.intersects(area) == true }
            .map(\.key)
        guard let key = seen.sorted().first(where: survives), let frame = shown[key]?.placed?.frame else { return nil }
        return Anchor(key: key, distance: frame.origin[axis] - host.contentOffset[axis])
    }

    /// Gives a measured view to each element that can be seen, and returns where they go.
    func gather(keeping given: Anchor?, retiresOthers: Bool) -> [Attributes] {
        isBusy = true
        defer { isBusy = false }
        let room: CGSize = host.bounds.inset(by: host.adjustedContentInset).size
        let across: Int = 1 - (host.steadyAxis ?? 1)
        if exchange(&measuredSize, with: room)[across] != room[across] {
            for element in shown.values { element.needsMeasuring = true }
        }
        var anchor: Anchor? = given
        var wanted: [Attributes] = []
        for round in 0..<Self.mostRounds {
            // A layout that keeps its own counts never asks for these.
            _ = counts
            host.prepareGeometry()
            if let anchor { restore(anchor) }
            let state: (generation: Int, bounds: CGRect) = (generation, host.bounds)
            wanted = host.elements(in: host.bounds)
            if retiresOthers { retire(unless: Set(wanted.map(\.key)).contains) }
            if round == 0 { remeasureResized(among: wanted) }
            anchor = anchor ?? firstAnchor(among: wanted)
            var isSettled: Bool = true
            UIView.performWithoutAnimation { isSettled = fill(wanted, from: anchor?.key) }
            if isSettled, state == (generation, host.bounds) { break }
            if state.bounds != host.bounds || knownCounts == nil { anchor = nil }
        }
        return wanted
    }

    func place(_ wanted: [Attributes]) {
        let wasBusy: Bool = exchange(&isBusy, with: true)
        defer { isBusy = wasBusy }
        for attributes in wanted {
            guard let element = shown[attributes.key] else { continue }
            if element.placed == nil { UIView.performWithoutAnimation { place(element, with: attributes) } }
            place(element, with: attributes)
            if !exchange(&element.isAnnounced, with: true) {
                host.announce(element.view, as: attributes.key, isShown: true)
            }
        }
        reordering.holdCell()
    }

    /// Leaves a view alone if its attributes are the same, so that scrolling changes no cell that stays.
    func place(_ element: Element, with attributes: Attributes) {
        guard element.placed?.isEqual(attributes) != true else { return }
        element.placed = attributes.copy() as? Attributes
        let view: UIView = element.view
        view.bounds.size = attributes.size
        view.center = attributes.center
        view.transform3D = attributes.transform3D
        view.alpha = attributes.alpha
        // Enough to order them, too little to show under perspective, and behind the scroll indicators.
        view.layer.zPosition = atan(CGFloat(attributes.zIndex) / 1024) / 2
        host.didPlace(view, with: attributes)
    }

    /// Puts aside the views whose elements are not to stay.
    func retire(unless stays: (ElementKey) -> Bool) {
        // In order, so that the same input always gives each element the same view.
        for key in shown.keys.filter({ !stays($0) && !reordering.holds($0) }).sorted() {
            if let element = shown.removeValue(forKey: key) { retire(element, as: key) }
        }
    }

    func retire(_ element: Element, as key: ElementKey) {
        // The app may have given the same view again, as it often does a header.
        if !shown.values.contains(where: { $0.view === element.view }) { recycler.shelve(element.view, kind: key.kind) }
        if element.isAnnounced { host.announce(element.view, as: key, isShown: false) }
    }

    @discardableResult func addView(for attributes: Attributes) -> Element? {
        let key: ElementKey = attributes.key
        guard key.kind != nil || counts.holds(key.path), let view = host.makeView(for: attributes), knownCounts != nil
        else { return nil }
        let element: Element = Element(view)
        shown[key] = element
        recycler.mostShown = max(recycler.mostShown, shown.count)
        view.isHidden = false
        let back: Int = host.backgroundView.flatMap(host.place(of:)).map { $0 + 1 } ?? 0
        // Touches go by the order of subviews, so headers go in front of cells.
        if view.superview !== host || key.kind != nil {
            host.insertSubview(view, at: key.kind == nil || attributes.zIndex < 0 ? back : .max)
        }
        if key.kind == nil, let cell = view as? any SelectableCell { selection.mark(cell, at: key.path) }
        return element
    }

    /// A layout of the app's own may have gone back to estimates, which only a change of size shows.
    private func remeasureResized(among wanted: [Attributes]) {
        for attributes in wanted where attributes.estimatedSides == nil {
            guard let element = shown[attributes.key], element.placed?.size != attributes.size else { continue }
            element.needsMeasuring = true
        }
    }

    private func firstAnchor(among wanted: [Attributes]) -> Anchor? {
        guard let axis = host.steadyAxis, host.contentOffset[axis].native > host.limits(along: axis).lowerBound,
            let first = wanted.first(where: { $0.representedElementKind == nil })
        else { return nil }
        return Anchor(key: first.key, distance: first.frame.origin[axis] - host.contentOffset[axis])
    }

    private func restore(_ anchor: Anchor) {
        guard let axis = host.steadyAxis, let frame = host.attributes(for: anchor.key)?.frame else { return }
        var offset: CGPoint = host.contentOffset
        guard abs(frame.origin[axis] - anchor.distance - offset[axis]) > 1e-4 else { return }
        offset[axis] = frame.origin[axis] - anchor.distance
        UIView.performWithoutAnimation {
            host.contentOffset = host.isMoving ? offset : host.clamped(Point(offset)).cgPoint
        }
    }

    /// Works outwards from the anchor, and makes no view for what the growth so far has pushed out of sight.
    ///
    /// - Returns: Whether every element had the size that the geometry gave it.
    private func fill(_ wanted: [Attributes], from anchor: ElementKey?) -> Bool {
        let axis: Int = host.steadyAxis ?? 1
        let start: Int = wanted.firstIndex { $0.key == anchor } ?? 0
        let area: CGRect = host.bounds
        var isSettled: Bool = true
        for (run, direction) in [(Array(wanted[start...]), 1), (wanted[..<start].reversed(), -1)]
            as [([Attributes], CGFloat)]
        {
            var shift: CGPoint = .zero
            for attributes in run where knownCounts != nil {
                let isPushedOut: Bool =
                    shift != .zero && !attributes.frame.offsetBy(dx: shift.x, dy: shift.y).intersects(area)
                guard let element = shown[attributes.key] ?? (isPushedOut ? nil : addView(for: attributes)),
                    exchange(&element.needsMeasuring, with: false),
                    let size = host.measure(element.view, for: attributes)
                else { continue }
                isSettled = false
                shift[axis] += direction * max(size[axis] - attributes.size[axis], 0)
            }
        }
        return isSettled
    }
}
