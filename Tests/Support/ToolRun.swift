import Foundation

/// A program that has run to its end.
package struct ToolRun {
    package let status: Int32
    /// Standard output and standard error together.
    package let bytes: Data

    /// The first word names a program on the path.
    package init(_ words: [String]) throws {
        let process: Process = Process()
        let pipe: Pipe = Pipe()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = words
        process.standardOutput = pipe
        process.standardError = pipe
        try process.run()
        bytes = try pipe.fileHandleForReading.readToEnd() ?? Data()
        process.waitUntilExit()
        status = process.terminationStatus
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }
}
