import AcetateDemos
import AcetateServer

/// What a render server and a recording cost, each measured on processes of this program's own.
struct ServerCosts {
    private static let roundCount: Int = 5

    let photos: URL
    private let scratch: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-\(UUID())")

    init(photos: URL) { self.photos = photos }

    private var socket: URL { scratch.appending(path: "socket") }

    /// Plays the carousel's script in real time. The frames go nowhere, whoever draws them.
    static func playCarousel(photos: URL) throws {
        guard let demo = Demo.all.first(where: { $0.name == "carousel" }) else { return }
        let options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "carousel"))
        let stage: Stage = try Stage(size: demo.size, scale: 2, clock: .real, options: options)
        try stage.show(demo.best, files: DemoFiles(photoFolder: photos))
        if options.server == nil { try stage.startRendering { _ in } }
        let script: InputScript = demo.script(demo.size)
        stage.perform { stage.start(script) }
        Thread.sleep(forTimeInterval: script.duration)
        options.callbackQueue.sync { stage.stopRendering() }
    }

    static func serve(at socket: URL) throws {
        let server: RenderServer = try RenderServer(socket: socket)
        _ = try FileHandle.standardInput.readToEnd()
        server.stop()
    }

    func measureCarousel() throws -> Bool {
        try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: scratch) }
        let recording: String = scratch.appending(path: "run.acetrace").path
        var seconds: [[Double]] = [[], [], []]
        for _ in 0..<Self.roundCount {
            seconds[0].append(try Self.processorSeconds { try play(with: [:]) })
            seconds[1].append(
                try Self.processorSeconds { try withServer { _ in try play(with: ["ACETATE_SERVER": socket.path]) } })
            try RecordWriter.create(at: recording).writePreamble()
            seconds[2].append(try Self.processorSeconds { try play(with: ["ACETATE_RECORDING": recording]) })
        }
        let medians: [Double] = seconds.map { Percentiles($0).median }
        print(String(format: "in one process   %.2f s of processor time", medians[0]))
        print(String(format: "through a server %.2f s, %.2f× (at most 1.15×)", medians[1], medians[1] / medians[0]))
        print(String(format: "recorded         %.2f s, %.2f× (at most 1.10×)", medians[2], medians[2] / medians[0]))
        return medians[1] <= 1.15 * medians[0] && medians[2] <= 1.1 * medians[0]
    }

    func measureManyClients() throws -> Bool {
        try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: scratch) }
        var sizes: [Double] = []
        try withServer { server in
            for index in 1...1_000 {
                try visit(clock: index.isMultiple(of: 2) ? .real : .manual)
                guard index == 200 || index == 1_000 else { continue }
                Thread.sleep(forTimeInterval: 0.5)
                let status: String = MemoryReading.text(at: "/proc/\(server.processIdentifier)/status")
                sizes.append(Double(MemoryReading.number(after: "VmRSS:", in: status) ?? 0) / 1024)
            }
        }
        print(String(format: "the server has %.1f MB after 200 clients, and %.1f MB after 1,000", sizes[0], sizes[1]))
        return sizes[1] <= 1.1 * sizes[0]
    }

    private func visit(clock: Stage.Clock) throws {
        var options: Stage.Options = Stage.Options(callbackQueue: .global())
        options.server = socket
        let stage: Stage = try Stage(size: CGSize(width: 300, height: 300), clock: clock, options: options)
        let picture: CGImage = try stage.image()
        stage.perform { stage.rootLayer.contents = picture }
        _ = try stage.image()
    }

    private static func processorSeconds(ofChildrenIn body: () throws -> Void) rethrows -> Double {
        func soFar() -> Double {
            var usage: rusage = rusage()
            getrusage(RUSAGE_CHILDREN.rawValue, &usage)
            return [usage.ru_utime, usage.ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6 }
        }
        let before: Double = soFar()
        try body()
        return soFar() - before
    }

    private func launch(_ arguments: [String], environment: [String: String] = [:], input: Pipe? = nil) throws
        -> Process
    {
        let process: Process = Process()
        process.executableURL = Bundle.main.executableURL
        process.arguments = arguments
        process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
        if let input { process.standardInput = input }
        try process.run()
        return process
    }

    /// Each run has a disk cache of its own, and so decodes the photos.
    private func play(with environment: [String: String]) throws {
        let cache: [String: String] = ["XDG_CACHE_HOME": scratch.appending(path: "\(UUID())").path]
        let process: Process = try launch(
            ["play-carousel", photos.path], environment: environment.merging(cache) { $1 })
        process.waitUntilExit()
        guard process.terminationStatus == 0 else { throw ServerError("the carousel failed") }
    }

    private func withServer(_ body: (Process) throws -> Void) throws {
        let input: Pipe = Pipe()
        let server: Process = try launch(["serve", socket.path], input: input)
        defer {
            try? input.fileHandleForWriting.close()
            server.waitUntilExit()
        }
        while server.isRunning, !FileManager.default.fileExists(atPath: socket.path) {
            Thread.sleep(forTimeInterval: 0.05)
        }
        try body(server)
    }
}
