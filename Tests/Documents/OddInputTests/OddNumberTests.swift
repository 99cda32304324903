import Acetate
import AcetateTestSupport
import Testing

/// Puts NaN, infinities, negative and enormous numbers into every declared property, directly and by animation.
@Suite struct OddNumberTests {
    private func makeStage() throws -> Stage {
        var options: Stage.Options = Stage.Options(threadCount: 1)
        options.offscreenByteLimit = 4 << 20
        options.replicatedLayerLimit = 500
        options.particleLimit = 500
        return try Stage(size: OddScene.size, options: options)
    }

    @Test func aLayerHarmsNeitherItsNeighbourNorLaterFrames() throws {
        var drawn: Int = 0
        var refused: Int = 0
        for seed in seeds(500) {
            let stage: Stage = try makeStage()
            var scene: OddScene = stage.edit { OddScene(seed: seed, root: $0) }
            for time in [0, 0.3, 0.6] {
                do {
                    let pixels: [Pixel] = try stage.pixels(at: time)
                    #expect(
                        stride(from: 32, to: pixels.count, by: 64).allSatisfy { pixels[$0] == .max }, "seed \(seed)")
                    drawn += 1
                } catch is RenderError {
                    refused += 1
                }
                stage.edit { root in
                    scene.spoil()
                    _ = (
                        scene.victim.presentation()?.frame, scene.victim.preferredFrameSize(),
                        root.hitTest(scene.point())
                    )
                    _ = (root.convert(scene.rect(), to: scene.victim), root.convertTime(time, to: scene.victim))
                    scene.victim.setNeedsDisplay(scene.rect())
                    #expect(root.hitTest(CGPoint(x: 40, y: 9)) === root.sublayers?.last, "seed \(seed)")
                }
            }
            stage.edit { _ in scene.victim.removeFromSuperlayer() }
            #expect(try stage.pixels(at: 1).count { $0 != 0 } == 32 * 32, "seed \(seed)")
        }
        #expect(refused > 0 && drawn > 20 * refused)
    }

    @Test func suchScenesCanBeProfiledSavedAndRead() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        for seed in seeds(60) {
            let stage: Stage = try makeStage()
            stage.edit { root in
                var scene: OddScene = OddScene(seed: seed, root: root)
                for _ in 0..<3 { scene.spoil() }
            }
            stage.overlay = Overlay.allCases[seed % Overlay.allCases.count]
            do {
                let profile: Profile = try stage.profile(Clip(duration: 0.5, framesPerSecond: 4))
                #expect(try !profile.json().isEmpty && profile.description.contains("2 frames"), "seed \(seed)")
            } catch is RenderError {}
            try stage.edit { try $0.writeBundle(to: scratch["\(seed).ca"]) }
            #expect(try Document(contentsOf: scratch["\(seed).ca"]).size == OddScene.size, "seed \(seed)")
        }
    }
}
