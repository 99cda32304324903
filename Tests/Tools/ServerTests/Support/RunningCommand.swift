import AcetateTestSupport
import Foundation
import Testing

/// The `acetate` command, in a process that lasts no longer than this object.
final class RunningCommand {
    static let path: String = Bundle.main.bundleURL.appending(path: "acetate").path

    private let folder: ScratchFolder
    private let process: Process = Process()

    init(_ arguments: [String], server: URL? = nil) throws {
        folder = try ScratchFolder()
        try Data().write(to: folder["log"])
        process.executableURL = URL(filePath: "/usr/bin/env")
        // A child inherits the blocked signals of the test's thread.
        process.arguments = ["--default-signal=TERM", Self.path] + arguments
        process.environment = ProcessInfo.processInfo.environment.filter {
            ["PATH", "LD_LIBRARY_PATH"].contains($0.key)
        }
        process.environment?["HOME"] = folder.url.path
        process.environment?["ACETATE_SERVER"] = server?.path
        process.standardOutput = try FileHandle(forWritingTo: folder["log"])
        process.standardError = process.standardOutput
        try process.run()
    }

    deinit { if process.isRunning { send(SIGKILL) } }

    var id: Int32 { process.processIdentifier }
    /// Its standard output and error so far.
    var log: String { (try? String(contentsOf: folder["log"], encoding: .utf8)) ?? "" }
    var openFileCount: Int { (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(id)/fd").count) ?? 0 }
    var threadCount: Int { (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(id)/task").count) ?? 0 }
    var sharedMappingCount: Int {
        ((try? String(contentsOfFile: "/proc/\(id)/maps", encoding: .utf8)) ?? "").ranges(of: "memfd:acetate").count
    }

    func send(_ signal: Int32) { kill(id, signal) }

    func wait() -> Int32 {
        while process.isRunning { Thread.sleep(forTimeInterval: 0.003) }
        return process.terminationStatus
    }

    /// Runs it to a successful end, and gives what it printed.
    @discardableResult static func succeed(
        _ arguments: [String], server: URL? = nil, sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> String {
        let command: RunningCommand = try RunningCommand(arguments, server: server)
        try #require(command.wait() == 0, "\(arguments): \(command.log)", sourceLocation: sourceLocation)
        return command.log
    }

    static func server(at socket: URL, _ options: [String] = []) throws -> RunningCommand {
        let server: RunningCommand = try RunningCommand(["server", "--socket", socket.path, "--headless"] + options)
        try #require(eventually { server.log.contains("Listening") }, "\(server.log)")
        return server
    }
}
