import AcetateTestSupport
import Testing

@testable import AcetateLayers

/// Work is counted at two sizes: eight times the things may cost little more than eight times as much.
struct ScalingTests {
    enum Edit: CaseIterable { case insertAtBack, removeOnCompletion, removeAtRandom, bringToFront, addKeys, removeKeys }

    @Test(arguments: Edit.allCases) func editsCostWhatTheyChange(_ edit: Edit) throws {
        let small: Int = try work(of: edit, count: 750)
        let large: Int = try work(of: edit, count: 6000)
        #expect(small >= 750 && large < 14 * small)
    }

    /// The entries that commits carry, and that the model's lists pass over.
    private func work(of edit: Edit, count: Int) throws -> Int {
        var random: SeededGenerator = SeededGenerator(seed: count)
        let layers: [CALayer] = (0..<count).map { _ in CALayer() }
        let stage: Stage = try .showing()
        let root: CALayer = stage.rootLayer
        stage.perform {
            if edit != .insertAtBack { root.sublayers = layers }
            for index in 0..<count where edit == .removeKeys {
                root.add(CABasicAnimation("opacity"), forKey: "\(index)")
            }
        }
        var sent: Int = 0
        stage.commitObserver = { commit in
            for update in commit.updates {
                sent += 1 + (update.sublayers?.appended.count ?? 0) + (update.sublayerMoves?.inserted.count ?? 0)
                sent += update.animationEdits.reduce(0) { $0 + $1.added.count }
                if update.animations?.isEmpty == false { sent += root.attachedAnimations.count }
            }
        }
        for (index, layer) in layers.enumerated().shuffled(using: &random) {
            stage.perform {
                switch edit {
                case .insertAtBack: root.insertSublayer(layer, at: 0)
                case .removeAtRandom: layer.removeFromSuperlayer()
                case .bringToFront: root.addSublayer(layer)
                case .addKeys: root.add(CABasicAnimation("opacity"), forKey: "\(index)")
                case .removeKeys: root.removeAnimation(forKey: "\(index)")
                case .removeOnCompletion:
                    CATransaction.setCompletionBlock { layer.removeFromSuperlayer() }
                    layer.add(CABasicAnimation("opacity", duration: 1 + Double(index) / 1000), forKey: nil)
                }
            }
        }
        stage.advance(to: 100)
        stage.commitObserver = nil
        return sent + (root.sublayerList?.stepCount ?? 0) / 16
    }

    @Test(arguments: 0..<3) func sparseEditsGiveThePictureOfATreeBuiltAfresh(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        func paint(_ number: Int) -> CALayer {
            let color: RGBA = RGBA(red: Float(number % 7) / 6, green: Float(number % 11) / 10, blue: 1, alpha: 1)
            return with(CALayer(CGFloat(number * 7 % 90), CGFloat(number * 13 % 89), 12, 12, color: color)) {
                $0.name = "\(number)"
            }
        }
        let holders: [CALayer] = [CALayer(), CAReplicatorLayer()]
        let stage: Stage = try .showing(holders[0], holders[1])
        let layers: [CALayer] = (0..<500).map(paint)
        stage.perform { for layer in layers { random.pick(holders).addSublayer(layer) } }
        var moveCount: Int = 0
        stage.commitObserver = { moveCount += $0.updates.count { $0.sublayerMoves != nil } }
        for _ in 0..<12 {
            for _ in 0..<random.int(1...20) {
                stage.perform {
                    for _ in 0..<random.int(1...3) {
                        let layer: CALayer = random.pick(layers)
                        layer.removeFromSuperlayer()
                        if random.chance(0.8) {
                            random.pick(holders).insertSublayer(layer, at: UInt32(random.int(0...300)))
                        }
                    }
                }
            }
            let fresh: Stage = try .showing()
            fresh.rootLayer.sublayers = holders.flatMap(\.children).compactMap { $0.name.flatMap(Int.init).map(paint) }
            #expect(try stage.image().allPixels == fresh.image().allPixels)
        }
        #expect(moveCount > 50)
    }

    @Test func manyAnimationsApplyAsFewDo() throws {
        let layer: CALayer = CALayer(0, 0, 1, 100, color: .white)
        let stage: Stage = try .showing(layer)
        let step: CABasicAnimation = with(CABasicAnimation("position.x", from: 1, to: 1)) { $0.isAdditive = true }
        var count: Int = 0
        for target in [5, 40, 41, 30, 3, 60, 0] {
            stage.perform {
                for index in min(count, target)..<max(count, target) {
                    if target > count {
                        layer.add(step, forKey: "\(index)")
                    } else {
                        layer.removeAnimation(forKey: "\(index)")
                    }
                }
            }
            count = target
            #expect(
                try stage.image().firstMark(inRow: 0) == count && layer.presentation()?.frame.minX == CGFloat(count))
            #expect(layer.animationKeys() ?? [] == (0..<count).map(String.init))
        }
    }

    @Test func aDeepTreeIsLaidOutInOneCommitAndEachLayerOnce() throws {
        final class Filling: CALayerDelegate {
            var count: Int = 0

            func layoutSublayers(of layer: CALayer) {
                count += 1
                layer.sublayers?.first?.bounds = layer.bounds
            }
        }
        let filling: Filling = Filling()
        let layers: [CALayer] = (0..<3000).map { _ in CALayer() }
        for layer in layers { layer.delegate = filling }
        for (parent, child) in zip(layers, layers.dropFirst()) { parent.addSublayer(child) }
        let stage: Stage = try .showing(layers[0])
        for (width, isExplicit) in [(7, false), (9, true)] as [(CGFloat, Bool)] {
            filling.count = 0
            stage.perform {
                CATransaction.setDisableActions(true)
                layers[0].bounds.size.width = width
                guard isExplicit else { return }
                layers[0].layoutIfNeeded()
                #expect(layers[2999].bounds.width == width && !layers[0].leadsToLayoutRequest)
            }
            #expect(layers[2999].bounds.width == width && filling.count == 3000)
        }
    }

    @Test func manyLinksComeAndGoInAnyOrder() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let stage: Stage = try .showing(options: Stage.Options(framesPerSecond: 1))
        var calls: [Int] = []
        let links: [CADisplayLink] = (0..<6000).map { number in CADisplayLink { _ in calls.append(number) } }
        for link in links { link.add(to: stage) }
        for number in links.indices.shuffled(using: &random) where number % 1000 != 0 { links[number].invalidate() }
        stage.advance(to: 1)
        #expect(calls == [0, 1000, 2000, 3000, 4000, 5000] && stage.tree.displayLinks.stepCount < 300 * 6000)
    }

    @Test func manyCompletionBlocksRunInOrder() throws {
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing(layer)
        var calls: [Int] = []
        stage.perform {
            for number in 0..<20_000 { CATransaction.setCompletionBlock { calls.append(number) } }
            layer.opacity = 0
        }
        stage.advance(to: 0.1)
        #expect(calls.isEmpty)
        stage.advance(to: 1)
        #expect(calls == Array(0..<20_000))
    }
}
