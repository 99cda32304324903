import AcetateRecordings

/// A recording, with what the command line says about rendering it.
struct RecordingJob: RenderWork {
    private static let options: [OptionSyntax] = [
        RenderOptions.output.syntax, RenderOptions.time.syntax, RenderOptions.duration.syntax,
        RenderOptions.rate.syntax, RenderOptions.alpha.syntax, RenderOptions.quality.syntax,
        RenderOptions.preset.syntax, RenderOptions.audio.syntax, RenderOptions.skip.syntax, RenderOptions.part.syntax,
        DocumentOptions.overlay.syntax,
    ]

    private let recording: OpenedRecording
    private let arguments: Arguments
    private let console: Console

    /// Nil if the operand is no recording.
    init?(_ arguments: Arguments, console: Console) throws {
        guard let recording = try OpenedRecording(arguments, allowing: Self.options, console: console) else {
            return nil
        }
        self.recording = recording
        self.arguments = arguments
        self.console = console
    }

    func write(_ output: RenderOutput, report: (_ done: Int, _ total: Int) -> Void) throws {
        var options: ExportOptions = try RenderOptions.exportOptions(arguments)
        options.sound = try arguments.value(of: RenderOptions.audio).map { try Soundtrack(contentsOf: $0) }
        options.part?.job = ["stage", "scale", "background", "overlay"].map { "\($0)=\(arguments.texts(named: $0))" }
            .joined()
        let isStill: Bool = if case .picture = output { true } else { false }
        let stage: Stage = try recording.makeStage(keepingOneSize: !isStill)
        stage.overlay = try arguments.value(of: DocumentOptions.overlay)
        let clip: Clip = recording.clip(
            start: try arguments.value(of: RenderOptions.time) ?? (isStill ? recording.recorded.end : nil),
            duration: isStill ? 1 : try arguments.value(of: RenderOptions.duration),
            framesPerSecond: try arguments.value(of: RenderOptions.rate)
                ?? (output.format == .gif ? ClipFormat.gif.usualFramesPerSecond : nil))
        try output.write(clip, of: stage, options: options, console: console, report: report)
    }
}
