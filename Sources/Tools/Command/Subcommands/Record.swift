import AcetateRecordings

extension Subcommand {
    static let record: Subcommand = Subcommand(
        "record", summary: "Run a program, and record all that it commits.",
        discussion: """
            The program needs no change, and its status is the command's. Any program that it starts is recorded too. Put \
            -- before it, so that its options stay its own.

            render, play, info, profile and bench take the recording as a document.
            """,
        operands: ["PROGRAM", "[ARGUMENT...]"], options: [Record.output.syntax],
        examples: ["-o cards.acetrace -- acetate demo cards -o cards.png", "-o tests.acetrace -- acetate test"],
        run: Record.run)
}

private enum Record {
    static let output: Option<URL> = .file("output", letter: "o", help: "The recording to write, such as run.acetrace.")
        .required

    static func run(_ arguments: Arguments, console: Console) throws {
        let url: URL = try arguments.requiredValue(of: output)
        let program: String = try locate(arguments.operands[0])
        try InputFiles(([program] + arguments.operands).map { URL(fileURLWithPath: $0) }).check(output: url)
        let writer: RecordWriter
        do { writer = try RecordWriter.create(at: url.path) } catch { throw RecordingError(url.relativePath, error) }
        do {
            try writer.writePreamble()
            setenv("ACETATE_RECORDING", url.path, 1)
        } catch {
            console.warn("\(url.relativePath): \(error); the program runs, but is not recorded")
        }
        // The program takes this process's place, so that its signals, terminal and status are just what they would be.
        signal(SIGXFSZ, SIG_DFL)
        if let seconds = try arguments.value(of: Timeout.option) { alarm(UInt32(seconds.rounded(.up))) }
        execv(program, arguments.operands.map { strdup($0) } + [nil])
        throw RecordingError(program, systemMessage())
    }

    /// Is done first, so that a mistyped name costs no earlier recording.
    private static func locate(_ name: String) throws -> String {
        let folders: [Substring] = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        let candidates: [String] = name.contains("/") ? [name] : folders.map { "\($0)/\(name)" }
        let found: String? = candidates.first { path in
            var status: stat = stat()
            return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG && access(path, X_OK) == 0
        }
        guard let found else { throw RecordingError(name, "there is no such program") }
        return found
    }
}
