import Foundation

/// A temporary folder that is removed with its last reference.
package final class ScratchFolder: Sendable {
    package let url: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-test-\(UUID())")

    package init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }

    package subscript(path: String) -> URL { url.appending(path: path) }
}
