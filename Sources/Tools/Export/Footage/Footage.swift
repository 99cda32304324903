import AcetateLayers

/// A video file, as a player would show it: upright, with square pixels, in sRGB. Its time begins at its first frame.
///
/// It needs the programs `ffprobe` and `ffmpeg`. The file stays open, and any number of layers may share it.
public struct Footage: Sendable {
    private static let usualRates: [Double] = [
        10, 12, 15, 24_000 / 1_001, 24, 25, 30_000 / 1_001, 30, 48, 50, 60_000 / 1_001, 60, 90, 100, 120, 240,
    ]

    /// In pixels.
    public let size: CGSize
    /// In seconds.
    public let duration: Double
    /// If the rate varies, the one that the camera aimed for.
    public let framesPerSecond: Double
    /// In step with the pictures; nil if there is none.
    public let sound: Soundtrack?

    let file: MediaFile
    let stream: MediaFile.Stream
    let program: String

    /// Reads what the file says about itself. No frame is decoded yet.
    public init(contentsOf url: URL, program: String = VideoWriter.defaultProgram) throws {
        file = try MediaFile(url, program: program)
        guard let stream = file.video, let size = Self.shownSize(of: stream) else {
            throw ExportError("\(file.name): has no video" + (file.video == nil ? "" : " of a size that can be shown"))
        }
        let stated: Double? = Self.duration(of: stream, in: file)
        guard let duration = stated == nil ? try Self.measure(stream, in: file, program) : stated, duration > 0,
            duration.isFinite
        else { throw ExportError("\(file.name): has no frames") }
        self.stream = stream
        self.size = size
        self.duration = duration
        self.program = program
        framesPerSecond = Self.rate(of: stream)
        sound = Soundtrack(file)
    }

    /// The whole of it, at its own rate.
    public var clip: Clip { Clip(duration: duration, framesPerSecond: framesPerSecond) }

    package var inputFiles: InputFiles { file.asInput }

    /// A source with a decoder of its own. Going forwards is quick; going back starts again from a key frame.
    public func makeSource() -> any VideoSource { FootageSource(self) }

    private static func shownSize(of stream: MediaFile.Stream) -> CGSize? {
        let aspect: [Double] = stream.sampleAspectRatio?.split(separator: ":").compactMap(Double.init) ?? []
        let stretch: Double = aspect.count == 2 && aspect.allSatisfy { $0 > 0 } ? aspect[0] / aspect[1] : 1
        guard let width = Int(exactly: (Double(stream.width ?? 0) * stretch).rounded()), let height = stream.height,
            Bitmap.canHold(width: width, height: height)
        else { return nil }
        let degrees: Double = stream.sideDataList?.compactMap(\.rotation).first ?? 0
        let isOnItsSide: Bool = abs(abs(degrees.truncatingRemainder(dividingBy: 180)) - 90) < 1
        return isOnItsSide ? CGSize(width: height, height: width) : CGSize(width: width, height: height)
    }

    private static func duration(of stream: MediaFile.Stream, in file: MediaFile) -> Double? {
        if let stated = stream.duration.flatMap(Double.init) { return stated }
        // Matroska has the time of a stream's end in a tag.
        let clock: [Double] = stream.tag("duration")?.split(separator: ":").compactMap(Double.init) ?? []
        let end: Double? = clock.count == 3 ? clock.reduce(0) { 60 * $0 + $1 } : file.duration
        return end.map { $0 - (stream.start ?? 0) }
    }

    /// Browsers' recordings state no length, so it is taken from the last packet.
    private static func measure(_ stream: MediaFile.Stream, in file: MediaFile, _ program: String) throws -> Double? {
        try file.lastPacketTime(of: stream, program: program).map { $0 - (stream.start ?? 0) + 1 / rate(of: stream) }
    }

    /// ffprobe's base rate is the lowest that every frame falls on, which for uneven times can be absurdly high.
    private static func rate(of stream: MediaFile.Stream) -> Double {
        let base: Double? = stream.rFrameRate.flatMap(FrameRate.init)?.value
        guard let mean = stream.avgFrameRate.flatMap(FrameRate.init)?.value else {
            return base.flatMap { $0 <= 240 ? $0 : nil } ?? 30
        }
        if let base, base < 1.5 * mean || base <= 30 { return base }
        return usualRates.filter { $0 > 0.99 * mean }.min { abs($0 - mean) < abs($1 - mean) } ?? mean
    }
}

extension VideoLayer {
    /// A layer that shows `footage`, with a point for each of its pixels.
    public convenience init(_ footage: Footage) {
        self.init()
        frame = CGRect(origin: .zero, size: footage.size)
        video = footage.makeSource()
    }
}
