import AcetateServer
import AcetateTestSupport
import AcetateViews
import Testing

/// Stages of this process, drawn by a server in another.
struct ServedStageTests {
    private let folder: ScratchFolder
    private var socket: URL { folder["socket"] }

    init() throws { folder = try ScratchFolder() }

    @Test func randomEditsGiveTheSameBytesThroughAServerThatIsRestarted() throws {
        var server: RunningCommand = try .server(at: socket)
        for seed in 0..<4 {
            let stages: [Stage] = [try .served(at: nil), try .served(at: socket)]
            let scenes: [BusyScene] = stages.map { BusyScene(on: $0, seed: seed) }
            for step in 0..<30 {
                if step == 15 {
                    server.send(seed.isMultiple(of: 2) ? SIGKILL : SIGTERM)
                    _ = server.wait()
                    server = try .server(at: socket)
                }
                for scene in scenes { scene.edit() }
                let frames: [Bitmap] = try stages.map { try #require(try $0.image(at: Double(step) / 20).bitmap) }
                #expect(frames[1].difference(from: frames[0]) == nil, "seed \(seed), step \(step)")
            }
            #expect(stages[1].recentFrames.last?.layersInTree == stages[0].recentFrames.last?.layersInTree)
        }
        #expect(!server.log.contains("Dropped"), "\(server.log)")
    }

    @Test func aFrameThatIsHeldIsNotWrittenTo() throws {
        let server: RunningCommand = try .server(at: socket)
        let stage: Stage = try .served(at: socket)
        let frames: [CGImage] = try (0..<5).map { step in
            stage.addSquare(0xFF00_0000 | Pixel(step))
            return try stage.image()
        }
        #expect(frames.map { $0.bitmap?[5, 5] } == (0..<5).map { 0xFF00_0000 | $0 }, "\(server.log)")
    }

    @Test func resizingAndErrorsInDrawingComeBack() throws {
        let server: RunningCommand = try .server(at: socket)
        let stage: Stage = try .served(at: socket)
        _ = try stage.image()
        try stage.resize(to: CGSize(width: 30, height: 10), scale: 2)
        #expect(try stage.image().width == 60)
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        replicator.instanceCount = 5_000_000
        replicator.addSublayer(stage.addSquare(0xFFFF_0000))
        stage.perform { stage.rootLayer.addSublayer(replicator) }
        let error: ServerError? = #expect(throws: ServerError.self) { try stage.image() }
        #expect(error?.description.contains("replicat") == true)
        stage.perform { replicator.instanceCount = 1 }
        #expect(try stage.image(at: 1).bitmap?[5, 5] == 0xFFFF_0000, "\(server.log)")
    }

    @Test func withNoServerTheErrorSaysSo() throws {
        let error: ServerError? = #expect(throws: ServerError.self) { try Stage.served(at: socket) }
        #expect(error?.description.hasPrefix("there is no render server at \(socket.path)") == true)
    }

    @Test func aRealClocksFramesComeBackAndGoOnAfterARestart() throws {
        var server: RunningCommand = try .server(at: socket)
        let stage: Stage = try .served(at: socket, clock: .real)
        let latest: Latest = Latest()
        stage.addSquare(0xFFFF_0000)
        try stage.startRendering { frame in latest.pixel.withLock { $0 = frame.image.bitmap?[5, 5] } }
        #expect(eventually { latest.pixel.withLock { $0 } == 0xFFFF_0000 })
        server.send(SIGKILL)
        _ = server.wait()
        stage.addSquare(0xFF00_FF00)
        server = try .server(at: socket)
        #expect(eventually { latest.pixel.withLock { $0 } == 0xFF00_FF00 }, "\(server.log)")
    }

    @Test func aProfilerInTheClientSeesItsFrames() throws {
        let server: RunningCommand = try .server(at: socket)
        let stage: Stage = try .served(at: socket)
        stage.perform { stage.addSquare(0xFFFF_0000).shadowOpacity = 1 }
        _ = try stage.image()
        let profile: Profile = try stage.profile(Clip(duration: 0.05))
        #expect(profile.frames.count == 3 && profile.findings.map(\.kind) == [.shadowWithoutPath], "\(server.log)")
    }

    @Test func aWatcherNamesViewsAndHoldsThemToABudget() throws {
        let server: RunningCommand = try .server(at: socket)
        let stage: Stage = try .served(at: socket, clock: .real)
        let card: UIView = UIView(frame: CGRect(x: 20, y: 20, width: 100, height: 100))
        stage.perform {
            card.accessibilityIdentifier = "card"
            card.backgroundColor = .white
            card.layer.shadowOpacity = 1
            card.layer.spinForever()
            stage.rootLayer.addSublayer(card.layer)
        }
        let watcher: RunningCommand = try RunningCommand([
            "profile", "--attach", socket.path, "--duration", "2", "--budget", "offscreen=0",
        ])
        #expect(watcher.wait() == 1, "\(server.log)")
        for part in ["shadowPath", "UIView#card", "frames in the last second", "over the budget of 0"] {
            #expect(watcher.log.contains(part), "\(watcher.log)")
        }
        withExtendedLifetime((stage, card)) {}
    }

    @Test func aStoppedClientGoesOnMovingAndAKilledOneFreesAllItHeld() throws {
        let server: RunningCommand = try .server(at: socket)
        let openFileCount: Int = server.openFileCount
        let animation: String =
            #"<animation type="CABasicAnimation" keyPath="opacity" toValue="0" duration="1" repeatCount="inf"/>"#
        try #require(CGImage.noise(side: 200, seed: 1)).write(to: folder["noise.png"])
        try """
        <caml><CALayer bounds="0 0 50 50" position="25 25" shadowOpacity="1"><contents type="CGImage" src="noise.png"/>
        <animations>\(animation)</animations></CALayer></caml>
        """.write(to: folder["main.caml"], atomically: true, encoding: .utf8)
        let client: RunningCommand = try RunningCommand(["play", folder["main.caml"].path], server: socket)
        try #require(eventually { server.sharedMappingCount > 0 }, "\(client.log)")
        func watch() throws -> [ProfileRendition] {
            try WatchRequest(seconds: 0.3, overlay: nil, order: ProfileRendition.Order()).run(
                at: socket, shouldEnd: { false }, progress: { _ in })
        }
        try #require(try eventually { try watch().first?.frameCount ?? 0 > 3 })
        client.send(SIGSTOP)
        #expect(try eventually { try watch().first?.frameCount ?? 0 > 3 }, "\(server.log)")
        #expect(try watch().first?.printed.contains("shadowPath") == true)
        client.send(SIGKILL)
        #expect(eventually { server.sharedMappingCount == 0 && server.openFileCount <= openFileCount + 3 })
        #expect(try eventually { try watch().isEmpty })
    }

    @Test func clientsThatComeAndGoLeaveNothingBehind() throws {
        let server: RunningCommand = try .server(at: socket)
        let image: CGImage? = .noise(side: 200, seed: 2)
        for index in 0..<100 {
            let stage: Stage = try .served(at: socket, clock: index.isMultiple(of: 2) ? .real : .manual)
            stage.perform { stage.addSquare(0xFF00_0000).contents = image }
            _ = try stage.image()
        }
        #expect(eventually { server.sharedMappingCount == 0 && server.openFileCount < 12 && server.threadCount < 50 })
    }

    @Test func onlyTheOwnerMayOpenTheSocketAndNothingElseIsReplaced() throws {
        let server: RunningCommand = try .server(at: socket)
        #expect(try FileManager.default.attributesOfItem(atPath: socket.path)[.posixPermissions] as? Int == 0o600)
        try "notes".write(to: folder["file"], atomically: true, encoding: .utf8)
        for (path, reason) in [(socket, "another server is listening"), (folder["file"], "not a socket")] {
            let second: RunningCommand = try RunningCommand(["server", "--socket", path.path, "--headless"])
            #expect(second.wait() == 1 && second.log.contains(reason), "\(second.log)")
        }
        #expect(try String(contentsOf: folder["file"], encoding: .utf8) == "notes")
        server.send(SIGTERM)
        _ = server.wait()
        #expect(!FileManager.default.fileExists(atPath: socket.path))
    }

    private final class Latest: Sendable {
        let pixel: Locked<Pixel?> = Locked(nil)
    }
}
