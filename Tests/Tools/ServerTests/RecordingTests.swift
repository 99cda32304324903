import AcetateRecordings
import AcetateTestSupport
import AcetateViews
import Testing

struct RecordingTests {
    private static let kept: URL = SharedFiles.checkout.appending(path: "Tests/Tools/ServerTests/Kept")
    private static let stepCount: Int = 12

    private let folder: ScratchFolder
    private var file: URL { folder["run.acetrace"] }

    init() throws { folder = try ScratchFolder() }

    /// Only a process that has yet to make a stage can do so.
    private static func startRecording(to path: String) throws {
        try RecordWriter.create(at: path).writePreamble()
        setenv("ACETATE_RECORDING", path, 1)
    }

    private static func drawBusyScene() throws -> [CGImage] {
        let stage: Stage = try .served(at: nil)
        let scene: BusyScene = BusyScene(on: stage, seed: 3)
        return try (0..<stepCount).map { step in
            scene.edit()
            return try stage.image(at: Double(step) / 10)
        }
    }

    private func recordBusyScene() async {
        await #expect(processExitsWith: .signal(SIGKILL)) { [path = file.path as String] in
            try Self.startRecording(to: path)
            _ = try Self.drawBusyScene()
            raise(SIGKILL)
        }
    }

    @Test func aProgramThatWasKilledIsReplayedInAnyOrder() async throws {
        await recordBusyScene()
        let recording: RecordingIndex = try RecordingIndex(contentsOf: file)
        #expect(recording.warning == nil && recording.stages.map(\.framesPerSecond) == [10])
        let stage: Stage = try Replay.makeStage(0, of: recording)
        let expected: [CGImage] = try Self.drawBusyScene()
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for step in expected.indices.shuffled(using: &random) {
            let replayed: Bitmap = try #require(try stage.image(at: Double(step) / 10).bitmap)
            #expect(try replayed.difference(from: #require(expected[step].bitmap)) == nil, "step \(step)")
        }
    }

    @Test func aFileThatIsCutShortOpensUpToItsLastWholeCommit() async throws {
        await recordBusyScene()
        let whole: Data = try Data(contentsOf: file)
        var counts: [Int] = []
        for length in stride(from: 0, to: whole.count, by: whole.count / 97) {
            try whole.prefix(length).write(to: file)
            guard let recording = try? RecordingIndex(contentsOf: file) else {
                #expect(counts.isEmpty)
                continue
            }
            #expect(try Replay.makeStage(0, of: recording).image(at: 9).width == 256)
            counts.append(recording.stages[0].commitCount)
        }
        #expect(counts == counts.sorted() && Set(counts).count > 3)
        try whole.dropLast().write(to: file)
        #expect(try RunningCommand.succeed(["info", file.path]).contains("warning: \(file.path): only its first"))
    }

    @Test func damageIsReportedAndNeverDrawn() async throws {
        await recordBusyScene()
        let whole: Data = try Data(contentsOf: file)
        var random: SeededGenerator = SeededGenerator(seed: 2)
        for _ in 0..<100 {
            var damaged: Data = whole
            damaged[random.int(0...whole.count - 1)] ^= UInt8(random.int(1...255))
            try damaged.write(to: file)
            do {
                let recording: RecordingIndex = try RecordingIndex(contentsOf: file)
                _ = try Replay.makeStage(0, of: recording).image(at: 9)
                #expect(recording.warning != nil)
            } catch let error as RecordingError {
                #expect(error.description.hasPrefix(file.path))
            }
        }
    }

    @Test func aPictureIsKeptOnceAndARedrawnPartCostsOnlyItself() async throws {
        await #expect(processExitsWith: .success) { [path = file.path as String] in
            try Self.startRecording(to: path)
            let image: CGImage? = .noise(side: 200, seed: 1)
            for _ in 0..<3 {
                let stage: Stage = try .served(at: nil, side: 1000)
                let dots: DotsLayer = DotsLayer()
                dots.frame = stage.rootLayer.bounds
                stage.rootLayer.addSublayer(dots)
                for step in 0..<20 {
                    stage.perform {
                        stage.addSquare(0).contents = image
                        dots.addDot(CGRect(x: 10 * step, y: 0, width: 8, height: 8))
                    }
                }
            }
        }
        #expect(try RecordingIndex(contentsOf: file).stages.count == 3)
        #expect(try (160_000..<300_000).contains(Data(contentsOf: file).count))
    }

    @Test func aRecordingGivesTheFindingsOfItsProcess() async throws {
        await #expect(processExitsWith: .success) { [path = file.path as String] in
            try Self.startRecording(to: path)
            let stage: Stage = try .served(at: nil)
            let profile: Profile = try Self.profileWastefulViews(on: stage, photoAt: URL(filePath: path + ".png"))
            try Self.outline(of: profile).write(toFile: path + ".txt", atomically: true, encoding: .utf8)
        }
        let replayed: Profile = try Replay.profile(0, of: RecordingIndex(contentsOf: file))
        let outline: String = Self.outline(of: replayed)
        #expect(try outline == String(contentsOfFile: file.path + ".txt", encoding: .utf8))
        for part in ["shadowWithoutPath", "UIView#card", "decodingOnAppThread", "oversizedImage", "UIImageView[1]"] {
            #expect(outline.contains(part), "\(outline)")
        }
        #expect(replayed.summary.hitches.contains { $0.frame == 5 && $0.blame == .commit })
    }

    private static func profileWastefulViews(on stage: Stage, photoAt url: URL) throws -> Profile {
        try CGImage.noise(side: 600, seed: 1)?.write(to: url)
        let root: UIView = UIView(frame: stage.rootLayer.bounds)
        let card: UIView = UIView(frame: CGRect(x: 20, y: 20, width: 100, height: 100))
        card.accessibilityIdentifier = "card"
        card.backgroundColor = .white
        card.layer.shadowOpacity = 1
        let photo: UIImageView = UIImageView(image: UIImage(contentsOfFile: url.path))
        photo.frame = CGRect(x: 150, y: 20, width: 50, height: 50)
        root.addSubview(card)
        root.addSubview(photo)
        stage.rootLayer.addSublayer(root.layer)
        defer { withExtendedLifetime(root) {} }
        return try stage.profile(Clip(duration: 0.2)) { frame in
            card.center.y += 1
            if frame.index == 5 { Thread.sleep(forTimeInterval: 0.3) }
        }
    }

    private static func outline(of profile: Profile) -> String {
        profile.findings.map { "\($0.kind): \($0.culprits.map(\.layer.path))\n" }.joined()
            + "\(profile.frames.map { [$0.layers.drawn, $0.documentedPasses.count, $0.memory.images] })"
    }

    @Test func recordPassesOnTheStatusAndCostsNoFileByMistake() throws {
        let program: String = try folder.script("program", "exit 7")
        #expect(try RunningCommand(["record", "-o", file.path, "--", program]).wait() == 7)
        let empty: RunningCommand = try RunningCommand(["info", file.path])
        #expect(empty.wait() == 1 && empty.log.contains("committed no layers"))
        try "kept".write(to: file, atomically: true, encoding: .utf8)
        for words in [["no-such-program"], [program, file.path]] {
            #expect(try RunningCommand(["record", "-o", file.path, "--"] + words).wait() == 1)
            #expect(try String(contentsOf: file, encoding: .utf8) == "kept")
        }
    }

    @Test func aFullDiskStopsTheRecordingButNotTheProgram() async throws {
        await #expect(processExitsWith: .success) { [path = file.path as String] in
            try Self.startRecording(to: path)
            var limit: rlimit = rlimit(rlim_cur: 4_000, rlim_max: 4_000)
            setrlimit(Int32(RLIMIT_FSIZE.rawValue), &limit)
            #expect(try Self.drawBusyScene().count == Self.stepCount)
        }
        let recording: RecordingIndex = try RecordingIndex(contentsOf: file)
        #expect(recording.warning != nil && recording.stages[0].commitCount < Self.stepCount)
    }

    @Test func theCardsDemosRecordingAdvisesAShadowPathAndMakesAVideo() throws {
        try RunningCommand.succeed([
            "record", "-o", file.path, "--", RunningCommand.path, "demo", "cards", "-o", folder["cards.png"].path,
        ])
        #expect(try RunningCommand.succeed(["profile", file.path]).contains("shadowPath"))
        #expect(try RunningCommand(["profile", file.path, "--budget", "offscreen=0"]).wait() == 1)
        #expect(try RunningCommand.succeed(["bench", file.path, "--frames", "3"]).contains("median"))
        try RunningCommand.succeed([
            "render", file.path, "-o", folder["%d.png"].path, "--time", "0", "--duration", "0.05", "--scale", "0.25",
        ])
        #expect(try CGImage.load(contentsOf: folder["2.png"]).width == 240)
    }

    @Test func aRecordingOfVersion1StillOpens() throws {
        let recording: RecordingIndex = try RecordingIndex(contentsOf: Self.kept.appending(path: "version-1.acetrace"))
        #expect(recording.warning == nil && recording.stages.count == 9)
        for place in recording.stages.indices {
            let picture: CGImage = try CGImage.load(
                contentsOf: Self.kept.appending(path: "version-1-stage-\(place + 1).png"))
            let replayed: Bitmap = try #require(try Replay.makeStage(place, of: recording).image(at: 0.5).bitmap)
            #expect(try replayed.mismatch(withPlain: #require(picture.bitmap)) == nil, "stage \(place + 1)")
        }
    }
}
