import Acetate
import AcetateTestSupport
import Testing

@Suite struct CycleTests {
    private let square: CGRect = CGRect(x: 0, y: 0, width: 4, height: 4)

    @Test func noEditMakesALayerItsOwnAncestor() throws {
        for seed in seeds(40) {
            var random: SeededGenerator = SeededGenerator(seed: seed)
            let stage: Stage = try Stage(size: square.size)
            let layers: [CALayer] = stage.edit { root in
                [root]
                    + [CALayer(), CALayer(), CAReplicatorLayer(), CATransformLayer()].map {
                        root.adding($0, square, color: .white)
                    }
            }
            for _ in 0..<30 {
                let one: CALayer = random.pick(layers)
                let two: CALayer = random.pick(layers)
                let three: CALayer = random.pick(layers)
                stage.perform {
                    switch random.int(0...4) {
                    case 0: one.addSublayer(two)
                    case 1: one.mask = two
                    case 2: one.sublayers = [two, three, two]
                    case 3: one.replaceSublayer(two, with: three)
                    default: one.insertSublayer(two, above: three)
                    }
                }
                for layer in layers {
                    let line: [CALayer] = Array(sequence(first: layer, next: \.superlayer).prefix(layers.count + 1))
                    try #require(line.count <= layers.count, "seed \(seed)")
                    let holders: [CALayer] = layers.flatMap { holder in
                        ((holder.sublayers ?? []) + [holder.mask]).filter { $0 === layer }.map { _ in holder }
                    }
                    #expect(holders == [layer.superlayer].compactMap { $0 }, "seed \(seed)")
                }
                _ = try stage.image()
            }
        }
    }

    @Test func aGroupThatHoldsItselfRunsItsOtherAnimationsOnce() throws {
        let group: CAAnimationGroup = CAAnimationGroup()
        let step: CABasicAnimation = CABasicAnimation(keyPath: "zPosition")
        step.fromValue = 1
        step.toValue = 1
        step.isAdditive = true
        group.animations = [group, group, step, group, group]
        group.duration = 1
        defer { group.animations = nil }
        let stage: Stage = try Stage(size: square.size)
        stage.perform { stage.rootLayer.add(group, forKey: nil) }
        stage.advance(to: 0.5)
        #expect(stage.rootLayer.presentation()?.zPosition == 1)
    }

    @Test func cellsAndValuesThatLeadBackAreDrawnAndSaved() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = CGImage(bitmap: .gradient(width: 4, height: 4))
        cell.birthRate = 2
        cell.lifetime = 1
        cell.emitterCells = [cell, cell]
        let stage: Stage = try Stage(size: square.size)
        stage.edit { root in
            root.adding(CAEmitterLayer(), square).emitterCells = [cell]
            root.setValue([root, root], forKey: "itself")
        }
        defer {
            cell.emitterCells = nil
            stage.edit { $0.setValue(nil, forKey: "itself") }
        }
        #expect(try stage.pixels(at: 0.7).contains { $0 != 0 })
        try stage.rootLayer.writeBundle(to: scratch["a.ca"])
        #expect(try Document(contentsOf: scratch["a.ca"]).size == square.size)
    }
}
