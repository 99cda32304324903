import AcetateDocuments
import AcetateRecordings
import AcetateWindow

extension Subcommand {
    static let play: Subcommand = Subcommand(
        "play", summary: "Play a document in a window, and reload it whenever it is saved.",
        discussion: """
            Space pauses. The arrow keys or a drag scrub, and Home goes back to the start. S goes to the next state, O to \
            the next overlay, F shows frame times, R reloads, H lists the keys and Q quits.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand],
        options: [
            Play.time.syntax, Play.paused.syntax, DocumentOptions.device.syntax, DocumentOptions.state.syntax,
            DocumentOptions.appearance.syntax, DocumentOptions.background.syntax,
        ]
            + WindowOptions.all + DocumentOptions.reading,
        examples: ["Waves.tendies", "Logo.ca --paused --time 1.5 --background ffffff"], run: Play.run)
}

private enum Play {
    private static let alternative: String = "To write a picture or a video instead, use 'acetate render'."

    static let time: Option<Double> = .number(
        "time", "S", in: DocumentOptions.seconds, help: "The time to start at. The default is 0.")
    static let paused: Option<Bool> = .flag("paused", help: "Start paused.")

    static func run(_ arguments: Arguments, console: Console) throws {
        let own: [OptionSyntax] = [time.syntax, paused.syntax] + WindowOptions.all
        if let recording = try OpenedRecording(arguments, allowing: own, console: console) {
            return try play(recording, arguments)
        }
        let url: URL = arguments.file(at: 0)
        let appearance: DocumentAppearance? = try arguments.value(of: DocumentOptions.appearance)
        let start: Double = try arguments.value(of: time) ?? 0
        var options: Stage.Options = try WindowOptions.stageOptions(arguments)
        options.backgroundColor = try arguments.value(of: DocumentOptions.background)
        let document: Document = try read(arguments, console: console)
        try DocumentOptions.setState(of: document, arguments)
        let size: CGSize? =
            try arguments.value(of: WindowOptions.size) ?? arguments.value(of: DocumentOptions.device)?.size
        let window: StageWindow = try WindowOptions.open(
            title: url.lastPathComponent, size: size ?? document.size, stage: options, arguments,
            alternative: alternative)
        let stage: Stage = window.stage
        // Other threads use the player, and hand it documents, only inside the stage's turns.
        nonisolated(unsafe) let player: DocumentPlayer = DocumentPlayer(on: stage)
        let reading: DispatchQueue = DispatchQueue(label: "acetate.reload")
        @Sendable func reload() {
            do {
                let new: Document = try read(arguments, console: console)
                stage.perform { player.show(new) }
                console.note("Reloaded \(url.relativePath).")
            } catch {
                stage.perform { player.complain("\(error)") }
                console.warn("\(error); the last good version stays")
            }
        }
        let watcher: FileWatcher? = FileWatcher(url, queue: reading, onChange: reload)
        if watcher == nil { console.warn("cannot watch \(url.relativePath) for changes; press R to reload it") }
        stage.perform {
            player.onReload = { reading.async(execute: reload) }
            player.appearance = appearance
            player.onQuit = window.close
            window.show(player)
            player.show(document)
            player.setClock(to: start, paused: arguments.has(paused))
        }
        try withExtendedLifetime(watcher) { try window.run() }
    }

    private static func play(_ recording: OpenedRecording, _ arguments: Arguments) throws {
        let start: Double = try arguments.value(of: time) ?? recording.recorded.times.lowerBound
        let replay: Stage = try recording.makeStage()
        let window: StageWindow = try WindowOptions.open(
            title: arguments.file(at: 0).lastPathComponent,
            size: try arguments.value(of: WindowOptions.size) ?? replay.size,
            stage: try WindowOptions.stageOptions(arguments), arguments, alternative: alternative)
        window.stage.perform {
            let player: RecordingPlayer = RecordingPlayer(on: window.stage)
            player.onQuit = window.close
            window.show(player)
            player.show(replay, endingAt: recording.recorded.times.upperBound)
            player.setClock(to: start, paused: arguments.has(paused))
        }
        try window.run()
    }

    private static func read(_ arguments: Arguments, console: Console) throws -> Document {
        let document: Document = try DocumentOptions.read(arguments, console: console)
        // A first commit at time zero fixes when its animations begin, whenever the window comes to show them.
        _ = try document.makeStage(scale: min(1, 1024 / max(document.size.width, document.size.height)))
        return document
    }
}
