import AcetateLayers
import Foundation

/// One run of `ffmpeg` through footage, from a key frame on.
///
/// Each frame's time comes ahead of it on a second pipe. So uneven rates, edit lists and frames that cannot be decoded
/// need no index, and the reader can tell that the next frame is not yet due without taking it.
final class FootageDecoder {
    private static let timesDescriptor: Int32 = 3

    /// When the next frame begins, in the footage's time; nil after the last.
    private(set) var nextTime: Double?

    private let process: ChildProcess
    private let frames: Descriptor
    private let times: Descriptor
    private let origin: Double
    private var unreadText: [UInt8] = []

    /// Usually starts at or before `time`, but some containers land later.
    init(_ footage: Footage, filters: String, from time: Double) throws {
        origin = footage.stream.start ?? 0
        var arguments: [String] = ["-nostdin", "-copyts"]
        if time > 0 {
            arguments += ["-noaccurate_seek", "-seek_timestamp", "1", "-ss", String(format: "%.6f", origin + time)]
        }
        if footage.stream.hasSeparateAlpha {
            arguments += ["-c:v", footage.stream.codecName == "vp8" ? "libvpx" : "libvpx-vp9"]
        }
        // Only a frame that has some metadata is printed.
        let printing: String =
            "settb=1/1000000,metadata=add:key=k:value=v,"
            + "metadata=print:key=k:direct=1:file='pipe\\:\(Self.timesDescriptor)',settb=1,setpts=N"
        arguments += MediaFile.inputArguments(descriptor: STDIN_FILENO)
        arguments += ["-map", "0:\(footage.stream.index)", "-vf", filters + "," + printing, "-vsync", "passthrough"]
        arguments += ["-threads", "1", "-flush_packets", "1", "-f", "rawvideo", "pipe:1"]
        let framePipe: (reading: Descriptor, writing: Descriptor) = try Descriptor.makePipe(capacity: 1 << 20)
        let timePipe: (reading: Descriptor, writing: Descriptor) = try Descriptor.makePipe()
        frames = framePipe.reading
        times = timePipe.reading
        process = try ChildProcess(
            footage.program, arguments,
            descriptors: [
                STDIN_FILENO: footage.file.descriptor.number, STDOUT_FILENO: framePipe.writing.number,
                Self.timesDescriptor: timePipe.writing.number,
            ], subject: footage.file.name)
        withExtendedLifetime((framePipe, timePipe)) {}
    }

    /// Whether ffmpeg met something that it could not read.
    var foundDamage: Bool { !process.complaints.isEmpty }

    func failure(_ deed: String) -> ExportError { process.failure(deed) }

    /// Reads the frame of `nextTime`, and then waits for the time of the one after it.
    func readFrame(into buffer: UnsafeMutableRawBufferPointer) throws {
        guard try frames.fill(buffer) else {
            try process.finish()
            throw process.failure("stopped in the middle of a frame")
        }
        try readNextTime()
    }

    func readNextTime() throws {
        while let line = try readLine() {
            let words: [Substring] = line.split(separator: " ")
            guard let stamp = words.first(where: { $0.hasPrefix("pts:") }) else { continue }
            nextTime = Double(stamp.dropFirst(4)).map { $0 / 1e6 - origin } ?? nextTime ?? 0
            return
        }
        nextTime = nil
        try process.finish()
    }

    private func readLine() throws -> String? {
        while true {
            if let end = unreadText.firstIndex(of: UInt8(ascii: "\n")) {
                defer { unreadText.removeFirst(end + 1) }
                return String(decoding: unreadText[..<end], as: UTF8.self)
            }
            var more: [UInt8] = Array(repeating: 0, count: 256)
            let count: Int = try more.withUnsafeMutableBytes(times.readSome)
            guard count > 0 else { return nil }
            unreadText += more[..<count]
        }
    }
}
