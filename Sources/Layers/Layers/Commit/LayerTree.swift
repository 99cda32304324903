/// The layers on one stage, and what has happened to them since the last commit.
///
/// Layers report their own changes, so a commit costs time in proportion to those and never walks the tree. A layer
/// joins at once when it is added. It leaves only at the next commit, so that one which is merely moved keeps its
/// identity and its animations. All of it is guarded by `lock`.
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
        var sublayerLog: SublayerLog?
        var keptSublayerCount: Int32 = .max
        /// Where the layer's committed values are in `oldValues`; negative while it still has them.
        var oldValuesIndex: Int32 = -1
        var parts: Parts = []
    }

    /// What some layer's ancestors have to be searched for.
    enum Inheritance { case timing, flip }

    /// How layers leave.
    private enum Exit {
        /// Their animations stop.
        case removed
        /// To another stage, with their animations and all that waits for those.
        case moved
        /// The stage has gone. The animations stay, but nobody will be told of their end.
        case abandoned
    }

    let lock: StageLock = StageLock()
    let handle: StageHandle
    private(set) var root: CALayer?
    let isYUp: Bool
    let callbacks: CallbackQueue = CallbackQueue()
    var openTransactions: OpenTransactions = OpenTransactions()
    var drawings: DrawingAccount

    var timeline: Timeline = Timeline()
    var animatedDrawing: AnimatedDrawing = AnimatedDrawing()
    var displayLinks: DisplayLinkList = DisplayLinkList()
    var keepsFinishedAnimations: Bool = false
    var noteTaker: NoteTaker?

    var changes: [Change] = []
    var oldValues: [LayerValues] = []
    var departed: [CALayer] = []
    var layoutQueue: [CALayer] = []
    var displayQueue: [CALayer] = []
    /// The layers whose animations have changed since they were last started.
    var animationQueue: [CALayer] = []
    let stageFollowers: EditableList<CALayer> = EditableList()
    var removedIDs: [LayerID] = []
    var freeIDs: [LayerID] = []
    var nextID: LayerID = 0

    /// What a commit has displaced. Releasing it may run the app's code, which must wait until the commit is whole.
    var litter: [Any] = []
    private var hasHadTiming: Bool = false
    private var hasHadFlip: Bool = false

    /// While some of a subtree has joined and some has not, nothing may be committed.
    private(set) var adoptionDepth: Int = 0
    var isCommitting: Bool = false
    /// While layers draw, the presentation already shows the commit in progress.
    var isDisplaying: Bool = false
    /// The commit in progress is for a picture that must be complete, so nothing may be left to draw later.
    var isPreparingSnapshot: Bool = false
    var commitTime: Double = 0
    /// That of the commit in progress. It is not the current one, since the app's code runs with none.
    var commitStop: StopCondition?

    init(root: CALayer, isYUp: Bool, hasRealClock: Bool, drawnPixelLimit: Int?) {
        self.root = root
        self.isYUp = isYUp
        handle = StageHandle(hasRealClock: hasRealClock)
        drawings = DrawingAccount(limit: drawnPixelLimit)
    }

    var stage: Stage? { handle.stage }
    var hasRealClock: Bool { handle.hasRealClock }

    /// False spares the walk up from each layer of a deep tree.
    func mayHave(_ inheritance: Inheritance) -> Bool {
        // The root, and layers that have departed, may have ancestors that the tree does not know.
        (inheritance == .timing ? hasHadTiming : hasHadFlip) || !departed.isEmpty || root?.parent != nil
    }

    var presentationTime: Double { isCommitting ? commitTime : stage?.time ?? commitTime }

    func committedValues(of layer: CALayer) -> LayerValues {
        guard layer.changeIndex >= 0, !isDisplaying else { return layer.values }
        let index: Int = Int(changes[Int(layer.changeIndex)].oldValuesIndex)
        return index < 0 ? layer.values : oldValues[index]
    }

    /// Without the extended lifetime, the optimiser may release the old array before it has stored the new one.
    func dropLitter() { withExtendedLifetime(exchange(&litter, with: [])) {} }

    // MARK: Changes

    /// To be called before the layer changes.
    @discardableResult func noteChange(to parts: Parts, of layer: CALayer) -> Int {
        joinTransaction()
        let index: Int = changeIndex(of: layer)
        if parts.contains(.values), layer.isCommitted, changes[index].oldValuesIndex < 0 {
            changes[index].oldValuesIndex = Int32(oldValues.count)
            oldValues.append(layer.storedValues)
        }
        changes[index].parts.formUnion(parts)
        return index
    }

    /// To be called when the layer's values have changed.
    func noteValues(of layer: CALayer) {
        if !hasHadTiming, layer.storedValues.detailsBox.isSet {
            hasHadTiming =
                !layer.storedValues.details.timing.isIdentity || !layer.storedValues.details.timeMap.isIdentity
        }
        if layer.storedValues.flags.contains(.geometryFlipped) { hasHadFlip = true }
    }

    /// To be called when the way from the stage's time to the layer's may have changed.
    func noteTimingChange(under layer: CALayer) {
        guard mayHave(.timing) else { return }
        animatedDrawing.forgetTime()
        timeline.reschedule(under: layer)
    }

    func noteInsertion(of sublayer: CALayer, into layer: CALayer, at index: Int) {
        noteSublayersChange(of: layer, from: index)?.inserted.append(sublayer)
    }

    func noteRemoval(of sublayer: CALayer, from layer: CALayer, at index: Int) {
        noteSublayersChange(of: layer, from: index)?.removed.append(sublayer.id)
    }

    private func noteSublayersChange(of layer: CALayer, from start: Int) -> SublayerLog? {
        let index: Int = noteChange(to: .sublayers, of: layer)
        if changes[index].keptSublayerCount == .max, layer.isCommitted,
            layer.sublayerList?.count ?? 0 >= SublayerLog.shortestList
        {
            changes[index].sublayerLog = SublayerLog()
        }
        let kept: Int32 = Int32(clamping: start + (layer.extrasIfAny?.underlay == nil ? 0 : 1))
        changes[index].keptSublayerCount = min(changes[index].keptSublayerCount, kept)
        return changes[index].sublayerLog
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

    func enqueueAnimations(_ list: AnimationList, of layer: CALayer) {
        joinTransaction()
        if !exchange(&list.isQueued, with: true) { animationQueue.append(layer) }
    }

    /// Takes the lock, if the caller has not.
    func joinTransaction() {
        lock.withLock { if !isCommitting { TransactionContext.current.noteChange(to: self) } }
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
        adoptionDepth += 1
        defer { adoptionDepth -= 1 }
        top.walkSubtree { layer in
            while true {
                if let held = layer.exclusively({ admit(layer, from: $0) }) { return held }
            }
        }
    }

    /// Gives the layers that must follow; nil if this one has only left its old stage so far.
    private func admit(_ layer: CALayer, from home: LayerTree?) -> [CALayer]? {
        guard home !== self else {
            noteTimingChange(under: layer)
            return []
        }
        // While this thread waited for the layer's lock, another may have taken the layer out of the subtree.
        guard layer === root || layer.parent?.isOn(self) == true else { return [] }
        if let home {
            _ = home.release(layer, as: .moved)
            return nil
        }
        layer.tree = self
        _ = changeIndex(of: layer)
        noteValues(of: layer)
        if let extras = layer.extrasIfAny {
            if let list = extras.animations, list.count > 0 { enqueueAnimations(list, of: layer) }
            extras.backingStore?.move(to: drawings.budget)
        }
        let state: LayerStatus = layer.state
        if state.contains(.needsLayout) { layoutQueue.append(layer) }
        if state.contains(.needsDisplay) { displayQueue.append(layer) }
        if state.contains(.followsStage) { stageFollowers.append(layer) }
        return layer.heldLayers
    }

    func noteDeparture(of layer: CALayer) { departed.append(layer) }

    func releaseDeparted() { releaseDeparted(as: .removed) }

    /// Lets all layers go, with their animations, so that another stage can show them.
    func close() {
        handle.close()
        litter.append(callbacks.close())
        litter.append(displayLinks.takeAll())
        if let root { litter.append((root, release(root, as: .abandoned))) }
        releaseDeparted(as: .abandoned)
    }

    /// A departed layer whose new parent is in the tree either stays, or leaves with an ancestor that departed too.
    private func releaseDeparted(as exit: Exit) {
        guard !departed.isEmpty else { return }
        let layers: [CALayer] = exchange(&departed, with: [])
        let audiences: [Audience] = layers.flatMap { layer in
            layer === root || layer.parent?.isOn(self) == true ? [] : release(layer, as: exit)
        }
        litter.append((layers, audiences))
        guard exit == .removed else { return }
        for audience in audiences { audience.announceStop(finished: false, on: callbacks) }
    }

    /// - Returns: Those who were waiting for the layers' animations, and no longer can.
    private func release(_ top: CALayer, as exit: Exit) -> [Audience] {
        var audiences: [Audience] = []
        top.walkSubtree { layer in
            guard layer.isOn(self) else { return [] }
            if layer === root { root = nil }
            if let list = layer.extrasIfAny?.animations { audiences += release(list, as: exit) }
            layer.extrasIfAny?.backingStore?.move(to: nil)
            let wasRefused: Bool = drawings.forget(layer)
            if animatedDrawing.update(layer, keys: []) || wasRefused {
                layer.invalidateBackingStore(in: nil)
                layer.state.insert(.needsDisplay)
            }
            if layer.state.contains(.followsStage) {
                stageFollowers.remove(layer)
                layer.didLeaveStage()
            }
            if layer.isCommitted { removedIDs.append(layer.id) }
            if layer.changeIndex >= 0 { changes[Int(layer.changeIndex)].layer = nil }
            layer.id = -1
            layer.changeIndex = -1
            // From the next line on, other threads may change the layer.
            let held: [CALayer] = layer.heldLayers
            layer.tree = nil
            return held
        }
        return audiences
    }

    private func release(_ list: AnimationList, as exit: Exit) -> [Audience] {
        let all: [AttachedAnimation] = list.elements
        for attached in all { timeline.forget(attached) }
        if exit == .removed {
            list.remove(all.filter { $0.isRetired || $0.tracks != nil && $0.animation.isRemovedOnCompletion })
            litter.append(all)
        }
        list.leaveStage()
        let dismissed: [AttachedAnimation] =
            switch exit {
            case .removed: all
            case .moved: []
            case .abandoned: all.filter { !($0.animation.delegate is any LastingAnimationDelegate) }
            }
        return dismissed.map { $0.takeAudience() }
    }
}
