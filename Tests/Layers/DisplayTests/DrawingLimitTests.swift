import AcetateLayers
import AcetateTestSupport
import Testing

struct DrawingLimitTests {
    private func makeText(side: CGFloat = 50) -> CATextLayer {
        let text: CATextLayer = CATextLayer()
        text.frame = CGRect(x: 0, y: 0, width: side, height: side)
        text.string = "H"
        return text
    }

    private func makeStage(_ layers: CALayer..., limit: Int? = nil) throws -> Stage {
        var options: Stage.Options = Stage.Options()
        options.drawnPixelLimit = limit
        options.replicatedLayerLimit = 100
        let stage: Stage = try Stage(size: CGSize(width: 50, height: 50), options: options)
        stage.rootLayer.sublayers = layers
        return stage
    }

    private func makeContext() throws -> CGContext {
        CGContext(drawingIn: try #require(Bitmap(width: 50, height: 50)), base: .identity)
    }

    private func pixels(_ image: CGImage?) -> [Pixel] { image?.bitmap.map { Array($0.pixels) } ?? [] }

    enum Growth: CaseIterable { case bounds, scale, number, asynchronous }

    @Test(arguments: Growth.allCases) func nothingGetsRoundTheLimit(_ growth: Growth) throws {
        let first: CATextLayer = makeText()
        let second: CATextLayer = makeText()
        let stage: Stage = try makeStage(first, second, limit: 6000)
        let before: [Pixel] = pixels(try stage.image())
        switch growth {
        case .bounds, .asynchronous:
            first.drawsAsynchronously = growth == .asynchronous
            first.bounds.size.width = 100
        case .scale: first.contentsScale = 2
        case .number: first.addSublayer(makeText())
        }
        for _ in 0..<2 { #expect(throws: DrawingLimitError.self) { try stage.image() } }
        #expect(throws: DrawingLimitError.self) { try stage.rootLayer.renderOrThrow(in: makeContext()) }
        first.sublayers = nil
        first.contentsScale = 1
        first.bounds.size.width = 50
        #expect(pixels(try stage.image(at: 1)) == before && before.contains { $0 != 0 })
    }

    @Test func aLayerGetsTheRoomThatAnotherGivesUp() throws {
        let growing: CATextLayer = makeText(side: 20)
        let shrinking: CATextLayer = makeText(side: 70)
        let stage: Stage = try makeStage(growing, shrinking, limit: 6000)
        _ = try stage.image()
        growing.bounds.size = CGSize(width: 70, height: 70)
        shrinking.bounds.size = CGSize(width: 20, height: 20)
        _ = try stage.image()
        #expect((growing.contents as? CGImage)?.width == 70)
    }

    @Test func renderingInAContextSaysWhyItFailed() throws {
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        replicator.instanceCount = 1000
        replicator.addSublayer(CALayer())
        let stage: Stage = try makeStage(replicator)
        #expect(throws: RenderError.tooManyReplicatedLayers(limit: 100)) {
            try stage.rootLayer.renderOrThrow(in: makeContext())
        }
    }

    @Test func aContextShowsATransformLayersBackground() throws {
        let layer: CALayer = CATransformLayer()
        let context: CGContext = try makeContext()
        layer.bounds.size = CGSize(width: 50, height: 50)
        layer.backgroundColor = .white
        layer.render(in: context)
        #expect(pixels(context.makeImage()).first == 0xFFFF_FFFF)
    }

    @Test func aFrameThatIsStoppedAnywhereLeavesNoTrace() throws {
        func makeScene() throws -> Stage {
            let texts: [CATextLayer] = [makeText(), makeText(side: 30)]
            let stage: Stage = try makeStage(texts[0], texts[1])
            _ = try stage.image()
            texts[0].add(CATransition(), forKey: nil)
            texts[0].string = "Wo"
            texts[1].fontSize = 9
            return stage
        }
        let expected: [Pixel] = pixels(try makeScene().image(at: 0.1))
        var stopCount: Int = 0
        for question in 1...40 {
            let stage: Stage = try makeScene()
            StopCondition.met(atQuestion: question) { if (try? stage.image(at: 0.1)) == nil { stopCount += 1 } }
            #expect(pixels(try stage.image(at: 0.1)) == expected, "stopped at question \(question)")
        }
        #expect(stopCount >= 5)
    }

    @Test func renderingOnTheWorkersGivesTheSameTextThroughCallbacks() async throws {
        func makeScene() throws -> Stage {
            let text: CATextLayer = makeText()
            let stage: Stage = try makeStage(text)
            CADisplayLink { link in
                link.invalidate()
                text.add(CATransition(), forKey: nil)
                text.string = "o"
            }.add(to: stage)
            text.string = "W"
            return stage
        }
        let image: CGImage = try await makeScene().render(at: 0.1)
        #expect(try pixels(image) == pixels(makeScene().image(at: 0.1)))
    }

    @Test func aMissedDeadlineBeginsNoMoreOfTheAppsCodeAndCutsNoneShort() async throws {
        final class Painter: CALayerDelegate {
            var sawCondition: [Bool] = []

            func display(_ layer: CALayer) { sawCondition.append(StopCondition.current != nil) }
        }
        let painter: Painter = Painter()
        let layer: CALayer = CALayer()
        layer.delegate = painter
        layer.setNeedsDisplay()
        let stage: Stage = try makeStage(layer, makeText())
        await #expect(throws: StageError.deadlinePassed) { try await stage.render(deadline: .now) }
        #expect(painter.sawCondition.isEmpty)
        let image: CGImage = try await stage.render(deadline: .now + .seconds(600))
        #expect(try painter.sawCondition == [false] && pixels(image) == pixels(makeStage(makeText()).image()))
    }
}
