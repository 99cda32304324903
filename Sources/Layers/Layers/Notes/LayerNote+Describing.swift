import AcetateWire

/// A layer's delegate that profiles name by its class and its identifier.
package protocol IdentifiedView: AnyObject {
    var accessibilityIdentifier: String? { get }
}

/// What is the same for all layers, or delegates, of one class. Finding it out is slow.
struct OwnerKind {
    let className: String
    let isEngines: Bool
    let drawsText: Bool
    let isView: Bool

    init(of owner: AnyObject) {
        className = String(describing: type(of: owner))
        isEngines = String(reflecting: type(of: owner)).hasPrefix("AcetateLayers.")
        drawsText = owner is any TextDrawing
        isView = owner is any IdentifiedView
    }
}

extension LayerNote {
    init(_ layer: CALayer, key: LayerKey, kind: OwnerKind, delegate: OwnerKind?) {
        self.init(key: key, id: layer.id)
        name = layer.name
        className = kind.className
        file = layer.source?.file
        line = layer.source?.line ?? 0
        isMask = layer.parent?.mask === layer
        isUnderlay = layer.parent?.extrasIfAny?.underlay === layer
        isText = kind.drawsText || delegate?.drawsText == true
        let contents: Image? = layer.values.contents.map(Image.init)
        storeBytes = layer.showsBackingStore ? contents?.bytes : nil
        if layer.values.kind == .emitter {
            images = Set(Self.sprites(of: layer.values.special.emitter.cells).map(Image.init))
        }
        if let contents, storeBytes == nil { images.insert(contents) }
        flipBook = Set(layer.attachedAnimations.flatMap { Self.frames(of: $0.animation) }.map(Image.init))
        let hasAppDrawingCode: Bool = delegate != nil || !kind.isEngines
        emptyStoreBytes = layer.drewNothing && hasAppDrawingCode && !isText ? layer.backingStorePixels * 4 : nil
    }

    private static func sprites(of cells: [EmitterCellValues]) -> [CGImage] {
        cells.compactMap(\.contents) + cells.flatMap { sprites(of: $0.cells) }
    }

    private static func frames(of animation: CAAnimation) -> [CGImage] {
        if let group = animation as? CAAnimationGroup { return group.animations?.flatMap(frames) ?? [] }
        guard let keyframes = animation as? CAKeyframeAnimation, keyframes.keyPath == "contents" else { return [] }
        return keyframes.values?.compactMap { $0 as? CGImage } ?? []
    }
}
