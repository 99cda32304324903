import AcetateLayers
import Synchronization

private final class MapPainter: CALayerDelegate, Sendable {
    let tileCount: Atomic<Int> = Atomic(0)

    func draw(_ layer: CALayer, in context: CGContext) {
        let area: CGRect = context.boundingBoxOfClipPath
        context.setFillColor(CGColor(srgbRed: area.minX / 100_000, green: area.minY / 100_000, blue: 0.6, alpha: 1))
        context.fill(area)
        context.setFillColor(.white)
        context.fillEllipse(in: area.insetBy(dx: area.width / 4, dy: area.height / 4))
        tileCount.add(1, ordering: .relaxed)
    }
}

/// Pans and zooms over a tiled layer of 100,000 × 100,000 points at 1080p, by a real clock and then by a manual one.
func measureTiledLayer() throws {
    let painter: MapPainter = MapPainter()
    for clock: Stage.Clock in [.real, .manual] {
        let options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "app"))
        let stage: Stage = try Stage(size: CGSize(width: 1920, height: 1080), clock: clock, options: options)
        let map: CATiledLayer = CATiledLayer()
        map.bounds.size = CGSize(width: 100_000, height: 100_000)
        map.position = CGPoint(x: 960, y: 540)
        map.levelsOfDetail = 10
        map.levelsOfDetailBias = 2
        map.delegate = painter
        stage.perform { stage.rootLayer.addSublayer(map) }
        if clock == .real { try stage.startRendering { _ in } }
        for frame in 0..<240 {
            let phase: Double = Double(frame) / 240 * 2 * Double.pi
            // From four times the size down to all of it in view, twice.
            let zoom: CGFloat = exp2(4.3 * cos(2 * phase) - 2.3)
            stage.perform {
                CATransaction.setDisableActions(true)
                map.anchorPoint = CGPoint(x: 0.5 + 0.1 * cos(phase), y: 0.5 + 0.1 * sin(phase))
                map.transform = CATransform3DMakeScale(zoom, zoom, 1)
            }
            if clock == .real { Thread.sleep(forTimeInterval: 1 / 60) } else { _ = try stage.image() }
        }
        report("\(clock) clock, tiles drawn", Double(painter.tileCount.exchange(0, ordering: .relaxed)), "tiles")
        report("\(clock) clock, peak memory so far", Double(ResidentMemory.peak) / 1e6, "MB (target: under 200)")
    }
}
