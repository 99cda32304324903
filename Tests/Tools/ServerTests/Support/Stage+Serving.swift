import AcetateServer
import AcetateTestSupport

extension Stage {
    static func served(at socket: URL?, side: CGFloat = 256, clock: Clock = .manual) throws -> Stage {
        var options: Options = Options(callbackQueue: DispatchQueue(label: "test.stage"))
        options.server = socket
        return try Stage(size: CGSize(width: side, height: side), clock: clock, options: options)
    }

    @discardableResult func addSquare(_ color: Pixel, at origin: CGPoint = .zero) -> CALayer {
        perform {
            let square: CALayer = CALayer()
            square.frame = CGRect(origin: origin, size: CGSize(width: 20, height: 20))
            square.backgroundColor = CGColor(RGBA(pixel: color))
            rootLayer.addSublayer(square)
            return square
        }
    }

    func pixel(_ x: Int, _ y: Int) throws -> Pixel? { try image().bitmap?[x, y] }
}

extension CALayer {
    func spinForever() {
        let spin: CABasicAnimation = CABasicAnimation(keyPath: "transform.rotation.z")
        spin.toValue = 6
        spin.duration = 1
        spin.repeatCount = .infinity
        add(spin, forKey: "spin")
    }
}

extension CGImage {
    static func noise(side: Int, seed: Int) -> CGImage? {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        guard let bitmap = Bitmap(width: side, height: side) else { return nil }
        for index in bitmap.pixels.indices {
            bitmap.pixels[index] = 0xFF00_0000 | Pixel(truncatingIfNeeded: random.next())
        }
        return CGImage(bitmap: bitmap)
    }
}

/// Draws a growing number of dots, and redraws only the newest.
final class DotsLayer: CALayer {
    private var dots: [CGRect] = []

    func addDot(_ dot: CGRect) {
        dots.append(dot)
        setNeedsDisplay(dot)
    }

    override func draw(in context: CGContext) {
        context.setFillColor(CGColor(red: 0, green: 0.5, blue: 0.2, alpha: 1))
        for dot in dots { context.fillEllipse(in: dot) }
    }
}

/// Seeded edits of every kind that a channel treats differently. Two with one seed make the same scene.
final class BusyScene {
    private let stage: Stage
    private var random: SeededGenerator
    private let dots: DotsLayer = DotsLayer()
    private var layers: [CALayer] = []

    init(on stage: Stage, seed: Int) {
        self.stage = stage
        random = SeededGenerator(seed: seed)
        stage.perform {
            dots.frame = stage.rootLayer.bounds
            stage.rootLayer.addSublayer(dots)
        }
    }

    func edit() {
        stage.perform {
            let place: CGPoint = CGPoint(x: random.int(0...230), y: random.int(0...230))
            dots.addDot(CGRect(origin: place, size: CGSize(width: 12, height: 12)))
            layers.append(stage.addSquare(0xFF00_0000 | Pixel(random.int(0...0xFF_FFFF)), at: place))
            let layer: CALayer = random.pick(layers)
            switch random.int(0...5) {
            case 0: layer.contents = CGImage.noise(side: random.pick([8, 200]), seed: random.int(0...99))
            case 1: layer.spinForever()
            case 2: layer.mask = stage.addSquare(0x8000_0000, at: CGPoint(x: 5, y: 5))
            case 3: layer.position = place
            case 4:
                // So many are sent as edits.
                for _ in 0..<20 { layer.add(drift(), forKey: nil) }
            default:
                layer.removeFromSuperlayer()
                layers.removeAll { $0 === layer }
            }
        }
    }

    private func drift() -> CAAnimation {
        let drift: CABasicAnimation = CABasicAnimation(keyPath: "position.x")
        drift.isAdditive = true
        drift.fromValue = random.double(-2...2)
        drift.toValue = 0
        drift.duration = random.double(0.1...2)
        return drift
    }
}
