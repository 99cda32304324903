import AcetateDocuments

extension Subcommand {
    static let convert: Subcommand = Subcommand(
        "convert", summary: "Save a document as a .ca bundle.",
        discussion: """
            States, images and attributes that Acetate does not know are all kept. The trees of a wallpaper are stacked \
            under one root. In a bundle that is already at OUT.ca, main.caml and index.xml are replaced, and other \
            files that Acetate did not write stay. Of a Lottie file, what CAML cannot express gives a warning.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand, "OUT.ca"], options: [DocumentOptions.size.syntax] + DocumentOptions.reading,
        examples: ["Icon.caar Icon.ca", "logo.json Logo.ca"]
    ) { arguments, console in
        guard arguments.file(at: 1).pathExtension.lowercased() == "ca" else {
            throw UsageError("the output's name must end in .ca, which '\(arguments.operands[1])' does not")
        }
        let document: Document = try DocumentOptions.read(arguments, console: console)
        if let size = try arguments.value(of: DocumentOptions.size) {
            guard document.isWallpaper else {
                throw UsageError("--size applies only to wallpapers; other documents keep their own")
            }
            document.size = size
        }
        let losses: [String] = document.bundleWarnings
        for loss in losses { console.warn(loss) }
        if arguments.has(DocumentOptions.strict), !losses.isEmpty {
            throw DocumentError(arguments.operands[0], "stopped by --strict, since there were warnings")
        }
        try document.checkIsNoInput(bundle: arguments.file(at: 1))
        try Interruption.deferring { try document.writeBundle(to: arguments.file(at: 1)) }
    }
}
