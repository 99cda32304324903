import AcetateInstruments

/// What the command line wants printed, written and checked of profiles, wherever they come from.
struct ProfileOutputs {
    private struct OverBudget: Error, CustomStringConvertible {
        let description: String
    }

    static let top: Option<Int> = .integer("top", in: 0...100, help: "How many findings to print. The default is 5.")
    static let json: Option<Bool> = .flag("json", help: "Print the whole profile as JSON.")
    static let trace: Option<URL> = .file("trace", help: "Write a trace for Perfetto.")
    static let html: Option<URL> = .file("html", help: "Write one page with a chart, frames, overlays and the layers.")
    static let budget: Option<Budget> = Option(
        "budget", "LIST", help: "Fail if a frame passes a limit, as in offscreen=0,overdraw=2.5,memory=64MB.",
        expecting:
            "limits such as offscreen=0,memory=64MB, on \(Budget.Measure.allCases.map(\.rawValue).joined(separator: ", "))"
    ) { Budget($0) }

    static let options: [OptionSyntax] = [top.syntax, json.syntax, trace.syntax, html.syntax, budget.syntax]

    let budgets: [Budget]
    let files: [URL]
    private(set) var order: ProfileRendition.Order = ProfileRendition.Order()
    private let traceFile: AtomicFile?
    private let page: AtomicFile?

    /// Opens the files, so that a wrong name costs no wait.
    init(_ arguments: Arguments) throws {
        budgets = try arguments.values(of: Self.budget)
        order.findingCount = try arguments.value(of: Self.top) ?? order.findingCount
        files = try [Self.trace, Self.html].compactMap { try arguments.value(of: $0) }
        try InputFiles.checkDistinct(outputs: files)
        traceFile = try arguments.value(of: Self.trace).map(AtomicFile.init)
        page = try arguments.value(of: Self.html).map(AtomicFile.init)
        order.wantsJSON = arguments.has(Self.json)
        order.wantsPage = page != nil
        order.wantsTrace = traceFile != nil
        order.budgets = arguments.texts(named: Self.budget.syntax.name)
    }

    /// How many frames the page wants.
    var pictureCount: Int { order.wantsPage ? 6 : 0 }

    /// Prints `shown`, writes the files for the one with the most frames, and throws if any is over a budget.
    ///
    /// - Parameter unshown: Those that are only held to the budgets.
    func finish(_ shown: [ProfileRendition], unshown: [ProfileRendition] = [], console: Console) throws {
        let areSeveral: Bool = shown.count + unshown.count > 1
        if let longest = shown.max(by: { $0.frameCount < $1.frameCount }) {
            try traceFile?.append(longest.trace ?? Data())
            try page?.append(Data((longest.page ?? "").utf8))
            for file in [traceFile, page] { try file?.commit() }
        }
        let hasTitles: Bool = shown.count > 1 && !order.wantsJSON
        let texts: [String] = shown.map { (hasTitles ? "\($0.title.asOneLine)\n\n" : "") + $0.printed }
        try console.print(texts.joined(separator: hasTitles ? "\n\n" : "\n"))
        let excesses: [String] = (shown + unshown).flatMap { profile in
            profile.excesses.map { (areSeveral ? "\(profile.title): " : "") + $0 }
        }
        guard excesses.isEmpty else { throw OverBudget(description: excesses.joined(separator: "; ")) }
    }
}
