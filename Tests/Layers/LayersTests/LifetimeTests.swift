import AcetateLayers
import AcetateTestSupport
import Testing

struct LifetimeTests {
    /// An animation's delegate that holds its layer, and tidies up as it goes.
    private final class Spinner: CAAnimationDelegate {
        let layer: CALayer
        let token: Census.Token
        let log: EventLog

        @discardableResult init(_ layer: CALayer, _ census: Census, log: EventLog = EventLog(), stays: Bool = false) {
            self.layer = layer
            self.log = log
            token = census.makeToken()
            let spin: CABasicAnimation = CABasicAnimation("zPosition", from: 0, to: 8)
            spin.delegate = self
            spin.isRemovedOnCompletion = !stays
            layer.add(spin, forKey: "spin")
        }

        deinit { layer.removeAnimation(forKey: "other") }

        func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { log.animationDidStop(anim, finished: flag) }
    }

    private final class Farewell {
        let run: () -> Void

        init(_ run: @escaping () -> Void) { self.run = run }

        deinit { run() }
    }

    enum Ending: CaseIterable { case finishing, removal, replacement, leavingTheStage, neverCommitted, droppedStage }

    @Test(arguments: Ending.allCases, [false, true])
    func anAnimationLetsGoOfItsDelegateAndBlock(_ ending: Ending, stays: Bool) throws {
        let census: Census = Census()
        let log: EventLog = EventLog()
        let layer: CALayer = CALayer()
        var stage: Stage? = try .showing(layer)
        stage?.perform {
            layer.add(CABasicAnimation("opacity", to: 0, duration: 9), forKey: "other")
            CATransaction.setCompletionBlock { [token = census.makeToken()] in _ = (token, layer) }
            Spinner(layer, census, log: log, stays: stays)
            if ending == .neverCommitted { layer.removeFromSuperlayer() }
        }
        stage?.advance(to: 0.5)
        switch ending {
        case .finishing, .neverCommitted: break
        case .removal: layer.removeAllAnimations()
        case .replacement: layer.add(CABasicAnimation("opacity"), forKey: "spin")
        case .leavingTheStage: layer.removeFromSuperlayer()
        case .droppedStage: stage = nil
        }
        stage?.advance(to: 2)
        #expect(census.liveCount == 0 && layer.animation(forKey: "other") == nil)
        let expected: [Ending: [String]] = [
            .finishing: ["finish 1.0"], .neverCommitted: ["cancel 0.0"], .droppedStage: [],
        ]
        #expect(log.events == expected[ending] ?? ["cancel 0.5"])
    }

    @Test func aFinishedAnimationStillShowsEarlierWithoutHoldingTheAppsObjects() throws {
        let census: Census = Census()
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing(layer)
        layer.add(
            with(CABasicAnimation("zPosition", from: 0, to: 8)) { $0.setValue(census.makeToken(), forKey: "mine") },
            forKey: nil)
        stage.advance(to: 2)
        stage.advance(to: 0.25)
        #expect(census.liveCount == 0 && layer.presentation()?.zPosition == 2 && layer.animationKeys() == nil)
    }

    @Test func aDeinitMayEditWhatReleasesIt() throws {
        let layer: CALayer = CALayer()
        let stage: Stage = try .showing(layer)
        var count: Int = 0
        func farewell() -> Farewell {
            Farewell {
                count += 1
                layer.removeAllAnimations()
                layer.sublayers = nil
                layer.style = nil
                layer.contents = nil
                layer.setValue(nil, forKey: "mine")
                CATransaction.begin()
                CATransaction.setValue(nil, forKey: "mine")
                CATransaction.commit()
            }
        }
        func sublayer() -> CALayer { with(CALayer()) { $0.setValue(farewell(), forKey: "mine") } }
        stage.perform {
            for _ in 0..<2 { layer.setValue(farewell(), forKey: "mine") }
            for _ in 0..<2 { layer.style = ["mine": farewell()] }
            for _ in 0..<2 { layer.contents = farewell() }
            for _ in 0..<2 { CATransaction.setValue(farewell(), forKey: "mine") }
            for _ in 0..<2 { layer.sublayers = [sublayer()] }
            for _ in 0..<2 { layer.mask = sublayer() }
            for _ in 0..<2 { layer.add(with(CAAnimation()) { $0.setValue(farewell(), forKey: "mine") }, forKey: "key") }
        }
        layer.mask = nil
        stage.advance(to: 9)
        #expect(count == 14)
    }

    @Test func aLayerMayEmptyItselfInItsDeinit() {
        final class Tidy: CALayer {
            var heir: CALayer?

            deinit {
                if let first = sublayers?.first { heir?.addSublayer(first) }
                while let last = sublayers?.last { last.removeFromSuperlayer() }
            }
        }
        let heir: CALayer = CALayer()
        let sublayers: [CALayer] = [CALayer(), CALayer(), CALayer()]
        var holder: CALayer? = CALayer()
        holder?.addSublayer(
            with(Tidy()) {
                $0.heir = heir
                $0.sublayers = sublayers
            })
        holder = nil
        #expect(sublayers.map(\.superlayer) == [heir, nil, nil] && heir.sublayers == [sublayers[0]])
    }

    @Test func anActionThatMakesACycleIsOverruled() throws {
        struct Adopt: CAAction {
            let run: () -> Void

            func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) { run() }
        }
        let moving: CALayer = CALayer()
        let target: CALayer = CALayer()
        let stage: Stage = try .showing(moving, target)
        moving.actions = [kCAOnOrderOut: Adopt { [weak moving] in moving?.addSublayer(target) }]
        target.addSublayer(moving)
        #expect(target.superlayer === moving && moving.superlayer !== target)
        _ = try stage.image()
    }
}
