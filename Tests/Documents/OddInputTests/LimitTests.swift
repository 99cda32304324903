import Acetate
import AcetateTestSupport
import Testing

@Suite struct LimitTests {
    private let square: CGRect = CGRect(x: 0, y: 0, width: 8, height: 8)

    private func makeStage(clock: Stage.Clock = .manual, _ change: (inout Stage.Options) -> Void) throws -> Stage {
        var options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "app"))
        change(&options)
        return try Stage(size: square.size, clock: clock, options: options)
    }

    /// Each particle lives for a second.
    @discardableResult private func addEmitter(birthRate: Float, to root: CALayer) -> CAEmitterLayer {
        let emitter: CAEmitterLayer = root.adding(CAEmitterLayer(), square)
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = CGImage(bitmap: .gradient(width: 2, height: 2))
        cell.birthRate = birthRate
        cell.lifetime = 1
        emitter.emitterCells = [cell]
        return emitter
    }

    @Test func nestedReplicatorsMultiplyAndAreRefusedBeforeAnyCopyIsMade() throws {
        // Three instances each hold a replicator, whose five each hold a layer with a mask.
        let needed: Int = 3 * (2 + 5 * 3)
        for limit in [needed - 1, needed] {
            let stage: Stage = try makeStage { $0.replicatedLayerLimit = limit }
            let outer: CAReplicatorLayer = stage.edit { root in
                let outer: CAReplicatorLayer = root.adding(CAReplicatorLayer(), square)
                let inner: CAReplicatorLayer = outer.adding(CAReplicatorLayer(), square)
                outer.instanceCount = 3
                inner.instanceCount = 5
                inner.adding(CALayer(), square, color: .white).mask = CALayer().adding(CALayer(), square, color: .white)
                return outer
            }
            if limit < needed {
                #expect(throws: RenderError.tooManyReplicatedLayers(limit: limit)) { try stage.image() }
                stage.edit { _ in outer.instanceCount = 2 }
            }
            #expect(try stage.pixels()[0] == .max)
        }
        // Making the first of these would exhaust any machine.
        let vast: Stage = try makeStage { $0.replicatedLayerLimit = 1 << 40 }
        vast.edit { root in
            let innermost: CALayer = (0..<2).reduce(root) { parent, _ in
                let replicator: CAReplicatorLayer = parent.adding(CAReplicatorLayer(), square)
                replicator.instanceCount = 1 << 21
                return replicator
            }
            innermost.addSublayer(CALayer())
        }
        #expect(throws: RenderError.tooManyReplicatedLayers(limit: 1 << 40)) { try vast.image() }
    }

    @Test func theParticlesOfAllEmittersCountTogether() throws {
        let stage: Stage = try makeStage { $0.particleLimit = 100 }
        stage.edit { addEmitter(birthRate: 60, to: $0) }
        let alone: [Pixel] = try stage.pixels(at: 2)
        let second: CALayer = stage.edit { addEmitter(birthRate: 60, to: $0) }
        for _ in 0..<2 { #expect(throws: RenderError.tooManyParticles(limit: 100)) { try stage.image(at: 2) } }
        stage.edit { _ in second.removeFromSuperlayer() }
        #expect(try stage.pixels(at: 2) == alone && alone[0] != 0)
    }

    @Test func aLiveStageDropsParticlesAndCarriesOn() throws {
        let stage: Stage = try makeStage(clock: .real) { $0.particleLimit = 100 }
        stage.edit { addEmitter(birthRate: 1e6, to: $0) }
        #expect(try stage.frame().record.paintedPixels <= 64 + 100 * 4)
    }

    @Test func theSizeOfAFrameIsLimited() throws {
        #expect(throws: StageError.tooManyPixels(width: 8, height: 8, limit: 63)) {
            try makeStage { $0.pixelLimit = 63 }
        }
        let stage: Stage = try makeStage { $0.pixelLimit = 64 }
        #expect(throws: StageError.tooManyPixels(width: 16, height: 16, limit: 64)) {
            try stage.resize(to: square.size, scale: 2)
        }
    }

    @Test func textAndFlipBooksCountAsImages() throws {
        let frame: String = try CGImage(bitmap: .gradient(width: 10, height: 10)).encoded(as: .png)
            .base64EncodedString()
        let text: String = """
            <caml><CATextLayer bounds="0 0 10 10" contentsScale="2" string="a"><animations>
            <book type="CAKeyframeAnimation" keyPath="contents"><values><CGImage src="data:;base64,\(frame)"/></values></book>
            </animations></CATextLayer></caml>
            """
        var limits: DocumentLimits = DocumentLimits()
        limits.imagePixels = 500
        _ = try Document(data: Data(text.utf8), limits: limits)
        limits.imagePixels = 499
        let error: DocumentError? = #expect(throws: DocumentError.self) {
            try Document(data: Data(text.utf8), limits: limits)
        }
        #expect(error?.reason.contains("'imagePixels'") == true)
    }

    @Test func nestingCanBeRaisedOnlyAsFarAsTheStackAllows() throws {
        func nested(_ depth: Int) -> Data {
            let opening: String = "<sublayers><CALayer>"
            let closing: String = "</CALayer></sublayers>"
            let body: String = String(repeating: opening, count: depth) + String(repeating: closing, count: depth)
            return Data("<caml><CALayer>\(body)</CALayer></caml>".utf8)
        }
        let scratch: ScratchFolder = try ScratchFolder()
        var limits: DocumentLimits = DocumentLimits()
        limits.nestingDepth = .max
        try Document(data: nested(2_040), limits: limits).writeBundle(to: scratch["deep.ca"])
        let error: DocumentError? = #expect(throws: DocumentError.self) {
            try Document(data: nested(2_050), limits: limits)
        }
        #expect(error?.reason.contains("cannot be raised") == true)
    }
}
