import AcetateRewriter

/// Makes an SDK from a build of Acetate, compiling no code again.
///
/// Only the declarations of the view modules are emitted anew, with the main actor on them. Isolation is no part of a
/// symbol's name, so they still describe the library. That way a package that depends on Acetate may use views on any
/// thread, while one that is built with `acetate` sees what iOS has.
struct SDKAssembler {
    /// The parts of SwiftPM's `description.json` that say how each module was compiled.
    private struct BuildDescription: Decodable {
        struct Command: Decodable {
            let moduleName: String
            let sources: [String]
            let otherArguments: [String]
        }

        let swiftCommands: [String: Command]
        let targetDependencyMap: [String: [String]]
    }

    private static let topModule: String = "AcetateSimulator"
    /// These stand for other people's libraries. No declaration that users see names them, so the SDK has them empty, and
    /// needs none of their headers.
    private static let hiddenModules: Set<String> = [
        "CDeflate", "CGLib", "CLittleCMS", "CLZ4", "CPango", "CSPNG", "CTurboJPEG", "CWebP", "CZStream",
    ]

    let products: URL
    let toolchain: Toolchain

    private var library: URL { products.appending(path: "lib\(DriverLocator.libraryName).so") }

    func currentSDK() throws -> SDK {
        let folder: URL = products.appending(path: "acetate-sdk")
        let dates: [Double] = [library, Tool.ownProgram].map { $0.modificationDate?.timeIntervalSince1970 ?? 0 }
        let version: String = "\(toolchain.identity) \(dates)".fingerprint
        return try products.appending(path: "acetate-sdk.lock").whileLocked {
            if let sdk = try? SDK(at: folder), sdk.contents.version == version { return sdk }
            try folder.removeIfPresent()
            try assemble(in: folder, version: version)
            return try SDK(at: folder)
        }
    }

    private func assemble(in folder: URL, version: String) throws {
        guard library.exists else { throw DriverError("\(library.path) has not been built") }
        let build: BuildDescription = try JSONDecoder().decode(
            BuildDescription.self, from: Data(contentsOf: products.appending(path: "description.json")))
        let names: Set<String> = Set([Self.topModule] + build.targetDependencyMap[Self.topModule, default: []])
        // A module has more dependencies than any that it imports.
        let commands: [BuildDescription.Command] = build.swiftCommands.values.filter { names.contains($0.moduleName) }
            .sorted {
                build.targetDependencyMap[$0.moduleName]?.count ?? 0 < build.targetDependencyMap[$1.moduleName]?.count
                    ?? 0
            }
        let arguments: Set<String> = Set(commands.flatMap(\.otherArguments))

        let modules: URL = folder.appending(path: "Modules")
        try modules.makeFolder()
        for file in [library, Tool.ownProgram] { try copy(file, into: folder) }
        for name in commands.flatMap({ ["\($0.moduleName).swiftmodule", "\($0.moduleName).swiftdoc"] }) {
            try copy(products.appending(path: "Modules/\(name)"), into: modules)
        }
        try copyCModules(
            arguments.compactMap { $0.wholeMatch(of: #/-fmodule-map-file=(.*)/#).map { String($0.1) } }, into: folder)

        var contents: SDK.Contents = SDK.Contents(version: "", summary: ModuleSummary())
        try JSONEncoder().encode(contents).write(to: folder.appending(path: SDK.contentsFile))
        for command in commands {
            let isViews: Bool = command.sources.contains {
                $0.contains("/Sources/Views/") && !$0.contains("/Views/Window/")
            }
            guard isViews || command.moduleName == "AcetateLayers" else { continue }
            let files: [SourceFile] = try command.sources.map(SourceFile.init(reading:))
            contents.summary.add(FrameworkRewriter.summary(of: files))
            if isViews { try emitIsolated(command, files: files, into: try SDK(at: folder)) }
        }
        contents.version = version
        try folder.appending(path: DriverLocator.identityFile).update(to: toolchain.identity)
        try JSONEncoder().encode(contents).write(to: folder.appending(path: SDK.contentsFile), options: .atomic)
    }

    private func copy(_ file: URL, into folder: URL) throws {
        try FileManager.default.copyItem(at: file, to: folder.appending(path: file.lastPathComponent))
    }

    /// Each goes in a folder of its name, where the compiler finds it unaided.
    private func copyCModules(_ maps: [String], into folder: URL) throws {
        let include: URL = folder.appending(path: "include")
        try include.makeFolder()
        for map in maps.map({ URL(filePath: $0) }) {
            let name: String = map.deletingLastPathComponent().deletingPathExtension().lastPathComponent
            let ownMap: URL = include.appending(path: "\(name)/module.modulemap")
            if Self.hiddenModules.contains(name) {
                try ownMap.update(to: "module \(name) {}\n")
            } else if let umbrella = map.text?.firstMatch(of: #/umbrella (?:header )?"(.*?/include)/#)?.1 {
                // SwiftPM wrote this map, with the checkout's path in it.
                try FileManager.default.copyItem(at: URL(filePath: String(umbrella)), to: include.appending(path: name))
                try ownMap.update(to: "module \(name) { umbrella \".\" export * }\n")
            } else {
                try copy(map.deletingLastPathComponent(), into: include)
            }
        }
    }

    private func emitIsolated(_ command: BuildDescription.Command, files: [SourceFile], into sdk: SDK) throws {
        let scratch: URL = sdk.folder.appending(path: "scratch")
        defer { try? scratch.removeIfPresent() }
        for file in files { FrameworkRewriter.isolate(file) }
        var overlay: Overlay = Overlay(in: scratch)
        for file in files { try overlay.show(file.rewrittenText, as: file.path) }
        let packageName: [String] = Array(command.otherArguments.drop { $0 != "-package-name" }.prefix(2))
        let arguments: [String] =
            ["-frontend", "-emit-module", "-experimental-skip-non-inlinable-function-bodies-without-types"]
            + ["-experimental-skip-non-inlinable-function-bodies", "-parse-as-library", "-suppress-warnings"]
            + ["-swift-version", "5", "-enable-bare-slash-regex", "-module-name", command.moduleName]
            + [
                "-module-cache-path", products.appending(path: "ModuleCache").path, "-vfsoverlay",
                try overlay.write().path,
            ]
            + ["-plugin-path", toolchain.root.appending(path: "lib/swift/host/plugins").path]
            + [
                "-in-process-plugin-server-path",
                toolchain.root.appending(path: "lib/swift/host/libSwiftInProcPluginServer.so").path,
            ]
            + ["-o", sdk.folder.appending(path: "Modules/\(command.moduleName).swiftmodule").path]
        try Tool(toolchain.program("swiftc"), arguments + packageName + sdk.compilerArguments + command.sources).run()
    }
}
