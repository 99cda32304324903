import Acetate

/// For each heavy frame, the longest time for which it does not look at its deadline, and so the most it can be late.
func measureStopping() throws {
    for (name, build) in heavyFrames() {
        let stage: Stage = try Stage(size: CGSize(width: 4000, height: 4000), options: oneThread)
        stage.perform { build(stage.rootLayer) }
        let end: ContinuousClock.Instant = .now + .seconds(2)
        let silence: Locked<(since: ContinuousClock.Instant, longest: Duration)> = Locked((.now, .zero))
        @Sendable func noteQuestion() -> Duration {
            silence.withLock { silence in
                silence.longest = max(silence.longest, .now - silence.since)
                silence.since = .now
                return silence.longest
            }
        }
        do {
            _ = try stage.frame(at: 1) {
                _ = noteQuestion()
                return .now > end
            }
        } catch RenderError.stopped {}
        print("\(name): at most \(Int(noteQuestion() / .milliseconds(1))) ms late")
    }
}

private func heavyFrames() -> KeyValuePairs<String, (CALayer) -> Void> {
    [
        "490,000 copies": { _ = $0.addCopies(490_000, of: CALayer(), side: 200) },
        "2,000 meshes": { root in
            let corners: [CGPoint] = (0..<4).map(Box.unit.corner).map { CGPoint(x: $0.x, y: $0.y) }
            let mesh: CAMeshTransform = CAMeshTransform(
                vertices: corners.map { ($0, SIMD3($0.y.native, $0.x.native, 0)) }, faces: [[0, 1, 2, 3]])
            root.addCopies(2000, of: CALayer(), side: 200).setValue(mesh, forKey: "meshTransform")
        },
        "20,000 crossing planes": {
            $0.addCopies(20_000, of: CALayer(), side: 2000).transform = CATransform3DMakeRotation(1, 1, 0, 0)
        },
        "8 blurs of the whole frame": { root in
            let blur: CAFilter = CAFilter(type: "gaussianBlur")
            blur.setValue(300, forKey: "inputRadius")
            root.addCopies(8, of: CABackdropLayer(), side: 4000).filters = [blur]
        },
        "300,000 dashes": { root in
            let shape: CAShapeLayer = root.addCopies(1, of: CAShapeLayer(), side: 4000)
            let path: CGMutablePath = CGMutablePath()
            path.addLines(between: (0..<600).map { CGPoint(x: $0 % 2 * 4000, y: $0 * 6) })
            shape.path = path
            shape.fillColor = nil
            shape.strokeColor = .black
            shape.lineDashPattern = [4, 4]
        },
        "400,000 particles": { root in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = try? Stage(size: CGSize(width: 60, height: 60), options: .init(backgroundColor: .black))
                .image()
            cell.birthRate = 400_000
            cell.lifetime = 1
            cell.velocity = 2000
            cell.emissionRange = 6
            root.addCopies(1, of: CAEmitterLayer(), side: 4000).emitterCells = [cell]
        },
    ]
}

extension CALayer {
    /// Adds a translucent square under a replicator that turns each copy about the middle, and returns the square.
    fileprivate func addCopies<Layer: CALayer>(_ count: Int, of layer: Layer, side: Double) -> Layer {
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        replicator.frame = bounds
        replicator.instanceCount = count
        replicator.instanceTransform = CATransform3DMakeRotation(0.37, 0, 0, 1)
        layer.frame = CGRect(x: 0, y: 1000, width: side, height: side)
        layer.backgroundColor = CGColor(gray: 0, alpha: 0.1)
        replicator.addSublayer(layer)
        addSublayer(replicator)
        return layer
    }
}
