/// A layer of any size that draws only the tiles that can be seen, at the detail at which they are seen.
///
/// `draw(in:)`, or the delegate's `draw(_:in:)`, is called once for each tile, on several background threads at once.
/// The context is clipped to the tile. A snapshot of the stage waits for its tiles. Assigning `contents` ends tiling.
open class CATiledLayer: CALayer {
    private struct Settings {
        var tileSize: CGSize = CGSize(width: 256, height: 256)
        var levelsOfDetail: Int = 1
        var levelsOfDetailBias: Int = 0
        var cacheByteLimit: Int = 64 << 20
    }

    private var storedSettings: Settings = Settings()
    private let tiles: TileCache = TileCache()
    private let mosaic: TileMosaic = TileMosaic()

    /// A layer with one level of 256 × 256 pixel tiles.
    public override init() {
        super.init()
        state.insert(.followsStage)
        installUnderlay(mosaic.layer)
    }

    /// Makes a presentation copy.
    public override init(layer: Any) {
        if let original = layer as? CATiledLayer { storedSettings = original.settings }
        super.init(layer: layer)
    }

    /// Always fails, since layers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// How long a tile that arrives late takes to fade in.
    open class func fadeDuration() -> CFTimeInterval { 0.25 }

    /// In pixels; 256 by 256 by default.
    open var tileSize: CGSize {
        get { settings.tileSize }
        set { change { $0.tileSize = newValue } }
    }

    /// How many resolutions there are, each half the one before.
    open var levelsOfDetail: Int {
        get { settings.levelsOfDetail }
        set { change { $0.levelsOfDetail = newValue } }
    }

    /// How many of those levels are finer than `contentsScale`.
    open var levelsOfDetailBias: Int {
        get { settings.levelsOfDetailBias }
        set { change { $0.levelsOfDetailBias = newValue } }
    }

    /// The most memory that tiles may take. If those in view would not fit, a coarser level is drawn. Apple lacks this.
    open var cacheByteLimit: Int {
        get { settings.cacheByteLimit }
        set { change { $0.cacheByteLimit = newValue } }
    }

    /// Draws every tile again. Those in view stay until their replacements arrive.
    open override func setNeedsDisplay() { setNeedsDisplay(.infinite) }

    /// Draws again the tiles that `r` touches.
    open override func setNeedsDisplay(_ r: CGRect) {
        let area: Box = Box(r)
        exclusively { tree in
            tiles.invalidate { !$0.intersection(area).isEmpty }
            tree?.joinTransaction()
        }
    }

    /// Does nothing: a tiled layer has no backing store.
    open override func display() {}

    package override class var keyTable: KeyTable { tiledKeys }

    private static let tiledKeys: KeyTable = CALayer.keyTable.adding(
        [
            PropertyDescription("tileSize", .size, \CATiledLayer.tileSize),
            PropertyDescription("levelsOfDetail", .integer, \CATiledLayer.levelsOfDetail),
            PropertyDescription("levelsOfDetailBias", .integer, \CATiledLayer.levelsOfDetailBias),
        ], defaultsFrom: CATiledLayer())

    /// The memory that tiles take now.
    package final var tileByteCount: Int { exclusively { _ in tiles.byteCount } }

    private var settings: Settings { latch.withLock { storedSettings } }

    private func change(_ edit: (inout Settings) -> Void) {
        latch.withLock { edit(&storedSettings) }
        tree?.joinTransaction()
    }

    override func stageWillDisplay(_ tree: LayerTree) {
        // Nobody sees a manual stage between its frames.
        guard let stage = tree.stage, tree.hasRealClock || tree.isPreparingSnapshot else { return }
        let grid: TileGrid = TileGrid(of: self)
        // One that cannot draw, as in a document, takes no memory for tiles.
        let draws: Bool = type(of: self) != CATiledLayer.self || delegate != nil
        let view: StageView? = draws && contents == nil ? StageView(of: self, on: stage) : nil
        let wanted: [TileGrid.Key] = view.map { grid.keys(for: $0, of: self) } ?? []
        tiles.want(wanted, of: grid)
        if tree.isPreparingSnapshot {
            tiles.drawMissingNow(with: self, lending: tree.lock, until: tree.commitStop)
        } else {
            tiles.drawMissingLater(with: self, reportingTo: tree.callbacks)
        }
        let fade: Double = tree.isPreparingSnapshot ? 0 : Self.fadeDuration()
        stage.withoutActions { mosaic.show(wanted, from: tiles, at: tree.commitTime, fade: fade) }
        tiles.evict(toFit: cacheByteLimit)
    }

    override func didLeaveStage() { tiles.cancelAll() }
}
