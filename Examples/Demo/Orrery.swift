import Acetate

/// A small solar system that loops, written as it would be for an iPhone, with no thought for speed.
enum Orrery {
    static let size: CGSize = CGSize(width: 800, height: 400)
    static let loopDuration: CFTimeInterval = 8

    private static let center: CGPoint = CGPoint(x: 560, y: 200)

    static func build(in root: CALayer) {
        root.addSublayer(sky())
        root.addSublayer(stars())
        root.addSublayer(orbit(radius: 78, turns: 3, planetSize: 16, hex: 0x7FDBCA))
        root.addSublayer(orbit(radius: 122, turns: 2, planetSize: 28, hex: 0xFF7A90))
        root.addSublayer(orbit(radius: 172, turns: 1, planetSize: 22, hex: 0x8FB3FF))
        root.addSublayer(sun())
        root.addSublayer(card())
    }

    private static func sky() -> CALayer {
        let sky = CAGradientLayer()
        sky.frame = CGRect(origin: .zero, size: size)
        sky.type = .radial
        sky.colors = [color(0x5B2A86), color(0x1B1F4B), color(0x090B1F)]
        sky.startPoint = CGPoint(x: center.x / size.width, y: 0.5)
        sky.endPoint = CGPoint(x: 1.45, y: 1.9)
        return sky
    }

    /// One twinkling dot, copied along a spiral.
    private static func stars() -> CALayer {
        let star = CALayer()
        star.frame = CGRect(x: 60, y: 0, width: 1, height: 1)
        star.cornerRadius = 0.5
        star.backgroundColor = color(0xFFFFFF)
        star.add(looping("opacity", values: [0.9, 0.15, 0.9], duration: loopDuration / 2), forKey: "twinkle")

        let field = CAReplicatorLayer()
        field.position = center
        field.instanceCount = 170
        field.instanceDelay = -0.37
        field.instanceTransform = CATransform3DScale(CATransform3DMakeRotation(2.39996, 0, 0, 1), 1.0135, 1.0135, 1)
        field.instanceAlphaOffset = -0.005
        field.addSublayer(star)
        return field
    }

    private static func sun() -> CALayer {
        let sun = disc(diameter: 84, hex: 0xFFD166)
        sun.position = center
        sun.shadowColor = color(0xFF9F43)
        sun.shadowOpacity = 1
        sun.shadowOffset = .zero
        sun.add(looping("shadowRadius", values: [14, 28, 14], duration: loopDuration / 2), forKey: "glow")
        return sun
    }

    private static func orbit(radius: CGFloat, turns: Double, planetSize: CGFloat, hex: Int) -> CALayer {
        let trail = CAShapeLayer()
        trail.position = center
        trail.path = CGPath(
            ellipseIn: CGRect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius), transform: nil)
        trail.fillColor = nil
        trail.strokeColor = color(hex, alpha: 0.7)
        trail.lineWidth = 2.5
        trail.lineCap = .round
        trail.lineDashPattern = [0, 9]
        trail.strokeStart = 0.35
        trail.add(
            looping("transform.rotation.z", values: [turns, turns + 2 * .pi], duration: loopDuration / turns),
            forKey: "orbit")

        let planet = disc(diameter: planetSize, hex: hex)
        planet.position = CGPoint(x: radius, y: 0)
        trail.addSublayer(planet)
        return trail
    }

    /// Frosted glass, with text.
    private static func card() -> CALayer {
        let blur = CAFilter(type: "gaussianBlur")
        blur.setValue(9, forKey: "inputRadius")
        let card = CABackdropLayer()
        card.frame = CGRect(x: 48, y: 122, width: 400, height: 156)
        card.filters = [blur]
        card.backgroundColor = color(0xFFFFFF, alpha: 0.09)
        card.borderColor = color(0xFFFFFF, alpha: 0.25)
        card.borderWidth = 1
        card.cornerRadius = 28
        card.cornerCurve = .continuous
        card.addSublayer(label("Acetate", font: "Inter-Bold", size: 60, y: 20, alpha: 1))
        card.addSublayer(label("Core Animation for Swift on Linux", font: "Inter", size: 20, y: 99, alpha: 0.8))
        return card
    }

    private static func label(_ text: String, font: String, size: CGFloat, y: CGFloat, alpha: CGFloat) -> CALayer {
        let label = CATextLayer()
        label.frame = CGRect(x: 32, y: y, width: 350, height: size * 1.3)
        label.string = text
        label.font = font
        label.fontSize = size
        label.foregroundColor = color(0xFFFFFF, alpha: alpha)
        label.contentsScale = 2
        return label
    }

    private static func disc(diameter: CGFloat, hex: Int) -> CALayer {
        let disc = CALayer()
        disc.bounds = CGRect(x: 0, y: 0, width: diameter, height: diameter)
        disc.cornerRadius = diameter / 2
        disc.backgroundColor = color(hex)
        return disc
    }

    private static func looping(_ keyPath: String, values: [Double], duration: CFTimeInterval) -> CAAnimation {
        let animation = CAKeyframeAnimation(keyPath: keyPath)
        animation.values = values
        animation.duration = duration
        animation.repeatCount = .infinity
        return animation
    }

    private static func color(_ hex: Int, alpha: CGFloat = 1) -> CGColor {
        func channel(_ shift: Int) -> CGFloat { CGFloat(hex >> shift & 255) / 255 }
        return CGColor(srgbRed: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
    }
}
