/// How much a document may ask of the machine. Past any limit, reading stops with an error that names it.
public struct DocumentLimits: Sendable {
    /// The bytes in one file: an archive, a CAML file or an asset.
    public var fileBytes: Int = 1 << 30
    /// The bytes unpacked from a zip archive, or read from a folder, in all.
    public var unpackedBytes: Int = 2 << 30
    /// The entries of a zip archive, or the files listed while searching a folder.
    public var entries: Int = 100_000
    /// How deep XML elements may nest. Each level of sublayers takes two. Reading recurses, so it stops at 4,096.
    public var nestingDepth: Int = 1_024 {
        didSet { nestingDepth = min(nestingDepth, Self.greatestNestingDepth) }
    }
    /// The objects that are used again by reference, counting all that each contains.
    public var sharedObjects: Int = 200_000
    /// The XML elements, or archived objects, in one file.
    public var elements: Int = 10_000_000
    /// The layers in a document.
    public var layers: Int = 2_000_000
    /// The path segments and mesh vertices in a document.
    public var pathSegments: Int = 10_000_000
    /// The pixels of all images and text layers. Flip-books count as their largest frame, or as what they must
    /// hold beyond `flipBookBytes` if that is more.
    public var imagePixels: Int = 1 << 29
    /// The memory for the decoded frames of flip-books. Longer ones are not refused, but decoded as they play.
    public var flipBookBytes: Int = 256 << 20
    /// When reading gives up with a `DocumentError`; by default never. Cancelling the task stops it too.
    public var deadline: ContinuousClock.Instant?

    /// Goes wherever the limits go. A document makes its own when it starts to read.
    var watch: ReadingWatch = ReadingWatch(document: "", deadline: nil)

    /// The default limits.
    public init() {}

    private static let greatestNestingDepth: Int = 4_096

    private static var byName: KeyValuePairs<String, WritableKeyPath<DocumentLimits, Int>> {
        [
            "fileBytes": \.fileBytes, "unpackedBytes": \.unpackedBytes, "entries": \.entries,
            "nestingDepth": \.nestingDepth,
            "sharedObjects": \.sharedObjects, "elements": \.elements, "layers": \.layers,
            "pathSegments": \.pathSegments,
            "imagePixels": \.imagePixels, "flipBookBytes": \.flipBookBytes,
        ]
    }

    /// The same limits, for one reading of `document`.
    func watching(_ document: String) -> DocumentLimits {
        var limits: DocumentLimits = self
        limits.watch = ReadingWatch(document: document, deadline: deadline)
        return limits
    }

    /// The same limits without the deadline, for reading `document` again later.
    func afresh(_ document: String) -> DocumentLimits {
        var limits: DocumentLimits = self
        limits.deadline = nil
        return limits.watching(document)
    }

    package static var names: [String] { byName.map(\.key) }

    package mutating func set(_ name: String, to value: Int) {
        for (key, limit) in Self.byName where key == name { self[keyPath: limit] = value }
    }

    var nestingExcess: String {
        Self.excess(of: "nested elements", nestingDepth, "nestingDepth")
            + (nestingDepth == Self.greatestNestingDepth ? ", which cannot be raised further" : "")
    }

    /// The reason to give when the limit called `name` is passed.
    static func excess(of things: String, _ limit: Int, _ name: String) -> String {
        "more than \(limit) \(things) (the limit '\(name)')"
    }
}
