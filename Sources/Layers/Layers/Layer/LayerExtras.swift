/// The state that most layers never need, kept out of line.
@dynamicMemberLookup final class LayerExtras {
    /// What any thread may read or assign with no lock. Each is reached as a member of the extras.
    struct Properties {
        var name: String?
        weak var delegate: (any CALayerDelegate)?
        var actions: [String: any CAAction]?
        var style: [AnyHashable: Any]?
        var annotations: Annotations = Annotations()
        var managedProperties: [String: any ManagedProperty] = [:]

        var mask: CALayer?
        /// A layer of the engine's own behind the sublayers, which `sublayers` does not show. It is set before any commit.
        var underlay: CALayer?
        /// Set in a presentation copy.
        var model: CALayer?

        var filters: [Any]?
        var compositingFilter: Any?
        var foreignContents: Any?
        var contentsFormat: CALayerContentsFormat?
        /// The last time that it was displayed, a draw method of the app's ran and drew nothing.
        var drewNothing: Bool = false
    }

    private let latch: Latch = Latch()
    private var properties: Properties = Properties()

    // These are guarded by the layer's lock.
    var backingStore: BackingStore?
    var animations: AnimationList?

    /// Guarded by the layer's latch.
    var contentsGeneration: UInt32 = 0

    subscript<Value>(dynamicMember field: WritableKeyPath<Properties, Value>) -> Value {
        @inline(__always) get { latch.withLock { properties[keyPath: field] } }
        @inline(__always) set { latch.replace(with: newValue) { exchange(&properties[keyPath: field], with: $0) } }
    }

    func setAnnotation(_ value: Any?, forKey key: String) {
        latch.replace(with: value) { exchange(&properties.annotations.values[key], with: $0) }
    }

    var filterValues: [FilterValues] { self.filters?.compactMap { ($0 as? CAFilter)?.values } ?? [] }
}

/// What a layer is waiting for or in the middle of, and its switches that the renderer never sees.
struct LayerStatus: OptionSet {
    let rawValue: UInt16

    static var needsLayout: LayerStatus { LayerStatus(rawValue: 1 << 0) }
    static var isLayingOut: LayerStatus { LayerStatus(rawValue: 1 << 1) }
    static var needsDisplay: LayerStatus { LayerStatus(rawValue: 1 << 2) }
    static var redrawsOnResize: LayerStatus { LayerStatus(rawValue: 1 << 3) }
    static var drawsAsynchronously: LayerStatus { LayerStatus(rawValue: 1 << 4) }
    static var hasBoundProperties: LayerStatus { LayerStatus(rawValue: 1 << 5) }
    /// The layer wants `stageWillDisplay(_:)`.
    static var followsStage: LayerStatus { LayerStatus(rawValue: 1 << 6) }
    /// Something that the layer holds may need layout. The layers above it then have this too.
    static var holdsLayoutRequest: LayerStatus { LayerStatus(rawValue: 1 << 7) }
    /// It has not been removed from the layer that it was last added to.
    static var isHeld: LayerStatus { LayerStatus(rawValue: 1 << 8) }
    /// There was no room for its backing store.
    static var wasRefused: LayerStatus { LayerStatus(rawValue: 1 << 9) }
    static var isBindingProperties: LayerStatus { LayerStatus(rawValue: 1 << 10) }

    subscript(flag: LayerStatus) -> Bool {
        get { contains(flag) }
        set { self = newValue ? union(flag) : subtracting(flag) }
    }
}
