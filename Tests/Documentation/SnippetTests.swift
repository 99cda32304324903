import AcetateTestSupport
import Foundation
import Testing

/// Gives the Swift in the README and the docs to the compiler, with the modules that these tests were built beside.
struct SnippetTests {
    /// What the text around a snippet takes for granted.
    private static let given: String = """
        import Acetate

        var stage: Stage { fatalError() }
        var document: Document { fatalError() }
        var context: CGContext { fatalError() }
        var layer: CALayer { fatalError() }
        var parent: CALayer { fatalError() }
        var pool: LayerPool { fatalError() }
        let size = CGSize.zero
        let frame = CGRect.zero
        let url = URL.homeDirectory
        let file = URL.homeDirectory
        let interURL = URL.homeDirectory
        let emojiURL = URL.homeDirectory
        func show(_ image: CGImage, changed: [CGRect]) {}
        final class MyViewController: UIViewController {}
        """

    @Test func everySnippetCompiles() throws {
        let snippets: [Page.Snippet] = try Page.all().flatMap(\.snippets)
        let code: [Page.Snippet] = snippets.filter { !$0.isManifest }
        #expect(!code.isEmpty)
        let run: ToolRun = try typecheck(code)
        #expect(run.status == 0, "\(run.text)")
        for manifest in snippets.filter(\.isManifest) {
            let folder: ScratchFolder = try ScratchFolder()
            try manifest.lines.joined(separator: "\n").write(
                to: folder["Package.swift"], atomically: false, encoding: .utf8)
            let run: ToolRun = try ToolRun(["swift", "package", "--package-path", folder.url.path, "dump-package"])
            withExtendedLifetime(folder) { #expect(run.status == 0, "\(run.text)") }
        }
    }

    @Test func aWrongSnippetIsReportedAtItsLine() throws {
        let wrong: Page.Snippet = Page.Snippet(
            page: URL(filePath: "/page.md"), firstLine: 7, lines: ["import Acetate", "layer.noSuchProperty = 1"])
        let run: ToolRun = try typecheck([wrong])
        #expect(run.status != 0 && run.text.contains("page.md:8:"), "\(run.text)")
    }

    private func typecheck(_ snippets: [Page.Snippet]) throws -> ToolRun {
        let folder: ScratchFolder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let texts: [String] = [Self.given] + snippets.enumerated().map { $1.sourceFile(named: "snippet\($0)") }
        let files: [String] = try texts.enumerated().map { index, text in
            try text.write(to: folder["\(index).swift"], atomically: false, encoding: .utf8)
            return folder["\(index).swift"].path
        }
        return try ToolRun(
            ["swiftc", "-typecheck", "-wmo", "-swift-version", "6", "-suppress-warnings", "-module-name", "Snippets"]
                + searchFlags() + files)
    }

    private func searchFlags() throws -> [String] {
        let products: URL = try #require(Bundle.main.executableURL).deletingLastPathComponent()
        let sources: URL = SharedFiles.checkout.appending(path: "Sources/System")
        let maps: [URL] = try FileManager.default.contentsOfDirectory(atPath: sources.path).compactMap { name in
            [sources.appending(path: name), products.appending(path: name + ".build")]
                .map { $0.appending(path: "module.modulemap") }
                .first { (try? String(contentsOf: $0, encoding: .utf8))?.contains("-Swift.h") == false }
        }
        let includes: [Substring] = try ToolRun(["pkg-config", "--cflags-only-I", "pangoft2"]).text.split(
            whereSeparator: \.isWhitespace)
        return [
            "-I", products.appending(path: "Modules").path, "-module-cache-path",
            products.appending(path: "ModuleCache").path,
        ]
            + (maps.map { "-fmodule-map-file=" + $0.path } + includes.map(String.init)).flatMap { ["-Xcc", $0] }
    }
}

extension Page.Snippet {
    fileprivate var isManifest: Bool { lines.contains("import PackageDescription") }

    /// Statements go in a function, and imports before it. Errors name the page and the line.
    fileprivate func sourceFile(named name: String) -> String {
        let imports: [String] = lines.filter { $0.hasPrefix("import ") }
        // `@testable` imports the reader's own module, whose code is in another snippet.
        let body: [String] = lines.map { $0.hasPrefix("import ") || $0.hasPrefix("@testable ") ? "" : $0 }
        let declaring: [String] = [" ", "}", "#", "//", "@", "final ", "class ", "struct ", "extension ", "func "]
        let hasStatements: Bool = body.contains { !$0.isEmpty && !declaring.contains(where: $0.hasPrefix) }
        let effects: String = body.contains { $0.contains("await ") } ? "async throws" : "throws"
        return """
            \(imports.allSatisfy { $0 == "import OpenGLES" } ? "import Acetate" : "")
            \(imports.joined(separator: "\n"))
            \(hasStatements ? "@MainActor func \(name)() \(effects) {" : "")
            #sourceLocation(file: \(page.lastPathComponent.debugDescription), line: \(firstLine))
            \(body.joined(separator: "\n"))
            #sourceLocation()
            \(hasStatements ? "}" : "")
            """
    }
}
