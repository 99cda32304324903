/// The meaning of three colour components: a transfer curve and primaries, all with a D65 white.
package struct ColorProfile: Hashable, Sendable {
    package enum Curve: Hashable, Sendable {
        case sRGB, linear
        case gamma(Double)

        /// Curves are mirrored below zero, as extended ranges need.
        package func linearize(_ value: Double) -> Double {
            let size: Double = abs(value)
            switch self {
            case .linear: return value
            case .gamma(let gamma): return copysign(pow(size, gamma), value)
            case .sRGB: return size <= 0.04045 ? value / 12.92 : copysign(pow((size + 0.055) / 1.055, 2.4), value)
            }
        }

        package func encode(_ value: Double) -> Double {
            let size: Double = abs(value)
            switch self {
            case .linear: return value
            case .gamma(let gamma): return copysign(pow(size, 1 / gamma), value)
            case .sRGB: return size <= 0.0031308 ? value * 12.92 : copysign(1.055 * pow(size, 1 / 2.4) - 0.055, value)
            }
        }
    }

    /// The CIE XYZ values of full red, green and blue.
    package struct Primaries: Hashable, Sendable {
        var red: SIMD3<Double>
        var green: SIMD3<Double>
        var blue: SIMD3<Double>

        static let sRGB: Primaries = Primaries(Point(0.64, 0.33), Point(0.3, 0.6), Point(0.15, 0.06))
        static let displayP3: Primaries = Primaries(Point(0.68, 0.32), Point(0.265, 0.69), Point(0.15, 0.06))
        static let generic: Primaries = Primaries(Point(0.63, 0.34), Point(0.295, 0.605), Point(0.155, 0.077))

        /// From chromaticities, scaled so that the three add up to white.
        init(_ red: Point, _ green: Point, _ blue: Point) {
            func xyz(_ xy: Point) -> SIMD3<Double> { SIMD3(xy.x, xy.y, 1 - xy.sum()) / xy.y }
            self.red = xyz(red)
            self.green = xyz(green)
            self.blue = xyz(blue)
            let weights: SIMD3<Double> = amounts(in: xyz(Point(0.3127, 0.329)))
            self.red *= weights.x
            self.green *= weights.y
            self.blue *= weights.z
        }

        func mix(_ amounts: SIMD3<Double>) -> SIMD3<Double> {
            let yellow: SIMD3<Double> = red * amounts.x + green * amounts.y
            return yellow + blue * amounts.z
        }

        /// The inverse of `mix`, by Cramer's rule.
        func amounts(in xyz: SIMD3<Double>) -> SIMD3<Double> {
            func volume(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
                let x: Double = b.y * c.z - b.z * c.y
                let y: Double = b.z * c.x - b.x * c.z
                let z: Double = b.x * c.y - b.y * c.x
                return (a * SIMD3(x, y, z)).sum()
            }
            let parts: SIMD3<Double> = SIMD3(volume(xyz, green, blue), volume(red, xyz, blue), volume(red, green, xyz))
            return parts / volume(red, green, blue)
        }
    }

    package var curve: Curve
    package var primaries: Primaries

    package static let sRGB: ColorProfile = ColorProfile(curve: .sRGB, primaries: .sRGB)
    package static let linearSRGB: ColorProfile = ColorProfile(curve: .linear, primaries: .sRGB)
    package static let displayP3: ColorProfile = ColorProfile(curve: .sRGB, primaries: .displayP3)
    package static let genericRGB: ColorProfile = ColorProfile(curve: .gamma(1.8), primaries: .generic)

    /// The same colour in the components of `other`, unclamped.
    package func convert(_ color: SIMD3<Double>, to other: ColorProfile) -> SIMD3<Double> {
        guard self != other else { return color }
        let linear: SIMD3<Double> = SIMD3(curve.linearize(color.x), curve.linearize(color.y), curve.linearize(color.z))
        let mixed: SIMD3<Double> = convert(linear: linear, to: other)
        return SIMD3(other.curve.encode(mixed.x), other.curve.encode(mixed.y), other.curve.encode(mixed.z))
    }

    func convert(_ color: RGBA, to other: ColorProfile) -> RGBA {
        let components: SIMD3<Double> = SIMD3(Double(color.red), Double(color.green), Double(color.blue))
        return RGBA(SIMD4(SIMD3<Float>(convert(components, to: other)), color.alpha))
    }

    func convert(linear: SIMD3<Double>, to other: ColorProfile) -> SIMD3<Double> {
        let isNeutral: Bool = linear.x == linear.y && linear.y == linear.z
        return isNeutral || primaries == other.primaries ? linear : other.primaries.amounts(in: primaries.mix(linear))
    }

    /// The grey that is as bright as `color`.
    package func gray(of color: SIMD3<Double>) -> Double {
        if color.x == color.y && color.y == color.z { return color.x }
        return curve.encode(
            primaries.mix(SIMD3(curve.linearize(color.x), curve.linearize(color.y), curve.linearize(color.z))).y)
    }
}
