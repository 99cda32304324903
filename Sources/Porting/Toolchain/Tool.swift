import Foundation

/// A reason why a package cannot be built.
package struct DriverError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}

/// Another program, with its arguments.
package struct Tool {
    private let program: URL
    private let arguments: [String]

    package init(_ program: URL, _ arguments: [String]) {
        self.program = program
        self.arguments = arguments
    }

    /// The file that this process runs.
    package static var ownProgram: URL { URL(filePath: "/proc/self/exe").resolvingSymlinksInPath() }

    /// Replaces this process, so that signals and the exit status are the tool's own.
    package func takeOver() throws -> Never {
        let words: [UnsafeMutablePointer<CChar>?] = ([program.path] + arguments).map { strdup($0) }
        execv(program.path, words + [nil])
        throw DriverError("\(program.path) cannot be run: \(String(cString: strerror(errno)))")
    }

    /// Runs it with its output on standard error, which leaves standard output to the user's program.
    package func run() throws { try finish(try start(writingTo: FileHandle.standardError)) }

    package func output() throws -> Data {
        let pipe: Pipe = Pipe()
        let process: Process = try start(writingTo: pipe)
        let data: Data = try pipe.fileHandleForReading.readToEnd() ?? Data()
        try finish(process)
        return data
    }

    private func start(writingTo output: Any) throws -> Process {
        let process: Process = Process()
        process.executableURL = program
        process.arguments = arguments
        process.standardOutput = output
        try process.run()
        return process
    }

    private func finish(_ process: Process) throws {
        process.waitUntilExit()
        guard process.terminationStatus == 0 else {
            throw DriverError("\(program.lastPathComponent) failed with status \(process.terminationStatus)")
        }
    }
}
