extension Program {
    /// The `acetate` command. A new subcommand gets a file under Subcommands and a line here.
    package static let acetate: Program = Program(
        name: "acetate", version: "0.1.0", summary: "Renders Core Animation layer trees and documents.",
        subcommands: [
            .render, .join, .play, .demo, .info, .convert, .profile, .optimize, .record, .server, .bench, .image,
            .build, .test, .run,
        ])
}
