/// A rectangle of content in a tree, with the properties and behaviour of Core Animation's layer.
///
/// Any thread may read and change a layer. Off the main queue, put changes in a `CATransaction` or in
/// `Stage.perform(_:)`, so that they are committed.
///
/// Swift lets a subclass override only what the class body declares, so this file lists the whole interface and the
/// extensions beside it do the work.
open class CALayer: KeyValueObject, CAMediaTiming {
    // A million of these should be cheap, so whatever most layers leave alone lives in `LayerExtras`.
    // These fill 215 bytes, and from 217 on each layer takes a larger block from the allocator.
    // `CALayer+Storage.swift` reaches these under the latch.
    final var storedValues: LayerValues
    /// Guarded by the layer's lock, and not by the latch. Nil until there is a sublayer.
    final var sublayerList: EditableList<CALayer>?
    final weak var storedParent: CALayer?
    final var storedTree: LayerTree?
    final var storedExtras: LayerExtras?
    /// Serves while the layer is not on a stage.
    final let ownLock: EditLock = EditLock()
    final var storedID: LayerID = -1
    /// Its place among the tree's uncommitted changes; negative if it has none. Guarded by the layer's lock.
    final var changeIndex: Int32 = -1
    final var storedState: LayerStatus = []
    final let latch: Latch = Latch()

    /// A layer with the default values.
    public override init() {
        storedValues = Self.initialValues
        super.init()
    }

    /// Makes a presentation copy of `layer`. A subclass with stored properties overrides this to copy them.
    public init(layer: Any) {
        storedValues = Self.initialValues
        super.init()
        if let original = layer as? CALayer { copyProperties(of: original) }
    }

    /// Always fails, since layers are not read from archives. It is here for subclasses that declare it.
    public required init?(coder: NSCoder) { nil }

    deinit { releaseDescendants() }

    class var kind: LayerKind { .plain }

    // MARK: Tree

    /// A name for finding the layer again. It appears in documents, key paths and profiles.
    open var name: String? {
        get { extrasIfAny?.name }
        set { extras.name = newValue }
    }

    /// Supplies contents, layout and actions. It is held weakly.
    open var delegate: (any CALayerDelegate)? {
        get { extrasIfAny?.delegate }
        set { extras.delegate = newValue }
    }

    /// The layer that holds this one as a sublayer or as its mask.
    open var superlayer: CALayer? { isPresentation ? modelLayer.parent?.presentation() : parent }

    /// From back to front; nil if there are none.
    open var sublayers: [CALayer]? {
        get {
            let layers: [CALayer] = isPresentation ? modelLayer.children.compactMap { $0.presentation() } : heldChildren
            return layers.isEmpty ? nil : layers
        }
        set { replaceAllSublayers(with: newValue ?? []) }
    }

    /// A layer whose alpha limits what this one shows.
    open var mask: CALayer? {
        get { isPresentation ? modelLayer.extrasIfAny?.mask?.presentation() : extrasIfAny?.mask }
        set { replaceMask(with: newValue) }
    }

    /// Puts `layer` in front of the other sublayers. A layer that would come to contain itself is ignored.
    open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }

    /// Puts `layer` at a place counted from the back, or in front if there are fewer sublayers.
    open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer) { min(Int(index), $0.count) } }

    /// Puts `layer` just behind `sibling`, or at the back if that is not a sublayer.
    open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        insert(layer) { _ in index(of: sibling) ?? 0 }
    }

    /// Puts `layer` just in front of `sibling`, or in front of all if that is not a sublayer.
    open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        insert(layer) { list in index(of: sibling).map { $0 + 1 } ?? list.count }
    }

    /// Puts `newLayer` where `oldLayer` is. Nothing happens unless `oldLayer` is a sublayer.
    open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
        guard oldLayer !== newLayer, index(of: oldLayer) != nil else { return }
        insertSublayer(newLayer, below: oldLayer)
        if newLayer.parent === self { oldLayer.removeFromSuperlayer() }
    }

    /// Takes the layer out of its superlayer, or stops it being a mask.
    open func removeFromSuperlayer() { leaveSuperlayer() }

    // MARK: Geometry

    /// The layer's size, and the origin of its own coordinates.
    open var bounds: CGRect {
        get { values.bounds }
        set { setBounds(newValue) }
    }

    /// The box around the layer in its superlayer. It follows from `bounds`, `position`, `anchorPoint` and `transform`.
    open var frame: CGRect {
        get { values.frame }
        set { setFrame(newValue) }
    }

    /// Where the anchor point lies in the superlayer.
    open var position: CGPoint {
        get { values.position }
        set { store(newValue) }
    }

    /// Higher values are nearer the viewer, and are drawn in front of their siblings.
    open var zPosition: CGFloat {
        get { CGFloat(values.zPosition) }
        set { store(newValue) }
    }

    /// The point that `position` places and `transform` acts about, in units of the bounds; (0.5, 0.5) by default.
    open var anchorPoint: CGPoint {
        get { values.anchorPoint }
        set { store(newValue) }
    }

    /// The depth of the anchor point, in points; 0 by default.
    open var anchorPointZ: CGFloat {
        get { CGFloat(values.details.anchorPointZ) }
        set { store(newValue) }
    }

    /// Acts on the layer and its sublayers, about the anchor point.
    open var transform: CATransform3D {
        get { values.transform }
        set { store(newValue) }
    }

    /// Acts on the sublayers only. It is the usual place for perspective.
    open var sublayerTransform: CATransform3D {
        get { values.details.sublayerTransform }
        set { store(newValue) }
    }

    /// Reverses y within the bounds, for all descendants. Images stay upright.
    open var isGeometryFlipped: Bool {
        get { values.flags[.geometryFlipped] }
        set { store(newValue) }
    }

    /// Whether the layer shows when it faces away; true by default.
    open var isDoubleSided: Bool {
        get { values.flags[.doubleSided] }
        set { store(newValue) }
    }

    /// `transform` if it is affine, and otherwise the identity.
    open func affineTransform() -> CGAffineTransform {
        let transform: CATransform3D = transform
        return CATransform3DIsAffine(transform) ? CATransform3DGetAffineTransform(transform) : .identity
    }

    /// Replaces `transform`.
    open func setAffineTransform(_ m: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(m) }

    /// Whether y points down in this layer, as it does on a stage unless something flips it.
    open func contentsAreFlipped() -> Bool { pointsDown }

    /// A point of `layer` in this layer's coordinates. Nil stands for the space that holds the root.
    open func convert(_ p: CGPoint, from layer: CALayer?) -> CGPoint { Self.mapping(from: layer, to: self).project(p) }

    /// A point of this layer in the coordinates of `layer`.
    open func convert(_ p: CGPoint, to layer: CALayer?) -> CGPoint { Self.mapping(from: self, to: layer).project(p) }

    /// The box around a rectangle of `layer`, in this layer's coordinates.
    open func convert(_ r: CGRect, from layer: CALayer?) -> CGRect { Self.mapping(from: layer, to: self).project(r) }

    /// The box around a rectangle of this layer, in the coordinates of `layer`.
    open func convert(_ r: CGRect, to layer: CALayer?) -> CGRect { Self.mapping(from: self, to: layer).project(r) }

    /// Whether a point in the layer's coordinates is within its bounds.
    open func contains(_ p: CGPoint) -> Bool { bounds.contains(p) }

    /// The frontmost and deepest layer at a point in the superlayer's coordinates.
    open func hitTest(_ p: CGPoint) -> CALayer? { frontmostLayer(at: p) }

    // MARK: Style

    /// Hides the layer and its sublayers.
    open var isHidden: Bool {
        get { values.flags[.hidden] }
        set { store(newValue) }
    }

    /// From 0 for clear to 1, the default, for opaque.
    open var opacity: Float {
        get { values.opacity }
        set { store(newValue) }
    }

    /// Whether the subtree fades as one picture, which is the default, or part by part.
    open var allowsGroupOpacity: Bool {
        get { values.flags[.allowsGroupOpacity] }
        set { store(newValue) }
    }

    /// Fills the bounds, behind the contents.
    open var backgroundColor: CGColor? {
        get { values.backgroundColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Clips contents and sublayers to the rounded bounds.
    open var masksToBounds: Bool {
        get { values.flags[.masksToBounds] }
        set { store(newValue) }
    }

    /// Rounds the background and the border, and with `masksToBounds` everything else.
    open var cornerRadius: CGFloat {
        get { CGFloat(values.cornerRadius) }
        set { store(newValue) }
    }

    /// The corners that `cornerRadius` rounds; all four by default.
    open var maskedCorners: CACornerMask {
        get { CACornerMask(rawValue: numericCast(values.details.maskedCorners)) }
        set { store(UInt8(newValue.rawValue & 0b1111)) }
    }

    /// In points; 0 by default. The border lies inside the bounds, in front of the sublayers.
    open var borderWidth: CGFloat {
        get { CGFloat(values.details.borderWidth) }
        set { store(newValue) }
    }

    /// Black by default.
    open var borderColor: CGColor? {
        get { values.details.borderColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Black by default.
    open var shadowColor: CGColor? {
        get { values.details.shadowColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Zero by default, so that there is no shadow.
    open var shadowOpacity: Float {
        get { values.details.shadowOpacity }
        set { store(newValue) }
    }

    /// In the layer's coordinates; (0, -3) by default.
    open var shadowOffset: CGSize {
        get { values.details.shadowOffset }
        set { store(newValue) }
    }

    /// How far the shadow is blurred; 3 by default.
    open var shadowRadius: CGFloat {
        get { CGFloat(values.details.shadowRadius) }
        set { store(newValue) }
    }

    /// The shape that casts the shadow, in place of the layer's own alpha.
    open var shadowPath: CGPath? {
        get { values.details.shadowPath }
        set { store(value: newValue.map { .path($0.immutable) } ?? PropertyValue.none) }
    }

    /// Whether edges that miss the pixel grid are smoothed. Off by default.
    open var allowsEdgeAntialiasing: Bool {
        get { values.flags[.allowsEdgeAntialiasing] }
        set { store(newValue) }
    }

    /// The edges that may be smoothed; all four by default.
    open var edgeAntialiasingMask: CAEdgeAntialiasingMask {
        get { CAEdgeAntialiasingMask(rawValue: numericCast(values.details.antialiasedEdges)) }
        set { store(UInt8(newValue.rawValue & 0b1111)) }
    }

    /// Keeps the subtree as a bitmap, to be moved and faded cheaply.
    open var shouldRasterize: Bool {
        get { values.flags[.shouldRasterize] }
        set { store(newValue) }
    }

    /// The pixels to a point in the bitmap that `shouldRasterize` keeps; 1 by default.
    open var rasterizationScale: CGFloat {
        get { CGFloat(values.details.rasterizationScale) }
        set { store(newValue) }
    }

    /// The shape of the rounded corners.
    open var cornerCurve: CALayerCornerCurve {
        get { values.flags[.continuousCorners] ? .continuous : .circular }
        set { store(newValue.rawValue) }
    }

    /// `CAFilter` objects, applied in order to the layer with its sublayers. Anything else is ignored.
    open var filters: [Any]? {
        get { extrasIfAny?.filters }
        set {
            extras.filters = newValue
            store(extras.filterValues)
        }
    }

    /// A `CAFilter` or the name of one, such as `multiplyBlendMode`, that combines the layer with what is behind it.
    open var compositingFilter: Any? {
        get { extrasIfAny?.compositingFilter }
        set { setCompositingFilter(unwrapped(newValue)) }
    }

    /// Warps the layer's picture.
    open var meshTransform: CAMeshTransform? {
        get { values.details.mesh.map(CAMeshTransform.init) }
        set { store(newValue?.values) }
    }

    /// Values for the keys that have not been set. Its own `style` entry is searched in turn.
    open var style: [AnyHashable: Any]? {
        get { extrasIfAny?.style }
        set { setStyle(newValue) }
    }

    // MARK: Contents

    /// A `CGImage`. Anything else is kept but not drawn.
    open var contents: Any? {
        get { values.contents ?? extrasIfAny?.foreignContents }
        set {
            latch.withLock { storedExtras?.contentsGeneration &+= 1 }
            setContents(unwrapped(newValue))
        }
    }

    /// How the contents are fitted to the bounds; `resize` by default.
    open var contentsGravity: CALayerContentsGravity {
        get { CALayerContentsGravity(values.gravity) }
        set { store(newValue.rawValue) }
    }

    /// The contents' pixels to a point; 1 by default.
    open var contentsScale: CGFloat {
        get { CGFloat(values.details.contentsScale) }
        set { store(newValue) }
    }

    /// The part of the contents that is shown, in units of their size; all of them by default.
    open var contentsRect: CGRect {
        get { values.details.contentsRect }
        set { store(newValue) }
    }

    /// The part of `contentsRect` that stretches; the rest keeps its size.
    open var contentsCenter: CGRect {
        get { values.details.contentsCenter }
        set { store(newValue) }
    }

    /// How the contents are made smaller; `linear` by default.
    open var minificationFilter: CALayerContentsFilter {
        get { CALayerContentsFilter(values.details.minificationFilter) }
        set { store(newValue.rawValue) }
    }

    /// How the contents are made larger; `linear` by default.
    open var magnificationFilter: CALayerContentsFilter {
        get { CALayerContentsFilter(values.details.magnificationFilter) }
        set { store(newValue.rawValue) }
    }

    /// Added to the mipmap level of the trilinear filter; 0 by default.
    open var minificationFilterBias: Float {
        get { values.details.minificationFilterBias }
        set { store(newValue) }
    }

    /// Promises that drawn contents fill the bounds, so that they need no alpha.
    open var isOpaque: Bool {
        get { values.flags[.opaque] }
        set { store(newValue) }
    }

    /// A hint, which does not change the picture.
    open var contentsFormat: CALayerContentsFormat {
        get { extrasIfAny?.contentsFormat ?? .RGBA8Uint }
        set { if newValue != contentsFormat { extras.contentsFormat = newValue } }
    }

    // MARK: Display

    /// Whether a change of size causes a redraw.
    open var needsDisplayOnBoundsChange: Bool {
        get { state.contains(.redrawsOnResize) }
        set { state[.redrawsOnResize] = newValue }
    }

    /// Whether drawing is recorded on the caller's thread and rasterised on others.
    open var drawsAsynchronously: Bool {
        get { state.contains(.drawsAsynchronously) }
        set { state[.drawsAsynchronously] = newValue }
    }

    /// Whether a change to `key`, or an animation of it, causes a redraw.
    open class func needsDisplay(forKey key: String) -> Bool { false }

    /// Asks for `display()` to be called in the next commit.
    open func setNeedsDisplay() {
        invalidateBackingStore(in: nil)
        scheduleDisplay()
    }

    /// Asks for part of the layer to be drawn again in the next commit.
    open func setNeedsDisplay(_ r: CGRect) {
        invalidateBackingStore(in: r)
        scheduleDisplay()
    }

    /// Whether a redraw has been asked for.
    open func needsDisplay() -> Bool { state.contains(.needsDisplay) }

    /// Calls `display()` now if a redraw has been asked for.
    open func displayIfNeeded() {
        if state.remove(.needsDisplay) != nil { display() }
    }

    /// Brings the contents up to date. Override it to assign `contents` directly.
    open func display() {
        state.remove(.needsDisplay)
        updateContents()
    }

    /// Draws the contents, in the layer's coordinates and clipped to what is out of date. By default it asks the
    /// delegate.
    open func draw(in ctx: CGContext) {
        if let delegate { delegate.draw(self, in: ctx) } else { noteNoDrawingCode() }
    }

    /// Draws the layer and its sublayers, without animations, taking the context's user space as the layer's own
    /// coordinates. The layer need not be on a stage. Call it on `presentation()` for the values on show.
    ///
    /// If a limit is passed, it draws nothing and says why on standard error. `renderOrThrow(in:)` throws instead.
    open func render(in ctx: CGContext) { drawSnapshotOrComplain(in: ctx) }

    // MARK: Layout

    /// Asks for `layoutSublayers()` to be called in the next commit. Changing the bounds or the sublayers does so too.
    open func setNeedsLayout() { scheduleLayout() }

    /// Whether layout has been asked for.
    open func needsLayout() -> Bool { state.contains(.needsLayout) }

    /// Lays out now, from the highest ancestor that needs it downwards.
    open func layoutIfNeeded() { layOutSubtree() }

    /// Places the sublayers. By default it asks the delegate.
    open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

    /// The size that the layer would like; by default, the size it has.
    open func preferredFrameSize() -> CGSize { frame.size }

    // MARK: Actions and animations

    /// The actions for keys. `NSNull` turns a key's implicit animation off.
    open var actions: [String: any CAAction]? {
        get { extrasIfAny?.actions }
        set { extras.actions = newValue }
    }

    /// The last place that `action(forKey:)` looks before the built-in animation.
    open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }

    /// What to run when `event` changes: from the delegate, `actions`, `style`, the class, or the built-in animation.
    open func action(forKey event: String) -> (any CAAction)? { findAction(forKey: event) }

    /// Starts a copy of `anim` at the next commit, in place of any animation under the same key.
    open func add(_ anim: CAAnimation, forKey key: String?) { attach(anim, forKey: key) }

    /// The layer's copy of an animation. Changing it has no effect once it has been committed.
    open func animation(forKey key: String) -> CAAnimation? {
        modelLayer.exclusively { _ in modelLayer.extrasIfAny?.animations?.running(forKey: key)?.animation }
    }

    /// The keys of the animations in the order they were added; nil if there are none.
    open func animationKeys() -> [String]? {
        let keys: [String] = attachedAnimations.compactMap(\.key)
        return keys.isEmpty ? nil : keys
    }

    /// Stops one animation.
    open func removeAnimation(forKey key: String) { removeAnimations { $0.running(forKey: key).map { [$0] } ?? [] } }

    /// Stops every animation of this layer, but not those of its sublayers.
    open func removeAllAnimations() { removeAnimations(\.running) }

    /// A copy with the values on show now: those last committed, with the animations applied. Nil off stage.
    open func presentation() -> Self? { makePresentation() as? Self }

    /// The layer that a presentation copy stands for, or else this one.
    open func model() -> Self { modelLayer as? Self ?? self }

    // MARK: Timing

    /// When local time starts, in the parent's time.
    open var beginTime: CFTimeInterval {
        get { values.details.timing.beginTime }
        set { store(newValue) }
    }

    /// The length of one repeat, in local seconds; infinite by default.
    open var duration: CFTimeInterval {
        get { values.details.timing.duration }
        set { store(newValue) }
    }

    /// How fast local time runs against the parent's. Zero pauses it at `timeOffset`.
    open var speed: Float {
        get { values.details.timing.speed }
        set { store(newValue) }
    }

    /// Seconds added to local time.
    open var timeOffset: CFTimeInterval {
        get { values.details.timing.timeOffset }
        set { store(newValue) }
    }

    /// How many times to play, which may be fractional. Zero means once.
    open var repeatCount: Float {
        get { values.details.timing.repeatCount }
        set { store(newValue) }
    }

    /// How long to go on repeating. It takes the place of `repeatCount`.
    open var repeatDuration: CFTimeInterval {
        get { values.details.timing.repeatDuration }
        set { store(newValue) }
    }

    /// Whether each repeat plays forwards and then backwards.
    open var autoreverses: Bool {
        get { values.details.timing.autoreverses }
        set { store(newValue) }
    }

    /// What shows before and after the active period.
    open var fillMode: CAMediaTimingFillMode {
        get { CAMediaTimingFillMode(values.details.timing.fillMode) }
        set { store(newValue.rawValue) }
    }

    /// A time of `layer` in this layer's time. Nil stands for the stage's clock.
    open func convertTime(_ t: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
        Self.convertTime(t, from: layer, to: self)
    }

    /// A time of this layer in the time of `layer`.
    open func convertTime(_ t: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
        Self.convertTime(t, from: self, to: layer)
    }

    // MARK: Keys

    /// The value of a key that has never been set. A subclass can change the default of any property here.
    open override class func defaultValue(forKey key: String) -> Any? {
        guard key != "bounds", key != "position" else { return nil }
        guard let property = LayerValues.properties(of: kind)[key] else { return super.defaultValue(forKey: key) }
        return bridged(property.get(LayerValues()).any(as: property.type))
    }

    package override class var keyTable: KeyTable { keyTables[Int(kind.rawValue)] }

    final override var annotations: Annotations {
        get { extrasIfAny?.annotations ?? Annotations() }
        set { extras.annotations = newValue }
    }

    final override func customValue(forKey key: String) -> Any? {
        bindManagedProperties()
        return annotations.values[key] ?? styleValue(forKey: key)
    }

    final override func setCustomValue(_ value: Any?, forKey key: String) { storeCustomValue(value, forKey: key) }

    // MARK: For the built-in subclasses

    /// Reads again the objects that the layer's values were made from, which may have changed since they were assigned.
    func refreshValuesFromObjects() {
        if let extras = extrasIfAny, extras.filters != nil { values.details.filters = extras.filterValues }
    }

    /// Makes a presentation copy's objects agree with its animated values.
    func refreshObjectsFromValues() {
        if let extras = extrasIfAny, extras.filterValues != values.details.filters {
            extras.filters = values.details.filters.map(CAFilter.init)
        }
    }

    /// Called in every commit for a layer whose state has `followsStage`, after layout and before display.
    func stageWillDisplay(_ tree: LayerTree) {}

    /// Called when such a layer leaves its stage.
    func didLeaveStage() {}
}
