import AcetateDemos
import AcetateExport
import AcetateWindow

extension Subcommand {
    static let demo: Subcommand = Subcommand(
        "demo", summary: "List, open, record or compare the built-in performance demos.",
        discussion: """
            Without a name, this lists the demos and their variants. In a demo's window, V goes to the next variant, Space \
            plays the scripted input, O goes to the next overlay, F shows frame times, H lists the keys and Q quits.

            --output and --compare play the scripted input, and need no display. The output is a video (.mp4, .webm, .gif), \
            an animated .webp, numbered pictures (%d), or one picture of the end.
            """,
        operands: ["[NAME]"],
        options: [
            DemoCommand.variant.syntax, DemoCommand.compare.syntax, DemoCommand.output.syntax, DemoCommand.rate.syntax,
            DemoCommand.quality.syntax, DemoCommand.photos.syntax, DemoCommand.plain.syntax,
        ] + WindowOptions.all,
        examples: [
            "matrix", "cards --compare", "carousel --photos ~/Pictures", "sketch --variant redrawn -o sketch.mp4",
        ],
        run: DemoCommand.run)
}

private enum DemoCommand {
    static let variant: Option<String> = .text("variant", "NAME", help: "The way to build it. The default is the best.")
    static let compare: Option<Bool> = .flag("compare", help: "Measure every variant.")
    static let output: Option<URL> = .file("output", letter: "o", help: "Record to a file instead of opening a window.")
    static let rate: Option<Double> = .number(
        "fps", in: Clip.frameRates, help: "Frames a second in a recording. The default is 60, or 25 for GIF and WebP.")
    static let quality: Option<Double> = .number(
        "quality", "Q", in: 0...1, help: "The quality of a WebP or JPEG recording. The default is 0.85.")
    static let photos: Option<URL> = Option(
        "photos", "DIR", help: "A folder of photos for the carousel.", expecting: "a folder", completion: .files
    ) { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }
    static let plain: Option<Bool> = .flag("plain", help: "Turn the automatic optimisations off.")

    static func run(_ arguments: Arguments, console: Console) throws {
        guard let name = arguments.operands.first else {
            if arguments.has(compare) || arguments.has(output) || arguments.has(variant) {
                throw UsageError("NAME is missing")
            }
            return try console.print(listing)
        }
        guard let demo = Demo.all.first(where: { $0.name == name }) else {
            throw UsageError(unknown: "demo", name, among: Demo.all.map(\.name))
        }
        if arguments.has(compare), arguments.has(output) { throw UsageError("--compare makes no recording") }
        let chosen: Demo.Variant? = try arguments.value(of: variant).map { name in
            guard let found = demo.variants.first(where: { $0.name == name }) else {
                let known: String = demo.variants.map(\.name).joined(separator: ", ")
                throw UsageError("\(demo.name) has no variant '\(name)'; it has \(known)")
            }
            return found
        }
        var setup: DemoSetup = DemoSetup(
            demo: demo, files: DemoFiles(photoFolder: try arguments.value(of: photos)),
            size: try arguments.value(of: WindowOptions.size) ?? demo.size,
            scale: CGFloat(try arguments.value(of: WindowOptions.scale) ?? 1),
            options: try WindowOptions.stageOptions(arguments))
        setup.options.optimizes = !arguments.has(plain)
        if arguments.has(compare) { return try setup.compare(chosen.map { [$0] } ?? demo.variants, console: console) }
        guard let url = try arguments.value(of: output) else { return try open(chosen ?? demo.best, setup, arguments) }
        let recording: DemoRecording = DemoRecording(
            url: url, framesPerSecond: try arguments.value(of: rate), quality: try arguments.value(of: quality),
            overlay: try arguments.value(of: DocumentOptions.overlay),
            inputs: InputFiles(arguments.has(photos) ? try setup.files.photos() : []))
        try recording.write(chosen ?? demo.best, setup, console: console)
    }

    private static var listing: String {
        Demo.all.map { demo in
            let variants: [String] = demo.variants.map { variant in
                (variant.name == demo.best.name ? "  * " : "    ")
                    + variant.name.padding(toLength: 12, withPad: " ", startingAt: 0) + variant.summary
            }
            return (["\(demo.name): \(demo.summary)"] + variants).joined(separator: "\n")
        }
        .joined(separator: "\n\n") + "\n\n* is the default variant. Open one with 'acetate demo NAME [--variant V]'."
    }

    private static func open(_ variant: Demo.Variant, _ setup: DemoSetup, _ arguments: Arguments) throws {
        let window: StageWindow = try WindowOptions.open(
            title: "Acetate: \(setup.demo.name)", size: setup.size, stage: setup.options, arguments,
            alternative: "To render the demo to a file instead, add '-o \(setup.demo.name).mp4'.")
        try window.stage.perform {
            let viewer: DemoViewer = DemoViewer(setup.demo, files: setup.files, on: window.stage)
            viewer.onQuit = window.close
            window.show(viewer)
            try viewer.show(variant)
        }
        try window.run()
    }
}

/// A demo, and the stage that it is to run on.
struct DemoSetup {
    let demo: Demo
    let files: DemoFiles
    let size: CGSize
    let scale: CGFloat
    var options: Stage.Options
}
