/// One table of tags in a TIFF or BigTIFF file, or in an EXIF block, which has the same layout.
struct TIFFDirectory {
    enum Tag: Int {
        case subfileType = 254, width = 256, height, bitsPerSample, compression
        case photometric = 262, stripOffsets = 273, orientation
        case samplesPerPixel = 277, rowsPerStrip, stripByteCounts
        case planarConfiguration = 284
        case predictor = 317
        case tileOffsets = 324
        case tileByteCounts
        case extraSamples = 338, iccProfile = 34675
    }

    let offset: Int
    private let bytes: Bytes
    private let isBigEndian: Bool
    /// The width of counts and offsets: 4, or 8 in BigTIFF.
    private let word: Int
    private var entries: [Tag: Int] = [:]
    private var nextOffset: Int = 0

    /// The first directory, or the one at `offset`.
    init(_ bytes: Bytes, at offset: Int? = nil) throws {
        self.bytes = bytes
        isBigEndian = bytes.has("MM")
        word = try bytes.number(2, 2, isBigEndian: isBigEndian) == 43 ? 8 : 4
        self.offset = try offset ?? bytes.number(word, word, isBigEndian: isBigEndian)
        let countWidth: Int = word == 8 ? 8 : 2
        var place: Int = self.offset + countWidth
        for _ in 0..<(try number(self.offset, countWidth)) {
            // Of two entries for one tag, libtiff takes the first.
            if let tag = Tag(rawValue: try number(place, 2)), entries[tag] == nil { entries[tag] = place }
            place += 4 + 2 * word
        }
        guard place <= bytes.count else { throw ImageError.truncated }
        nextOffset = (try? number(place, word)) ?? 0
    }

    /// The orientation in an EXIF block. Damaged metadata is no reason to refuse a picture, so it means upright.
    static func orientation(inExif block: Bytes) -> CGImagePropertyOrientation {
        (try? TIFFDirectory(block.suffix(from: block.has("Exif\0") ? 6 : 0)))?.orientation ?? .up
    }

    var orientation: CGImagePropertyOrientation {
        self[.orientation].flatMap { CGImagePropertyOrientation(rawValue: UInt32(clamping: $0)) } ?? .up
    }

    func next() throws -> TIFFDirectory? { nextOffset == 0 ? nil : try TIFFDirectory(bytes, at: nextOffset) }

    /// A tag's first number.
    subscript(tag: Tag) -> Int? {
        guard let (values, width) = try? field(tag) else { return nil }
        return try? values.number(0, width, isBigEndian: isBigEndian)
    }

    /// Whether the pixels, or the tables that locate them, lie past the end of the file.
    var isTruncated: Bool {
        let isTiled: Bool = entries[.tileOffsets] != nil
        guard let starts = try? numbers(isTiled ? .tileOffsets : .stripOffsets),
            let lengths = try? numbers(isTiled ? .tileByteCounts : .stripByteCounts)
        else { return true }
        return zip(starts, lengths).contains { $0 + $1 > bytes.count }
    }

    private func numbers(_ tag: Tag) throws -> [Int] {
        guard let (values, width) = try field(tag) else { return [] }
        return try (0..<values.count / width).map { try values.number($0 * width, width, isBigEndian: isBigEndian) }
    }

    /// A tag's values, and the bytes in each.
    func field(_ tag: Tag) throws -> (values: Bytes, width: Int)? {
        guard let entry = entries[tag] else { return nil }
        let width: Int =
            switch try number(entry + 2, 2) {
            case 3, 8: 2
            case 4, 9, 13: 4
            case 16, 17, 18: 8
            default: 1
            }
        let length: Int = try number(entry + 4, word) * width
        let place: Int = entry + 4 + word
        return (try bytes.slice(length <= word ? place : number(place, word), length), width)
    }

    private func number(_ offset: Int, _ width: Int) throws -> Int {
        try bytes.number(offset, width, isBigEndian: isBigEndian)
    }
}
