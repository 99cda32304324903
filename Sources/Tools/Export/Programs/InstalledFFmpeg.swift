import AcetateCodecs
import Foundation

/// What an installed ffmpeg says that it can do.
package struct InstalledFFmpeg {
    package let version: String
    private let encoders: Set<Substring>

    /// Throws unless the program and its `ffprobe` both run.
    package init(program: String) throws {
        func answer(of program: String, to option: String) throws -> [[Substring]] {
            let output: AtomicFile = try AtomicFile.scratch()
            try ChildProcess(program, [option], descriptors: [STDOUT_FILENO: output.descriptor], subject: "ffmpeg")
                .finish()
            return String(decoding: try output.contents(), as: UTF8.self).split(separator: "\n").map {
                $0.split(separator: " ")
            }
        }
        version = try answer(of: program, to: "-version").first?.prefix(3).joined(separator: " ") ?? program
        encoders = Set(try answer(of: program, to: "-encoders").compactMap { $0.dropFirst().first })
        _ = try answer(of: MediaFile.prober(beside: program), to: "-version")
    }

    /// The encoders of a format's pictures and sound. Throws if one is missing.
    package func requiredEncoders(for format: ClipFormat) throws -> [String] {
        let codec: Codec? = Codec(format, framesPerSecond: 30, options: ExportOptions())
        let arguments: [String] = codec.map { $0.arguments + $0.soundArguments } ?? []
        let needed: [String] = zip(arguments, arguments.dropFirst()).filter { $0.0.hasPrefix("-c:") }.map(\.1)
        if let missing = needed.first(where: { !encoders.contains($0[...]) }) {
            throw ExportError("this ffmpeg lacks the encoder \(missing); install one that has it, such as Debian's")
        }
        return needed
    }
}
