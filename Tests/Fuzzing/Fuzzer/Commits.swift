import AcetateRecordings
import AcetateServer

private let scratch: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-fuzz-\(getpid())")

/// Draws a small frame after each commit that is admitted.
func readCommits(_ input: Data) throws {
    var settings: RenderSettings = RenderSettings(width: 32, height: 32, threadCount: 1)
    settings.offscreenByteLimit = 16 << 20
    settings.replicatedLayerLimit = 2_000
    settings.particleLimit = .inAll(2_000)
    let compositor: Compositor = try Compositor(settings: settings)
    let decoder: CommitDecoder = CommitDecoder()
    let images: [CGImage?] = (1...4).map { Bitmap(width: $0, height: 3).map(CGImage.init) }
    for bytes in Pieces.split(input) {
        guard let commit = try decoder.decode(CommitMessage(bytes: bytes, attachments: images)) else { continue }
        // Sound values can ask for any amount of drawing, which a renderer meets with a deadline.
        let isApplied: Bool = StopCondition(deadline: .now + .milliseconds(200)).apply {
            guard compositor.apply(commit) else { return false }
            _ = try? compositor.renderFrame(at: commit.time + 0.4)
            return true
        }
        if !isApplied { return }
    }
}

private let server: RenderServer? = {
    var options: RenderServer.Options = RenderServer.Options()
    options.limits.memory = 16 << 20
    options.limits.frameSeconds = 0.2
    options.threadCount = 1
    return try? RenderServer(socket: scratch, options: options)
}()

/// Speaks to a real server in this process, and waits until it has hung up.
func speakToServer(_ input: Data) throws {
    precondition(server != nil, "the server did not start")
    let connection: Connection = try Connection.greetServer(at: scratch).connection
    for message in Pieces.split(input) { try? connection.send(message, patience: 5) }
    shutdown(connection.socket.fileDescriptor, Int32(SHUT_WR))
    while (try? connection.receiveFromServer()) != nil {}
    // A client must survive the same bytes from a server.
    for message in Pieces.split(input) { _ = try? ServerMessage(bytes: message) }
}

/// Labels and bodies in turn are written with right checksums. From the first piece that is no label, the rest is raw.
func readRecording(_ input: Data) throws {
    defer { unlink(scratch.path) }
    let writer: RecordWriter = try RecordWriter.create(at: scratch.path)
    try writer.writePreamble()
    var pieces: ArraySlice<[UInt8]> = Pieces.split(input)[...]
    while let label = pieces.first.flatMap({ try? RecordLabel(bytes: $0) }) {
        try (pieces.dropFirst().first ?? []).withUnsafeBytes { try writer.write(label, body: $0) }
        pieces = pieces.dropFirst(2)
    }
    let file: FileHandle = try FileHandle(forUpdating: scratch)
    try file.seekToEnd()
    try file.write(contentsOf: Data(pieces.joined()))
    let recording: RecordingIndex = try RecordingIndex(file, name: "")
    var options: Replay.Options = Replay.Options()
    options.memoryLimit = 16 << 20
    options.stage.threadCount = 1
    options.stage.pixelLimit = 1 << 14
    options.stage.offscreenByteLimit = 16 << 20
    options.stage.replicatedLayerLimit = 2_000
    options.stage.particleLimit = 2_000
    try StopCondition(deadline: .now + .milliseconds(200)).apply {
        let profile: Profile = try Replay.profile(0, of: recording, options: options)
        _ = try ProfileRendition(profile, title: "", ProfileRendition.Order())
    }
}
