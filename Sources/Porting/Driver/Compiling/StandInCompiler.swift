import AcetateRewriter

/// What SwiftPM runs in place of `swiftc` and `clang`. It prepares an overlay, and hands over to the real one.
package struct StandInCompiler {
    private let settings: BuildSettings
    private var arguments: [String]

    package init(arguments: [String]) throws {
        settings = try BuildSettings.inherited()
        self.arguments = arguments
    }

    package mutating func runAsSwift() throws -> Never {
        if arguments.contains("-package-description-version") {
            try rewriteManifest()
        } else if let map = arguments.value(after: "-output-file-map") {
            arguments += try ModuleCompilation(arguments: arguments, outputMap: URL(filePath: map), settings: settings)
                .prepare()
        } else if arguments.contains("-emit-executable") || arguments.contains("-emit-library") {
            try addLibrary()
        }
        try Tool(settings.toolchain.appending(path: "bin/swiftc"), arguments).takeOver()
    }

    package mutating func runAsClang() throws -> Never {
        if let place = arguments.firstIndex(of: "-c")?.advanced(by: 1), place < arguments.count {
            let source: String = arguments[place]
            // SwiftPM writes the second for a C target with resources.
            if settings.excludes(source) || source.hasSuffix("/DerivedSources/resource_bundle_accessor.m") {
                arguments.replaceSubrange(place...place, with: ["-x", "c", "/dev/null"])
            } else if source.hasSuffix(".m") || source.hasSuffix(".mm") {
                throw DriverError(
                    "\(source):1:1: error: Objective-C cannot be compiled here; leave it out with --exclude")
            }
        }
        try Tool(settings.toolchain.appending(path: "bin/clang"), arguments).takeOver()
    }

    /// SwiftPM shows the compiler a manifest through an overlay of its own, which this one replaces.
    private mutating func rewriteManifest() throws {
        guard let place = arguments.firstIndex(of: "-vfsoverlay")?.advanced(by: 1), place < arguments.count,
            let (name, contents) = try Overlay.firstFile(in: URL(filePath: arguments[place])), let text = contents.text
        else { return }
        let root: URL = URL(filePath: name).deletingLastPathComponent()
        // While versions are resolved, a manifest has no folder of its own.
        guard root.path != "/", case let folder = PackageFolder(root), folder.isWrittenForIOS else { return }
        let version: String = arguments.value(after: "-package-description-version") ?? ""
        let hasResources: Bool = version.compare("5.3", options: .numeric) != .orderedAscending
        let manifest: SourceFile = SourceFile(path: name, text: text)
        ManifestRewriter.rewrite(manifest, resources: hasResources ? folder.resources : [])
        var overlay: Overlay = Overlay(in: contents.deletingLastPathComponent())
        try overlay.show(manifest.rewrittenText ?? text, as: name)
        arguments[place] = try overlay.write().path
    }

    private mutating func addLibrary() throws {
        while let place = arguments.firstIndex(of: "-framework") {
            arguments.removeSubrange(place..<min(place + 2, arguments.count))
        }
        let folders: Set<URL> = Set(
            arguments.expandingResponseFiles.filter { $0.hasSuffix(".o") }.map {
                URL(filePath: $0).deletingLastPathComponent()
            })
        guard folders.contains(where: { $0.appending(path: ModuleCompilation.summaryFile).exists }) else { return }
        arguments += try SDK(at: settings.sdk).linkerArguments
    }
}

extension [String] {
    func value(after option: String) -> String? { drop { $0 != option }.dropFirst().first }

    /// SwiftPM writes one path a line, in quotes if it needs them.
    var expandingResponseFiles: [String] {
        flatMap { word -> [String] in
            guard word.hasPrefix("@"), let text = URL(filePath: String(word.dropFirst())).text else { return [word] }
            return text.split(separator: "\n").map { line in
                line.hasPrefix("'")
                    ? line.dropFirst().dropLast().replacingOccurrences(of: #"'\''"#, with: "'") : String(line)
            }
        }
    }
}
