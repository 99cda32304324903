import AcetateLayers
import Testing

struct TransactionTests {
    @Test func aChangeAnimatesFromWhatIsOnShow() throws {
        let layer: CALayer = CALayer()
        layer.zPosition = 10
        #expect(layer.presentation() == nil && layer.animationKeys() == nil)
        let stage: Stage = try .showing(layer)
        stage.perform {
            CATransaction.begin()
            CATransaction.setAnimationDuration(2)
            CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
            CATransaction.begin()
            layer.zPosition = 99
            layer.zPosition = 30
            CATransaction.commit()
            CATransaction.commit()
        }
        stage.advance(to: 1)
        #expect(layer.presentation()?.zPosition == 20 && layer.animationKeys() == ["zPosition"])
        layer.zPosition = 120
        stage.advance(by: 0.125)
        // The default curve is 0.8024 of the way at half time.
        #expect(isNear([layer.presentation()?.zPosition.native ?? 0], [100.24], within: 0.01))
    }

    @Test func someChangesDoNotAnimate() throws {
        let layer: CAShapeLayer = CAShapeLayer()
        let late: CALayer = CALayer()
        let stage: Stage = try .showing(layer)
        stage.perform {
            layer.addSublayer(late)
            late.opacity = 0.5
            layer.opacity = 1
            layer.isDoubleSided = false
            layer.path = CGMutablePath()
            CATransaction.setDisableActions(true)
            layer.position.x = 5
        }
        #expect(layer.animationKeys() == nil && late.animationKeys() == nil && layer.action(forKey: "position") != nil)
        stage.perform {
            layer.isHidden = true
            layer.backgroundColor = CGColor(RGBA.white)
        }
        stage.advance(by: 0.125)
        #expect(layer.animationKeys() == [kCATransition, "backgroundColor"])
        #expect(isNear([layer.presentation()?.backgroundColor?.alpha.native ?? 0], [0.8024], within: 1e-3))
    }

    @Test func actionsAreLookedUpInOrder() {
        func named(_ name: String) -> CAAnimation { with(CAAnimation()) { $0.setValue(name, forKey: "name") } }
        final class Custom: CALayer, CALayerDelegate {
            var answer: (any CAAction)?

            override class func defaultAction(forKey event: String) -> (any CAAction)? { CATransition() }
            func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { answer }
        }
        let layer: Custom = Custom()
        var found: String? { (layer.action(forKey: "key") as? CAAnimation)?.value(forKey: "name") as? String }
        #expect(layer.action(forKey: "key") is CATransition)
        layer.style = ["actions": ["key": named("style")]]
        #expect(found == "style")
        layer.actions = ["key": named("actions")]
        layer.delegate = layer
        #expect(found == "actions")
        layer.answer = named("delegate")
        #expect(found == "delegate")
        layer.answer = NSNull()
        #expect(layer.action(forKey: "key") == nil)
    }

    @Test func callbacksRunAtTheirOwnTimesAndCanChain() throws {
        let layer: CALayer = CALayer()
        let log: EventLog = EventLog()
        let stage: Stage = try .showing(layer)
        let animation: CABasicAnimation = with(CABasicAnimation("zPosition", from: 0, to: 8)) { $0.delegate = log }
        stage.perform {
            CATransaction.begin()
            CATransaction.setCompletionBlock { log.note("empty") }
            CATransaction.commit()
            layer.add(CABasicAnimation("opacity", to: 0, duration: 50), forKey: "not awaited")
            CATransaction.setCompletionBlock {
                log.note("complete")
                layer.add(with(animation) { $0.beginTime = 0 }, forKey: "second")
            }
            layer.add(with(animation) { $0.beginTime = 1 }, forKey: "first")
        }
        #expect(log.events.isEmpty)
        stage.advance(to: 2.5)
        #expect(layer.presentation()?.zPosition == 4)
        layer.removeFromSuperlayer()
        stage.advance(to: 9)
        #expect(log.events == ["empty 0.0", "start 1.0", "finish 2.0", "complete 2.0", "start 2.0", "cancel 2.5"])
    }

    @Test func transactionsOutsidePerformCommitToo() throws {
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing()
        var didComplete: Bool = false
        CATransaction.begin()
        CATransaction.setCompletionBlock { didComplete = true }
        stage.rootLayer.addSublayer(layer)
        CATransaction.flush()
        #expect(layer.presentation() == nil)
        CATransaction.commit()
        #expect(layer.presentation() != nil && !didComplete)
        stage.advance(by: 0)
        #expect(didComplete)
    }

    @Test func aSubclassPropertyAnimatesAndRedraws() throws {
        final class Dial: CALayer {
            @LayerManaged var angle: CGFloat
            @LayerManaged var label: String = "dial"
            var shown: [CGFloat] = []
            var isCopy: Bool = false

            override init() { super.init() }

            override init(layer: Any) {
                super.init(layer: layer)
                isCopy = true
            }

            required init?(coder: NSCoder) { nil }

            override class func needsDisplay(forKey key: String) -> Bool { key == "angle" }
            override func display() { shown.append(presentation()?.angle ?? -1) }

            override func action(forKey event: String) -> (any CAAction)? {
                event == "angle" ? CABasicAnimation(event) : super.action(forKey: event)
            }
        }
        let dial: Dial = Dial()
        let stage: Stage = try .showing(dial)
        stage.perform { dial.setValue(8, forKey: "angle") }
        for time in [0.25, 0.25, 0.5, 2, 3] {
            stage.advance(to: time)
            stage.perform {}
        }
        #expect(dial.shown == [0, 2, 4, 8] && dial.angle == 8)
        #expect(dial.presentation()?.isCopy == true && dial.presentation()?.label == "dial")
    }

    @Test func aDisplayLinkFollowsTheManualClock() throws {
        let stage: Stage = try .showing(options: Stage.Options(framesPerSecond: 8))
        var times: [Double] = []
        let link: CADisplayLink = CADisplayLink { times.append($0.timestamp + CACurrentMediaTime()) }
        link.preferredFramesPerSecond = 4
        stage.perform { link.add(to: .main, forMode: .common) }
        stage.advance(to: 0.6)
        link.isPaused = true
        stage.advance(to: 2)
        link.isPaused = false
        stage.advance(to: 2.25)
        link.invalidate()
        stage.advance(to: 3)
        #expect(times == [0.5, 1, 4.5])
    }

    @Test func aRealClockCallsBackOnItsQueue() throws {
        let layer: CALayer = CALayer()
        let done: DispatchSemaphore = DispatchSemaphore(value: 0)
        let stage: Stage = try .showing(
            layer, clock: .real, options: .withOwnQueue)
        stage.perform {
            CATransaction.setAnimationDuration(0.02)
            CATransaction.setCompletionBlock { done.signal() }
            layer.opacity = 0
        }
        #expect(done.wait(timeout: .now() + 30) == .success)
        #expect(stage.perform { layer.animationKeys() } == nil)
    }

    @MainActor @Test func theMainQueueCommitsOnItsNextTurn() async throws {
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing(clock: .real)
        stage.rootLayer.addSublayer(layer)
        #expect(layer.presentation() == nil)
        await withCheckedContinuation { next in DispatchQueue.main.async { next.resume() } }
        #expect(layer.presentation()?.superlayer?.model() === stage.rootLayer)
    }
}
