/// Nodes never move, and are reached by plain pointers, so that walking the tree counts no references.
typealias NodeRef = UnsafeMutablePointer<Node>

/// The render thread's record of one layer.
struct Node: ~Copyable {
    /// The presentation values: the model's, with animations applied.
    var values: LayerValues
    /// Around all that the subtree drew as of the last refresh, in the space that its position is in.
    var extent: Extent = .empty
    var parent: NodeRef?
    var family: UnsafeMutablePointer<Family>?
    var extras: UnsafeMutablePointer<NodeExtras>?
    /// A replicator's copies share the identifier of their original.
    let id: LayerID
    /// The place in the parent's drawing order.
    var rank: Int32 = 0
    /// The scene's epoch when the layer's own picture, or anything below it, last changed.
    var innerStamp: UInt32 = 0
    var traits: NodeTraits = []
    var state: NodeState = []
    /// What has changed since the last refresh.
    var changes: Invalidation = []

    init(id: LayerID, values: LayerValues) {
        self.id = id
        self.values = values
        traits = NodeTraits(values)
    }

    deinit {
        family?.deinitialize(count: 1).deallocate()
        extras?.deinitialize(count: 1).deallocate()
    }

    var isShown: Bool {
        values.opacity > 0 && !state.contains(.inactive) && (!values.flags.contains(.hidden) || isFadingOut)
    }
    /// A layer that is being hidden shows its old look for as long as its transition runs.
    private var isFadingOut: Bool { extras?.pointee.transition?.progress != nil && !traits.contains(.preservesDepth) }
    var mask: NodeRef? { extras?.pointee.mask }
    /// The values before animation.
    var model: LayerValues { extras?.pointee.model?.values ?? values }

    // Reaching these through `pointee.values` would copy all the values first.
    var details: LayerDetails { _read { yield values.details } }
    var special: SpecialValues { _read { yield values.special } }
    var contentsLayout: ContentsLayout? { ContentsLayout(values) }

    mutating func requireFamily() -> UnsafeMutablePointer<Family> {
        let family: UnsafeMutablePointer<Family> = family ?? .holding(Family())
        self.family = family
        return family
    }

    mutating func requireExtras() -> UnsafeMutablePointer<NodeExtras> {
        let extras: UnsafeMutablePointer<NodeExtras> = extras ?? .holding(NodeExtras())
        self.extras = extras
        return extras
    }
}

struct NodeState: OptionSet {
    let rawValue: UInt8

    /// Its parent knows that it needs a refresh.
    static var queued: NodeState { NodeState(rawValue: 1 << 0) }
    /// Its own timing, or an ancestor's, hides it for now.
    static var inactive: NodeState { NodeState(rawValue: 1 << 1) }
    /// It is in the scene's list of nodes that vary with time.
    static var listed: NodeState { NodeState(rawValue: 1 << 2) }
    static var dead: NodeState { NodeState(rawValue: 1 << 3) }
    /// It holds a replicator's sublayers, of which only copies are drawn.
    static var template: NodeState { NodeState(rawValue: 1 << 4) }
    /// It, or something below it, looks at what lies behind in some way other than source-over.
    static var readsBackdrop: NodeState { NodeState(rawValue: 1 << 5) }
    /// It shows, and is a backdrop layer or has one below it.
    static var holdsBackdrop: NodeState { NodeState(rawValue: 1 << 6) }
}

/// What only a few nodes need. Its large optional parts are objects, since testing a struct for nil copies it.
struct NodeExtras: ~Copyable {
    var mask: NodeRef?

    var animations: AnimationSet = AnimationSet()
    /// The values before animation; nil if there are no animations.
    var model: ModelValues?
    /// The layer's time, as worked out during the scene's `timeStamp`th sampling.
    var time: Double?
    var timeStamp: Int = -1

    var template: NodeRef?
    /// A replicator's copy multiplies its colours by this.
    var shade: SIMD4<Float> = .one

    var emitter: ParticleSystem?
    var particles: [Particle] = []
    var sprites: [ParticleSprite] = []
    var particleTime: Double?
    /// How many births were examined to find the particles.
    var birthCount: Int = 0
    var particleExtent: Extent = .empty

    var transition: RunningTransition?
    /// Where the transition waits after its end, in case an earlier time is asked for.
    var endedTransition: RunningTransition?
    /// Parts of the contents, in their pixels, that changed since the last refresh.
    var redrawnPixels: [IntRect] = []
}

final class ModelValues {
    let values: LayerValues

    init(_ values: LayerValues) { self.values = values }
}

extension NodeRef {
    /// The node and then its ancestors.
    var lineage: some Sequence<NodeRef> { sequence(first: self) { $0.pointee.parent } }
}

extension UnsafeMutablePointer where Pointee: ~Copyable {
    fileprivate static func holding(_ value: consuming Pointee) -> UnsafeMutablePointer {
        let pointer: UnsafeMutablePointer = .allocate(capacity: 1)
        pointer.initialize(to: value)
        return pointer
    }
}
