/// Keeps layers that are no longer shown, by identifier, so that they can be used again.
///
///     let square = pool.dequeue("square", make: CALayer.init) { $0.position = place }
///     parent.addSublayer(square)
///     pool.recycle(square, as: "square")
public final class LayerPool {
    /// The most layers that are kept for one identifier.
    public var countLimit: Int
    /// How many layers the pool has had to make.
    public private(set) var madeCount: Int = 0
    private var spares: [String: [CALayer]] = [:]
    private var members: Set<ObjectIdentifier> = []

    /// An empty pool.
    public init(countLimit: Int = 10_000) { self.countLimit = countLimit }

    /// How many layers are waiting to be used.
    public var count: Int { members.count }

    /// A layer that was recycled under `identifier`, or else a new one from `make`.
    ///
    /// - Parameter configure: Runs with actions off, so that the layer does not animate from its earlier use.
    public func dequeue<Layer: CALayer>(
        _ identifier: String, make: () -> Layer, configure: (Layer) -> Void = { _ in }
    ) -> Layer {
        CATransaction.withoutActions {
            let layer: Layer = takeSpare(identifier) ?? make()
            if members.remove(ObjectIdentifier(layer)) == nil { madeCount += 1 }
            configure(layer)
            return layer
        }
    }

    /// Takes `layer` out of its superlayer, ends its animations, and keeps it. Its properties stay as they are.
    public func recycle(_ layer: CALayer, as identifier: String) {
        CATransaction.withoutActions { layer.removeFromSuperlayer() }
        keep(layer, as: identifier)
    }

    /// Lets go of every waiting layer.
    public func removeAll() {
        members = []
        // A layer's `deinit` may use the pool.
        withExtendedLifetime(exchange(&spares, with: [:])) {}
    }

    /// Leaves the layer in its superlayer, where using it again costs less.
    func keep(_ layer: CALayer, as identifier: String) {
        layer.removeAllAnimations()
        guard spares[identifier]?.count ?? 0 < countLimit, members.insert(ObjectIdentifier(layer)).inserted else {
            return
        }
        spares[identifier, default: []].append(layer)
    }

    private func takeSpare<Layer: CALayer>(_ identifier: String) -> Layer? {
        guard let index = spares[identifier]?.lastIndex(where: { $0 is Layer }) else { return nil }
        return spares[identifier]?.remove(at: index) as? Layer
    }
}
