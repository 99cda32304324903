/// One image file of a document, with the places that name it.
final class Picture: Hashable {
    /// One place that names an image.
    struct Site {
        let place: SourcePlace
        let holder: Holder
        var book: Book?
    }

    /// What shows an image.
    enum Holder: Hashable {
        case layer(SourcePlace)
        case cell(SourcePlace, emitter: SourcePlace, contentsScale: Double)
        /// The layers that show a Lottie asset, which states their size.
        case lottieAsset
        /// Something whose use of it is not known.
        case unknown
    }

    /// The keyframes of a `contents` animation.
    struct Book: Hashable {
        let place: SourcePlace
        /// Of one pass.
        let seconds: Double
    }

    /// Only the pictures of one home can stand in for each other.
    let home: String
    /// Nil if it is embedded.
    let path: TreePath?
    let name: String
    let data: Data
    let file: ImageFile
    var sites: [Site] = []
    /// Whether a script, a template or another document refers to the file, which must then stay as it is.
    var isMentioned: Bool = false
    /// The other files with the same pixels, which it has taken the place of.
    var twins: [Data] = []
    var facts: PixelFacts = PixelFacts()

    /// Nil if `data` is no image that can be read.
    init?(home: String, path: TreePath?, name: String, data: Data) {
        guard let file = try? ImageFile(data: data, name: name), !file.isTruncated else { return nil }
        self.home = home
        self.path = path
        self.name = name
        self.data = data
        self.file = file
    }

    /// All that it stands for.
    var files: [Data] { [data] + twins }
    var size: ImageSize { file.properties.size }

    /// Whether a new file can do all that this one does. A phone may take no notice of an orientation.
    var canBeRewritten: Bool {
        !isMentioned && facts.isReadable && file.properties.frameCount == 1 && file.properties.orientation == .up
    }

    var hasUnusedAlpha: Bool {
        file.properties.hasAlpha && facts.isOpaque && [.png, .tiff].contains(file.properties.format)
    }

    static func == (first: Picture, second: Picture) -> Bool { first === second }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension ImageSize {
    var pixelCount: Int { width * height }
    var decodedBytes: Int { 4 * pixelCount }
    var point: Point { Point(Double(width), Double(height)) }
}
