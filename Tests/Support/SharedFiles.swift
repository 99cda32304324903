import Foundation

/// Other people's documents and images, which live in a `shared` folder beside the checkout.
package enum SharedFiles {
    package static let checkout: URL = URL(filePath: #filePath).resolvingSymlinksInPath()
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

    package static let folder: URL = checkout.deletingLastPathComponent().appending(path: "shared")

    /// Set in CI, where no test may be skipped for want of these files or of a program.
    package static let areRequired: Bool = ProcessInfo.processInfo.environment["ACETATE_REQUIRE_SHARED"] != nil

    /// For `.enabled(if:)`. In CI such tests always run, and so fail without the folder.
    package static let areExpected: Bool =
        areRequired
        || FileManager.default.fileExists(atPath: folder.appending(path: "caml").path)

    /// The names under `caml` that are documents.
    package static var documents: [String] {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: url("caml").path)) ?? []
        return names.filter { !["LICENSES", "SOURCES.md"].contains($0) && !$0.hasPrefix("caar") }.sorted()
            + ["Bookmark", "Share", "TimeBubble"].map { "caar-\($0)/\($0).caar" }
    }

    package static func url(_ path: String) -> URL { folder.appending(path: path) }
}
