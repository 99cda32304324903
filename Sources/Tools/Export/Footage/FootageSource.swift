import AcetateLayers
import AcetateVideoKernels

/// Finds the frame of footage for any time, by decoding on or by starting again.
final class FootageSource: VideoSource, InputFileHolder {
    /// Further ahead than this, starting again from a key frame is likely to be quicker than decoding on.
    private static let longestRun: Double = 5
    /// One is on show, one is in a commit, and one can be written.
    private static let keptPictureCount: Int = 3

    private let footage: Footage
    private let color: FootageColor
    private let bounds: IntRect
    /// Containers round times, and cameras waver, so a frame that is about to begin counts as begun.
    private let tolerance: Double
    private var decoder: FootageDecoder?
    /// The latest frame as ffmpeg gave it, and when it begins.
    private var raw: [UInt8] = []
    private var rawTime: Double = 0
    private var image: CGImage?
    private var pictures: [Bitmap] = []

    /// How often a decoder has been started.
    private(set) var startCount: Int = 0

    init(_ footage: Footage) {
        self.footage = footage
        bounds = IntRect(width: Int(footage.size.width), height: Int(footage.size.height))
        color = FootageColor(footage.stream, width: bounds.width, height: bounds.height)
        tolerance = min(0.004, 0.25 / footage.framesPerSecond)
    }

    var duration: CFTimeInterval { footage.duration }
    var inputFiles: InputFiles { footage.inputFiles }

    func image(at time: CFTimeInterval) throws -> CGImage? {
        let wanted: Double = (time > 0 ? min(time, duration) : 0) + tolerance
        // After a failure the pipes are out of step, so the decoder is put back only at the end.
        var running: FootageDecoder? = decoder.take()
        if wanted < rawTime || wanted > running?.nextTime.map({ $0 + Self.longestRun }) ?? .infinity { running = nil }
        let current: FootageDecoder = try running ?? start(at: wanted)
        while let next = current.nextTime, next <= wanted { try read(from: current, at: next) }
        if current.nextTime == nil, wanted > rawTime + max(0.25, 2 / footage.framesPerSecond), current.foundDamage {
            throw current.failure(String(format: "found it damaged or cut short after %.2f s", max(rawTime, 0)))
        }
        decoder = current
        if image == nil { image = CGImage(bitmap: try convert()) }
        return image
    }

    /// A decoder whose first frame has been read, and is not later than `time` unless it is the first of all.
    private func start(at time: Double) throws -> FootageDecoder {
        var lead: Double = 0
        while true {
            let from: Double = time - lead > 0.5 ? time - lead : 0
            let decoder: FootageDecoder = try FootageDecoder(footage, filters: color.filters, from: from)
            startCount += 1
            do { try decoder.readNextTime() } catch is ExportError where from > 0 {}
            if let first = decoder.nextTime, first <= time || from == 0 {
                try read(from: decoder, at: from == 0 ? min(first, 0) : first)
                return decoder
            }
            guard from > 0 else { throw decoder.failure("found no frames") }
            lead = max(4 * lead, 1)
        }
    }

    private func read(from decoder: FootageDecoder, at time: Double) throws {
        if raw.isEmpty {
            let subsampledCount: Int = YCbCr420.byteCount(width: bounds.width, height: bounds.height)
            raw = Array(repeating: 0, count: color.matrix == nil ? 4 * bounds.area : subsampledCount)
        }
        image = nil
        try raw.withUnsafeMutableBytes(decoder.readFrame)
        rawTime = time
    }

    private func convert() throws -> Bitmap {
        let picture: Bitmap = try freePicture()
        raw.withUnsafeMutableBufferPointer { bytes in
            guard let matrix = color.matrix, let start = bytes.baseAddress else {
                UnsafeMutableRawBufferPointer(picture.pixels).copyMemory(from: UnsafeRawBufferPointer(bytes))
                return premultiply(picture.pixels)
            }
            YCbCr420(start, width: bounds.width, height: bounds.height, matrix: matrix).decode(into: picture.surface)
        }
        picture.pixelsDidChange(isOpaque: color.matrix == nil ? nil : true)
        return picture
    }

    /// Fresh memory would cost a page fault for every page of every frame.
    private func freePicture() throws -> Bitmap {
        for index in pictures.indices where isKnownUniquelyReferenced(&pictures[index]) { return pictures[index] }
        guard let picture = Bitmap(width: bounds.width, height: bounds.height) else {
            throw ExportError("\(footage.file.name): there is no memory for a frame")
        }
        pictures = pictures.suffix(Self.keptPictureCount - 1) + [picture]
        return picture
    }
}
