import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct ParallelPlanningTests {
    /// Draws as the CPU does, and keeps an account of the last plan.
    private final class Witness: Backend {
        private let cpu: CPUBackend = CPUBackend()
        var account: [String] = []

        var abilities: BackendAbilities { cpu.abilities }

        func draw(_ plan: Plan, on target: Surface, tiles: [IntRect], settings: DrawSettings) throws(RenderError)
            -> Int?
        {
            account = PlanAccount(plan: plan).lines
            return try cpu.draw(plan, on: target, tiles: tiles, settings: settings)
        }
    }

    private let alone: Witness = Witness()
    private let shared: Witness = Witness()

    private func makeRig(limit: Int = 2 << 30) throws -> Rig {
        let rig: Rig = try Rig(
            width: RandomScene.side, height: RandomScene.side, scale: 1, isYUp: false,
            ways: [({ $0.threadCount = 1 }, alone), ({ $0.shareAllWork() }, shared)])
        for compositor in rig.compositors {
            compositor.settings.offscreenByteLimit = limit
            compositor.settings.leastSharedEffort = 0
        }
        return rig
    }

    @Test(arguments: [RandomScene.Mix.common, .rare]) func severalThreadsMakeTheListThatOneDoes(mix: RandomScene.Mix)
        throws
    {
        var branchCount: Int = 0
        let seeds: Range<Int> = RandomScene.seeds(usually: 40)
        for seed in seeds {
            let rig: Rig = try makeRig()
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, mix: mix) }
            for step in 0..<6 {
                let records: [FrameRecord] = try rig.frames(at: Double(step) / 10).map(\.record)
                try #require(alone.account == shared.account, "seed \(seed), step \(step)")
                #expect(records[0].layersVisited == records[1].layersVisited && records[0].cache == records[1].cache)
                #expect(records[0].layersSampled == records[1].layersSampled)
                #expect(records[0].layersRefreshed == records[1].layersRefreshed)
                #expect(records[0].planningBranches == 0)
                branchCount += records[1].planningBranches
                rig.edit { scene.disturb() }
            }
        }
        #expect(branchCount >= seeds.count)
    }

    @Test func siblingsInDifferentBranchesShareOneShadow() throws {
        let rig: Rig = try makeRig()
        rig.edit {
            for index in 0..<20 {
                rig.root.add(Double(4 * index), 20, 40, 40, .opaqueRed) { $0.shadowOpacity = index < 2 ? 0 : 1 }
            }
        }
        let frames: [Frame] = try rig.frames(at: 0)
        #expect(alone.account == shared.account)
        #expect(frames[1].record.planningBranches > 0)
        #expect(frames[1].record.offscreenPasses.count { $0.cause == .shadowBlur } < 5)
    }

    @Test func anImageThatOnlyABranchMeetsIsPrepared() throws {
        // With a second compositor, the first would prepare the image for both.
        let rig: Rig = try Rig(variants: [{ $0.shareAllWork() }])
        rig.edit {
            for index in 0..<19 { rig.root.add(Double(4 * index), 50, 4, 4, .opaqueBlack) }
            rig.root.add(0, 0, 20, 20) { $0.contents = CGImage.quarters() }
        }
        let frame: Frame = try rig.frame()
        #expect(frame.record.planningBranches > 0)
        #expect(frame.bitmap[2, 2] == .opaqueRed)
    }

    @Test func aLimitThatOnlyTheBranchesTogetherPassIsReportedAlike() throws {
        let rig: Rig = try makeRig(limit: 100_000)
        rig.edit {
            for index in 0..<30 {
                rig.root.add(0, 0, Double(30 + index), 40, .opaqueRed) { $0.filters = [CAFilter.make("colorInvert")] }
            }
        }
        let errors: [RenderError?] = rig.compositors.map { compositor in
            #expect(throws: RenderError.self) { try compositor.renderFrame(at: 0) }
        }
        #expect(errors[0] == errors[1])
    }
}

extension RenderSettings {
    /// Has several threads animate, refresh and plan even the shortest lists.
    mutating func shareAllWork() {
        threadCount = 5
        leastSharedEffort = 0
    }
}

/// All that a plan says, with what its addresses stand for in their place.
private struct PlanAccount {
    let plan: Plan

    var lines: [String] {
        plan.passes.flatMap(lines) + plan.items.map(line) + ["\(plan.figures.count) figures, \(plan.clips.count) clips"]
    }

    private func lines(of pass: Pass) -> [String] {
        let head: String = "pass \(numbers(pass.target.area)) \(pass.isFine)"
        return switch pass.work {
        case .draw(let items): [head] + items.map(line)
        case .blur(let source, let sigma, let keepsEdges, let asSilhouette):
            [head, "blur \(name(source.offscreen)) \(numbers(source.area)) \(sigma) \(keepsEdges) \(asSilhouette)"]
        case .colorMatrix(let source, let matrix): [head, "matrix \(name(source.offscreen)) \(matrix)"]
        case .sharpen(let source, let mask): [head, "sharpen \(name(source.offscreen)) \(mask)"]
        case .resample: [head, "resample"]
        }
    }

    private func line(for item: DrawItem) -> String {
        let head: String =
            "\(item.operation.rawValue) \(numbers(item.bounds)) \(numbers(item.solid)) \(item.tint) \(item.layer) \(item.blend)"
        let index: Int = Int(item.index)
        switch item.operation {
        case .figure:
            let figure: Figure = plan.figures[index]
            return "\(head) \(index) \(text(figure.geometry)) \(text(figure.paint)) \(bits(figure.placement))"
        case .beginClip, .endClip:
            return "\(head) \(index) \(text(plan.clips[index].geometry)) \(bits(plan.clips[index].placement))"
        case .sprites: return "\(head) \(index) \(plan.spriteBatches[index].sprites)"
        case .beginGroup, .endGroup: return "\(head) \(index)"
        case .fill, .beginMask, .nothing: return head
        }
    }

    private func text(_ geometry: Geometry) -> String {
        switch geometry {
        case .everywhere: "everywhere"
        case .quad(let box, let isAntialiased): "quad \(bits(box)) \(isAntialiased)"
        case .pixelBox(let box): "box \(bits(box))"
        case .outline(let shared, let isEvenOdd):
            "outline \(shared.takeUnretainedValue().outline.points.hashValue) \(isEvenOdd)"
        case .convex(let start, let count): "convex \(start) \(Array(plan.corners[start..<start + count]).hashValue)"
        }
    }

    private func text(_ paint: Paint) -> String {
        switch paint {
        case .color: return "color"
        case .gradient(_, _, let space): return "gradient \(bits(space))"
        case .image(let image):
            guard case .offscreen(let offscreen) = image.source else { return "image \(numbers(image.window))" }
            return "\(name(offscreen.takeUnretainedValue())) \(numbers(image.window))"
        }
    }

    private func name(_ offscreen: Offscreen) -> String {
        plan.passes.firstIndex { $0.target.offscreen === offscreen }.map { "pass \($0)" } ?? "cached"
    }

    private func numbers(_ rect: IntRect) -> String { "\(rect.minX),\(rect.minY),\(rect.maxX),\(rect.maxY)" }

    /// For values that are only numbers.
    private func bits(_ value: some BitwiseCopyable) -> Int {
        withUnsafeBytes(of: value) { Data($0).map(Int.init).hashValue }
    }
}
