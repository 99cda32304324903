/// Names a layer object for as long as notes are taken. A `LayerID` does not, since those are used again.
package typealias LayerKey = Int

/// What only the app's thread can tell about a layer.
package struct LayerNote: Sendable {
    package struct Image: Hashable, Comparable, Sendable {
        /// Tells it from the other images that exist at the same time.
        package private(set) var identity: Int = 0
        package private(set) var width: Int = 0
        package private(set) var height: Int = 0

        package var bytes: Int { 4 * width * height }

        package static func < (first: Image, second: Image) -> Bool { first.identity < second.identity }
    }

    package var key: LayerKey
    package var id: LayerID
    package var parent: LayerKey?
    package var name: String?
    package var className: String = ""
    /// Its view's accessibility identifier.
    package var identifier: String?
    /// The document that it was read from, and the line in that; 0 if there is none.
    package var file: String?
    package var line: Int = 0
    package var isMask: Bool = false
    /// Whether it is one of the engine's own, which lies under the first of its siblings.
    package var isUnderlay: Bool = false
    package var isText: Bool = false
    /// The bytes of its backing store, if it drew its contents itself.
    package var storeBytes: Int?
    /// The bytes that a backing store would take, if the app's drawing code ran and drew nothing.
    package var emptyStoreBytes: Int?
    /// Its contents, unless it drew them, and the pictures of its particles.
    package var images: Set<Image> = []
    /// The distinct frames of its `contents` animations.
    package var flipBook: Set<Image> = []
    /// Known only for layers that are on the stage when the profile is made.
    package var placeAmongSiblings: Int?

    package init(key: LayerKey, id: LayerID) {
        self.key = key
        self.id = id
    }

    package var heldImages: Set<Image> { flipBook.union(images) }
}

extension LayerNote.Image: Wired {
    package init(_ image: CGImage) {
        self.init(identity: Int(bitPattern: ObjectIdentifier(image)), width: image.width, height: image.height)
    }

    static var blank: LayerNote.Image { LayerNote.Image() }

    mutating func pass(over wire: Wire) {
        wire.pass(&identity)
        wire.pass(&width, within: .notedSides)
        wire.pass(&height, within: .notedSides)
    }
}

extension LayerNote: Wired {
    static var blank: LayerNote { LayerNote(key: 0, id: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&key)
        wire.pass(&id)
        wire.pass(&parent)
        wire.pass(&name)
        wire.pass(&className)
        wire.pass(&identifier)
        wire.pass(&file)
        wire.pass(&line)
        wire.pass(&isMask)
        wire.pass(&isUnderlay)
        wire.pass(&isText)
        storeBytes = wire.passing(storeBytes.map { UInt32(clamping: $0) }).map(Int.init)
        emptyStoreBytes = wire.passing(emptyStoreBytes.map { UInt32(clamping: $0) }).map(Int.init)
        wire.pass(&images)
        wire.pass(&flipBook)
    }
}

extension ClosedRange<Int> {
    static var notedSides: ClosedRange<Int> { 0...Bitmap.largestSide }
}
