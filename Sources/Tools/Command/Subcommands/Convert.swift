import AcetateDocuments

extension Subcommand {
    static let convert: Subcommand = Subcommand(
        "convert", summary: "Save a document as a .ca bundle or a .tendies wallpaper.",
        discussion: """
            States, images and attributes that Acetate does not know are all kept. Of a Lottie file, what CAML cannot \
            express gives a warning.

            In a .ca bundle, the trees of a wallpaper are stacked under one root. In one that is already there, main.caml \
            and index.xml are replaced, and other files that Acetate did not write stay.

            In a .tendies, each tree is a bundle of its own. A wallpaper keeps all the files that it came with, and any \
            other document becomes the background of a new one. No phone has checked what this writes.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand, "OUT"], options: [DocumentOptions.size.syntax] + DocumentOptions.reading,
        examples: ["Icon.caar Icon.ca", "logo.json Logo.ca", "Waves.ca Waves.tendies"]
    ) { arguments, console in
        let output: URL = arguments.file(at: 1)
        let isWallpaper: Bool = output.pathExtension.lowercased() == "tendies"
        guard isWallpaper || output.pathExtension.lowercased() == "ca" else {
            throw UsageError("the output's name must end in .ca or .tendies, which '\(arguments.operands[1])' does not")
        }
        let document: Document = try DocumentOptions.read(arguments, console: console)
        if let size = try arguments.value(of: DocumentOptions.size) {
            guard document.isWallpaper, !isWallpaper else {
                throw UsageError(
                    "--size applies only to wallpapers that become bundles; other documents keep their own")
            }
            document.size = size
        }
        try DocumentOptions.report(document.bundleWarnings, arguments, console: console)
        guard !isWallpaper else { return try Interruption.deferring { try document.writeWallpaper(to: output) } }
        try document.checkIsNoInput(bundle: output)
        try Interruption.deferring { try document.writeBundle(to: output) }
    }
}
