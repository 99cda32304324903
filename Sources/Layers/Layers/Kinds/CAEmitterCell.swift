/// One kind of particle. A range R spreads a value over its mean ± R / 2, and angles are in radians.
///
/// Timing decides when particles are born. Each then lives its life forwards, at the cell's `speed`.
///
/// Keys that Apple does not publish are set with `setValue(_:forKey:)`. `mass` and `massRange` divide the forces of
/// behaviours. `contentsFrameCount`, `contentsFramesPerRow` and `contentsFramesPerSecond` play a sheet of frames that
/// starts with `contentsRect`, if `contentsFrameMode` is `loop`, `pingPong` or `random` instead of `single`.
open class CAEmitterCell: LayerElement, CAMediaTiming {
    /// Without its own cells and behaviours, which are kept as objects.
    package private(set) var values: EmitterCellValues = EmitterCellValues()
    private var foreignContents: Any?

    /// A cell that emits nothing until it has a birth rate, a lifetime and contents.
    public override init() {}

    convenience init(_ values: EmitterCellValues) {
        self.init()
        self.values = values
        if !values.cells.isEmpty { emitterCells = values.cells.map(CAEmitterCell.init) }
        if !values.behaviors.isEmpty { emitterBehaviors = values.behaviors.map(CAEmitterBehavior.init) }
    }

    /// Emitted by each particle of this cell.
    open var emitterCells: [CAEmitterCell]?

    /// Forces and changes that act on this cell's particles. Apple does not publish this property.
    open var emitterBehaviors: [CAEmitterBehavior]?

    /// A `CGImage`. Anything else is kept but not drawn.
    open var contents: Any? {
        get { values.contents ?? foreignContents }
        set {
            values.contents = newValue as? CGImage
            foreignContents = unwrapped(newValue)
        }
    }

    /// The cell's handle in key paths.
    open var name: String? {
        get { values.name }
        set { values.name = newValue }
    }

    /// Whether the cell emits; true by default.
    open var isEnabled: Bool {
        get { values.isEnabled }
        set { values.isEnabled = newValue }
    }

    /// Particles a second; 0 by default.
    open var birthRate: Float {
        get { values.birthRate }
        set { values.birthRate = newValue }
    }

    /// How long each particle lives, in seconds; 0 by default.
    open var lifetime: Float {
        get { values.lifetime }
        set { values.lifetime = newValue }
    }

    /// How widely the lifetime varies, in seconds; 0 by default.
    open var lifetimeRange: Float {
        get { values.lifetimeRange }
        set { values.lifetimeRange = newValue }
    }

    /// The angle of the direction of emission out of the layer's plane.
    open var emissionLatitude: CGFloat {
        get { CGFloat(values.emissionLatitude) }
        set { values.emissionLatitude = newValue.native }
    }

    /// The angle of the direction of emission within the layer's plane.
    open var emissionLongitude: CGFloat {
        get { CGFloat(values.emissionLongitude) }
        set { values.emissionLongitude = newValue.native }
    }

    /// The angle from the middle of the cone of emission to its side, so that π is every direction; 0 by default.
    open var emissionRange: CGFloat {
        get { CGFloat(values.emissionRange) }
        set { values.emissionRange = newValue.native }
    }

    /// At birth, in points a second; 0 by default.
    open var velocity: CGFloat {
        get { CGFloat(values.velocity) }
        set { values.velocity = newValue.native }
    }

    /// How widely the velocity varies, in points a second; 0 by default.
    open var velocityRange: CGFloat {
        get { CGFloat(values.velocityRange) }
        set { values.velocityRange = newValue.native }
    }

    /// Along x, in points a second squared.
    open var xAcceleration: CGFloat {
        get { CGFloat(values.acceleration.x) }
        set { values.acceleration.x = newValue.native }
    }

    /// Along y, in points a second squared.
    open var yAcceleration: CGFloat {
        get { CGFloat(values.acceleration.y) }
        set { values.acceleration.y = newValue.native }
    }

    /// Along z, in points a second squared.
    open var zAcceleration: CGFloat {
        get { CGFloat(values.acceleration.z) }
        set { values.acceleration.z = newValue.native }
    }

    /// Multiplies the size of the contents at birth; 1 by default.
    open var scale: CGFloat {
        get { CGFloat(values.scale) }
        set { values.scale = newValue.native }
    }

    /// How widely the scale varies.
    open var scaleRange: CGFloat {
        get { CGFloat(values.scaleRange) }
        set { values.scaleRange = newValue.native }
    }

    /// How much the scale changes in a second.
    open var scaleSpeed: CGFloat {
        get { CGFloat(values.scaleSpeed) }
        set { values.scaleSpeed = newValue.native }
    }

    /// How fast each particle turns, in radians a second; 0 by default.
    open var spin: CGFloat {
        get { CGFloat(values.spin) }
        set { values.spin = newValue.native }
    }

    /// How widely the spin varies, in radians a second; 0 by default.
    open var spinRange: CGFloat {
        get { CGFloat(values.spinRange) }
        set { values.spinRange = newValue.native }
    }

    /// Multiplies the contents; white by default.
    open var color: CGColor? {
        get { values.color?.cgColor }
        set { values.color = newValue.map(LayerColor.init) }
    }

    /// How widely red varies at birth.
    open var redRange: Float {
        get { values.colorRange.x }
        set { values.colorRange.x = newValue }
    }

    /// How much red changes in a second.
    open var redSpeed: Float {
        get { values.colorSpeed.x }
        set { values.colorSpeed.x = newValue }
    }

    /// How widely green varies at birth.
    open var greenRange: Float {
        get { values.colorRange.y }
        set { values.colorRange.y = newValue }
    }

    /// How much green changes in a second.
    open var greenSpeed: Float {
        get { values.colorSpeed.y }
        set { values.colorSpeed.y = newValue }
    }

    /// How widely blue varies at birth.
    open var blueRange: Float {
        get { values.colorRange.z }
        set { values.colorRange.z = newValue }
    }

    /// How much blue changes in a second.
    open var blueSpeed: Float {
        get { values.colorSpeed.z }
        set { values.colorSpeed.z = newValue }
    }

    /// How widely alpha varies at birth.
    open var alphaRange: Float {
        get { values.colorRange.w }
        set { values.colorRange.w = newValue }
    }

    /// How much alpha changes in a second.
    open var alphaSpeed: Float {
        get { values.colorSpeed.w }
        set { values.colorSpeed.w = newValue }
    }

    /// The part of the contents that is shown, in units of their size; all of them by default.
    open var contentsRect: CGRect {
        get { values.contentsRect }
        set { values.contentsRect = newValue }
    }

    /// The contents' pixels to a point; 1 by default.
    open var contentsScale: CGFloat {
        get { CGFloat(values.contentsScale) }
        set { values.contentsScale = newValue.native }
    }

    /// Added to the mipmap level of the trilinear filter.
    open var minificationFilterBias: Float {
        get { values.minificationFilterBias }
        set { values.minificationFilterBias = newValue }
    }

    /// When local time starts, in the parent's time.
    open var beginTime: CFTimeInterval {
        get { values.timing.beginTime }
        set { values.timing.beginTime = newValue }
    }

    /// The length of one repeat, in local seconds.
    open var duration: CFTimeInterval {
        get { values.timing.duration }
        set { values.timing.duration = newValue }
    }

    /// How fast local time runs against the parent's. Zero pauses it at `timeOffset`. Below zero, nothing is emitted.
    open var speed: Float {
        get { values.timing.speed }
        set { values.timing.speed = newValue }
    }

    /// Added to local time, so the cell begins as if it had already been emitting for this long.
    open var timeOffset: CFTimeInterval {
        get { values.timing.timeOffset }
        set { values.timing.timeOffset = newValue }
    }

    /// How many times to play, which may be fractional. Zero means once.
    open var repeatCount: Float {
        get { values.timing.repeatCount }
        set { values.timing.repeatCount = newValue }
    }

    /// How long to go on repeating. It takes the place of `repeatCount`.
    open var repeatDuration: CFTimeInterval {
        get { values.timing.repeatDuration }
        set { values.timing.repeatDuration = newValue }
    }

    /// Whether each repeat also runs backwards, so that the cell emits for twice as long.
    open var autoreverses: Bool {
        get { values.timing.autoreverses }
        set { values.timing.autoreverses = newValue }
    }

    /// Whether the cell also emits after its active period, and before it, from its parent's time zero.
    open var fillMode: CAMediaTimingFillMode {
        get { CAMediaTimingFillMode(values.timing.fillMode) }
        set { values.timing.fillMode = newValue.choice() }
    }

    /// The raw value of a `CALayerContentsFilter`.
    open var minificationFilter: String {
        get { values.minificationFilter.choiceName }
        set { values.minificationFilter = CALayerContentsFilter(rawValue: newValue).choice() }
    }

    /// The raw value of a `CALayerContentsFilter`.
    open var magnificationFilter: String {
        get { values.magnificationFilter.choiceName }
        set { values.magnificationFilter = CALayerContentsFilter(rawValue: newValue).choice() }
    }

    package override class var keyTable: KeyTable { cellKeys }

    private static let cellKeys: KeyTable = keys(for: \CAEmitterCell.values, defaults: EmitterCellValues()).adding([
        PropertyDescription("contents", .image, \CAEmitterCell.contents),
        PropertyDescription("emitterCells", .cells, \CAEmitterCell.emitterCells),
        PropertyDescription("emitterBehaviors", .behaviors, \CAEmitterCell.emitterBehaviors),
    ])

    override func duplicate() -> LayerElement {
        let copy: CAEmitterCell = CAEmitterCell()
        copy.values = values
        copy.foreignContents = foreignContents
        copy.emitterCells = emitterCells
        copy.emitterBehaviors = emitterBehaviors
        return copy
    }

    /// Cells may be shared or even contain themselves, so nesting is followed only this far.
    private static let deepestNesting: Int = 8
    /// Shared cells multiply at each level, so their number is limited too.
    private static let mostCells: Int = 10_000

    static func values(of cells: [CAEmitterCell]) -> [EmitterCellValues] {
        var remaining: Int = mostCells
        func collect(_ cells: [CAEmitterCell], depth: Int) -> [EmitterCellValues] {
            let kept: ArraySlice<CAEmitterCell> = cells.prefix(depth < deepestNesting ? remaining : 0)
            remaining -= kept.count
            return kept.map { cell in
                var values: EmitterCellValues = cell.values
                values.cells = collect(cell.emitterCells ?? [], depth: depth + 1)
                values.behaviors = cell.emitterBehaviors?.map(\.values) ?? []
                return values
            }
        }
        return collect(cells, depth: 0)
    }
}
