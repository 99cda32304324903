import Foundation

/// The sound of a file, for an export.
public struct Soundtrack: Sendable {
    /// The stage's time at which the file begins to play. A negative one leaves out its opening.
    public var start: Double = 0

    let file: MediaFile
    let streamIndex: Int
    /// The file's own time at its beginning.
    private let origin: Double

    /// The first stream of sound in a file of sound or video.
    public init(contentsOf url: URL, program: String = VideoWriter.defaultProgram) throws {
        guard let track = Soundtrack(try MediaFile(url, program: program)) else {
            throw ExportError("\(url.relativePath): has no sound")
        }
        self = track
    }

    init?(_ file: MediaFile) {
        guard let audio = file.audio else { return nil }
        self.file = file
        streamIndex = audio.index
        // Opus and AAC begin before zero, with samples that only prime the decoder.
        origin = file.video?.start ?? max(file.start, 0)
    }

    package var inputFiles: InputFiles { file.asInput }

    /// The filters that give exactly `times` of the stage, with silence wherever the file has no sound.
    func filters(for times: Range<Double>) -> String {
        let first: Double = origin + times.lowerBound - start
        return String(
            format: "asetpts=PTS-(%.6f)/TB,atrim=start=0,aresample=async=1:first_pts=0,"
                + "aformat=channel_layouts=mono|stereo|5.1|7.1,apad,atrim=end=%.6f", first,
            times.upperBound - times.lowerBound)
    }
}
