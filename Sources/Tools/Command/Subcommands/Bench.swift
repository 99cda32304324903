import AcetateDocuments
import AcetateRecordings

extension Subcommand {
    static let bench: Subcommand = Subcommand(
        "bench", summary: "Time the frames of a document.",
        discussion: """
            Frame i shows time i/60 s. Its time covers everything from sampling the animations to the finished pixels. \
            Reading the document and decoding its images come before frame 0, and are not counted. The summary leaves \
            out frame 0, which draws everything for the first time.
            """,
        operands: [DocumentOptions.operand],
        options: [Bench.frames.syntax, Bench.lastFrame.syntax, Bench.json.syntax] + DocumentOptions.showing,
        examples: ["Scene.ca --frames 600 --threads 1"], run: Bench.run)
}

private enum Bench {
    private struct Subject {
        let stage: Stage
        let inputFiles: InputFiles
        var start: Double = 0
        /// It must outlive its changes of state.
        var document: Document?
    }

    private static let framesPerSecond: Double = 60

    static let frames: Option<Int> = .integer(
        "frames", in: 1...10_000_000, help: "How many frames to draw. The default is 60.")
    static let lastFrame: Option<URL> = .file("last-frame", help: "Write the last frame as a picture.")
    static let json: Option<Bool> = .flag(
        "json", help: "Print every frame's time, as JSON with the key frameMilliseconds.")

    static func run(_ arguments: Arguments, console: Console) throws {
        let count: Int = try arguments.value(of: frames) ?? 60
        let picture: URL? = try arguments.value(of: lastFrame)
        let clock: ContinuousClock = ContinuousClock()
        let start: ContinuousClock.Instant = clock.now
        let subject: Subject = try open(arguments, console: console)
        defer { withExtendedLifetime(subject) {} }
        if let picture { try subject.inputFiles.check(output: picture) }
        let loading: Double = (clock.now - start) / .milliseconds(1)

        var times: [Double] = []
        times.reserveCapacity(count)
        for index in 0..<count {
            let before: ContinuousClock.Instant = clock.now
            let image: CGImage = try subject.stage.image(at: subject.start + Double(index) / framesPerSecond)
            times.append((clock.now - before) / .milliseconds(1))
            if index == count - 1, let picture { try Interruption.deferring { try image.write(to: picture) } }
        }
        let list: String = times.map { String(format: "%.6f", $0) }.joined(separator: ", ")
        try console.print(
            arguments.has(json)
                ? #"{"loadMilliseconds": \#(loading), "frameMilliseconds": [\#(list)]}"#
                : summary(of: times, loading: loading))
    }

    private static func open(_ arguments: Arguments, console: Console) throws -> Subject {
        let own: [OptionSyntax] = [frames.syntax, lastFrame.syntax, json.syntax]
        if let recording = try OpenedRecording(arguments, allowing: own, console: console) {
            return Subject(
                stage: try recording.makeStage(), inputFiles: recording.index.inputFiles,
                start: recording.clip(start: nil, duration: nil, framesPerSecond: nil).start)
        }
        let document: Document = try DocumentOptions.read(arguments, console: console)
        return Subject(
            stage: try DocumentOptions.stage(for: document, arguments), inputFiles: document.inputFiles,
            document: document)
    }

    private static func summary(of times: [Double], loading: Double) -> String {
        var rows: [(label: String, milliseconds: Double)] = [("loading", loading), ("frame 0", times[0])]
        let later: ArraySlice<Double> = times.dropFirst()
        if !later.isEmpty {
            let ranked: Percentiles = Percentiles(later)
            let mean: Double = later.reduce(0, +) / Double(later.count)
            rows += [("mean", mean), ("median", ranked.median), ("slowest", ranked.largest)]
        }
        return rows.map {
            $0.label.padding(toLength: 8, withPad: " ", startingAt: 0) + String(format: "%10.3f ms", $0.milliseconds)
        }
        .joined(separator: "\n")
    }
}
