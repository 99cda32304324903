/// Makes the images of one process in a recording as they are needed, and keeps none that no layer holds.
final class RecordedPictures {
    /// Past this, the files that were decoded first give up their pixels. It lets a long flip-book play.
    private static let mostDecodedBytes: Int = 256 << 20

    let account: MemoryAccount
    private let recording: RecordingIndex
    private let process: Int
    private var made: [Int: Weak<CGImage>] = [:]
    /// The files that the program had left to be decoded when shown, the one that was decoded longest ago first.
    private var files: [Weak<CGImage>] = []

    init(of process: Int, in recording: RecordingIndex, account: MemoryAccount) {
        self.process = process
        self.recording = recording
        self.account = account
    }

    /// Nil for one that the program could not decode.
    func image(_ number: Int) throws -> CGImage? {
        var chain: [(header: PictureHeader, record: RecordReader.Record)] = []
        var next: Int? = number
        while let wanted = next, made[wanted]?.object == nil {
            guard let record = recording.pictures[RecordingIndex.Key(process: process, number: wanted)],
                case .picture(let header) = record.label.subject, header.form != .patches || header.base < wanted
            else { throw WireError("there is no picture \(wanted)") }
            chain.append((header, record))
            next = header.form == .patches ? header.base : nil
        }
        var image: CGImage? = next.flatMap { made[$0]?.object }
        for (header, record) in chain.reversed() {
            try Stopping.check()
            do { image = try make(header, from: record, over: image) } catch {
                throw RecordingError(recording.name, at: record.offset, error)
            }
            made[header.number] = Weak(image)
        }
        return image
    }

    /// To be called between frames.
    func discardOldPixels() {
        files.removeAll { $0.object == nil }
        var room: Int = Self.mostDecodedBytes
        // Those that are decoded later then come after these.
        files = files.filter { $0.object?.isDecoded == true } + files.filter { $0.object?.isDecoded == false }
        for case let image? in files.reversed().map(\.object) where image.isDecoded {
            if room <= 0 { image.discardDecodedPixels() }
            room -= 4 * image.width * image.height
        }
    }

    private func make(_ header: PictureHeader, from record: RecordReader.Record, over base: CGImage?) throws -> CGImage?
    {
        guard header.form != .missing else { return nil }
        let byteCount: Int = 4 * header.width * header.height
        guard header.form == .file else {
            try account.checkRoom(for: byteCount)
            let bitmap: Bitmap = try header.makeBitmap(from: recording.reader.body(of: record), over: base?.bitmap)
            account.hold(bitmap, byteCount: byteCount)
            return header.makeImage(of: bitmap)
        }
        let file: ImageFile = try ImageFile(data: Data(recording.reader.body(of: record)))
        guard [.png, .jpeg, .webp].contains(file.properties.format) else {
            throw WireError("a picture is of a strange kind")
        }
        let image: CGImage = try file.image(options: ImageDecodingOptions(timing: .deferred, pixelLimit: .max))
        // One that the program had decoded must not look as though it held up a frame.
        guard header.isDecoded else {
            files.append(Weak(image))
            return image
        }
        try account.checkRoom(for: byteCount)
        if let bitmap = image.bitmap { account.hold(bitmap, byteCount: byteCount) }
        return image
    }
}
