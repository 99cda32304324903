import AcetateTestSupport
import Foundation

/// The README, or a page under `docs`.
struct Page {
    /// A fenced block of Swift.
    struct Snippet {
        let page: URL
        /// Counting from 1.
        let firstLine: Int
        let lines: ArraySlice<String>
    }

    let url: URL
    private let lines: [String]

    static func all() throws -> [Page] {
        let docs: [URL] = try FileManager.default.contentsOfDirectory(
            at: SharedFiles.checkout.appending(path: "docs"), includingPropertiesForKeys: nil)
        return try ([SharedFiles.checkout.appending(path: "README.md")] + docs.filter { $0.pathExtension == "md" }).map(
            Page.init)
    }

    init(_ url: URL) throws {
        self.url = url
        lines = try String(contentsOf: url, encoding: .utf8).components(separatedBy: "\n")
    }

    var snippets: [Snippet] {
        lines.indices.filter { lines[$0] == "```swift" }.map { fence in
            Snippet(page: url, firstLine: fence + 2, lines: lines[(fence + 1)...].prefix { $0 != "```" })
        }
    }

    /// Where its links and pictures point, but for those to the web.
    var links: [String] {
        lines.flatMap { $0.components(separatedBy: "](").dropFirst() }.map { String($0.prefix { $0 != ")" }) }
            .filter { !$0.contains("://") }
    }

    /// The names by which links reach its headings.
    var anchors: [String] {
        lines.filter { $0.hasPrefix("#") }.map { heading in
            heading.drop { $0 == "#" || $0 == " " }.lowercased().replacing(" ", with: "-")
                .filter { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
        }
    }
}
