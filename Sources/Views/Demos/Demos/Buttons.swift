extension Demo {
    static let buttons: Demo = Demo(
        "buttons", summary: "600 gradient buttons with a border, an inner glow and a pressed state.",
        best: Buttons.Way.stretched, make: { try Buttons($0, files: $1) }
    ) { size in
        var script: InputScript = InputScript()
        for (x, y) in [(0.25, 40.0), (0.75, 150), (0.25, 205)] {
            script.tap(at: CGPoint(x: size.width * x, y: y), duration: 0.25)
            script.wait(0.15)
        }
        script.drag(from: size.point(0.5, 0.8), to: size.point(0.5, 0.3), duration: 0.25)
        script.wait(2.2)
        return script
    }
}

final class Buttons: UIViewController {
    enum Way: String, DemoVariant {
        case assets, layers, drawn, stretched

        var summary: String {
            switch self {
            case .assets: "Backgrounds are PNG files of the buttons' size."
            case .layers: "Each button has a gradient layer, and another layer for the glow."
            case .drawn: "Each button has a bitmap of its own, from draw(_:)."
            case .stretched: "Backgrounds are narrow images, drawn once, shared and stretched."
            }
        }
    }

    private static let size: CGSize = CGSize(width: 138, height: 44)
    private static let gap: CGFloat = 12

    private let scroller: UIScrollView = UIScrollView()

    init(_ way: Way, files: DemoFiles) throws {
        super.init(nibName: nil, bundle: nil)
        let looks: [ButtonLook] = (0..<7).map { ButtonLook(hue: 0.5 + CGFloat($0) / 11) }
        let backgrounds: [[UIImage?]] = try looks.enumerated().map { number, look in
            try [false, true].map { isPressed in
                switch way {
                case .layers, .drawn: nil
                case .stretched: look.stretchableImage(height: Self.size.height, isPressed: isPressed)
                case .assets:
                    try files.asset("button-\(number)-\(isPressed)") { look.image(of: Self.size, isPressed: isPressed) }
                }
            }
        }
        for number in 0..<600 {
            let choice: Int = number % looks.count
            let button: LookButton = way == .layers ? LayerButton() : way == .drawn ? DrawnButton() : LookButton()
            button.look = looks[choice]
            button.setBackgroundImage(backgrounds[choice][0], for: .normal)
            button.setBackgroundImage(backgrounds[choice][1], for: .highlighted)
            button.setTitle("Button \(number + 1)", for: .normal)
            button.titleLabel?.font = .systemFont(ofSize: 15, weight: .semibold)
            button.addAction(
                UIAction { [unowned button] _ in button.setTitle("Pressed", for: .normal) }, for: .touchUpInside)
            scroller.addSubview(button)
        }
        scroller.backgroundColor = UIColor(rgb: 0x1B1E27)
        view = scroller
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLayoutSubviews() {
        let width: CGFloat = scroller.bounds.width
        let pitch: CGFloat = Self.size.width + Self.gap
        guard width != scroller.contentSize.width else { return }
        let columns: Int = max(Int((width - Self.gap) / pitch), 1)
        let left: CGFloat = ((width - CGFloat(columns) * pitch + Self.gap) / 2).rounded()
        for (number, button) in scroller.subviews.enumerated() {
            let top: CGFloat = 16 + CGFloat(number / columns) * (Self.size.height + Self.gap)
            button.frame = CGRect(origin: CGPoint(x: left + CGFloat(number % columns) * pitch, y: top), size: Self.size)
        }
        scroller.contentSize = CGSize(width: width, height: (scroller.subviews.last?.frame.maxY ?? 0) + 16)
    }
}

private struct ButtonLook {
    static let radius: CGFloat = 10
    static let glow: UIColor = UIColor(white: 1, alpha: 0.3)

    var hue: CGFloat = 0

    var border: UIColor { UIColor(hue: hue, saturation: 0.9, brightness: 0.35, alpha: 1) }

    func fill(isPressed: Bool) -> [UIColor] {
        (isPressed ? [(0.9, 0.38), (0.8, 0.55)] : [(0.58, 0.9), (0.82, 0.64)]).map {
            (saturation: CGFloat, brightness: CGFloat) in
            UIColor(hue: hue, saturation: saturation, brightness: brightness, alpha: 1)
        }
    }

    func draw(in bounds: CGRect, isPressed: Bool) {
        func outline(inset: CGFloat) -> UIBezierPath {
            UIBezierPath(roundedRect: bounds.insetBy(dx: inset, dy: inset), cornerRadius: Self.radius - inset)
        }
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.preserving {
            outline(inset: 0).addClip()
            context.fillDownwards(fill(isPressed: isPressed), from: bounds.minY, to: bounds.maxY)
        }
        Self.glow.setStroke()
        outline(inset: 1.5).stroke()
        border.setStroke()
        outline(inset: 0.5).stroke()
    }

    func image(of size: CGSize, isPressed: Bool) -> UIImage {
        UIImage.drawn(size) { _ in draw(in: CGRect(origin: .zero, size: size), isPressed: isPressed) }
    }

    func stretchableImage(height: CGFloat, isPressed: Bool) -> UIImage {
        image(of: CGSize(width: 2 * Self.radius + 1, height: height), isPressed: isPressed).resizableImage(
            withCapInsets: UIEdgeInsets(top: 0, left: Self.radius, bottom: 0, right: Self.radius),
            resizingMode: .stretch)
    }
}

private class LookButton: UIButton {
    var look: ButtonLook = ButtonLook()
}

private final class DrawnButton: LookButton {
    override var isHighlighted: Bool { didSet { setNeedsDisplay() } }

    override func draw(_ rect: CGRect) { look.draw(in: bounds, isPressed: isHighlighted) }
}

private final class LayerButton: LookButton {
    private let glow: CALayer = CALayer()

    override class var layerClass: AnyClass { CAGradientLayer.self }

    override func layoutSubviews() {
        super.layoutSubviews()
        (layer as? CAGradientLayer)?.colors = look.fill(isPressed: isHighlighted).map(\.cgColor)
        layer.cornerRadius = ButtonLook.radius
        layer.borderWidth = 1
        layer.borderColor = look.border.cgColor
        glow.cornerRadius = ButtonLook.radius - 1
        glow.borderWidth = 1
        glow.borderColor = ButtonLook.glow.cgColor
        glow.frame = bounds.insetBy(dx: 1, dy: 1)
        if glow.superlayer == nil { layer.addSublayer(glow) }
    }
}
