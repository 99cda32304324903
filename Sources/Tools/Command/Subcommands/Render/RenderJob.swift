import AcetateTemplates

/// Something that can be rendered as the command line says.
protocol RenderWork {
    /// - Parameter report: Is given the number of each frame among this job's, from 0, and their count.
    func write(_ output: RenderOutput, report: (_ done: Int, _ total: Int) -> Void) throws
}

/// A document, with what the command line says about rendering it. Each output gets a stage of its own.
final class RenderJob: RenderWork {
    /// For a video of a document that has no loop.
    private static let usualDuration: Double = 10
    /// How long a video goes on after its last change of state, for the transition to end.
    private static let settlingTime: Double = 2.5

    let document: Document
    /// Nil if nothing is to be set.
    let template: Template?
    private let arguments: Arguments
    private let console: Console
    private let footage: Footage?
    private let start: Double
    private var options: ExportOptions
    private var knownDuration: Double?

    init(_ arguments: Arguments, console: Console) throws {
        self.arguments = arguments
        self.console = console
        let time: Double? = try arguments.value(of: RenderOptions.time)
        knownDuration = try arguments.value(of: RenderOptions.duration)
        _ = try arguments.value(of: RenderOptions.rate)
        options = try RenderOptions.exportOptions(arguments)
        let assignments: [String] = try arguments.values(of: RenderOptions.assignment)

        document = try DocumentOptions.read(arguments, console: console)
        let marker: DocumentMarker? = try arguments.value(of: RenderOptions.marker).map(document.marker(named:))
        start = max(marker?.start ?? 0, 0) + (time ?? 0)
        // A marker of a moment gives one frame.
        knownDuration = knownDuration ?? marker.map { max($0.duration - (time ?? 0), .ulpOfOne) }
        try DocumentOptions.setState(of: document, arguments)
        template = assignments.isEmpty && !arguments.has(RenderOptions.data) ? nil : Template(document)
        template?.shrinksText = arguments.has(RenderOptions.shrink)
        for assignment in assignments { try template?.set(assignment) }
        footage = try arguments.value(of: RenderOptions.footage).map { try Footage(contentsOf: $0) }
        let audio: Soundtrack? = try arguments.value(of: RenderOptions.audio).map { try Soundtrack(contentsOf: $0) }
        options.sound = audio ?? (arguments.has(RenderOptions.mute) ? nil : footage?.sound)

        let looks: [String] = ["size", "scale", "state", "change", "background", "overlay", "animation", "loop"]
        let screen: [String] = ["device", "appearance", "wallpaper"].filter { !arguments.texts(named: $0).isEmpty }
        options.part?.job =
            (looks + screen).map { "\($0)=\(arguments.texts(named: $0))" }.joined() + (template?.job ?? "")
        // A batch shares out its rows instead.
        if arguments.has(RenderOptions.data) { options.part = nil }
    }

    func write(_ output: RenderOutput, report: (_ done: Int, _ total: Int) -> Void) throws {
        let stage: Stage = try DocumentOptions.stage(for: document, over: footage, arguments)
        stage.overlay = try arguments.value(of: DocumentOptions.overlay)
        try output.write(clip(for: output), of: stage, options: options, console: console, report: report)
    }

    func clip(for output: RenderOutput) throws -> Clip {
        let ownRate: Double? = document.framesPerSecond.flatMap { Clip.frameRates.contains($0) ? $0 : nil }
        let usualRate: Double = footage?.framesPerSecond ?? ownRate ?? (output.format ?? .mp4).usualFramesPerSecond
        let rate: Double = try arguments.value(of: RenderOptions.rate) ?? usualRate
        if case .picture = output { return Clip(start: start, duration: 1 / rate, framesPerSecond: rate) }
        let duration: Double = try knownDuration ?? naturalDuration()
        knownDuration = duration
        return Clip(start: start, duration: duration, framesPerSecond: rate)
    }

    private func naturalDuration() throws -> Double {
        if let footage {
            guard start < footage.duration else {
                throw UsageError(String(format: "the footage ends at %g s, before --time", footage.duration))
            }
            return footage.duration - start
        }
        if let lastChange = try arguments.values(of: DocumentOptions.change).map(\.time).max() {
            return max(lastChange - start, 0) + Self.settlingTime
        }
        if let loop = document.loopDuration { return loop }
        let cause: String = document.isEndless ? "The document has no short loop" : "Nothing in the document moves"
        let length: Double = document.isEndless ? Self.usualDuration : 1
        console.note("\(cause), so the video lasts \(Int(length)) s. Choose another length with --duration.")
        return length
    }
}

extension Document {
    fileprivate func marker(named name: String) throws(UsageError) -> DocumentMarker {
        if let marker = markers.first(where: { $0.name == name }) { return marker }
        let known: String = markers.prefix(20).map { "'\($0.name)'" }.joined(separator: ", ")
        throw UsageError("there is no marker '\(name)'; the document has \(known.isEmpty ? "none" : known)")
    }
}
