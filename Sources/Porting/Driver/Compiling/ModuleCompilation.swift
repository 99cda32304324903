import AcetateRewriter

/// One call of the compiler for one of the user's modules.
struct ModuleCompilation {
    /// In the build folder of each module that was rewritten.
    static let summaryFile: String = "acetate/summary.json"

    let arguments: [String]
    let outputMap: URL
    let settings: BuildSettings

    private var folder: URL { outputMap.deletingLastPathComponent() }

    /// Rewrites the module if it was written for iOS.
    ///
    /// - Returns: The arguments to add.
    func prepare() throws -> [String] {
        let outputs: [String: [String: String]] = try JSONDecoder().decode(
            [String: [String: String]].self, from: Data(contentsOf: outputMap))
        let paths: [String] = outputs.keys.filter { !$0.isEmpty }.sorted()
        let files: [SourceFile] = try paths.filter { !settings.excludes($0) }.map(SourceFile.init(reading:))
        let added: [String] = try rewrite(files)
        var texts: [String: String] = Dictionary(uniqueKeysWithValues: paths.filter(settings.excludes).map { ($0, "") })
        for file in files { texts[file.path] = file.rewrittenText }

        var overlay: Overlay = Overlay(in: folder.appending(path: "acetate"))
        for path in paths where try overlay.show(texts[path], as: path) {
            // The compiler goes by the original's date, which an edit to some other file does not change.
            try outputs[path]?["object"].map { URL(filePath: $0) }?.removeIfPresent()
        }
        return texts.isEmpty ? added : added + ["-vfsoverlay", try overlay.write().path]
    }

    private func rewrite(_ files: [SourceFile]) throws -> [String] {
        let products: URL = folder.deletingLastPathComponent()
        let summaryFile: URL = folder.appending(path: Self.summaryFile)
        try summaryFile.removeIfPresent()
        // Macros and plug-ins run on Linux as they are, and so does a package that depends on Acetate by itself.
        guard !folder.lastPathComponent.hasSuffix("-tool.build"), !products.appending(path: "AcetateBase.build").exists
        else { return [] }

        let rewriter: ModuleRewriter = ModuleRewriter(files: files)
        let imports: Set<String> = rewriter.importedModules
        let summaries: [ModuleSummary] = try imports.compactMap { name in
            let data: Data? = try? Data(contentsOf: products.appending(path: "\(name).build/\(Self.summaryFile)"))
            return try data.map { try JSONDecoder().decode(ModuleSummary.self, from: $0) }
        }
        let isDependency: Bool = files.contains {
            $0.path.hasPrefix(settings.scratch.appending(path: "checkouts").path)
        }
        guard !summaries.isEmpty || rewriter.isWrittenForIOS(isDependency: isDependency) else { return [] }

        let sdk: SDK = try SDK(at: settings.sdk)
        let (summary, notices): (ModuleSummary, [Notice]) = rewriter.rewrite(
            importing: summaries.reduce(into: sdk.contents.summary) { $0.add($1) })
        try summaryFile.update(to: String(decoding: JSONEncoder().encode(summary), as: UTF8.self))
        FileHandle.standardError.write(Data(notices.map { "\($0)\n" }.joined().utf8))

        if !imports.isDisjoint(with: ["XCTest", "Testing"]), !isDependency, files.contains(where: \.findsBundleByClass)
        {
            try TestResources(sources: files.map(\.path), products: products).link()
        }
        var implicit: [String] = ["AcetateSimulator"]
        if imports.contains("XCTest") { implicit.append("AcetateXCTest") }
        if files.contains(where: \.usesNetworking) { implicit.append("FoundationNetworking") }
        if files.contains(where: \.usesXML) { implicit.append("FoundationXML") }
        return sdk.compilerArguments + implicit.flatMap { ["-Xfrontend", "-import-module", "-Xfrontend", $0] }
    }
}
