/// What happened on the app's thread up to and in one commit.
package struct CommitNote: Sendable {
    /// The stage's count of commits with this one. A receiver keeps its own.
    package var number: Int
    /// Whether it describes every layer after the last commit, in place of a commit that is about to come.
    package var isWholeTree: Bool = false
    package var removed: [LayerID] = []
    package var layers: [LayerNote] = []
    package var redraws: [RedrawNote] = []
    package var decodings: [DecodingNote] = []

    package init(number: Int) { self.number = number }
}

/// One whole redraw of a backing store that already held a picture.
package struct RedrawNote: Sendable {
    package private(set) var key: LayerKey
    package private(set) var pixels: Int
    /// The area of the box around the pixels that came out differently; nil if the size changed.
    package private(set) var changedPixels: Int?

    package init(key: LayerKey, pixels: Int, changedPixels: Int?) {
        self.key = key
        self.pixels = pixels
        self.changedPixels = changedPixels
    }
}

/// An image file that was decoded on the app's thread.
package struct DecodingNote: Sendable {
    /// The layer that was given the image in the next commit, or else the root.
    package private(set) var key: LayerKey
    package private(set) var width: Int
    package private(set) var height: Int
    package private(set) var seconds: Double
}

extension CommitNote: Wired {
    static var blank: CommitNote { CommitNote(number: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&isWholeTree)
        wire.pass(&removed)
        wire.pass(&layers)
        wire.pass(&redraws)
        wire.pass(&decodings)
    }
}

extension RedrawNote: Wired {
    static var blank: RedrawNote { RedrawNote(key: 0, pixels: 1, changedPixels: nil) }

    mutating func pass(over wire: Wire) {
        wire.pass(&key)
        wire.pass(&pixels, within: 1...Bitmap.largestArea)
        changedPixels = wire.passing(changedPixels.map { UInt32(clamping: $0) }).map(Int.init)
    }
}

extension DecodingNote: Wired {
    package init(_ entry: DecodingLog.Entry, key: LayerKey) {
        self.init(key: key, width: entry.bitmap.width, height: entry.bitmap.height, seconds: entry.seconds)
    }

    static var blank: DecodingNote { DecodingNote(key: 0, width: 0, height: 0, seconds: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&key)
        wire.pass(&width, within: .notedSides)
        wire.pass(&height, within: .notedSides)
        wire.pass(&seconds, within: .durations)
    }
}
