import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import AcetateWire
import Testing

@Suite struct WireTests {
    /// The messages of a random scene, with the frame after each as it is drawn without them.
    private func record(seed: Int, mix: RandomScene.Mix, stepCount: Int) throws -> [(
        messages: [CommitMessage], frame: Frame
    )] {
        let rig: Rig = try Rig(width: RandomScene.side, height: RandomScene.side)
        let encoder: CommitEncoder = CommitEncoder()
        var messages: [CommitMessage] = []
        let apply: ((Commit) -> Void)? = rig.stage.commitObserver
        rig.stage.commitObserver = { commit in
            messages.append(encoder.encode(commit))
            apply?(commit)
        }
        var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, mix: mix) }
        return try (0..<stepCount).map { step in
            let frame: Frame = try rig.frame(at: Double(step) / 10)
            let sent: [CommitMessage] = exchange(&messages, with: [])
            rig.edit { scene.disturb() }
            return (sent, frame)
        }
    }

    private func makeCompositor() throws -> Compositor {
        try Compositor(settings: RenderSettings(width: RandomScene.side, height: RandomScene.side))
    }

    @Test(arguments: [RandomScene.Mix.common, .rare]) func bytesAloneGiveTheSameFrames(mix: RandomScene.Mix) throws {
        for seed in RandomScene.seeds(usually: 30) {
            let decoder: CommitDecoder = CommitDecoder()
            let compositor: Compositor = try makeCompositor()
            for (step, sent) in try record(seed: seed, mix: mix, stepCount: 6).enumerated() {
                for message in sent.messages {
                    compositor.apply(try #require(try decoder.decode(message)))
                }
                let frame: Frame = try compositor.renderFrame(at: Double(step) / 10)
                #expect(frame.bitmap.difference(from: sent.frame.bitmap) == nil, "seed \(seed), step \(step)")
            }
        }
    }

    @Test func damagedMessagesAreRefusedOrSafeToApply() throws {
        var refusalCount: Int = 0
        var admittedCount: Int = 0
        for seed in RandomScene.seeds(usually: 10) {
            var random: SeededGenerator = SeededGenerator(seed: seed)
            let sound: [CommitMessage] = try record(seed: seed, mix: .rare, stepCount: 4).flatMap(\.messages)
            for _ in 0..<40 {
                var messages: [CommitMessage] = sound
                let victim: Int = random.int(0...messages.count - 1)
                messages[victim].bytes[random.int(0...messages[victim].bytes.count - 1)] = UInt8(random.int(0...255))
                let decoder: CommitDecoder = CommitDecoder()
                let compositor: Compositor = try makeCompositor()
                do {
                    for message in messages { if let commit = try decoder.decode(message) { compositor.apply(commit) } }
                    admittedCount += 1
                } catch {
                    refusalCount += 1
                }
            }
        }
        #expect(refusalCount > 0 && admittedCount > 0)
    }

    @Test func aMessageThatIsCutShortIsRefusedAndSoIsAllThatFollows() throws {
        let message: CommitMessage = CommitEncoder().encode(Self.pair)
        for length in 0..<message.bytes.count {
            let decoder: CommitDecoder = CommitDecoder()
            let error: WireError? = #expect(throws: WireError.self) {
                try decoder.decode(CommitMessage(bytes: Array(message.bytes.prefix(length))))
            }
            #expect(error?.offset != nil)
            #expect(throws: WireError.self) { try decoder.decode(message) }
        }
    }

    @Test func theBytesOfAVersionAreFixed() throws {
        var commit: Commit = Commit(time: 1)
        commit.removed = [3]
        commit.updates = [LayerUpdate(id: 2)]
        commit.updates[0].sublayers = SublayerEdit(keeping: 64, appending: [1])
        let time: [UInt8] = [0, 0, 0, 0, 0, 0, 0xF0, 0x3F]
        let update: [UInt8] = [4, 0, 1, 0x80, 1, 1, 2, 0, 0, 0, 0, 0, 0]
        #expect(CommitEncoder().encode(commit).bytes == [2, 0, 1] + time + [1, 6, 1] + update + [0])
        let error: WireError? = #expect(throws: WireError.self) {
            try CommitDecoder().decode(CommitMessage(bytes: [4, 0, 0]))
        }
        #expect(error?.reason == "version 2 is not 1")
    }

    @Test func aResourceIsSentOnceAndReleasedWithItsObject() throws {
        let encoder: CommitEncoder = CommitEncoder()
        let decoder: CommitDecoder = CommitDecoder()
        do {
            var commit: Commit = Self.pair
            let path: CGPath = CGPath(ellipseIn: CGRect(x: 0, y: 0, width: 4, height: 4), transform: nil)
            for index in 0..<2 { commit.updates[index].values?.details.shadowPath = path }
            let paths: [CGPath?] = try #require(try decoder.decode(encoder.encode(commit))).updates
                .map(\.values?.details.shadowPath)
            #expect(paths[0] == path && paths[0] === paths[1])
            _ = try decoder.decode(encoder.encode(nil))
            withExtendedLifetime(path) { #expect(decoder.resourceCount == 1) }
        }
        _ = try decoder.decode(encoder.encode(nil))
        #expect(decoder.resourceCount == 0)
    }

    /// Layer 0, holding layer 1.
    private static var pair: Commit {
        var commit: Commit = Commit(time: 0)
        commit.root = 0
        commit.updates = [new(0, holding: [1]), new(1)]
        return commit
    }

    private static func new(_ id: LayerID, holding sublayers: [LayerID] = [], kind: LayerKind = .plain) -> LayerUpdate {
        var update: LayerUpdate = relist(id, keeping: 0, adding: sublayers)
        update.values = LayerValues()
        update.values?.kind = kind
        return update
    }

    private static func relist(_ id: LayerID, keeping count: Int, adding sublayers: [LayerID] = []) -> LayerUpdate {
        var update: LayerUpdate = LayerUpdate(id: id)
        update.sublayers = SublayerEdit(keeping: count, appending: sublayers)
        return update
    }

    @Test func commitsThatWouldNotLeaveOneTreeAreRefused() throws {
        let cases: [(removed: [LayerID], updates: [LayerUpdate], reason: String)] = [
            ([7], [], "there is no layer 7 to remove"),
            ([1], [], "layer 1 is removed, but its parent keeps it"),
            ([1, 1], [Self.relist(0, keeping: 0)], "layer 1 is removed twice"),
            ([], [Self.relist(0, keeping: 0)], "layer 1 is in no tree"),
            ([], [Self.relist(0, keeping: 2)], "layer 0 cannot keep 2 of 1 sublayers"),
            ([], [Self.relist(0, keeping: 1, adding: [1])], "layer 1 has two parents"),
            ([], [Self.relist(0, keeping: 1, adding: [5])], "there is no layer 5 to add"),
            ([], [Self.relist(1, keeping: 0, adding: [0])], "layer 0 has two parents"),
            ([], [Self.relist(0, keeping: 0), Self.relist(1, keeping: 0, adding: [1])], "layer 1 lies inside itself"),
            ([], [LayerUpdate(id: 1), LayerUpdate(id: 1)], "layer 1 is updated twice"),
            ([], [LayerUpdate(id: 2)], "layer 2 is new, but is not described wholly"),
            ([], [Self.new(2_000_000_000)], "2000000000 is not among the next layers' numbers"),
            ([], [Self.new(1, kind: .replicator)], "layer 1 changes its kind"),
        ]
        for (removed, updates, reason) in cases {
            let encoder: CommitEncoder = CommitEncoder()
            let decoder: CommitDecoder = CommitDecoder()
            _ = try decoder.decode(encoder.encode(Self.pair))
            var commit: Commit = Self.pair
            commit.removed = removed
            commit.updates = updates
            let error: WireError? = #expect(throws: WireError.self) { try decoder.decode(encoder.encode(commit)) }
            #expect(error?.reason == reason)
        }
    }
}
