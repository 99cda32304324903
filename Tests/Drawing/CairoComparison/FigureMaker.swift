/// Makes seeded figures of about `size` across, somewhere in a square of side `field`.
package struct FigureMaker {
    package var random: SeededGenerator
    private let field: Double
    private let size: Double

    package init(seed: Int, field: Double, size: Double) {
        random = SeededGenerator(seed: seed)
        self.field = field
        self.size = size
    }

    package mutating func color(isOpaque: Bool = false) -> CGColor {
        CGColor(
            srgbRed: random.double(0...1), green: random.double(0...1), blue: random.double(0...1),
            alpha: isOpaque || random.chance(0.5) ? 1 : random.double(0.3...1))
    }

    package mutating func rect() -> CGRect {
        CGRect(
            x: random.double(0...field) - size / 2, y: random.double(0...field) - size / 2,
            width: size * random.double(0.5...1.5), height: size * random.double(0.5...1.5))
    }

    package mutating func point(in rect: CGRect) -> CGPoint {
        CGPoint(x: random.double(rect.minX...rect.maxX), y: random.double(rect.minY...rect.maxY))
    }

    /// A rectangle, a rounded one, an ellipse, or lines and curves that may cross.
    package mutating func path(in rect: CGRect) -> CGPath {
        switch random.int(0...4) {
        case 0: return CGPath(rect: rect, transform: nil)
        case 1: return CGPath(roundedRect: rect, cornerWidth: size / 5, cornerHeight: size / 5, transform: nil)
        case 2: return CGPath(ellipseIn: rect, transform: nil)
        case let kind:
            let path: CGMutablePath = CGMutablePath()
            path.move(to: point(in: rect))
            for _ in 0..<(kind == 3 ? 6 : 3) {
                let end: CGPoint = point(in: rect)
                if kind == 3 {
                    path.addLine(to: end)
                } else {
                    path.addCurve(to: end, control1: point(in: rect), control2: point(in: rect))
                }
            }
            if random.chance(0.5) { path.closeSubpath() }
            return path
        }
    }

    package mutating func fill() -> Figure {
        Figure(.fill(path(in: rect()), random.pick([.winding, .evenOdd])), .color(color()))
    }

    package mutating func stroke() -> Figure {
        let style: StrokeStyle = StrokeStyle(
            width: random.double(1...6), cap: random.pick([.butt, .round, .square]),
            join: random.pick([.miter, .round, .bevel]),
            miterLimit: 4, dashes: random.chance(0.25) ? [random.double(8...20), random.double(8...12)] : [],
            dashPhase: random.double(0...9))
        return Figure(.stroke(path(in: rect()), style), .color(color()))
    }

    package mutating func gradient() -> Figure {
        let rect: CGRect = rect()
        let ramp: Figure.Ramp = Figure.Ramp((0..<random.int(2...4)).map { _ in color() }, extends: random.chance(0.8))
        let start: CGPoint = point(in: rect)
        let end: CGPoint = point(in: rect)
        let paint: Figure.Paint =
            random.chance(0.5)
            ? .linear(ramp, start, CGPoint(x: end.x + size / 2, y: end.y))
            : .radial(ramp, start, size / 20, random.chance(0.5) ? start : end, size * 0.8)
        return Figure(.fill(path(in: rect), .winding), paint)
    }

    /// The image as it is on whole pixels, or scaled, or turned as well.
    package mutating func image(_ image: CGImage) -> Figure {
        var rect: CGRect = rect()
        let kind: Int = random.int(0...2)
        if kind == 0 {
            rect = CGRect(origin: rect.integral.origin, size: CGSize(width: image.width, height: image.height))
        }
        var figure: Figure = Figure(.image(image, rect, isTiled: false))
        if kind == 2 { figure.transform = turn(about: rect.origin) }
        return figure
    }

    /// Any of the above, perhaps transformed and clipped.
    package mutating func anything(with picture: CGImage) -> Figure {
        var figure: Figure =
            switch random.int(0...3) {
            case 0: fill()
            case 1: stroke()
            case 2: gradient()
            default: image(picture)
            }
        if random.chance(0.3) {
            figure.transform = turn(about: CGPoint(x: field / 2, y: field / 2)).scaledBy(x: 1.3, y: 0.9)
        }
        if random.chance(0.3) { figure.clip = path(in: rect().insetBy(dx: -size / 2, dy: -size / 2)) }
        return figure
    }

    private mutating func turn(about point: CGPoint) -> CGAffineTransform {
        CGAffineTransform(translationX: point.x, y: point.y).rotated(by: random.double(0...6)).translatedBy(
            x: -point.x, y: -point.y)
    }

    /// Smooth waves of colour, and of alpha unless it is opaque.
    package static func picture(side: Int, isOpaque: Bool) -> CGImage {
        guard let bitmap = Bitmap(width: side, height: side) else { fatalError("Out of memory") }
        for index in bitmap.pixels.indices {
            let x: Float = Float(index % side) / Float(side)
            let y: Float = Float(index / side) / Float(side)
            bitmap.pixels[index] =
                RGBA(red: x, green: y, blue: 0.5 + sin(x * 12) / 2, alpha: isOpaque ? 1 : 0.7 + cos(y * 9) * 0.3).pixel
        }
        return CGImage(bitmap: bitmap)
    }
}
