/// A gradient that multiplies a shape layer's fill and stroke colours. It lies in the layer's own space, and its end
/// colours go on for ever.
@usableFromInline package struct ShapeGradient: Defaultable {
    package var form: GradientValues.Form = .axial
    /// The centre of a radial or conic gradient.
    package var start: Point = .zero
    /// On the outer circle of a radial gradient, and in the direction in which a conic one starts.
    package var end: Point = .zero
    /// Where a radial gradient's first colour lies: this share of the way from `start` to `end`, turned about `start`
    /// by `angle`. A conic gradient is turned by that too.
    package var focus: Double = 0
    package var angle: Double = 0
    /// The location, red, green and blue of each stop, in order. Without any there is no gradient.
    package var colorStops: [Double] = []
    /// The location and alpha of each stop, in order. Without any the gradient is opaque.
    package var opacityStops: [Double] = []

    @usableFromInline package static let defaultValue: ShapeGradient = ShapeGradient()

    package var isEmpty: Bool { colorStops.count < 4 }

    /// `focus`, kept inside the circle, outside which part of the plane would have no colour.
    package var focalPoint: Point {
        let radius: Point = end - start
        let share: Double = min(max(focus, -0.99), 0.99)
        return start + (radius * cos(angle) + radius.perpendicular * sin(angle)) * share
    }

    /// Both kinds of stop as one list. The gradient must not be empty.
    package var stops: [GradientRamp.Stop] {
        var colors: StopCursor = StopCursor(numbers: colorStops, stride: 4)
        var alphas: StopCursor = StopCursor(numbers: opacityStops.count < 2 ? [0, 1] : opacityStops, stride: 2)
        var stops: [GradientRamp.Stop] = []
        while colors.nextLocation != nil || alphas.nextLocation != nil {
            let location: Double = min(colors.nextLocation ?? .infinity, alphas.nextLocation ?? .infinity)
            let color: SIMD3<Double> = colors.advance(to: location)
            stops.append((location, RGBA(SIMD4<Float>(SIMD4(color, alphas.advance(to: location).x)))))
        }
        return stops
    }

    static let properties: [Property<ShapeGradient>] = [
        .plain("gradientType", { $0.form }, { $0.form = $1 }),
        .plain("gradientStart", { $0.start.cgPoint }, { $0.start = Point($1) }),
        .plain("gradientEnd", { $0.end.cgPoint }, { $0.end = Point($1) }),
        .plain("gradientFocus", { $0.focus }, { $0.focus = $1 }),
        .plain("gradientAngle", { $0.angle }, { $0.angle = $1 }),
        .plain("gradientColorStops", { $0.colorStops }, { $0.colorStops = $1 }),
        .plain("gradientOpacityStops", { $0.opacityStops }, { $0.opacityStops = $1 }),
    ]

    private struct StopCursor {
        let numbers: [Double]
        let stride: Int
        var next: Int = 0

        private var count: Int { numbers.count / stride }
        var nextLocation: Double? { next < count ? location(next) : nil }

        /// The value at `place`. It passes one stop at most, so that two at one place make a hard edge.
        mutating func advance(to place: Double) -> SIMD3<Double> {
            guard next < count else { return value(count - 1) }
            guard location(next) > place else { return value(exchange(&next, with: next + 1)) }
            guard next > 0 else { return value(0) }
            let share: Double = (place - location(next - 1)) / (location(next) - location(next - 1))
            return value(next - 1) + (value(next) - value(next - 1)) * share
        }

        private func location(_ index: Int) -> Double { numbers[index * stride].isFinite ? numbers[index * stride] : 0 }

        private func value(_ index: Int) -> SIMD3<Double> {
            let first: Int = index * stride + 1
            return stride == 2
                ? SIMD3(repeating: numbers[first]) : SIMD3(numbers[first], numbers[first + 1], numbers[first + 2])
        }
    }
}
