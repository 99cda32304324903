extension Demo {
    static let sketch: Demo = Demo("sketch", summary: "Freehand lines.", best: SketchView.Way.shape) { way, _ in
        UIViewController(showing: SketchView(way))
    } script: { size in
        var script: InputScript = InputScript()
        let middle: CGPoint = size.point(0.5, 0.5)
        let radius: CGFloat = min(size.width, size.height) * 0.44
        // Circles that roll around circles.
        for (loops, outer, inner) in [(-7.0, 0.74, 0.26), (9, 0.42, 0.2), (-4, 0.14, 0.11)] {
            script.trace(duration: 0.5 + outer) { share in
                let angle: Double = share * 2 * .pi
                return CGPoint(
                    x: middle.x + radius * (outer * sin(angle) + inner * sin(loops * angle)),
                    y: middle.y - radius * (outer * cos(angle) + inner * cos(loops * angle)))
            }
            script.wait(0.1)
        }
        script.wait(0.4)
        return script
    }
}

final class SketchView: UIView {
    enum Way: String, DemoVariant {
        case redrawn, shape

        var summary: String {
            switch self {
            case .redrawn: "draw(_:) strokes every line again for each movement."
            case .shape: "Each line is a shape layer, and there is no bitmap."
            }
        }
    }

    private static let inks: [UIColor] = [0x3D5AFE, 0xFF4D6D, 0xFFA630, 0x12B886].map { UIColor(rgb: $0) }

    private let way: Way
    private var lines: [(path: UIBezierPath, ink: UIColor)] = []
    private var shape: CAShapeLayer?

    init(_ way: Way) {
        self.way = way
        super.init(frame: .zero)
        backgroundColor = UIColor(rgb: 0xFBF8F1)
        contentMode = .redraw
    }

    required init?(coder: NSCoder) { nil }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let point = touches.first?.location(in: self) else { return }
        let path: UIBezierPath = UIBezierPath()
        let ink: UIColor = Self.inks[lines.count % Self.inks.count]
        path.lineWidth = 4
        path.lineCapStyle = .round
        path.lineJoinStyle = .round
        path.move(to: point)
        lines.append((path, ink))
        guard way == .shape else { return }
        let shape: CAShapeLayer = CAShapeLayer()
        shape.fillColor = nil
        shape.strokeColor = ink.cgColor
        shape.lineWidth = path.lineWidth
        shape.lineCap = .round
        shape.lineJoin = .round
        layer.addSublayer(shape)
        self.shape = shape
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first else { return }
        // A curve from one midpoint to the next rounds the corners between the samples.
        let last: CGPoint = touch.previousLocation(in: self)
        let next: CGPoint = touch.location(in: self)
        extendLine(to: CGPoint(x: (last.x + next.x) / 2, y: (last.y + next.y) / 2), around: last)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let point = touches.first?.location(in: self) { extendLine(to: point, around: point) }
    }

    override func draw(_ rect: CGRect) {
        for (path, ink) in lines where way == .redrawn {
            ink.setStroke()
            path.stroke()
        }
    }

    private func extendLine(to end: CGPoint, around corner: CGPoint) {
        lines.last?.path.addQuadCurve(to: end, controlPoint: corner)
        if let shape { shape.path = lines.last?.path.cgPath } else { setNeedsDisplay() }
    }
}
