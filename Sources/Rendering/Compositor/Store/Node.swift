/// The render thread's record of one layer. It never moves, and is reached through a `NodeRef`.
struct Node: ~Copyable {
    /// The presentation values: the model's, with animations applied.
    var values: LayerValues
    private var packedExtent: PackedExtent = PackedExtent(.empty)
    var parent: NodeRef?
    var sublayers: Owned<Sublayers>?
    var extras: Owned<NodeExtras>?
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
    #if ACETATE_CHECKS
    /// Tells it from the nodes that had its place in the pool before.
    var generation: UInt32 = 0
    #endif

    init(id: LayerID, values: LayerValues) {
        self.id = id
        self.values = values
        traits = NodeTraits(values)
    }

    deinit {
        sublayers?.destroy()
        extras?.destroy()
    }

    /// Around all that the subtree drew as of the last refresh, in the space that its position is in.
    @inline(__always) var extent: Extent {
        get { packedExtent.unpacked }
        set { packedExtent = PackedExtent(newValue) }
    }

    var isShown: Bool {
        values.opacity > 0 && !state.contains(.inactive) && (!values.flags.contains(.hidden) || isFadingOut)
    }
    /// A layer that is being hidden shows its old look for as long as its transition runs.
    private var isFadingOut: Bool { extras?.value.transition?.progress != nil && !traits.contains(.preservesDepth) }
    var mask: NodeRef? { extras?.value.mask }
    /// The values before animation.
    var model: LayerValues { extras?.value.model?.values ?? values }

    var details: LayerDetails { @inline(__always) _read { yield values.details } }
    var special: SpecialValues { @inline(__always) _read { yield values.special } }
    var contentsLayout: ContentsLayout? { ContentsLayout(values) }

    mutating func requireSublayers() -> Owned<Sublayers> {
        let sublayers: Owned<Sublayers> = sublayers ?? Owned(Sublayers())
        self.sublayers = sublayers
        return sublayers
    }

    mutating func requireExtras() -> Owned<NodeExtras> {
        let extras: Owned<NodeExtras> = extras ?? Owned(NodeExtras())
        self.extras = extras
        return extras
    }
}

/// An extent in halves of vectors. The alignment of whole ones would pad every node by eight bytes.
private struct PackedExtent: BitwiseCopyable {
    let lowXY: SIMD2<Float>
    let lowZW: SIMD2<Float>
    let highXY: SIMD2<Float>
    let highZW: SIMD2<Float>

    @inline(__always) init(_ extent: Extent) {
        lowXY = extent.low.lowHalf
        lowZW = extent.low.highHalf
        highXY = extent.high.lowHalf
        highZW = extent.high.highHalf
    }

    @inline(__always) var unpacked: Extent {
        Extent(low: SIMD4(lowHalf: lowXY, highHalf: lowZW), high: SIMD4(lowHalf: highXY, highHalf: highZW))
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
    /// A replicator made it. Any template that it names belongs to its original, and may have gone with that.
    static var copy: NodeState { NodeState(rawValue: 1 << 7) }
}

/// What only a few nodes need. Its large optional parts are objects, since testing a struct for nil copies it.
struct NodeExtras: ~Copyable {
    var mask: NodeRef?

    var animations: AnimationSet = AnimationSet()
    /// The values before animation; nil if there are no animations.
    var model: ModelValues?
    /// The layer's time, as worked out while the clock had this stamp.
    var time: Double?
    var timeStamp: Int = -1
    /// Whether it or an ancestor was hidden at that time, if the animator set the stamp.
    var isUnseen: Bool = false
    var link: TimeLink = TimeLink()
    var still: StillProperties = StillProperties()
    /// What the latest sample did to its shape.
    var reshaping: Reshaping = .none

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

/// An outline that animation has just changed will not be wanted again, and so is not worth caching.
enum Reshaping {
    case none, stroke, path
}

final class ModelValues {
    let values: LayerValues

    init(_ values: LayerValues) { self.values = values }
}
