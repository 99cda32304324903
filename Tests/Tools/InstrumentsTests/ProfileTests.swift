import Acetate
import Testing

@Suite struct ProfileTests {
    /// A field that covers one layer, with another off screen and a masked one that moves.
    private func profile() throws -> Profile {
        try .of { root in
            root.addBox("covered")
            root.addBox("field", at: 0, side: 200)
            root.addBox("away", at: 500)
            let photo: CALayer = root.addBox("photo", side: 50, alpha: nil)
            photo.contents = try flatImage(side: 50)
            photo.mask = CALayer().addBox(at: 0, side: 50, alpha: 0.5)
            return { photo.position.x = CGFloat(45 + $0) }
        }
    }

    @Test func aFrameCountsLayersPassesAndMemory() throws {
        let frames: [ProfiledFrame] = try profile().frames
        let layers: ProfiledFrame.Layers = frames[0].layers
        #expect([layers.inTree, layers.culled, layers.covered, layers.drawn] as [Int] == [6, 1, 1, 3])
        #expect(frames[0].overdraw == Double(100 * 100 + 200 * 200 + 50 * 50) / 40_000)
        #expect(frames[0].documentedPasses.map(\.pixels) == [2_500] && frames[0].passes.map(\.cause) == ["mask"])
        #expect(frames[0].memory.images == 10_000 && frames[0].memory.backingStores == 0)
        #expect(frames[0].redrawnPixels == 40_000 && frames[5].redrawnPixels < 10_000)
    }

    @Test func drawingTimeGoesToTheLayersThatWereDrawn() throws {
        let profile: Profile = try profile()
        let mean: Double = profile.summary.mean.drawing
        #expect(abs(profile.layers.reduce(0) { $0 + $1.drawingTime } - mean) < 1e-9)
        #expect(Set(profile.layers.filter { $0.drawingTime > 0 }.map(\.label)) == ["field", "photo", "mask"])
    }

    /// A sleep gives only a least time, which holds on any machine.
    @Test func aStallIsChargedToItsPhase() throws {
        let profile: Profile = try .of { root in
            let layer: DrawnLayer = root.add(DrawnLayer(), side: 10)
            layer.drawing = { _ in Thread.sleep(forTimeInterval: 0.04) }
            return { if $0 == 4 { layer.setNeedsDisplay() } }
        }
        #expect(profile.frames[4].times.display >= 0.04 && profile.summary.slowest >= 0.04)
        let hitch: Profile.Hitch = try #require(profile.summary.hitches.first { $0.frame == 4 })
        #expect(hitch.lateness >= 2.0 / 60 - 1e-9)
        #expect((hitch.blame == .commit) == (profile.frames[4].times.renderSide < profile.frames[4].times.commitSide))
    }

    @Test func aLiveStageIsProfiledUntilTheProfilerGoes() throws {
        let options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "app"))
        let stage: Stage = try Stage(size: CGSize(width: 200, height: 200), clock: .real, options: options)
        var profiler: Profiler? = Profiler(stage)
        let drawn: DispatchSemaphore = DispatchSemaphore(value: 0)
        stage.perform { stage.rootLayer.addBox("card").shadowOpacity = 1 }
        try stage.startRendering { _ in drawn.signal() }
        defer { stage.stopRendering() }
        try #require(drawn.wait(timeout: .now() + 60) == .success)
        #expect(profiler?.profile.findings.first?.culprits.first?.layer.name == "card")
        profiler = nil
        #expect(try stage.frame().inspection == nil)
    }

    @Test func budgetsAreReadAndChecked() throws {
        let budget: Budget = try #require(Budget("offscreen=0, overdraw=2.5,memory=64MB"))
        #expect(budget == [.offscreen: 0, .overdraw: 2.5, .memory: 67_108_864])
        #expect(try profile().excesses(over: budget).map(\.description) == ["offscreen is 1, over the budget of 0"])
        for text in ["", "offscreen", "speed=1", "layers=-1", "layers=nan", "layers=2MB", "memory=1e400", "layers="] {
            #expect(Budget(text) == nil, "\(text)")
        }
    }

    @Test func aTraceHoldsEachPartInsideItsFrame() throws {
        struct Event: Decodable {
            let ph: String
            let ts: Double
            let dur: Double?
            let tid: Int
        }
        let all: [Event] = try #require(
            JSONDecoder().decode([String: [Event]].self, from: profile().trace())["traceEvents"])
        let spans: [(tid: Int, start: Double, end: Double)] = all.filter { $0.ph == "X" }.map {
            ($0.tid, $0.ts, $0.ts + ($0.dur ?? -1))
        }
        let frames: [(tid: Int, start: Double, end: Double)] = spans.filter { $0.tid == 1 }
        #expect(frames.count == 12 && zip(frames, frames.dropFirst()).allSatisfy { $0.end <= $1.start })
        #expect(
            spans.count > 24
                && spans.allSatisfy { part in frames.contains { $0.start <= part.start && part.end <= $0.end } })
    }

    @Test func aProfileOfNoFramesCanBeShown() throws {
        let profile: Profile = Profiler(try Stage.building { _ in }.stage).profile
        #expect(profile.description == "No frames were drawn." && profile.excesses(over: [.layers: 0]).isEmpty)
        #expect(try [profile.json(), profile.trace(), Data(profile.html().utf8)].allSatisfy { !$0.isEmpty })
    }
}
