import AcetateTemplates

/// The options that only `render` has.
enum RenderOptions {
    static let output: Option<String> = Option(
        "output", letter: "o", "FILE", help: "The file to write, or - for raw frames on standard output.",
        expecting: "a file name", completion: .files
    ) { $0.isEmpty ? nil : $0 }.required
    static let time: Option<Double> = .number(
        "time", "S", in: DocumentOptions.seconds,
        help: "The time of the picture, or of the first frame. The default is 0.")
    static let duration: Option<Double> = .number(
        "duration", "S", in: 0.001...1e6,
        help: "The length in seconds. The default is the footage's, or one loop of the animations.")
    static let marker: Option<String> = .text(
        "marker", "NAME", help: "Take the time and the length from a Lottie marker.")
    static let rate: Option<Double> = Option(
        "fps", "N",
        help:
            "Frames a second, such as 24 or 30000/1001. The default is the footage's or a Lottie file's, or else 60, or 25 for GIF.",
        expecting: "a number from 0.01 to 1000, or a fraction such as 30000/1001"
    ) { $0.contains("/") ? FrameRate($0)?.value : Double($0).flatMap { Clip.frameRates.contains($0) ? $0 : nil } }
    static let alpha: Option<Bool> = .flag("alpha", help: "Give a WebM video alpha. ProRes always has it.")
    static let quality: Option<Double> = .number(
        "quality", "Q", in: 0...100,
        help: "From 0 to 1, or from 2 to 100: higher is truer and larger. The default is 75, or 85 for WebP and JPEG.")
    static let preset: Option<ExportOptions.Preset> = .choice(
        "preset", "NAME",
        help: "For MP4, WebM and PNG, from ultrafast to veryslow: slower is smaller. The default is veryfast.")
    static let footage: Option<URL> = .file(
        "over", help: "Draw over this video, and take its size, rate, length and sound.")
    static let loop: Option<Bool> = .flag(
        "loop", help: "Repeat a Lottie animation over the footage. Otherwise its last frame stays.")
    static let audio: Option<URL> = .file("audio", help: "Take the sound from this file.")
    static let mute: Option<Bool> = .flag("no-audio", help: "Leave out the footage's sound.")
    static let assignment: Option<String> = Option(
        "set", "LAYER.keyPath=VALUE",
        help: "Set text, a colour, a number, an image or a video; 'info' lists the names. May be repeated.",
        expecting: "a name and a value, such as title.string=Hello"
    ) { $0.unicodeScalars.contains("=") ? $0 : nil }
    static let shrink: Option<Bool> = .flag("shrink-text", help: "Make text that is set smaller, if it would not fit.")
    static let data: Option<URL> = .file(
        "data",
        help: "Render once for each row of this CSV. A column headed LAYER.keyPath sets that, and {column} in the "
            + "output's name is replaced.")
    static let skip: Option<Bool> = .flag("skip-existing", help: "Leave the outputs that exist, to resume a job.")
    static let part: Option<ExportPart> = Option(
        "part", "I/N", help: "Render only this share of the frames, or of the rows with --data. See 'join'.",
        expecting: "a part and a number of parts, counted from 1, such as 2/8"
    ) { text in
        let numbers: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
        guard numbers.count == 2, let number = numbers[0], let count = numbers[1] else { return nil }
        return ExportPart(number, of: count)
    }

    static let all: [OptionSyntax] = [
        output.syntax, time.syntax, duration.syntax, marker.syntax, rate.syntax, alpha.syntax, quality.syntax,
        preset.syntax,
        footage.syntax, loop.syntax, audio.syntax, mute.syntax, assignment.syntax, shrink.syntax, data.syntax,
        skip.syntax,
        part.syntax, DocumentOptions.overlay.syntax,
    ]

    /// All but the sound.
    static func exportOptions(_ arguments: Arguments) throws -> ExportOptions {
        var options: ExportOptions = ExportOptions()
        options.keepsAlpha = arguments.has(alpha)
        options.quality = try arguments.value(of: quality).map { $0 > 1 ? $0 / 100 : $0 }
        options.preset = try arguments.value(of: preset) ?? options.preset
        options.skipsExisting = arguments.has(skip)
        options.part = try arguments.value(of: part)
        return options
    }
}
