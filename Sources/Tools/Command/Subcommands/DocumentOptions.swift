import AcetateRecordings
import AcetateTemplates

/// The options of every subcommand that shows a document.
enum DocumentOptions {
    static let operand: String = "DOCUMENT"
    static let kinds: String =
        """
        A document is a Lottie file (.json, .lottie or .tgs), a .ca folder, a .caml, .caar, .tendies or .batter file, a \
        zip of a bundle, an unpacked wallpaper, or a recording (.acetrace).
        """

    static let size: Option<CGSize> = .size(
        "size", help: "The size in points. A wallpaper fills it, and any other document fits inside.")
    static let scale: Option<Double> = .number("scale", in: 0.001...1_000, help: "Pixels to a point. The default is 1.")
    static let state: Option<String> = .text(
        "state", "NAME", help: "The state to start in. A wallpaper starts in Locked.")
    static let change: Option<(time: Double, state: String)> = Option(
        "change", "S:NAME", help: "Go to a state at S seconds, with its transition. May be repeated.",
        expecting: "a time and a state, such as 1.5:Unlock"
    ) { text in
        let parts: [Substring] = text.split(separator: ":", maxSplits: 1)
        guard parts.count == 2, let time = Double(parts[0]), seconds.contains(time) else { return nil }
        return (time, String(parts[1]))
    }
    static let background: Option<CGColor> = Option(
        "background", "RRGGBB", help: "The colour behind the document. The default is none, which is black in a video.",
        expecting: "six hexadecimal digits, such as ffffff"
    ) { text in
        let digits: Substring = text.trimmingPrefix("#")
        guard digits.count == 6, digits.allSatisfy(\.isHexDigit), let color = Pixel(digits, radix: 16) else {
            return nil
        }
        return CGColor(RGBA(pixel: 0xFF00_0000 | color))
    }
    static let threads: Option<Int> = .integer(
        "threads", in: 1...1_024, help: "How many threads draw. The default is one for each processor.")
    static let overlay: Option<Overlay> = .choice(
        "overlay", "NAME",
        help: "Tint the picture to show where the work is: \(Overlay.allCases.map(\.rawValue).joined(separator: ", "))."
    )
    static let animation: Option<String> = .text(
        "animation", "ID",
        help: "Which animation of a .lottie file to read. The default is the one that it starts with.")
    static let wallpaper: Option<Int> = .integer(
        "wallpaper", in: 1...100_000,
        help: "Which of several wallpapers to read, as 'info' numbers them. The default is 1.")
    static let device: Option<Device> = Option(
        "device", "NAME",
        help: "The screen, which sets the size and the scale: a name such as iphone-16-pro, or 390x844@3.",
        expecting: "a screen such as 390x844@3, or one of \(Device.all.map(\.name).joined(separator: ", "))",
        completion: .words(Device.all.map(\.name))
    ) { Device($0) }
    static let appearance: Option<DocumentAppearance> = .choice(
        "appearance", "light|dark",
        help: "Which look of a wallpaper's states to show. It holds across changes of state.")
    static let strict: Option<Bool> = .flag("strict", help: "Fail if reading the document gives a warning.")

    /// The times that options accept.
    static let seconds: ClosedRange<Double> = 0...1e9

    /// For `read(_:console:)`.
    static let reading: [OptionSyntax] = [
        animation.syntax, wallpaper.syntax, strict.syntax, LimitChoice.option.syntax,
        OpenedRecording.stageOption.syntax,
    ]
    /// For `stage(for:over:_:)`, with `reading`.
    static let showing: [OptionSyntax] =
        [
            device.syntax, size.syntax, scale.syntax, state.syntax, appearance.syntax, change.syntax, background.syntax,
            threads.syntax,
            BackendChoice.option.syntax,
        ] + reading

    /// Reads the first operand, and prints its warnings.
    static func read(_ arguments: Arguments, console: Console) throws -> Document {
        if RecordingIndex.recognizes(arguments.file(at: 0)) {
            throw UsageError("a recording can only be given to render, play, info, profile and bench")
        }
        let limits: DocumentLimits = try LimitChoice.documentLimits(from: arguments)
        let screen: Device? = try arguments.value(of: device)
        if screen != nil, arguments.has(size) { throw UsageError("--device and --size contradict each other") }
        let document: Document = try Document(
            contentsOf: arguments.file(at: 0), choice: try choice(arguments), limits: limits)
        try report(
            document.warnings + [screen.flatMap(document.croppingWarning)].compactMap { $0 }, arguments,
            console: console)
        return document
    }

    static func choice(_ arguments: Arguments) throws -> DocumentChoice {
        DocumentChoice(
            animation: try arguments.value(of: animation), wallpaper: try arguments.value(of: wallpaper).map { $0 - 1 })
    }

    static func report(_ warnings: [String], _ arguments: Arguments, console: Console) throws {
        for warning in warnings { console.warn(warning) }
        if arguments.has(strict), !warnings.isEmpty {
            throw DocumentError(arguments.operands[0], "stopped by --strict, since there were warnings")
        }
    }

    /// Puts `document` into the state to start in.
    static func setState(of document: Document, _ arguments: Arguments) throws {
        if let state = try arguments.value(of: state) { try document.setState(state, animated: false) }
        if let appearance = try arguments.value(of: appearance) { document.appearance = appearance }
    }

    /// Applies the options to `document`, and makes its stage. The document must outlive its changes of state.
    static func stage(for document: Document, over footage: Footage? = nil, _ arguments: Arguments) throws -> Stage {
        let screen: Device? = try arguments.value(of: device)
        let size: CGSize? = try arguments.value(of: size) ?? screen?.size
        if let size { document.size = size }
        try setState(of: document, arguments)
        var options: Stage.Options = Stage.Options(
            backgroundColor: try arguments.value(of: background), threadCount: try arguments.value(of: threads),
            backend: try BackendChoice.backend(from: arguments))
        try LimitChoice.apply(arguments, to: &options)
        let scale: CGFloat = try arguments.value(of: scale).map { CGFloat($0) } ?? screen?.scale ?? 1
        let stage: Stage =
            try footage.map {
                try document.makeStage(
                    over: $0, loops: arguments.has(RenderOptions.loop), size: size, scale: scale, options: options)
            }
            ?? document.makeStage(scale: scale, options: options)
        for (time, state) in try arguments.values(of: change) { try document.setState(state, at: time) }
        return stage
    }
}
