import AcetateTestSupport
import Foundation
import Testing

/// Holds the sources to the rules in `docs/architecture.md`.
@Suite struct ArchitectureTests {
    private struct SourceFile {
        let module: String
        let name: String
        let text: String

        /// Acetate's own, without the prefix.
        var imports: [String] {
            text.split(separator: "\n").compactMap {
                $0.firstMatch(of: #/^(?:[@\w]+ )*import (?:class )?Acetate(\w+)/#)
            }
            .map { String($0.1) }
        }
    }

    /// Those of `Sources/Group/Module`, and of `Sources/Base`.
    private let files: [SourceFile]
    /// In the order of the page's table.
    private let modules: [String]

    init() throws {
        let sources: URL = SharedFiles.checkout.appending(path: "Sources")
        files = try FileManager.default.subpathsOfDirectory(atPath: sources.path).compactMap { path in
            let parts: [String] = path.split(separator: "/").map(String.init)
            guard path.hasSuffix(".swift"), !["Acetate", "DropIns"].contains(parts[0]) else { return nil }
            return SourceFile(
                module: parts[0] == "Base" ? parts[0] : parts[1], name: parts[parts.count - 1],
                text: try String(contentsOf: sources.appending(path: path), encoding: .utf8))
        }
        let page: String = try String(
            contentsOf: SharedFiles.checkout.appending(path: "docs/architecture.md"), encoding: .utf8)
        let table: Substring = try #require(page.split(separator: "\n## ").first { $0.hasPrefix("Modules") })
        modules = table.split(separator: "\n").filter { $0.hasPrefix("| `") }.flatMap { row in
            row.split(separator: "|")[0].matches(of: #/`Acetate(\w+)`/#).map { String($0.1) }
        }
    }

    @Test func aModuleImportsOnlyThoseAboveIt() throws {
        #expect(Set(files.map(\.module)) == Set(modules))
        for file in files {
            let above: ArraySlice<String> = modules.prefix { $0 != file.module }
            #expect(file.imports.allSatisfy(above.contains), "\(file.module)/\(file.name)")
        }
    }

    @Test(arguments: [
        ("Plan", ["Graphics"]), ("GLBackend", ["Plan"]), ("Scene", ["Graphics"]), ("Wire", ["Scene"]),
        ("Compositor", ["Plan", "Scene"]), ("Base", []),
    ])
    func theRenderersModulesKnowNoMoreThanTheyMust(module: String, known: [String]) {
        #expect(Set(files.filter { $0.module == module }.flatMap(\.imports)) == Set(known))
    }

    @Test func onlyTheHandlesHoldPointersToNodes() {
        let holders: [SourceFile] = files.filter {
            $0.module == "Compositor" && ($0.text.contains("pointee") || $0.text.contains("UnsafeMutable"))
        }
        #expect(Set(holders.map(\.name)) == ["NodeRef.swift", "NodePool.swift", "Owned.swift"])
    }
}
