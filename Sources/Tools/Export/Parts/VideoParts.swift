import AcetateCodecs
import Foundation

/// All the parts of one video, checked and in order.
public struct VideoParts {
    private struct Part {
        let url: URL
        let label: PartLabel
        let stream: MediaFile.Stream
        let hasSound: Bool

        var name: String { url.relativePath }

        /// Parts can share one header only if these agree.
        var encoding: [String?] {
            [stream.codecName, stream.pixFmt, stream.extradataHash, "\(stream.width ?? 0)x\(stream.height ?? 0)"]
        }
    }

    /// What the parts are, and so what the whole will be.
    public let format: ClipFormat
    private let parts: [Part]
    private let program: String

    /// Takes the files in any order.
    ///
    /// - Throws: `ExportError` if one is missing, repeated, cut short, or not a part of the same export as the rest.
    public init(_ urls: [URL], program: String = VideoWriter.defaultProgram) throws {
        let given: [Part] = try urls.map { try Self.read($0, program: program) }
        let formats: [String?: ClipFormat] = ["h264": .mp4, "vp9": .webm, "prores": .mov]
        guard let first = given.first, let format = formats[first.stream.codecName] else {
            throw ExportError("there are no parts to join")
        }
        var byNumber: [Int: Part] = [:]
        for part in given {
            guard part.label.isOfSameWhole(as: first.label), part.encoding == first.encoding else {
                throw ExportError(
                    "\(part.name) and \(first.name) are not parts of one video: they differ in their files, options, "
                        + "number of parts or encoder")
            }
            if let twin = byNumber.updateValue(part, forKey: part.label.part.number) {
                throw ExportError("part \(part.label.part.number) is repeated: \(twin.name) and \(part.name)")
            }
        }
        let count: Int = first.label.part.count
        let missing: [Int] = (1...count).filter { byNumber[$0] == nil }
        guard missing.isEmpty else {
            let list: String = missing.prefix(20).map(String.init).joined(separator: ", ")
            throw ExportError(
                missing.count == 1
                    ? "part \(list) of \(count) is missing"
                    : "\(missing.count) of \(count) parts are missing: \(list)\(missing.count > 20 ? " and more" : "")")
        }
        parts = (1...count).compactMap { byNumber[$0] }
        self.format = format
        self.program = program
    }

    /// Copies the frames and the sound into one file, without encoding them again. It appears whole or not at all.
    public func join(to url: URL, deadline: ContinuousClock.Instant? = nil) throws {
        guard ClipFormat(of: url) == format else {
            throw ExportError("\(url.relativePath): the parts are .\(format), so the name must end in that")
        }
        try InputFiles(parts.map(\.url)).check(output: url)
        let output: SeekableOutput = try SeekableOutput(url)
        let folder: TemporaryPath = TemporaryPath(in: FileManager.default.temporaryDirectory.path)
        defer { withExtendedLifetime(folder) {} }
        try link(in: URL(filePath: folder.path))
        var arguments: [String] = ["-nostdin", "-xerror", "-copyts", "-protocol_whitelist", "file"]
        arguments += ["-format_whitelist", "concat,mov,matroska", "-f", "concat", "-auto_convert", "0"]
        arguments += ["-i", "file:\(folder.path)/list"]
        if parts[0].hasSound { arguments += ["-i", "file:\(folder.path)/1"] }
        arguments += ["-map", "0:v:0"] + (parts[0].hasSound ? ["-map", "1:a:0"] : [])
        arguments += ["-c", "copy", "-r", "\(parts[0].label.rate)", "-map_metadata:g", "-1"]
        try Stopping.watching(deadline: deadline) {
            try output.commit(
                after: ChildProcess(
                    program, arguments + format.outputArguments, descriptors: [STDOUT_FILENO: output.file.descriptor],
                    subject: output.name))
        }
    }

    /// Gives the parts plain names, and lists them. Any number fits, where open files would run out.
    private func link(in folder: URL) throws {
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
        var list: String = ""
        for part in parts {
            let name: String = "\(part.label.part.number)"
            try FileManager.default.createSymbolicLink(
                atPath: folder.appending(path: name).path, withDestinationPath: part.url.absoluteURL.path)
            // Each end is rounded by itself, so that the errors do not add up.
            let frames: Range<Int> = part.label.part.share(of: part.label.wholeCount)
            let ends: [Int] = [frames.lowerBound, frames.upperBound].map {
                Int((Double($0) / part.label.rate.value * 1e6).rounded())
            }
            list += "file \(name)\nduration \(ends[1] - ends[0])us\n"
            // A part is placed by its earliest packet, which may be of sound.
            if part.hasSound { list += String(format: "inpoint %.6f\n", part.stream.start ?? 0) }
        }
        try Data(list.utf8).write(to: folder.appending(path: "list"))
    }

    private static func read(_ url: URL, program: String) throws -> Part {
        let file: MediaFile = try MediaFile(url, program: program, readsPackets: true)
        guard let label = file.comment.flatMap(PartLabel.init), let stream = file.video else {
            throw ExportError("\(file.name): is not a part; parts are rendered with --part")
        }
        guard stream.nbReadPackets == "\(label.frameCount)", file.complaints.isEmpty else {
            throw ExportError("\(file.name): is damaged or cut short; render or copy it again")
        }
        return Part(url: url, label: label, stream: stream, hasSound: file.audio != nil)
    }
}
