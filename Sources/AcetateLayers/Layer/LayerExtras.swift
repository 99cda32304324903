/// The state that most layers never need, kept out of line.
final class LayerExtras {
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
    var backingStore: BackingStore?
    /// The last time that it was displayed, a draw method of the app's ran and drew nothing.
    var drewNothing: Bool = false

    var animations: [AttachedAnimation] = []
    /// The animations as last committed.
    var animationSet: AnimationSet = AnimationSet()

    var filterValues: [FilterValues] { filters?.compactMap { ($0 as? CAFilter)?.values } ?? [] }
}

struct LayerState: OptionSet {
    let rawValue: UInt8

    static var needsLayout: LayerState { LayerState(rawValue: 1 << 0) }
    static var isLayingOut: LayerState { LayerState(rawValue: 1 << 1) }
    static var needsDisplay: LayerState { LayerState(rawValue: 1 << 2) }
    static var redrawsOnResize: LayerState { LayerState(rawValue: 1 << 3) }
    static var drawsAsynchronously: LayerState { LayerState(rawValue: 1 << 4) }
    static var hasBoundProperties: LayerState { LayerState(rawValue: 1 << 5) }
    /// The layer wants `stageWillDisplay(_:)`.
    static var followsStage: LayerState { LayerState(rawValue: 1 << 6) }

    subscript(flag: LayerState) -> Bool {
        get { contains(flag) }
        set { self = newValue ? union(flag) : subtracting(flag) }
    }
}

extension CALayer {
    /// Made on first use.
    final var extras: LayerExtras {
        if let extrasIfAny { return extrasIfAny }
        let extras: LayerExtras = LayerExtras()
        extrasIfAny = extras
        return extras
    }
}
