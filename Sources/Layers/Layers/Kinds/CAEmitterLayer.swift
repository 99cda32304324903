/// A layer that emits particles. The same seed gives the same particles at any frame rate.
open class CAEmitterLayer: CALayer {
    private var cells: [CAEmitterCell]?
    private var behaviors: [CAEmitterBehavior]?

    override class var kind: LayerKind { .emitter }

    /// The kinds of particle. After a commit, change one through a key path such as `emitterCells.name.birthRate`.
    open var emitterCells: [CAEmitterCell]? {
        get { latch.withLock { cells } }
        set {
            latch.replace(with: newValue) { exchange(&cells, with: $0) }
            store(CAEmitterCell.values(of: newValue ?? []))
        }
    }

    /// Forces and changes that act on every particle. Apple does not publish this property.
    open var emitterBehaviors: [CAEmitterBehavior]? {
        get { latch.withLock { behaviors } }
        set {
            latch.replace(with: newValue) { exchange(&behaviors, with: $0) }
            store(newValue?.map(\.values) ?? [])
        }
    }

    /// Whether the layer keeps three dimensions, as a transform layer does.
    open var preservesDepth: Bool {
        get { values.flags[.preservesDepth] }
        set { store(newValue) }
    }

    /// Multiplies the birth rate of each cell; 1 by default.
    open var birthRate: Float {
        get { values.special.emitter.birthRate }
        set { store(newValue) }
    }

    /// Multiplies the lifetime of each cell; 1 by default.
    open var lifetime: Float {
        get { values.special.emitter.lifetime }
        set { store(newValue) }
    }

    /// Multiplies the velocity of each cell; 1 by default.
    open var velocity: Float {
        get { values.special.emitter.velocity }
        set { store(newValue) }
    }

    /// Multiplies the scale of each cell; 1 by default.
    open var scale: Float {
        get { values.special.emitter.scale }
        set { store(newValue) }
    }

    /// Multiplies the spin of each cell; 1 by default.
    open var spin: Float {
        get { values.special.emitter.spin }
        set { store(newValue) }
    }

    /// The centre of the emitting region; (0, 0) by default.
    open var emitterPosition: CGPoint {
        get { values.special.emitter.position }
        set { store(newValue) }
    }

    /// The depth of the centre of the emitting region; 0 by default.
    open var emitterZPosition: CGFloat {
        get { CGFloat(values.special.emitter.zPosition) }
        set { store(newValue) }
    }

    /// The width and height of the emitting region, in points; zero by default.
    open var emitterSize: CGSize {
        get { values.special.emitter.size }
        set { store(newValue) }
    }

    /// The extent of the emitting region along z.
    open var emitterDepth: CGFloat {
        get { CGFloat(values.special.emitter.depth) }
        set { store(newValue) }
    }

    /// A point by default.
    open var emitterShape: CAEmitterLayerEmitterShape {
        get { CAEmitterLayerEmitterShape(values.special.emitter.shape) }
        set { store(newValue.rawValue) }
    }

    /// The whole volume by default.
    open var emitterMode: CAEmitterLayerEmitterMode {
        get { CAEmitterLayerEmitterMode(values.special.emitter.mode) }
        set { store(newValue.rawValue) }
    }

    /// Unordered by default.
    open var renderMode: CAEmitterLayerRenderMode {
        get { CAEmitterLayerRenderMode(values.special.emitter.renderMode) }
        set { store(newValue.rawValue) }
    }

    /// Chooses the random numbers, so that one seed always gives the same particles; 0 by default.
    open var seed: UInt32 {
        get { values.special.emitter.seed }
        set { store(newValue) }
    }

    package override class var keyTable: KeyTable { emitterKeys }

    private static let emitterKeys: KeyTable = keyTables[Int(LayerKind.emitter.rawValue)].adding([
        PropertyDescription("emitterCells", .cells, \CAEmitterLayer.emitterCells),
        PropertyDescription("emitterBehaviors", .behaviors, \CAEmitterLayer.emitterBehaviors),
    ])

    override func refreshValuesFromObjects() {
        super.refreshValuesFromObjects()
        tree?.litter.append(storedValues.special.emitter.cells)
        values.special.emitter.cells = CAEmitterCell.values(of: latch.withLock { cells } ?? [])
        values.special.emitter.behaviors = latch.withLock { behaviors }?.map(\.values) ?? []
    }

    override func refreshObjectsFromValues() {
        super.refreshObjectsFromValues()
        let emitter: EmitterValues = values.special.emitter
        if !emitter.cells.isEmpty { emitterCells = emitter.cells.map(CAEmitterCell.init) }
        if !emitter.behaviors.isEmpty { emitterBehaviors = emitter.behaviors.map(CAEmitterBehavior.init) }
    }
}
