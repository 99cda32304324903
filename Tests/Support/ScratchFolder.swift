import Foundation

/// A temporary folder that is removed with its last reference.
package final class ScratchFolder: Sendable {
    package let url: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-test-\(UUID())")

    package init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }

    /// Makes a shell script, and returns its path.
    ///
    /// Another process writes it. If this one did, a child that some other test starts could inherit the open file, and
    /// running the script would fail with "Text file busy".
    package func script(_ name: String, _ body: String) throws -> String {
        let path: String = self[name].path
        let run: ToolRun = try ToolRun([
            "sh", "-c", #"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#, path, body,
        ])
        guard run.status == 0 else { throw CocoaError(.fileWriteUnknown) }
        return path
    }

    package subscript(path: String) -> URL { url.appending(path: path) }
}
