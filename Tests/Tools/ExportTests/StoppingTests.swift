import AcetateExport
import AcetateTestSupport
import Testing

@Suite(.timeLimit(.minutes(5))) struct ExportStoppingTests {
    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    /// A stand-in for ffmpeg that notes its process, runs `script`, and then hangs.
    private func stuckProgram(_ script: String) throws -> String {
        try scratch.script("program", "\(script)\ncd \(scratch.url.path); echo $$ >new; mv new pid; exec sleep 600")
    }

    private func expectStop(of work: () throws -> Void) throws {
        let note: String = scratch["pid"].path
        #expect(throws: CancellationError.self) { try StopCondition { access(note, F_OK) == 0 }.apply(to: work) }
        let child: pid_t = try #require(pid_t(String(contentsOfFile: note, encoding: .utf8).dropLast()))
        #expect(kill(child, 0) != 0 && access(scratch["a.mp4"].path, F_OK) != 0)
    }

    @Test(arguments: ["", "cat >/dev/null"]) func aStuckEncoderIsLeftAndEnded(_ script: String) throws {
        var options: ExportOptions = ExportOptions()
        options.program = try stuckProgram(script)
        let stage: Stage = try Stage(size: CGSize(width: 800, height: 600))
        try expectStop { try stage.export(Clip(duration: 0.1), to: scratch["a.mp4"], options: options) }
    }

    @Test func aStuckDecoderIsLeftAndEnded() throws {
        let movie: MovieFile = try MovieFile(making: scratch["footage.mp4"], MovieFile.counting(rate: "10"))
        let footage: Footage = try Footage(contentsOf: movie.url, program: stuckProgram(""))
        try expectStop {
            try Stage(root: VideoLayer(footage), size: footage.size).export(footage.clip, to: scratch["a.mp4"])
        }
    }

    @Test(arguments: [ClipFormat.mp4, .apng]) func aDeadlineOrACancelledTaskEndsAnExport(_ format: ClipFormat)
        async throws
    {
        let url: URL = scratch["a.\(format)"]
        let endless: Clip = Clip(duration: 20_000)
        var options: ExportOptions = ExportOptions()
        options.deadline = .now + .milliseconds(200)
        #expect(throws: StageError.deadlinePassed) {
            try Stage(size: CGSize(width: 64, height: 64)).export(endless, to: url, options: options)
        }
        let task: Task<Void, any Error> = Task {
            try Stage(size: CGSize(width: 64, height: 64)).export(endless, to: url) { frame in
                if frame.index == 3 { withUnsafeCurrentTask { $0?.cancel() } }
            }
        }
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.url.path).isEmpty)
    }
}
