import Synchronization

/// The layers on one stage, and what has happened to them since the last commit.
///
/// Layers report their own changes, so a commit costs time in proportion to those and never walks the tree. A layer
/// joins at once when it is added. It leaves only at the next commit, so that one which is merely moved keeps its
/// identity and its animations.
final class LayerTree {
    struct Parts: OptionSet {
        let rawValue: UInt8

        static var values: Parts { Parts(rawValue: 1 << 0) }
        static var sublayers: Parts { Parts(rawValue: 1 << 1) }
        static var mask: Parts { Parts(rawValue: 1 << 2) }
        static var animations: Parts { Parts(rawValue: 1 << 3) }
        static var transition: Parts { Parts(rawValue: 1 << 4) }
        /// Only drawn contents, within `Change.redrawnPixels`.
        static var pixels: Parts { Parts(rawValue: 1 << 5) }
    }

    struct Change {
        /// Nil once the layer has left.
        var layer: CALayer?
        var redrawnPixels: [IntRect] = []
        var keptSublayerCount: Int32 = .max
        /// Where the layer's committed values are in `oldValues`; negative while it still has them.
        var oldValuesIndex: Int32 = -1
        var parts: Parts = []
    }

    weak var stage: Stage?
    private(set) var root: CALayer?
    let isYUp: Bool
    let hasRealClock: Bool
    let callbacks: CallbackQueue = CallbackQueue()
    /// The transaction context that last changed the tree, or zero.
    let claimant: Atomic<UInt> = Atomic(0)

    var timeline: Timeline = Timeline()
    var animatedDrawing: AnimatedDrawing = AnimatedDrawing()
    var displayLinks: [CADisplayLink] = []
    var keepsFinishedAnimations: Bool = false
    var watcher: (any StageWatcher)?

    var changes: [Change] = []
    var oldValues: [LayerValues] = []
    var departed: [CALayer] = []
    var layoutQueue: [CALayer] = []
    var displayQueue: [CALayer] = []
    /// The layers whose animations have changed since they were last started.
    var animationQueue: [CALayer] = []
    var stageFollowers: [CALayer] = []
    var removedIDs: [LayerID] = []
    var freeIDs: [LayerID] = []
    var nextID: LayerID = 0

    var isCommitting: Bool = false
    /// While layers draw, the presentation already shows the commit in progress.
    var isDisplaying: Bool = false
    /// The commit in progress is for a picture that must be complete, so nothing may be left to draw later.
    var isPreparingSnapshot: Bool = false
    var commitTime: Double = 0

    init(root: CALayer, isYUp: Bool, hasRealClock: Bool) {
        (self.root, self.isYUp, self.hasRealClock) = (root, isYUp, hasRealClock)
    }

    var presentationTime: Double { isCommitting ? commitTime : stage?.time ?? commitTime }

    func committedValues(of layer: CALayer) -> LayerValues {
        guard layer.changeIndex >= 0, !isDisplaying else { return layer.values }
        let index: Int = Int(changes[Int(layer.changeIndex)].oldValuesIndex)
        return index < 0 ? layer.values : oldValues[index]
    }

    // MARK: Changes

    /// To be called before the layer changes.
    @discardableResult func noteChange(to parts: Parts, of layer: CALayer) -> Int {
        joinTransaction()
        let index: Int = changeIndex(of: layer)
        if parts.contains(.values), layer.isCommitted, changes[index].oldValuesIndex < 0 {
            changes[index].oldValuesIndex = Int32(oldValues.count)
            oldValues.append(layer.values)
        }
        if parts.contains(.animations), animationQueue.last !== layer { animationQueue.append(layer) }
        changes[index].parts.formUnion(parts)
        return index
    }

    func noteSublayersChange(of layer: CALayer, from start: Int) {
        let index: Int = noteChange(to: .sublayers, of: layer)
        let kept: Int32 = Int32(clamping: start + (layer.extrasIfAny?.underlay == nil ? 0 : 1))
        changes[index].keptSublayerCount = min(changes[index].keptSublayerCount, kept)
    }

    func noteRedraw(of layer: CALayer, in pixels: [IntRect]?) {
        let index: Int = noteChange(to: pixels == nil ? .values : .pixels, of: layer)
        changes[index].redrawnPixels += pixels ?? []
    }

    func enqueueLayout(of layer: CALayer) {
        joinTransaction()
        layoutQueue.append(layer)
    }

    func enqueueDisplay(of layer: CALayer) {
        joinTransaction()
        displayQueue.append(layer)
    }

    func joinTransaction() {
        if !isCommitting { TransactionContext.current.noteChange(to: self) }
    }

    private func changeIndex(of layer: CALayer) -> Int {
        if layer.changeIndex < 0 {
            layer.changeIndex = Int32(changes.count)
            changes.append(Change(layer: layer))
        }
        return Int(layer.changeIndex)
    }

    // MARK: Joining and leaving

    func adopt(_ top: CALayer) {
        top.walkSubtree { layer in
            guard layer.tree !== self else {
                // It has moved, perhaps under layers whose time runs differently.
                timeline.invalidate()
                return false
            }
            layer.tree?.release(layer, stopsAnimations: false)
            layer.tree = self
            _ = changeIndex(of: layer)
            if layer.extrasIfAny?.animations.isEmpty == false { animationQueue.append(layer) }
            if layer.state.contains(.needsLayout) { layoutQueue.append(layer) }
            if layer.state.contains(.needsDisplay) { displayQueue.append(layer) }
            if layer.state.contains(.followsStage) { stageFollowers.append(layer) }
            return true
        }
    }

    func noteDeparture(of layer: CALayer) { departed.append(layer) }

    /// A departed layer whose new parent is in the tree either stays, or leaves with an ancestor that departed too.
    func releaseDeparted(stopsAnimations: Bool = true) {
        for layer in exchange(&departed, with: []) where layer !== root && layer.parent?.tree !== self {
            release(layer, stopsAnimations: stopsAnimations)
        }
    }

    /// Lets all layers go, with their animations, so that another stage can show them.
    func close() {
        if let root { release(root, stopsAnimations: false) }
        releaseDeparted(stopsAnimations: false)
        callbacks.removeAll()
    }

    private func release(_ top: CALayer, stopsAnimations: Bool) {
        if top === root { root = nil }
        top.walkSubtree { layer in
            guard layer.tree === self else { return false }
            if stopsAnimations { layer.removeAnimations { $0.tracks != nil && $0.animation.isRemovedOnCompletion } }
            if let extras = layer.extrasIfAny {
                for attached in extras.animations { timeline.forget(attached) }
                extras.animationSet = AnimationSet()
                animatedDrawing.update(layer, keys: [])
            }
            if layer.state.contains(.followsStage) {
                stageFollowers.removeAll { $0 === layer }
                layer.didLeaveStage()
            }
            if layer.isCommitted { removedIDs.append(layer.id) }
            if layer.changeIndex >= 0 { changes[Int(layer.changeIndex)].layer = nil }
            (layer.tree, layer.id, layer.changeIndex) = (nil, -1, -1)
            return true
        }
    }
}
