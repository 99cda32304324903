extension Program {
    /// The `acetate` command. A new subcommand gets a file under Subcommands and a line here.
    package static let acetate: Program = Program(
        name: "acetate", version: "0.2.0",
        summary: "Renders layer documents, runs iOS layer and view code, and tunes both.",
        subcommands: [
            .render, .join, .play, .demo, .info, .convert, .profile, .optimize, .record, .server, .bench, .image,
            .build, .test, .run, .doctor,
        ])
}
