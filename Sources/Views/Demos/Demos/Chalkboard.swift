extension Demo {
    static let chalkboard: Demo = Demo("chalkboard", summary: "Brush stamps.", best: ChalkboardView.Way.dirty) {
        way, _ in
        UIViewController(showing: ChalkboardView(way))
    } script: { size in
        var script: InputScript = InputScript()
        script.trace(duration: 0.5) { size.point(0.1 + max($0 - 0.3, 0) * 1.15, 0.14 + min($0, 0.3) * 2.4) }
        script.trace(duration: 1.2) { size.point(0.12 + 0.76 * $0, 0.52 + 0.3 * exp(-2.2 * $0) * cos($0 * 26)) }
        script.trace(duration: 0.5) { size.point(0.2 + 0.68 * $0, 0.47 - 0.28 * exp(-2 * $0)) }
        script.trace(duration: 0.5) { size.point(0.82 + 0.08 * cos($0 * 7), 0.52 + 0.15 * sin($0 * 7)) }
        script.wait(0.4)
        return script
    }
}

final class ChalkboardView: UIView {
    enum Way: String, DemoVariant {
        case redrawn, dirty, async

        var summary: String {
            switch self {
            case .redrawn: "Every stamp is drawn again for each movement."
            case .dirty: "Only the rectangles around new stamps are."
            case .async: "The same, with drawsAsynchronously, which paints on other threads."
            }
        }
    }

    private static let brushSide: CGFloat = 10
    private static let stampSpacing: CGFloat = 1.5

    private let way: Way
    /// Several for each colour, so that a line's texture does not repeat.
    private let brushes: [[UIImage]] = [0xFFFFFF, 0xFFE680, 0x9BE3FF, 0xFFB3C7].map { color in
        (0..<8).map { ChalkboardView.makeBrush(color: color, seed: $0) }
    }
    private var stamps: [(frame: CGRect, brush: UIImage)] = []
    private var lineCount: Int = 0
    private var random: SeededRandom = SeededRandom(seed: 0)

    init(_ way: Way) {
        self.way = way
        super.init(frame: .zero)
        backgroundColor = UIColor(rgb: 0x21413A)
        contentMode = .redraw
        layer.borderWidth = 8
        layer.borderColor = UIColor(rgb: 0xB9854F).cgColor
        layer.drawsAsynchronously = way == .async
    }

    required init?(coder: NSCoder) { nil }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first else { return }
        let from: CGPoint = touch.previousLocation(in: self)
        let to: CGPoint = touch.location(in: self)
        let steps: CGFloat = (hypot(to.x - from.x, to.y - from.y) / Self.stampSpacing).rounded(.up)
        for step in stride(from: 0, to: steps, by: 1) {
            let x: CGFloat = from.x + (to.x - from.x) * step / steps - Self.brushSide / 2
            let y: CGFloat = from.y + (to.y - from.y) * step / steps - Self.brushSide / 2
            let frame: CGRect = CGRect(x: x.rounded(), y: y.rounded(), width: Self.brushSide, height: Self.brushSide)
            stamps.append((frame, brushes[lineCount % brushes.count][Int(random.next(in: 0...8))]))
            if way == .redrawn { setNeedsDisplay() } else { setNeedsDisplay(frame) }
        }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { lineCount += 1 }

    override func draw(_ rect: CGRect) {
        for (frame, brush) in stamps where frame.intersects(rect) { brush.draw(in: frame) }
    }

    private static func makeBrush(color: Int, seed: Int) -> UIImage {
        var random: SeededRandom = SeededRandom(seed: seed)
        return UIImage.drawn(CGSize(width: brushSide, height: brushSide)) { context in
            for _ in 0..<16 {
                let angle: CGFloat = random.next(in: 0...2 * .pi)
                let reach: CGFloat = (brushSide / 2 - 1) * random.next().squareRoot()
                let speck: CGPoint = CGPoint(
                    x: brushSide / 2 + reach * cos(angle), y: brushSide / 2 + reach * sin(angle))
                context.setFillColor(UIColor(rgb: color, alpha: random.next(in: 0.3...1)).cgColor)
                context.fillEllipse(in: CGRect(origin: speck, size: .zero).insetBy(dx: -0.8, dy: -0.8))
            }
        }
    }
}
