import AcetateGraphics

extension Reference {
    private typealias Triple = SIMD3<Double>

    /// From the W3C's Compositing and Blending, and Apple's descriptions of the two plus modes.
    static func blend(_ source: Color, _ backdrop: Color, _ operation: BlendOperation) -> Color {
        let above: Double = source.w
        let below: Double = backdrop.w
        func weigh(_ first: Double, _ second: Double) -> Color { source * first + backdrop * second }
        switch operation {
        case .sourceOver: return weigh(1, 1 - above)
        case .clear: return .zero
        case .copy: return source
        case .sourceIn: return weigh(below, 0)
        case .sourceOut: return weigh(1 - below, 0)
        case .sourceAtop: return weigh(below, 1 - above)
        case .destinationOver: return weigh(1 - below, 1)
        case .destinationIn: return weigh(0, above)
        case .destinationOut: return weigh(0, 1 - above)
        case .destinationAtop: return weigh(1 - below, above)
        case .xor: return weigh(1 - below, 1 - above)
        case .plusLighter: return weigh(1, 1).clamped(lowerBound: .zero, upperBound: .one)
        case .subtract: return weigh(-1, 1).clamped(lowerBound: .zero, upperBound: .one)
        case .plusDarker:
            let darkness: Color = (above - source) + (below - backdrop)
            return (min(1, above + below) - darkness).clamped(lowerBound: .zero, upperBound: .one)
        default:
            let mixed: Triple = mix(straight(source), straight(backdrop), operation)
            return weigh(1 - below, 1 - above) + Color(mixed, 1) * (above * below)
        }
    }

    private static func mix(_ source: Triple, _ backdrop: Triple, _ mode: BlendOperation) -> Triple {
        switch mode {
        case .hue: setLuminosity(setSaturation(source, backdrop), backdrop)
        case .saturation: setLuminosity(setSaturation(backdrop, source), backdrop)
        case .color: setLuminosity(source, backdrop)
        case .luminosity: setLuminosity(backdrop, source)
        default: Triple((0..<3).map { channel(source[$0], backdrop[$0], mode) })
        }
    }

    private static func channel(_ s: Double, _ b: Double, _ mode: BlendOperation) -> Double {
        switch mode {
        case .screen: return s + b - s * b
        case .overlay: return channel(b, s, .hardLight)
        case .hardLight: return s <= 0.5 ? 2 * s * b : channel(2 * s - 1, b, .screen)
        case .darken: return min(s, b)
        case .lighten: return max(s, b)
        case .colorDodge: return b == 0 ? 0 : min(1, b / (1 - s))
        case .colorBurn: return b == 1 ? 1 : 1 - min(1, (1 - b) / s)
        case .softLight:
            let cubic: Double = ((16 * b - 12) * b + 4) * b
            let room: Double = s <= 0.5 ? b * (1 - b) : (b <= 0.25 ? cubic : b.squareRoot()) - b
            return b + (2 * s - 1) * room
        case .difference: return abs(s - b)
        case .exclusion: return s + b - 2 * s * b
        case .linearBurn: return max(0, s + b - 1)
        default: return s * b
        }
    }

    private static func luminosity(_ color: Triple) -> Double { (color * Triple(0.3, 0.59, 0.11)).sum() }

    private static func setSaturation(_ color: Triple, _ other: Triple) -> Triple {
        let range: Double = color.max() - color.min()
        return range > 0 ? (color - color.min()) * ((other.max() - other.min()) / range) : .zero
    }

    private static func setLuminosity(_ color: Triple, _ other: Triple) -> Triple {
        let wanted: Double = luminosity(other)
        var result: Triple = color + (wanted - luminosity(color))
        let least: Double = result.min()
        let most: Double = result.max()
        if least < 0 { result = (result - wanted) * (wanted / (wanted - least)) + wanted }
        if most > 1 { result = (result - wanted) * ((1 - wanted) / (most - wanted)) + wanted }
        return result
    }
}
