import Foundation

/// The Python that Scripts/make-reference-decoders.sh sets up, with Pillow and other independent libraries.
package enum TestPython {
    package static let program: URL = SharedFiles.checkout.appending(path: ".build/reference-decoders/bin/python")

    /// For `.enabled(if:)`. In CI such tests always run.
    package static let isExpected: Bool =
        SharedFiles.areRequired
        || FileManager.default.fileExists(atPath: program.path)
}
