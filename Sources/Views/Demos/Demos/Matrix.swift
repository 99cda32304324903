extension Demo {
    static let matrix: Demo = Demo(
        "matrix", summary: "A scrolling 100 × 100 × 10 grid of squares in perspective.", best: Matrix.Way.recycled
    ) { way, _ in
        Matrix(way)
    } script: { size in
        var script: InputScript = InputScript()
        script.drag(from: size.point(0.8, 0.7), to: size.point(0.4, 0.5), duration: 0.4)
        script.wait(1)
        script.drag(from: size.point(0.4, 0.2), to: size.point(0.6, 0.7), duration: 0.4)
        script.wait(2)
        return script
    }
}

final class Matrix: UIViewController, VirtualLayerDataSource {
    enum Way: String, DemoVariant {
        case real, visible, recycled

        var summary: String {
            switch self {
            case .real: "All 100,000 layers exist."
            case .visible: "A virtual layer makes a new one for each square that comes into view."
            case .recycled: "It reuses those that have left."
            }
        }
    }

    private final class VirtualScrollView: UIScrollView {
        override class var layerClass: AnyClass { VirtualLayer.self }
    }

    private static let side: Int = 100
    private static let depth: Int = 10
    private static let spacing: CGFloat = 110
    private static let squareSide: CGFloat = 58

    private let way: Way

    init(_ way: Way) {
        self.way = way
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func loadView() {
        let scroller: UIScrollView = way == .real ? UIScrollView() : VirtualScrollView()
        let length: CGFloat = CGFloat(Self.side) * Self.spacing
        scroller.contentSize = CGSize(width: length, height: length)
        scroller.contentOffset = CGPoint(x: length / 2, y: length / 2)
        scroller.backgroundColor = UIColor(rgb: 0x0B1020)
        scroller.layer.sublayerTransform.m34 = -1 / 500
        view = scroller
        if let virtual = scroller.layer as? VirtualLayer { return virtual.dataSource = self }
        for item in 0..<Self.side * Self.side * Self.depth { scroller.layer.addSublayer(dress(CALayer(), as: item)) }
    }

    func planeDepths(in layer: VirtualLayer) -> [CGFloat] { (0..<Self.depth).map { -CGFloat($0) * Self.spacing } }

    func virtualLayer(_ layer: VirtualLayer, itemsIn rect: CGRect, plane: Int) -> [Int] {
        func lines(_ low: CGFloat, _ high: CGFloat) -> Range<Int> {
            let first: Int = Int(((low - Self.squareSide) / Self.spacing).rounded(.up))
            return (first..<max(first, Int((high / Self.spacing).rounded(.up)))).clamped(to: 0..<Self.side)
        }
        return lines(rect.minY, rect.maxY).flatMap { row in
            lines(rect.minX, rect.maxX).map { (plane * Self.side + row) * Self.side + $0 }
        }
    }

    func virtualLayer(_ layer: VirtualLayer, layerForItem item: Int) -> CALayer {
        dress(way == .recycled ? layer.dequeue("square", make: CALayer.init) : CALayer(), as: item)
    }

    private func dress(_ square: CALayer, as item: Int) -> CALayer {
        let column: CGFloat = CGFloat(item % Self.side)
        let row: CGFloat = CGFloat(item / Self.side % Self.side)
        let plane: CGFloat = CGFloat(item / (Self.side * Self.side))
        square.frame = CGRect(
            x: column * Self.spacing, y: row * Self.spacing, width: Self.squareSide, height: Self.squareSide)
        square.zPosition = -plane * Self.spacing
        square.cornerRadius = 10
        let hue: CGFloat = 0.72 + 0.2 * sin(column / 4 + row / 7) - plane / 90
        square.backgroundColor =
            UIColor(hue: hue, saturation: 0.55 + plane / 40, brightness: pow(0.8, plane), alpha: 1).cgColor
        return square
    }
}
