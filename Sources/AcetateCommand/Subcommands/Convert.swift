import AcetateDocuments

extension Subcommand {
    static let convert: Subcommand = Subcommand(
        "convert", summary: "Save a document as a .ca bundle.",
        discussion: """
            States, images and attributes that Acetate does not know are all kept. The trees of a wallpaper are stacked \
            under one root. In a bundle that is already at OUT.ca, main.caml and index.xml are replaced, and other \
            files that Acetate did not write stay.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand, "OUT.ca"], options: [DocumentOptions.size.syntax] + DocumentOptions.reading,
        examples: ["Icon.caar Icon.ca"]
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
        try document.checkIsNoInput(bundle: arguments.file(at: 1))
        try Interruption.deferring { try document.writeBundle(to: arguments.file(at: 1)) }
    }
}
