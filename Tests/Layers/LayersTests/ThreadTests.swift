import AcetateLayers
import AcetateTestSupport
import Testing

/// Under ThreadSanitizer these also show that there is no race.
struct ThreadTests {
    @Test func aBackgroundTransactionSetsContentsWhileALinkMovesOtherLayers() async throws {
        let layers: [CALayer] = (0..<20).map { CALayer(CGFloat(5 * $0), 0, 5, 5) }
        let stage: Stage = try .showing(clock: .real, options: .withOwnQueue)
        stage.perform { stage.rootLayer.sublayers = layers }
        let picture: CGImage = try Stage.showing(CALayer(0, 0, 100, 100, color: .white)).image()
        try stage.startRendering { _ in }
        let link: CADisplayLink = CADisplayLink { _ in
            for layer in layers[..<10] { layer.position.y = layers[19].contents == nil ? 50 : 60 }
        }
        link.add(to: stage)
        await onThreads(2) { _ in
            for turn in 0..<300 {
                CATransaction.begin()
                CATransaction.setDisableActions(true)
                for layer in layers[10...] { layer.contents = turn % 2 == 1 ? picture : nil }
                CATransaction.commit()
            }
        }
        link.invalidate()
        #expect(layers[10...].allSatisfy { $0.presentation()?.contents as? CGImage === picture })
        #expect(try stage.image()[97, 2] == 0xFFFF_FFFF)
    }

    @Test func noCommitHoldsHalfOfAnotherThreadsTransaction() async throws {
        let layers: [CALayer] = (0..<4).map { _ in CALayer() }
        let stage: Stage = try .showing()
        stage.perform { stage.rootLayer.sublayers = layers }
        stage.setPatience(60)
        var tornCount: Int = 0
        stage.commitObserver = { _ in
            if layers[0].zPosition != layers[1].zPosition || layers[2].zPosition != layers[3].zPosition {
                tornCount += 1
            }
        }
        await onThreads(3) { thread in
            for turn in 1...100 {
                guard thread < 2 else {
                    stage.perform { stage.rootLayer.zPosition = CGFloat(turn) }
                    continue
                }
                CATransaction.begin()
                layers[2 * thread].zPosition = CGFloat(turn)
                usleep(20)
                layers[2 * thread + 1].zPosition = CGFloat(turn)
                CATransaction.commit()
            }
        }
        stage.commitObserver = nil
        stage.advance(to: 1)
        #expect(tornCount == 0 && layers.allSatisfy { $0.presentation()?.zPosition == 100 })
    }

    @Test func aLayerTakenOutOfASubtreeThatIsJoiningAStageStaysOut() async throws {
        let layer: CALayer = CALayer()
        let holder: CALayer = CALayer()
        let first: Stage = try .showing(layer)
        let second: Stage = try .showing()
        let isHeld: DispatchSemaphore = .init(value: 0)
        await onThreads(2) { thread in
            guard thread == 0 else {
                isHeld.wait()
                return second.rootLayer.addSublayer(holder)
            }
            first.perform {
                holder.addSublayer(layer)
                isHeld.signal()
                // The other thread comes to wait for the first stage, which the layer has yet to leave.
                while holder.enclosingStage !== second { usleep(100) }
                usleep(20_000)
                layer.removeFromSuperlayer()
            }
        }
        second.advance(to: 1)
        #expect(layer.enclosingStage == nil)
    }

    @Test func aTransactionThatWaitsForAnotherThreadsCommitDoesNotHang() async throws {
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing(layer)
        let opened: DispatchSemaphore = .init(value: 0)
        let committed: DispatchSemaphore = .init(value: 0)
        await onThreads(2) { thread in
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            if thread == 0 {
                layer.zPosition = 1
                opened.signal()
                committed.wait()
            } else {
                opened.wait()
                layer.cornerRadius = 2
            }
            CATransaction.commit()
            committed.signal()
        }
        #expect(
            withExtendedLifetime(stage) { layer.presentation().map { [$0.zPosition, $0.cornerRadius] } } == [1, 2])
    }

    @Test func twoThreadsTakeTwoStagesInOppositeOrders() async throws {
        let stages: [Stage] = try [.showing(), .showing()]
        let entered: [DispatchSemaphore] = [DispatchSemaphore(value: 0), DispatchSemaphore(value: 0)]
        await onThreads(2) { thread in
            stages[thread].perform {
                entered[thread].signal()
                entered[1 - thread].wait()
                stages[1 - thread].rootLayer.addSublayer(CALayer())
            }
        }
        #expect(stages.map(\.rootLayer.children.count) == [1, 1])
    }

    @Test func drawingCodeMayUseItsLayerFromOtherThreads() throws {
        final class Map: CATiledLayer {
            override func draw(in ctx: CGContext) {
                superlayer?.zPosition = contentsAreFlipped() ? 1 : 2
                ctx.setFillColor(.white)
                ctx.fill(bounds)
            }
        }
        final class Plot: CALayer {
            override func draw(in ctx: CGContext) {
                nonisolated(unsafe) let layer: CALayer = self
                let done: DispatchSemaphore = DispatchSemaphore(value: 0)
                Thread { if layer.bounds.width == 9, layer.name == nil { done.signal() } }.start()
                #expect(done.wait(timeout: .now() + 60) == .success)
            }
        }
        let map: Map = Map()
        let plot: Plot = Plot()
        map.frame = CGRect(x: 0, y: 0, width: 100, height: 100)
        map.tileSize = CGSize(width: 16, height: 16)
        plot.frame = CGRect(x: 0, y: 0, width: 9, height: 9)
        plot.setNeedsDisplay()
        let stage: Stage = try .showing(map, plot)
        #expect(try stage.image()[99, 99] == 0xFFFF_FFFF && stage.rootLayer.zPosition == 1)
    }
}
