import AcetateCodecs
import AcetateGraphics
import Foundation

/// Where a subcommand speaks: results on standard output, everything else on standard error.
package final class Console: Sendable {
    package typealias Stream = @Sendable (Data) throws -> Void

    package let outputIsTerminal: Bool
    private let output: Stream
    private let errors: Stream
    private let showsProgress: Bool
    /// The progress line that is on the terminal, if any.
    private let progressLine: Locked<String?> = Locked(nil)

    package init(
        output: @escaping Stream, errors: @escaping Stream, showsProgress: Bool = false, outputIsTerminal: Bool = false
    ) {
        self.outputIsTerminal = outputIsTerminal
        self.output = output
        self.errors = errors
        self.showsProgress = showsProgress
    }

    package static let standard: Console = Console(
        output: { bytes in
            guard (try? FileHandle.standardOutput.write(contentsOf: bytes)) == nil else { return }
            throw AtomicFile.Failure(path: "standard output", reason: systemMessage())
        },
        errors: { try FileHandle.standardError.write(contentsOf: $0) }, showsProgress: isatty(STDERR_FILENO) == 1,
        outputIsTerminal: isatty(STDOUT_FILENO) == 1)

    /// Opens /dev/null in place of any standard stream that is closed, so that no output file takes its number.
    package static func reserveStandardStreams() {
        for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDWR)
        }
    }

    /// Writes a line of the result.
    package func print(_ text: String) throws { try write(Data((text + "\n").utf8)) }

    package func write(_ bytes: Data, keepsProgress: Bool = false) throws {
        if !keepsProgress { endProgress() }
        try output(bytes)
    }

    /// Writes one line that is not part of the result. Any control character in it is spelled out.
    package func note(_ text: String) { note(lines: [text]) }

    package func note(lines: [String]) {
        endProgress()
        try? errors(Data(lines.map { $0.asOneLine + "\n" }.joined().utf8))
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
