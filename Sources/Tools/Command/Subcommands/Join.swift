import AcetateExport

extension Subcommand {
    private static let joined: Option<URL> = .file("output", letter: "o", help: "The file to write.").required

    static let join: Subcommand = Subcommand(
        "join", summary: "Join the parts of a video, without encoding them again.",
        discussion: """
            The parts come from 'render --part', in any order. One that is missing, repeated, cut short or from another \
            render is refused.
            """,
        operands: ["PARTS..."], options: [joined.syntax], examples: ["part-*.mp4 -o whole.mp4"]
    ) { arguments, _ in
        let url: URL = try arguments.requiredValue(of: joined)
        try Interruption.stopping { try VideoParts(arguments.operands.indices.map(arguments.file)).join(to: url) }
    }
}
