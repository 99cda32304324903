import Acetate

/// Runs a stage for 100,000 frames while layers, images and animations come and go, and follows the process's memory.
///
/// - Returns: Whether the last stretch needed at most a twentieth more than the second did. The first fills the caches.
func soak(backend: RenderBackend, frames: Int = 100_000, stretches: Int = 10) throws -> Bool {
    var options: Stage.Options = Stage.Options(backgroundColor: .white, threadCount: 1, cacheByteLimit: 4 << 20)
    options.backend = backend
    let stage: Stage = try Stage(size: CGSize(width: 240, height: 160), options: options)
    let pipeline: ImagePipeline = ImagePipeline(.init(memoryCache: ImageMemoryCache(costLimit: 1 << 20)))
    try fillGlyphCache()
    var peaks: [Double] = Array(repeating: 0, count: stretches)
    for frame in 0..<frames {
        if frame % 4 == 0 { try stage.perform { try addVisitor(frame / 4, to: stage.rootLayer, pipeline: pipeline) } }
        _ = try stage.image(at: Double(frame) / 60)
        let stretch: Int = frame * stretches / frames
        if frame % 100 == 0 { peaks[stretch] = max(peaks[stretch], Double(ResidentMemory.now)) }
    }
    let growth: Double = peaks[stretches - 1] / peaks[1]
    print(
        "most resident MiB in each \(frames / stretches) frames:",
        peaks.map { String(format: "%.1f", $0 / 0x1p20) }.joined(separator: " "))
    print(String(format: "last over second: %.3f×", growth))
    return growth <= 1.05
}

/// The visitors' few glyphs would take longer than the whole run to fill it, which would look like a leak.
private func fillGlyphCache() throws {
    let label: CATextLayer = CATextLayer()
    label.frame = CGRect(x: 0, y: 0, width: 600, height: 30)
    label.string = "abcdefghijklmnopqrstuvwxyz0123456789"
    let stage: Stage = try Stage(root: label, size: label.bounds.size)
    for step in 0..<2000 {
        stage.perform {
            CATransaction.setDisableActions(true)
            label.fontSize = 14 + Double(step) / 200
        }
        _ = try stage.image()
    }
}

/// Adds a layer that no cache has seen before. It crosses the stage, and its completion block takes it away.
private func addVisitor(_ number: Int, to root: CALayer, pipeline: ImagePipeline) throws {
    let layer: CALayer = try makeVisitor(number, pipeline: pipeline)
    let side: Double = 24 + Double(number % 1009) / 50
    layer.frame = CGRect(x: 0, y: Double(number * 37 % 120), width: side, height: side)
    root.addSublayer(layer)
    CATransaction.begin()
    CATransaction.setCompletionBlock { layer.removeFromSuperlayer() }
    let crossing: CABasicAnimation = number % 2 == 0 ? CABasicAnimation() : CASpringAnimation()
    crossing.keyPath = "position.x"
    crossing.toValue = 230
    crossing.duration = 0.8
    layer.add(crossing, forKey: "crossing \(number)")
    CATransaction.commit()
    // Older layers get implicit animations and transitions, and some leave before their animations have ended.
    guard let older = root.sublayers?.first, older !== layer else { return }
    older.opacity = 0.5
    if number % 7 == 0 { older.add(CATransition(), forKey: nil) }
    if number % 13 == 0 { older.removeFromSuperlayer() }
}

private func makeVisitor(_ number: Int, pipeline: ImagePipeline) throws -> CALayer {
    let color: CGColor = CGColor(
        srgbRed: Double(number % 251) / 250, green: Double(number % 241) / 240, blue: 0.5, alpha: 1)
    let path: CGPath = CGPath(
        ellipseIn: CGRect(x: 2, y: 2, width: 9 + Double(number) / 2000, height: 20), transform: nil)
    func picture() throws -> CGImage {
        let sketch: Stage = try Stage(
            size: CGSize(width: 32 + number % 31, height: 48), options: .init(backgroundColor: color))
        return try sketch.image()
    }
    let layer: CALayer = CALayer()
    switch number % 9 {
    case 0:
        layer.contents = try picture()
        layer.cornerRadius = 6
        layer.masksToBounds = true
    case 1:
        let file: Data = try picture().encoded(as: [.png, .jpeg, .webp, .gif][number % 4])
        layer.loadImage(ImageRequest(data: file), options: LayerImageOptions(pipeline: pipeline))
    case 2:
        let label: CATextLayer = CATextLayer()
        label.string = "\(number)"
        label.fontSize = 8 + Double(number % 997) / 100
        label.foregroundColor = color
        return label
    case 3:
        let shape: CAShapeLayer = CAShapeLayer()
        shape.path = path
        shape.strokeColor = color
        shape.shadowOpacity = 0.5
        return shape
    case 4:
        let gradient: CAGradientLayer = CAGradientLayer()
        let mask: CAShapeLayer = CAShapeLayer()
        gradient.colors = [color, CGColor.black]
        gradient.mask = mask
        mask.path = path
        return gradient
    case 5:
        let emitter: CAEmitterLayer = CAEmitterLayer()
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = try picture()
        cell.birthRate = 30
        cell.lifetime = 0.5
        cell.velocity = 40
        cell.scale = 0.1
        emitter.emitterCells = [cell]
        return emitter
    case 6:
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        layer.frame = path.boundingBox
        layer.backgroundColor = color
        replicator.instanceCount = 3
        replicator.instanceTransform = CATransform3DMakeTranslation(5, 5, 0)
        replicator.addSublayer(layer)
        return replicator
    case 7:
        let glass: CABackdropLayer = CABackdropLayer()
        let blur: CAFilter = CAFilter(type: "gaussianBlur")
        blur.setValue(2 + number % 5, forKey: "inputRadius")
        glass.filters = [blur]
        return glass
    default:
        layer.backgroundColor = color
        layer.shadowOpacity = 0.5
        layer.cornerRadius = 5
        layer.shouldRasterize = true
    }
    return layer
}
