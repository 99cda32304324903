import AcetateCommand
import AcetateGraphics
import Foundation

/// What a command line printed and returned, run in this process.
struct CommandResult {
    /// For what only a process of its own can show.
    static let executable: URL = Bundle.main.bundleURL.appending(path: "acetate")

    let status: Int32
    let outputBytes: Data
    let errors: String

    var output: String { String(decoding: outputBytes, as: UTF8.self) }

    init(_ words: [String], program: Program = .acetate, onTerminal: Bool = false) {
        let output: Transcript = Transcript()
        let errors: Transcript = Transcript()
        status = program.run(
            words,
            console: Console(
                output: output.add, errors: errors.add, showsProgress: onTerminal, outputIsTerminal: onTerminal))
        outputBytes = output.bytes.withLock { $0 }
        self.errors = errors.bytes.withLock { String(decoding: $0, as: UTF8.self) }
    }

    private final class Transcript: Sendable {
        let bytes: Locked<Data> = Locked(Data())

        func add(_ more: Data) { bytes.withLock { $0.append(more) } }
    }
}
