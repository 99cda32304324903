/// Supplies the items of a `VirtualLayer`. Items lie in planes, each at one depth, and have numbers of your choosing.
public protocol VirtualLayerDataSource: AnyObject {
    /// The `zPosition` of each plane. By default there is one, at zero.
    func planeDepths(in layer: VirtualLayer) -> [CGFloat]
    /// The items of a plane that touch `rect`. No number may stand for two items, even in different planes.
    func virtualLayer(_ layer: VirtualLayer, itemsIn rect: CGRect, plane: Int) -> [Int]
    /// A layer for an item that has come into view, usually from `dequeue(_:make:)`, with its frame set.
    func virtualLayer(_ layer: VirtualLayer, layerForItem item: Int) -> CALayer
}

extension VirtualLayerDataSource {
    /// One plane, at zero.
    public func planeDepths(in layer: VirtualLayer) -> [CGFloat] { [0] }
}

/// A layer that has sublayers only for the items that can be seen, and reuses them without implicit animations.
///
/// Scroll it by the origin of its bounds, or put a large one inside something that scrolls. What is visible follows from
/// the stage, the clips above it and every transform on the way, a `sublayerTransform` with perspective included.
open class VirtualLayer: CALayer {
    private struct Shown {
        let layer: CALayer
        /// Nil if the layer did not come from the pool.
        let identifier: String?
    }

    private var shown: [Int: Shown] = [:]
    /// What the data source was last asked for; nil if it has to be asked again.
    private var askedAreas: [Box]?
    private var depths: [CGFloat]?
    private var lent: [ObjectIdentifier: String] = [:]

    /// Supplies the items. It is held weakly.
    open weak var dataSource: (any VirtualLayerDataSource)? {
        didSet { reloadData() }
    }

    /// Where perspective shrinks items to less than this share of their size, they count as out of sight.
    open var minimumScale: CGFloat = 0.05 {
        didSet { tree?.joinTransaction() }
    }

    /// Holds the layers of items that have left the view.
    public final let pool: LayerPool = LayerPool()

    /// A layer with no items.
    public override init() {
        super.init()
        state.insert(.followsStage)
    }

    /// Makes a presentation copy.
    public override init(layer: Any) { super.init(layer: layer) }

    /// Always fails, since layers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// As for any layer, except that it clips.
    open override class func defaultValue(forKey key: String) -> Any? {
        key == "masksToBounds" ? true : super.defaultValue(forKey: key)
    }

    /// The items that had layers at the last commit, in ascending order.
    public final var visibleItems: [Int] { shown.keys.sorted() }

    /// The layer of a visible item.
    public final func layer(forItem item: Int) -> CALayer? { shown[item]?.layer }

    /// For the data source: a layer that was used under `identifier` before, or else a new one from `make`.
    public final func dequeue<Layer: CALayer>(_ identifier: String, make: () -> Layer) -> Layer {
        let layer: Layer = pool.dequeue(identifier, make: make)
        lent[ObjectIdentifier(layer)] = identifier
        return layer
    }

    /// Asks the data source for everything again in the next commit.
    open func reloadData() {
        exclusively { _ in
            askedAreas = nil
            depths = nil
        }
        setNeedsLayout()
        tree?.joinTransaction()
    }

    /// Off a stage, shows the items within the bounds.
    open override func layoutSublayers() {
        super.layoutSublayers()
        if tree == nil, !isPresentation { showVisibleItems() }
    }

    override func stageWillDisplay(_ tree: LayerTree) { tree.stage?.withoutActions(showVisibleItems) }

    private func showVisibleItems() {
        let keepsLayers: Bool = depths != nil
        let planes: [CGFloat] = depths ?? dataSource?.planeDepths(in: self) ?? []
        let areas: [Box] = visibleAreas(ofPlanesAt: planes, minimumScale: minimumScale.native)
        guard areas != askedAreas else { return }
        depths = planes
        askedAreas = areas
        let wanted: [[Int]] = areas.enumerated().map { plane, area in
            area.isEmpty ? [] : dataSource?.virtualLayer(self, itemsIn: area.cgRect, plane: plane) ?? []
        }
        let kept: Set<Int> = keepsLayers ? Set(wanted.joined()) : []
        var spares: [ObjectIdentifier: CALayer] = [:]
        for item in shown.keys.filter({ !kept.contains($0) }).sorted() {
            guard let old = shown.removeValue(forKey: item) else { continue }
            spares[ObjectIdentifier(old.layer)] = old.layer
            if let identifier = old.identifier { pool.keep(old.layer, as: identifier) }
        }
        for (depth, items) in zip(planes, wanted) {
            for item in items where shown[item] == nil {
                guard let layer = dataSource?.virtualLayer(self, layerForItem: item) else { continue }
                shown[item] = Shown(layer: layer, identifier: lent[ObjectIdentifier(layer)])
                spares[ObjectIdentifier(layer)] = nil
                layer.zPosition = depth
                if layer.parent !== self { addSublayer(layer) }
            }
        }
        lent.removeAll(keepingCapacity: true)
        if !spares.isEmpty { sublayers = children.filter { spares[ObjectIdentifier($0)] == nil } }
    }
}
