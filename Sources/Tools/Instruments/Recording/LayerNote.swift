/// Names a layer object for as long as a profile lasts. A `LayerID` does not, since those are used again.
typealias LayerKey = Int

/// What only the app's thread can tell about a layer.
struct LayerNote: Sendable {
    struct Image: Hashable, Sendable {
        let identity: ObjectIdentifier
        let size: ImageSize

        var bytes: Int { 4 * size.width * size.height }

        init(_ image: CGImage) {
            identity = ObjectIdentifier(image)
            size = ImageSize(width: image.width, height: image.height)
        }
    }

    let key: LayerKey
    let id: LayerID
    let parent: LayerKey?
    let name: String?
    let className: String
    let source: DocumentSource?
    let isMask: Bool
    let isText: Bool
    /// The bytes of its backing store, if it drew its contents itself.
    let storeBytes: Int?
    /// The bytes that a backing store would take, if the app's drawing code ran and drew nothing.
    let emptyStoreBytes: Int?
    /// Its contents, unless it drew them, and the pictures of its particles.
    let images: Set<Image>
    /// The distinct frames of its `contents` animations.
    let flipBook: Set<Image>
    /// Known only for layers that are on the stage when the profile is made.
    var placeAmongSiblings: Int?

    init(_ layer: CALayer, key: LayerKey, parent: LayerKey?) {
        self.key = key
        id = layer.id
        self.parent = parent
        // A view, or any other delegate, tells more about a plain layer than its class does.
        let delegate: (any CALayerDelegate)? = type(of: layer) == CALayer.self ? layer.delegate : nil
        let owner: Any.Type = delegate.map { type(of: $0) } ?? type(of: layer)
        name = layer.name
        className = String(describing: owner)
        source = layer.source
        isMask = layer.parent?.mask === layer
        isText = layer is any TextDrawing || layer.delegate is any TextDrawing
        let contents: Image? = layer.values.contents.map(Image.init)
        storeBytes = layer.showsBackingStore ? contents?.bytes : nil
        let sprites: [CGImage] =
            layer.values.kind == .emitter ? Self.sprites(of: layer.values.special.emitter.cells) : []
        images = Set(sprites.map(Image.init)).union(storeBytes == nil ? contents.map { [$0] } ?? [] : [])
        flipBook = Set(layer.attachedAnimations.flatMap { Self.frames(of: $0.animation) }.map(Image.init))
        emptyStoreBytes = layer.drewNothing && layer.hasAppDrawingCode && !isText ? layer.backingStorePixels * 4 : nil
    }

    var heldImages: Set<Image> { flipBook.union(images) }

    private static func sprites(of cells: [EmitterCellValues]) -> [CGImage] {
        cells.compactMap(\.contents) + cells.flatMap { sprites(of: $0.cells) }
    }

    private static func frames(of animation: CAAnimation) -> [CGImage] {
        if let group = animation as? CAAnimationGroup { return group.animations?.flatMap(frames) ?? [] }
        guard let keyframes = animation as? CAKeyframeAnimation, keyframes.keyPath == "contents" else { return [] }
        return keyframes.values?.compactMap { $0 as? CGImage } ?? []
    }
}

/// One whole redraw of a backing store that already held a picture.
struct RedrawNote: Sendable {
    let key: LayerKey
    let pixels: Int
    /// The area of the box around the pixels that came out differently; nil if the size changed.
    let changedPixels: Int?
}

/// An image file that was decoded on the app's thread.
struct DecodingNote: Sendable {
    /// The layer that was given the image in the next commit, or else the root.
    let key: LayerKey
    let size: ImageSize
    let seconds: Double
}

/// What happened on the app's thread up to and in one commit.
struct CommitNote: Sendable {
    /// The stage's count of commits with this one.
    var number: Int
    var removed: [LayerID] = []
    var layers: [LayerNote] = []
    var redraws: [RedrawNote] = []
    var decodings: [DecodingNote] = []
}

extension CALayer {
    fileprivate var hasAppDrawingCode: Bool {
        delegate != nil || !String(reflecting: type(of: self)).hasPrefix("AcetateLayers.")
    }
}

extension CGImage {
    var pixelCount: Int { width * height }
}
