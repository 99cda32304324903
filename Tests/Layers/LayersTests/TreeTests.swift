import AcetateLayers
import AcetateTestSupport
import Testing

struct TreeTests {
    @Test func editsKeepTheOrderAndRefuseCycles() {
        let root: CALayer = CALayer()
        let layers: [CALayer] = "abcde".map { name in with(CALayer()) { $0.name = String(name) } }
        var order: String { root.sublayers?.compactMap(\.name).joined() ?? "nil" }
        root.sublayers = [layers[0], layers[1]]
        root.insertSublayer(layers[2], at: 99)
        root.insertSublayer(layers[3], below: layers[1])
        root.insertSublayer(layers[0], above: layers[1])
        root.replaceSublayer(layers[2], with: layers[4])
        layers[0].addSublayer(root)
        #expect(order == "dbae" && layers[2].superlayer == nil && root.superlayer == nil)
        root.mask = layers[1]
        #expect(order == "dae" && layers[1].superlayer === root)
        layers[1].removeFromSuperlayer()
        root.sublayers = nil
        #expect(order == "nil" && root.mask == nil)
    }

    @Test func aDeepTreeIsCommittedSearchedAndReleased() throws {
        weak var deepest: CALayer?
        do {
            let stage: Stage = try .showing()
            var last: CALayer = stage.rootLayer
            stage.perform {
                CATransaction.setDisableActions(true)
                for _ in 0..<30_000 { last = with(CALayer(0, 0, 10, 10)) { last.addSublayer($0) } }
            }
            deepest = last
            #expect(stage.rootLayer.hitTest(CGPoint(x: 5, y: 5)) === last && last.presentation() != nil)
        }
        #expect(deepest == nil)
    }

    @Test func aCommitHoldsOnlyWhatChanged() throws {
        let stage: Stage = try .showing()
        stage.perform { stage.rootLayer.sublayers = (0..<1000).map { _ in CALayer() } }
        var commits: [Commit] = []
        stage.commitObserver = { commits.append($0) }
        stage.perform { stage.rootLayer.children[500].opacity = 0.5 }
        stage.perform { stage.rootLayer.children[500].opacity = 0.5 }
        stage.perform { stage.rootLayer.addSublayer(CALayer()) }
        #expect(commits.map(\.updates.count) == [1, 2])
        #expect(commits[1].updates[0].sublayers.map { [$0.keptCount, $0.appended.count] } == [1000, 1])
    }

    @Test(arguments: 0..<8) func commitsRebuildTheTreeUnderRandomEdits(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let size: CGSize = CGSize(width: 1, height: 1)
        let stages: [Stage] = try [Stage(size: size), Stage(size: size)]
        let scenes: [PlainScene] = stages.map(PlainScene.init)
        let layers: [CALayer] = (0..<14).map { _ in CALayer() }
        for _ in 0..<400 {
            let layer: CALayer = random.pick(layers)
            let other: CALayer = random.pick(layers + stages.map(\.rootLayer))
            switch random.int(0...8) {
            case 0: layer.removeFromSuperlayer()
            case 1: other.mask = random.chance(0.7) ? layer : nil
            case 2: other.sublayers = (0..<random.int(0...3)).map { _ in random.pick(layers) }
            case 3: layer.zPosition = random.double(0...9)
            case 4:
                let index: Int = random.int(0...1)
                stages[index].advance(by: 0.1)
                #expect(scenes[index].matches(stages[index].rootLayer))
            default: other.insertSublayer(layer, at: UInt32(random.int(0...3)))
            }
        }
    }

    @Test func layoutRunsParentsFirstAndThenDisplay() throws {
        final class Recorder: CALayerDelegate {
            var calls: [String] = []

            func display(_ layer: CALayer) { calls.append("display \(layer.name ?? "")") }

            func layoutSublayers(of layer: CALayer) {
                calls.append("layout \(layer.name ?? "")")
                layer.sublayers?.first?.frame = layer.bounds
                layer.addSublayer(CALayer())
            }
        }
        let outer: CALayer = CALayer()
        let inner: CALayer = CALayer()
        let recorder: Recorder = Recorder()
        outer.name = "outer"
        inner.name = "inner"
        outer.delegate = recorder
        inner.delegate = recorder
        outer.addSublayer(inner)
        inner.needsDisplayOnBoundsChange = true
        let stage: Stage = try .showing(outer)
        recorder.calls = []
        stage.perform {
            inner.setNeedsLayout()
            outer.bounds.size.width = 40
        }
        #expect(recorder.calls == ["layout outer", "layout inner", "display inner"] && inner.bounds.width == 40)
        outer.bounds.size.width = 50
        outer.layoutIfNeeded()
        #expect(inner.bounds.width == 50 && !inner.needsLayout())
    }
}
