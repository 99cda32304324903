/// Keeps what has been committed, and says what the layers are at any time.
package final class ReferenceScene {
    private struct Committed {
        var values: LayerValues = LayerValues()
        var sublayers: [LayerID] = []
        var mask: LayerID?
        var animations: AnimationSet = AnimationSet()
        var ledger: AnimationLedger = AnimationLedger()
        var transition: (settings: Transition, oldLook: Snapshot?)?
        var emitter: ParticleSystem?
    }

    let frame: IntRect
    private let view: CGAffineTransform
    private var layers: [LayerID: Committed] = [:]
    private var root: LayerID?

    /// - Parameter view: From the space that the root's position is in to pixels, y down.
    package init(view: CGAffineTransform, frame: IntRect) {
        self.frame = frame
        self.view = view
    }

    package func apply(_ commit: Commit) {
        var oldLooks: [LayerID: Snapshot] = [:]
        for update in commit.updates where update.transition != nil && !commit.removed.contains(update.id) {
            oldLooks[update.id] = snapshot(of: update.id, at: commit.time)
        }
        for id in commit.removed { layers[id] = nil }
        root = commit.root
        for update in commit.updates {
            var layer: Committed = layers[update.id] ?? Committed()
            layer.values = update.values ?? layer.values
            layer.mask = update.mask ?? layer.mask
            layer.animations = update.animations ?? layer.animations
            for edit in update.animationEdits {
                layer.ledger.apply(edit)
                layer.animations = layer.ledger.makeSet()
            }
            layer.sublayers = update.sublayers(after: layer.sublayers)
            if let transition = update.transition { layer.transition = (transition, oldLooks[update.id]) }
            if layer.values.kind == .emitter { layer.emitter = layer.emitter ?? ParticleSystem() }
            layers[update.id] = layer
        }
        for update in commit.updates {
            guard let layer = layers[update.id], let emitter = layer.emitter else { continue }
            let parentTime: Double = parentTime(of: update.id, at: commit.time) ?? commit.time
            let time: Double = layer.values.details.timing.unboundedTime(fromParent: parentTime)
            emitter.noteCommit(layer.values, animations: layer.animations, at: time)
        }
    }

    /// For the space that the root's position is in.
    var setting: Setting { Setting(toPixels: Projection(view), isYDown: view.a * view.d > 0, visible: frame) }

    func rootLayer(at time: Double) -> ReferenceLayer? { root.flatMap { layer($0, parentTime: time) } }

    /// Nil while its timing keeps the layer out of the picture.
    private func layer(_ id: LayerID, parentTime: Double?) -> ReferenceLayer? {
        guard let committed = layers[id], let parentTime,
            let time = committed.values.details.layerTime(fromParent: parentTime)
        else { return nil }
        var values: LayerValues = committed.values
        committed.animations.apply(to: &values, model: committed.values, at: time)
        let layer: ReferenceLayer = ReferenceLayer(values)
        layer.sublayers =
            values.kind == .replicator
            ? copies(of: committed.sublayers, by: values, at: time)
            : committed.sublayers.compactMap { self.layer($0, parentTime: time) }
        // A mask that is out of the picture lets nothing through.
        layer.mask = committed.mask.map { self.layer($0, parentTime: time) ?? ReferenceLayer(LayerValues()) }
        if let (settings, oldLook) = committed.transition, let progress = settings.progress(at: time) {
            layer.transition = (settings, progress, oldLook)
        }
        if let emitter = committed.emitter {
            emitter.particles(of: values.special.emitter, at: time, into: &layer.particles)
            layer.sprites = emitter.sprites
        }
        return layer
    }

    /// Each copy is transformed about the replicator's centre, delayed and tinted once more than the one before.
    private func copies(of sublayers: [LayerID], by replicator: LayerValues, at time: Double) -> [ReferenceLayer] {
        let settings: ReplicatorValues = replicator.special.replicator
        let center: Point = Box(replicator.bounds).center
        var container: LayerValues = LayerValues()
        container.kind = .transform
        container.position = CGPoint(x: center.x, y: center.y)
        container.transform = CATransform3DMakeTranslation(-center.x, -center.y, 0)
        return (0..<max(settings.instanceCount, 0)).map { number in
            defer { container.transform = container.transform.then(settings.instanceTransform) }
            let copy: ReferenceLayer = ReferenceLayer(container)
            let delayed: Double = time - Double(number) * settings.instanceDelay
            copy.sublayers = sublayers.compactMap { layer($0, parentTime: delayed) }
            let shade: Color =
                (settings.instanceColor?.rgba.vector ?? .one) + settings.instanceColorOffset * Float(number)
            copy.shade = shade.clamped(lowerBound: .zero, upperBound: .one)
            return copy
        }
    }

    private func snapshot(of id: LayerID, at time: Double) -> Snapshot? {
        guard let layer = layer(id, parentTime: parentTime(of: id, at: time)),
            let setting = ownSetting(of: id, at: time)
        else { return nil }
        return Snapshot(of: layer, toPixels: setting.toPixels, frame: frame)
    }

    private func ownSetting(of id: LayerID, at time: Double) -> Setting? {
        guard let own = layer(id, parentTime: parentTime(of: id, at: time)) else { return nil }
        guard let parent = parent(of: id) else { return setting.entering(own) }
        guard let holder = layer(parent.key, parentTime: parentTime(of: parent.key, at: time)),
            var setting = ownSetting(of: parent.key, at: time)
        else { return nil }
        if !holder.values.preservesDepth { setting = setting.flattening }
        if parent.value.mask == id { return setting.entering(own) }
        // A replicator that makes no copies shows nothing that it holds.
        return holder.sublayers.isEmpty ? nil : setting.inside(holder.sublayerPlacement).entering(own)
    }

    private func parent(of id: LayerID) -> (key: LayerID, value: Committed)? {
        layers.first { $0.value.sublayers.contains(id) || $0.value.mask == id }
    }

    private func parentTime(of id: LayerID, at time: Double) -> Double? {
        guard let parent = parent(of: id) else { return time }
        return parentTime(of: parent.key, at: time).flatMap(parent.value.values.details.layerTime)
    }
}
