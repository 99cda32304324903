import AcetateGraphics
import AcetateTestSupport
import Foundation
import Testing

/// An X server of the test's own, whose screen is a file, with the `acetate` command running on it.
final class VirtualDisplay {
    static let program: URL = Bundle.main.bundleURL.appending(path: "acetate")
    /// Generous, since it only ever passes when a test fails.
    var patience: Double = 60

    let folder: ScratchFolder
    private(set) var environment: [String: String]
    private let server: Process = Process()
    private let app: Process = Process()
    private var window: String = ""

    init(serverOptions: [String] = [], height: Int = 480) throws {
        folder = try ScratchFolder()
        environment = Self.isolatedEnvironment(in: folder)
        let number: Pipe = Pipe()
        server.executableURL = URL(filePath: "/usr/bin/env")
        // A child inherits the blocked signals of the test's thread, and the server must hear when to end.
        server.arguments =
            [
                "--default-signal=TERM", "Xvfb", "-displayfd", "1", "-screen", "0", "640x\(height)x24", "-fbdir",
                folder.url.path,
                "-nolisten", "tcp",
                "-nocursor", "-noreset",
            ] + serverOptions
        server.standardOutput = number
        server.standardError = FileHandle.nullDevice
        try server.run()
        let line: String = String(decoding: number.fileHandleForReading.availableData, as: UTF8.self)
        environment["DISPLAY"] = ":\(try #require(Int(line.filter(\.isNumber)), "Xvfb did not start"))"
        // It writes its number in two pieces, and ends if the pipe is closed between them.
        if !line.hasSuffix("\n") { _ = number.fileHandleForReading.availableData }
    }

    deinit {
        if app.isRunning { kill(app.processIdentifier, SIGKILL) }
        server.terminate()
    }

    /// Reaches neither the desktop of whoever runs the tests, nor their files.
    static func isolatedEnvironment(in folder: ScratchFolder) -> [String: String] {
        ProcessInfo.processInfo.environment.filter { ["PATH", "LD_LIBRARY_PATH"].contains($0.key) }.merging([
            "HOME": folder.url.path, "XDG_RUNTIME_DIR": folder.url.path, "SDL_VIDEODRIVER": "x11",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        ]) { $1 }
    }

    /// What the command has written to standard error.
    var log: String { (try? String(contentsOf: folder["log"], encoding: .utf8)) ?? "" }

    /// Starts the command, waits for its window, and puts that at the screen's top left with the keyboard's focus.
    func launch(
        _ arguments: [String], environment extra: [String: String] = [:], program: URL = VirtualDisplay.program,
        title: String? = nil
    ) throws {
        try Data().write(to: folder["log"])
        app.executableURL = program
        app.arguments = arguments
        app.environment = environment.merging(extra) { $1 }
        app.standardError = try FileHandle(forWritingTo: folder["log"])
        try app.run()
        try wait(for: "a window") {
            window = try send(
                "search --onlyvisible " + (title.map { "--name \($0)" } ?? "--pid \(app.processIdentifier)"))
            return !window.isEmpty
        }
        try send("windowmove WINDOW 0 0 windowfocus WINDOW")
    }

    /// Has `xdotool` make real input events.
    @discardableResult func send(_ commands: String) throws -> String {
        let words: [String] = commands.split(separator: " ").map { $0 == "WINDOW" ? window : String($0) }
        return try Self.run(program: "/usr/bin/env", ["xdotool"] + words, environment: environment).output
    }

    static func run(
        program path: String = VirtualDisplay.program.path, _ arguments: [String], environment: [String: String]
    ) throws -> (
        status: Int32, output: String, errors: String
    ) {
        let process: Process = Process()
        let output: Pipe = Pipe()
        let errors: Pipe = Pipe()
        process.executableURL = URL(filePath: path)
        process.arguments = arguments
        process.environment = environment
        process.standardOutput = output
        process.standardError = errors
        try process.run()
        let texts: [String] = try [output, errors].map {
            String(decoding: try $0.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
        }
        while process.isRunning { Thread.sleep(forTimeInterval: 0.002) }
        return (process.terminationStatus, texts[0].trimmingCharacters(in: .newlines), texts[1])
    }

    /// The top left of the screen.
    func screenshot(width: Int = 640, height: Int = 480) throws -> Bitmap {
        let file: Data = try Data(contentsOf: screenFile)
        let bitmap: Bitmap = try #require(Bitmap(width: width, height: height))
        file.withUnsafeBytes { bytes in
            for y in 0..<height {
                memcpy(
                    bitmap.surface.address(x: 0, y: y), bytes.baseAddress! + Self.offset(x: 0, y: y, in: file.count),
                    4 * width)
            }
        }
        for index in bitmap.pixels.indices { bitmap.pixels[index] |= 0xFF00_0000 }
        return bitmap
    }

    func pixel(_ x: Int, _ y: Int) throws -> Pixel { try Self.pixel(x, y, of: screenFile) }

    static func pixel(_ x: Int, _ y: Int, of screenFile: URL) throws -> Pixel {
        let file: Data = try Data(contentsOf: screenFile)
        let offset: Int = Self.offset(x: x, y: y, in: file.count)
        return file.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: Pixel.self) } | 0xFF00_0000
    }

    /// Changes a pixel behind the window's back.
    func scribble(_ color: Pixel, x: Int, y: Int) throws {
        let handle: FileHandle = try FileHandle(forUpdating: screenFile)
        try handle.seek(toOffset: UInt64(Self.offset(x: x, y: y, in: Int(try handle.seekToEnd()))))
        try handle.write(contentsOf: withUnsafeBytes(of: color) { Data($0) })
    }

    /// How often the command's threads have gone to sleep, and so also how often they have woken.
    var wakeCount: Int {
        let tasks: String = "/proc/\(app.processIdentifier)/task"
        return ((try? FileManager.default.contentsOfDirectory(atPath: tasks)) ?? []).reduce(0) { count, task in
            let status: String = (try? String(contentsOfFile: "\(tasks)/\(task)/status", encoding: .utf8)) ?? ""
            return count
                + status.split(separator: "\n").filter { $0.contains("ctxt_switches") }
                .compactMap { Int($0.filter(\.isNumber)) }.reduce(0, +)
        }
    }

    func quit() throws -> Int32 {
        try send("key q")
        try wait(for: "the end") { !app.isRunning }
        return app.terminationStatus
    }

    func wait(for what: String, sourceLocation: SourceLocation = #_sourceLocation, until isMet: () throws -> Bool)
        throws
    {
        let deadline: Date = Date() + patience
        while case let hasHope = app.isRunning && Date() < deadline, try !isMet() {
            try #require(hasHope, "waited for \(what). \(log)", sourceLocation: sourceLocation)
            Thread.sleep(forTimeInterval: 0.03)
        }
    }

    var screenFile: URL { folder["Xvfb_screen0"] }

    /// The pixels are the last thing in the file, after 3,072 bytes of colours and a header shorter than a row.
    private static func offset(x: Int, y: Int, in length: Int) -> Int {
        3072 + (length - 3072) % (4 * 640) + 4 * (640 * y + x)
    }
}
