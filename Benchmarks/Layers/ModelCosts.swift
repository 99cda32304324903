import AcetateLayers
import Synchronization

/// The memory of a plain layer, and the time to commit one change among 100,000 and 1,000,000 of them.
func measureCommits() throws {
    let stage: Stage = try Stage(size: CGSize(width: 64, height: 64))
    let baseline: Double = Double(ResidentMemory.now)
    var times: [Double] = []
    for count in [100_000, 1_000_000] {
        stage.perform {
            for index in stage.rootLayer.children.count..<count {
                let layer: CALayer = CALayer()
                layer.frame = CGRect(x: index % 1000 * 10, y: index / 1000 * 10, width: 8, height: 8)
                layer.backgroundColor = .white
                stage.rootLayer.addSublayer(layer)
            }
        }
        _ = try stage.image()
        let layer: CALayer = stage.rootLayer.children[count / 2]
        let time: Double = bestTime {
            for _ in 0..<1000 {
                stage.perform {
                    CATransaction.setDisableActions(true)
                    layer.opacity = 1.5 - layer.opacity
                }
            }
        }
        times.append(time)
        report("one change among \(count) layers", time * 1e3, "µs")
    }
    report("ratio", times[1] / times[0], "×")
    report("memory, model and scene", (Double(ResidentMemory.now) - baseline) / 1e6, "bytes a layer")
}

/// The time to sample one layer's animation for one frame.
func measureSampling() throws {
    let cases: [(keyPath: String, from: Any, to: Any)] = [
        ("opacity", 0, 1), ("position", CGPoint.zero, CGPoint(x: 9, y: 9)), ("position.x", 0, 9),
        ("backgroundColor", CGColor.black, CGColor.white), ("transform.rotation.z", 0, 6),
        ("transform", CATransform3DIdentity, CATransform3DMakeRotation(2, 0, 0, 1)),
    ]
    for (keyPath, from, to) in cases {
        let stage: Stage = try Stage(size: CGSize(width: 1, height: 1))
        let animation: CABasicAnimation = CABasicAnimation(keyPath: keyPath)
        animation.fromValue = from
        animation.toValue = to
        animation.duration = 1
        var animations: AnimationSet = AnimationSet()
        stage.commitObserver = { animations = $0.updates[0].animations ?? animations }
        stage.perform { stage.rootLayer.add(animation, forKey: nil) }
        let model: LayerValues = stage.rootLayer.values
        var presentation: LayerValues = model
        let time: Double = bestTime {
            for step in 0..<100_000 { animations.apply(to: &presentation, model: model, at: Double(step) / 100_000) }
        }
        report(keyPath, time * 1e4, "ns")
    }
}

/// The frame rate while the app's thread is blocked, and the processor time of a still stage.
func measureRenderThread() throws {
    let options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "app"))
    let stage: Stage = try Stage(size: CGSize(width: 1920, height: 1080), clock: .real, options: options)
    let square: CALayer = CALayer()
    let spin: CABasicAnimation = CABasicAnimation(keyPath: "transform.rotation.z")
    square.frame = CGRect(x: 700, y: 300, width: 500, height: 500)
    square.backgroundColor = .white
    spin.toValue = Double.pi
    spin.duration = 3
    stage.perform {
        stage.rootLayer.addSublayer(square)
        square.add(spin, forKey: nil)
    }
    let frames: Atomic<Int> = Atomic(0)
    try stage.startRendering { _ in frames.add(1, ordering: .relaxed) }
    stage.perform { Thread.sleep(forTimeInterval: 2) }
    report("with the app's thread blocked", Double(frames.load(ordering: .relaxed)) / 2, "frames a second")
    Thread.sleep(forTimeInterval: 1.5)
    let before: clock_t = clock()
    Thread.sleep(forTimeInterval: 2)
    report("processor time of a still stage in 2 s", Double(clock() - before) / 1000, "ms")
    stage.stopRendering()
}
