import AcetateCodecs
import AcetateGraphics
import Foundation

/// Where a subcommand speaks: results on standard output, everything else on standard error.
package final class Console: Sendable {
    package typealias Stream = @Sendable (Data) throws -> Void

    private let output: Stream
    private let errors: Stream
    private let showsProgress: Bool
    /// The progress line that is on the terminal, if any.
    private let progressLine: Locked<String?> = Locked(nil)

    package init(output: @escaping Stream, errors: @escaping Stream, showsProgress: Bool = false) {
        self.output = output
        self.errors = errors
        self.showsProgress = showsProgress
    }

    package static let standard: Console = Console(
        output: { bytes in
            guard (try? FileHandle.standardOutput.write(contentsOf: bytes)) == nil else { return }
            throw AtomicFile.Failure(path: "standard output", reason: systemMessage())
        },
        errors: { try FileHandle.standardError.write(contentsOf: $0) }, showsProgress: isatty(STDERR_FILENO) == 1)

    /// Opens /dev/null in place of any standard stream that is closed, so that no output file takes its number.
    package static func reserveStandardStreams() {
        for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDWR)
        }
    }

    /// Writes a line of the result.
    package func print(_ text: String) throws { try write(Data((text + "\n").utf8)) }

    package func write(_ bytes: Data) throws {
        endProgress()
        try output(bytes)
    }

    /// Writes a line that is not part of the result.
    package func note(_ text: String) {
        endProgress()
        try? errors(Data((text.withoutControlCharacters + "\n").utf8))
    }

    package func warn(_ text: String) { note("warning: \(text)") }

    /// Redraws the progress line, on a terminal only.
    package func showProgress(_ label: String, done: Int, total: Int) {
        guard showsProgress, total > 0 else { return }
        let width: Int = 30
        let filled: Int = min(max(done * width / total, 0), width)
        let bar: String = String(repeating: "#", count: filled) + String(repeating: "-", count: width - filled)
        replaceProgress(with: "\(label) [\(bar)] \(done)/\(total)")
    }

    package func endProgress() { replaceProgress(with: nil) }

    private func replaceProgress(with line: String?) {
        progressLine.withLock { shown in
            if shown != line { try? errors(Data("\r\u{1B}[K\(line ?? "")".utf8)) }
            shown = line
        }
    }
}

extension String {
    /// For text from a file, which must not be able to command the terminal. Line breaks stay.
    package var withoutControlCharacters: String {
        let safe: [Unicode.Scalar] = unicodeScalars.map {
            $0.properties.generalCategory == .control && $0 != "\n" ? " " : $0
        }
        return String(String.UnicodeScalarView(safe))
    }
}
