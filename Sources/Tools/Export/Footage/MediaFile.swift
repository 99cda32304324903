import AcetateCodecs
import Foundation

/// An open file of video or sound, and what `ffprobe` says about it.
struct MediaFile: Sendable {
    /// With ffprobe's names.
    struct Stream: Decodable, Sendable {
        struct SideData: Decodable { let rotation: Double? }

        let index: Int
        let codecType: String?
        let codecName: String?
        let width: Int?
        let height: Int?
        let sampleAspectRatio: String?
        let pixFmt: String?
        let colorRange: String?
        let colorSpace: String?
        let colorTransfer: String?
        let colorPrimaries: String?
        let rFrameRate: String?
        let avgFrameRate: String?
        let startTime: String?
        let duration: String?
        let nbReadPackets: String?
        let extradataHash: String?
        let disposition: [String: Int]?
        let tags: [String: String]?
        let sideDataList: [SideData]?

        var start: Double? { startTime.flatMap(Double.init) }

        func tag(_ name: String) -> String? { tags?[name] ?? tags?[name.uppercased()] }
    }

    private struct Report: Decodable {
        struct Format: Decodable {
            let startTime: String?
            let duration: String?
            let tags: [String: String]?
        }

        let streams: [Stream]
        let format: Format
    }

    /// Playlists and the like are left out, since they would read other files or the network.
    private static let containers: String =
        "mov,matroska,avi,mpegts,mpeg,flv,ogg,mxf,asf,dv,nut,ivf,yuv4mpegpipe,gif,apng,"
        + "wav,w64,aiff,caf,flac,mp3,aac,ac3,eac3,amr"

    let name: String
    let descriptor: Descriptor
    let asInput: InputFiles
    /// The first streams of each kind. A cover picture is no video.
    let video: Stream?
    let audio: Stream?
    /// Of all streams together, where the file says.
    let start: Double
    let duration: Double?
    let comment: String?
    /// What ffprobe found wrong, and got past.
    let complaints: [String]

    static func inputArguments(descriptor: Int32) -> [String] {
        ["-protocol_whitelist", "file", "-format_whitelist", containers]
            + ["-i", ChildProcess.path(ofDescriptor: descriptor)]
    }

    /// - Parameters:
    ///   - program: An `ffmpeg`. The `ffprobe` beside it is run, or else the one in PATH.
    ///   - readsPackets: Goes through the whole file, to count them.
    init(_ url: URL, program: String, readsPackets: Bool = false) throws {
        name = url.relativePath
        guard url.isFileURL else { throw ExportError("\(url.absoluteString): not a file URL") }
        descriptor = Descriptor(open(url.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK))
        var status: stat = stat()
        guard descriptor.number >= 0, fstat(descriptor.number, &status) == 0 else {
            throw ExportError("\(name): cannot be read: \(systemMessage(about: url.path))")
        }
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw ExportError("\(name): cannot be read: video and sound must be in a regular file")
        }
        asInput = InputFiles([url])

        let answer: AtomicFile = try AtomicFile.scratch()
        let probe: ChildProcess = try ChildProcess(
            Self.prober(beside: program),
            ["-show_streams", "-show_format", "-show_data_hash", "crc32", "-of", "json"]
                + (readsPackets ? ["-count_packets"] : []) + Self.inputArguments(descriptor: STDIN_FILENO),
            descriptors: [STDIN_FILENO: descriptor.number, STDOUT_FILENO: answer.descriptor], subject: name)
        let decoder: JSONDecoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        let report: Report
        do {
            try probe.finish()
            report = try decoder.decode(Report.self, from: answer.contents())
        } catch {
            try Stopping.check()
            throw probe.failure("cannot read it as video or sound")
        }
        video = report.streams.first { $0.codecType == "video" && $0.disposition?["attached_pic"] != 1 }
        // An iPhone's spatial sound is a stream that ffmpeg has no name for, beside an ordinary one.
        audio = report.streams.first { $0.codecType == "audio" && $0.codecName != nil }
        start = report.format.startTime.flatMap(Double.init) ?? 0
        duration = report.format.duration.flatMap(Double.init)
        comment = report.format.tags?["comment"] ?? report.format.tags?["COMMENT"]
        complaints = probe.complaints
    }

    /// Goes through the whole file.
    func lastPacketTime(of stream: Stream, program: String) throws -> Double? {
        let answer: AtomicFile = try AtomicFile.scratch()
        try ChildProcess(
            Self.prober(beside: program),
            ["-select_streams", "\(stream.index)", "-show_entries", "packet=pts_time", "-of", "default=nw=1:nk=1"]
                + Self.inputArguments(descriptor: STDIN_FILENO),
            descriptors: [STDIN_FILENO: descriptor.number, STDOUT_FILENO: answer.descriptor], subject: name
        ).finish()
        return String(decoding: try answer.contents(), as: UTF8.self).split(separator: "\n").compactMap(Double.init)
            .max()
    }

    static func prober(beside program: String) -> String {
        guard let slash = program.lastIndex(of: "/") else { return "ffprobe" }
        let sibling: String = program[...slash] + "ffprobe"
        return access(sibling, X_OK) == 0 ? sibling : "ffprobe"
    }
}
