import Acetate

/// Layer trees as someone would write them who knew none of the tricks.
enum Scenes {
    static var all: [(name: String, build: SceneBuilder)] {
        [
            ("text-list", textList), ("backdrop", { backdrop($0, radius: 20, area: screen.insetBy(dx: 360, dy: 240)) }),
            ("live-shadows", liveShadows), ("changed-from-swift", changedFromSwift),
            ("particles-4", { particles($0, size: 4) }), ("particles-10", { particles($0, size: 10) }),
        ]
    }

    /// 2,000 rows in three columns of text, scrolling by fractions of a pixel.
    private static func textList(_ root: CALayer) -> (Int) -> Void {
        for row in 0..<2000 {
            for column in 0..<3 {
                let label: CATextLayer = CATextLayer()
                label.frame = CGRect(x: 20 + column * 630, y: row * 30, width: 610, height: 26)
                label.string = "Row \(row): sphinx of black quartz, judge my vow \(column)"
                label.fontSize = 20
                label.foregroundColor = .black
                root.addSublayer(label)
            }
        }
        run("bounds.origin.y", of: root, from: 0, speed: 137.3)
        return { _ in }
    }

    /// Moving discs behind frosted glass.
    static func backdrop(_ root: CALayer, radius: Double, area: CGRect) -> (Int) -> Void {
        for index in 0..<40 {
            let disc: CALayer = add(
                to: root, CGRect(x: index % 8 * 240, y: index / 8 * 216, width: 200, height: 200), shade: index)
            disc.cornerRadius = 100
            run("position.x", of: disc, from: disc.position.x, speed: Double(index % 7 - 3) * 11 + 5)
        }
        let glass: CABackdropLayer = CABackdropLayer()
        let blur: CAFilter = CAFilter(type: "gaussianBlur")
        blur.setValue(radius, forKey: "inputRadius")
        glass.frame = area
        glass.filters = [blur]
        glass.cornerRadius = 30
        root.addSublayer(glass)
        return { _ in }
    }

    /// Twenty-four groups that cast shadows from their alpha, and change in every frame.
    private static func liveShadows(_ root: CALayer) -> (Int) -> Void {
        for index in 0..<24 {
            let group: CALayer = add(
                to: root, CGRect(x: index % 6 * 320 + 50, y: index / 6 * 270 + 30, width: 220, height: 200), shade: nil)
            group.shadowOpacity = 0.6
            group.shadowRadius = 10
            group.shadowOffset = CGSize(width: 0, height: 8)
            add(to: group, CGRect(x: 0, y: 70, width: 220, height: 60), shade: index).cornerRadius = 30
            let bar: CALayer = add(to: group, CGRect(x: 20, y: 80, width: 180, height: 40), shade: index + 3)
            bar.allowsEdgeAntialiasing = true
            run("transform.rotation.z", of: bar, from: 0, speed: 1 + Double(index) / 10)
        }
        return { _ in }
    }

    /// 5,000 layers, each moved by the app in every frame.
    private static func changedFromSwift(_ root: CALayer) -> (Int) -> Void {
        let layers: [CALayer] = (0..<5000).map { add(to: root, CGRect(x: 0, y: 0, width: 14, height: 14), shade: $0) }
        return { frame in
            for (index, layer) in layers.enumerated() {
                layer.position = CGPoint(
                    x: Double(index % 100) * 19.2, y: Double(index / 100) * 21.6 + 8 * sin(Double(frame + index) / 9))
            }
        }
    }

    /// 20,000 spinning discs of about `size` pixels.
    private static func particles(_ root: CALayer, size: Int) -> (Int) -> Void {
        let emitter: CAEmitterLayer = CAEmitterLayer()
        let cell: CAEmitterCell = CAEmitterCell()
        let context: CGContext? = CGContext(
            data: nil, width: size, height: size, bitsPerComponent: 8, bytesPerRow: 0,
            space: CGColorSpaceCreateDeviceRGB(),
            bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
        context?.setFillColor(color(1))
        context?.fillEllipse(in: CGRect(x: 0, y: 0, width: size, height: size))
        cell.contents = context?.makeImage()
        cell.birthRate = 10_000
        cell.lifetime = 2
        cell.velocity = 30
        cell.emissionRange = 2 * .pi
        cell.spin = 2
        cell.scaleRange = 0.4
        cell.alphaSpeed = -0.4
        emitter.frame = screen
        emitter.emitterCells = [cell]
        emitter.emitterShape = .rectangle
        emitter.emitterPosition = CGPoint(x: screen.midX, y: screen.midY)
        emitter.emitterSize = screen.insetBy(dx: 60, dy: 60).size
        root.addSublayer(emitter)
        return { _ in }
    }

    static func grid(_ root: CALayer, side: Int) {
        root.sublayerTransform.m34 = -1 / 500
        for index in 0..<side * side {
            add(
                to: root, CGRect(x: index % side * 40, y: index / side * 40, width: 30, height: 30),
                shade: index / side + index % side
            ).zPosition = -100
        }
        run("bounds.origin.x", of: root, from: 300, speed: 130)
        run("bounds.origin.y", of: root, from: 300, speed: 170)
    }

    @discardableResult private static func add(to parent: CALayer, _ frame: CGRect, shade: Int?) -> CALayer {
        let layer: CALayer = CALayer()
        layer.frame = frame
        layer.backgroundColor = shade.map(color)
        parent.addSublayer(layer)
        return layer
    }

    private static func color(_ shade: Int) -> CGColor {
        CGColor(srgbRed: CGFloat(shade % 5) / 5, green: CGFloat(shade % 7) / 7, blue: 0.8, alpha: 1)
    }

    private static func run(_ keyPath: String, of layer: CALayer, from start: Double, speed: Double) {
        let animation: CABasicAnimation = CABasicAnimation(keyPath: keyPath)
        animation.fromValue = start
        animation.toValue = start + 10 * speed
        animation.duration = 10
        animation.isRemovedOnCompletion = false
        layer.add(animation, forKey: keyPath)
    }
}
