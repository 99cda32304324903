import AcetateOptimizer

extension Subcommand {
    static let optimize: Subcommand = Subcommand(
        "optimize", summary: "Make a document lighter for a phone, and check that it looks the same.",
        discussion: """
            It shrinks, crops and merges images, drops what never shows, and adds shadow paths. Both files are then drawn \
            in every state, through the transitions and across the loop, and a change that can be seen is taken back. With \
            a memory budget it goes on to visible trades, the least harmful first.

            The result is saved as the same kind of document, and the input is never changed. No phone has checked it.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand], options: Optimize.options,
        examples: [
            "Waves.tendies -o Light.tendies", "Waves.tendies -o Light.tendies --device iphone-16-pro --html waves.html",
            "Film.tendies -o Light.tendies --budget memory=150MB", "logo.json --dry-run",
        ], run: Optimize.run)
}

private enum Optimize {
    static let output: Option<URL> = .file(
        "output", letter: "o", help: "Where to save the result. It is needed unless --dry-run is given.")
    static let budget: Option<Budget> = Option(
        "budget", "LIST",
        help: "Trade sharpness and frames until it fits, as in memory=150MB. Other measures are only checked.",
        expecting: "limits such as memory=150MB, on \(Budget.Measure.allCases.map(\.rawValue).joined(separator: ", "))"
    ) { Budget($0) }
    static let dryRun: Option<Bool> = .flag("dry-run", help: "Report what would change, and save no document.")
    static let json: Option<Bool> = .flag("json", help: "Print the report as JSON.")
    static let html: Option<URL> = .file("html", help: "Write the report as one page, with the two side by side.")

    static let options: [OptionSyntax] = [
        output.syntax,
        DocumentOptions.device.syntax.helping(
            "The screen on which no change may be seen: a name such as iphone-16-pro, or 390x844@3, which is the default."
        ),
        budget.syntax, dryRun.syntax, json.syntax, html.syntax,
        DocumentOptions.animation.syntax.helping("The only animation of a .lottie file to change. The default is all."),
        DocumentOptions.wallpaper.syntax.helping("The only one of several wallpapers to change. The default is all."),
        DocumentOptions.strict.syntax, LimitChoice.option.syntax,
    ]

    static func run(_ arguments: Arguments, console: Console) throws {
        let result: URL? = arguments.has(dryRun) ? nil : try arguments.value(of: output)
        guard result != nil || arguments.has(dryRun) else {
            throw UsageError("--output is required, unless --dry-run is given")
        }
        let pageURL: URL? = try arguments.value(of: html)
        let optimizer: Optimizer = try optimizer(arguments)
        // Outputs are looked at first, so that a wrong name costs no wait.
        try InputFiles.checkDistinct(outputs: [result, pageURL].compactMap { $0 })
        let files: DocumentFiles = try DocumentFiles(contentsOf: arguments.file(at: 0), limits: optimizer.limits)
        let destination: FilesDestination? = try result.map {
            try FilesDestination($0, for: files, limits: optimizer.limits)
        }
        try pageURL.map(files.inputFiles.check)
        let page: AtomicFile? = try pageURL.map(AtomicFile.init)

        let optimization: Optimization = try optimizer.optimize(files) {
            console.showProgress($0.activity, done: $0.done, total: $0.total)
        }
        try DocumentOptions.report(optimization.warnings, arguments, console: console)
        try Interruption.deferring {
            try page?.append(Data(optimization.html(title: arguments.file(at: 0).lastPathComponent).utf8))
            try destination?.write(optimization.files)
            try page?.commit()
        }
        try console.print(
            arguments.has(json)
                ? String(decoding: optimization.json(), as: UTF8.self).asOneLine : optimization.description)
    }

    private static func optimizer(_ arguments: Arguments) throws -> Optimizer {
        var optimizer: Optimizer = Optimizer(device: try arguments.value(of: DocumentOptions.device) ?? .standard)
        let budgets: [Budget] = try arguments.values(of: budget)
        if !budgets.isEmpty {
            optimizer.budget = Budget(budgets.reduce([:]) { $0.merging($1.limits, uniquingKeysWith: min) })
        }
        let choice: DocumentChoice = try DocumentOptions.choice(arguments)
        optimizer.animation = choice.animation
        optimizer.wallpaper = choice.wallpaper
        optimizer.limits = try LimitChoice.documentLimits(from: arguments)
        if !arguments.has(html) { optimizer.pictureCount = 0 }
        return optimizer
    }
}

extension OptionSyntax {
    fileprivate func helping(_ text: String) -> OptionSyntax {
        var syntax: OptionSyntax = self
        syntax.help = text
        return syntax
    }
}
