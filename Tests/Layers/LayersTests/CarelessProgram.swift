import AcetateLayers
import AcetateTestSupport

/// Makes random calls on a few layers and stages, from any thread, and also from inside every callback and `deinit`.
final class CarelessProgram: @unchecked Sendable {
    private struct State: @unchecked Sendable {
        var random: SeededGenerator
        var layers: [CALayer] = []
        var stages: [(stage: Stage, scene: PlainScene)?] = [nil, nil]
        var isOver: Bool = false
    }

    /// An object of the app's, which meddles whenever it gets the chance.
    private final class Meddler: CAAnimationDelegate, CAAction {
        weak var program: CarelessProgram?
        let token: Census.Token
        /// Closes a cycle through the layer's animation.
        var layer: CALayer?

        init(_ program: CarelessProgram) {
            self.program = program
            token = program.census.makeToken()
        }

        deinit { meddle() }

        func meddle() { program?.meddle() }
        func animationDidStart(_ anim: CAAnimation) { meddle() }
        func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { meddle() }
        func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) { meddle() }
    }

    private final class MeddlingLayer: CALayer {
        @LayerManaged var level: CGFloat
        var meddler: Meddler?

        override class func needsDisplay(forKey key: String) -> Bool { key == "level" }
        override func layoutSublayers() { meddler?.meddle() }

        override func draw(in ctx: CGContext) {
            (model() as MeddlingLayer).meddler?.meddle()
            ctx.fill(CGRect(x: 0, y: 0, width: level, height: 4))
        }

        override func action(forKey event: String) -> (any CAAction)? {
            meddler?.meddle()
            return event == kCAOnOrderOut ? meddler : super.action(forKey: event)
        }

        override func value(forKey key: String) -> Any? {
            meddler?.meddle()
            return super.value(forKey: key)
        }
    }

    @TaskLocal private static var depth: Int = 0

    let census: Census
    private let usesRealClocks: Bool
    private let state: Locked<State>

    init(seed: Int, census: Census, usesRealClocks: Bool) {
        self.census = census
        self.usesRealClocks = usesRealClocks
        state = Locked(State(random: SeededGenerator(seed: seed)))
        let layers: [CALayer] = (0..<10).map(makeLayer)
        state.withLock { $0.layers = layers }
    }

    /// Stops the meddling, and says whether each stage's commits add up to its tree.
    func finish() -> Bool {
        let stages: [(stage: Stage, scene: PlainScene)?] = state.withLock { state in
            state.isOver = true
            return state.stages
        }
        return stages.compactMap { $0 }.allSatisfy { stage, scene in
            stage.perform {
                CATransaction.flush()
                CATransaction.flush()
                return scene.matches(stage.rootLayer)
            }
        }
    }

    func step() {
        let layer: CALayer = pickLayer()
        let other: CALayer = pickLayer()
        let slot: Int = roll(2)
        let stage: Stage? = state.withLock { $0.stages[slot]?.stage }
        let key: String = ["a", "b", "position"][roll(3)]
        switch roll(26) {
        case 0, 1, 2: stage?.rootLayer.insertSublayer(layer, at: UInt32(roll(4)))
        case 3, 4: other.addSublayer(layer)
        case 5: layer.removeFromSuperlayer()
        case 6: other.mask = roll(3) == 0 ? nil : layer
        case 7: other.sublayers = (0..<roll(4)).map { _ in pickLayer() }
        case 8: other.superlayer?.replaceSublayer(other, with: layer)
        case 9: layer.frame = CGRect(x: roll(9), y: roll(9), width: roll(9), height: roll(9))
        case 10: layer.isHidden.toggle()
        case 11: layer.speed = Float(roll(3))
        case 12: layer.contents = Meddler(self)
        case 13: layer.setValue(roll(9), forKey: "level")
        case 14: layer.add(makeAnimation(holding: nil), forKey: key)
        case 15:
            // Off stage, such a cycle would be the app's own to break.
            stage?.perform {
                if layer.enclosingStage === stage { layer.add(makeAnimation(holding: layer), forKey: key) }
            }
        case 16: if roll(2) == 0 { layer.removeAnimation(forKey: key) } else { layer.removeAllAnimations() }
        case 17:
            CATransaction.begin()
            CATransaction.setCompletionBlock(Meddler(self).meddle)
            for _ in 0..<3 { meddle(oneIn: 1) }
            CATransaction.commit()
        case 18: CATransaction.flush()
        case 19: stage?.advance(by: Double(roll(5) - 1) / 10)
        case 20: _ = try? stage?.image()
        case 21: _ = layer.presentation()?.convert(CGPoint.zero, to: other.hitTest(.zero))
        case 22: if roll(2) == 0 { layer.layoutIfNeeded() } else { layer.displayIfNeeded() }
        case 23: addLink(to: stage)
        case 24:
            let index: Int = roll(10)
            let new: CALayer = makeLayer(roll(10))
            _ = state.withLock { exchange(&$0.layers[index], with: new) }
        default:
            guard stage == nil || roll(3) == 0 else { return }
            let new: (Stage, PlainScene)? = roll(4) == 0 ? nil : makeStage()
            _ = state.withLock { exchange(&$0.stages[slot], with: new) }
        }
    }

    private func meddle(oneIn odds: Int = 6) {
        guard Self.depth < 3, !state.withLock({ $0.isOver || $0.layers.isEmpty }), roll(odds) == 0 else { return }
        Self.$depth.withValue(Self.depth + 1, operation: step)
    }

    private func roll(_ count: Int) -> Int { state.withLock { $0.random.int(0...count - 1) } }
    private func pickLayer() -> CALayer { state.withLock { $0.random.pick($0.layers) } }

    private func makeLayer(_ number: Int) -> CALayer {
        let layer: CALayer = number == 0 ? CAReplicatorLayer() : number == 1 ? CALayer() : MeddlingLayer()
        layer.frame = CGRect(x: 0, y: 0, width: 8, height: 8)
        layer.backgroundColor = .white
        (layer as? MeddlingLayer)?.meddler = Meddler(self)
        return layer
    }

    private func makeAnimation(holding layer: CALayer?) -> CAAnimation {
        let animation: CAAnimation =
            roll(5) == 0 ? CATransition() : CABasicAnimation(["opacity", "level"][roll(2)], from: 0, to: 1)
        animation.duration = 0.002 + Double(roll(3)) / 10
        animation.isRemovedOnCompletion = roll(3) > 0
        animation.delegate = with(Meddler(self)) { $0.layer = layer }
        return animation
    }

    private func addLink(to stage: Stage?) {
        guard let stage else { return }
        let meddler: Meddler = Meddler(self)
        let link: CADisplayLink = CADisplayLink { link in
            meddler.meddle()
            if meddler.program?.roll(3) ?? 0 == 0 { link.invalidate() }
        }
        link.add(to: stage)
    }

    private func makeStage() -> (Stage, PlainScene)? {
        let clock: Stage.Clock = usesRealClocks && roll(2) == 0 ? .real : .manual
        guard let stage = try? Stage(size: CGSize(width: 16, height: 16), clock: clock, options: .withOwnQueue) else {
            return nil
        }
        stage.setPatience(0.001)
        let scene: PlainScene = stage.perform { PlainScene(stage) }
        if clock == .real { try? stage.startRendering { _ in } }
        return (stage, scene)
    }
}
