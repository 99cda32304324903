import AcetateKernelTypes

// The formulas are those of the PDF and W3C compositing specifications.

func blend(_ target: Surface, _ source: Surface, _ tint: Pixel, _ mask: MaskPlane?, _ operation: BlendOperation) {
    let tints: Channels = Channels(repeating: tint)
    target.forEachRow { y, row in
        let pixels: UnsafeMutablePointer<Pixel> = source.row(y, under: target.bounds)
        let coverage: UnsafeMutablePointer<UInt8>? = mask?.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            let bytes: CoverageBytes = coverage.map { loadCoverage($0 + x, count: remaining) } ?? .full
            guard !bytes.isClear else { return }
            let backdrop: Pixels = load(row + x, count: remaining)
            let above: Channels = Channels(load(pixels + x, count: remaining)).tinted(by: tints)
            var result: Pixels = blended(above, backdrop, operation)
            if !bytes.isFull, operation == .plusLighter {
                // Less light is added, where mixing would give a share of a sum that had been cut off at white.
                result = saturatingSum(above.scaled(by: duplicated(widen(bytes))).pixels, backdrop)
            } else if !bytes.isFull {
                result = Channels(result).mixed(with: Channels(backdrop), share: duplicated(widen(bytes))).pixels
            }
            store(result, to: row + x, count: remaining)
        }
    }
}

@inline(__always) private func blended(_ source: Channels, _ backdrop: Pixels, _ operation: BlendOperation) -> Pixels {
    let below: Channels = Channels(backdrop)
    @inline(__always) func sum(_ sourceShare: Words, _ backdropShare: Words) -> Pixels {
        saturatingSum(source.scaled(by: sourceShare).pixels, below.scaled(by: backdropShare).pixels)
    }
    switch operation {
    case .sourceOver: return source.over(backdrop)
    case .clear: return .zero
    case .copy: return source.pixels
    case .sourceIn: return source.scaled(by: below.alpha).pixels
    case .sourceOut: return source.scaled(by: below.alpha ^ 0xFF).pixels
    case .sourceAtop: return sum(below.alpha, source.alpha ^ 0xFF)
    case .destinationOver: return below.over(source.pixels)
    case .destinationIn: return below.scaled(by: source.alpha).pixels
    case .destinationOut: return below.scaled(by: source.alpha ^ 0xFF).pixels
    case .destinationAtop: return sum(below.alpha ^ 0xFF, source.alpha)
    case .xor: return sum(below.alpha ^ 0xFF, source.alpha ^ 0xFF)
    case .plusLighter: return saturatingSum(source.pixels, backdrop)
    case .subtract: return excess(of: backdrop, over: source.pixels)
    case .screen: return saturatingSum(source.pixels, below.tinted(by: Channels(~source.pixels)).pixels)
    case .multiply: return saturatingSum(source.tinted(by: below).pixels, sum(below.alpha ^ 0xFF, source.alpha ^ 0xFF))
    case .darken, .lighten:
        // Each channel comes from whichever order of the two gives the darker or the lighter result.
        let above: Pixels = source.over(backdrop)
        let beneath: Pixels = below.over(source.pixels)
        let gap: Pixels = excess(of: above, over: beneath)
        return operation == .darken ? excess(of: above, over: gap) : saturatingSum(beneath, gap)
    default: return blendedAsFloats(source.pixels, backdrop, operation)
    }
}

/// For each channel, and no less than zero.
@inline(__always) private func excess(of first: Pixels, over second: Pixels) -> Pixels {
    ~saturatingSum(~first, second)
}

@inline(never) private func blendedAsFloats(_ above: Pixels, _ below: Pixels, _ operation: BlendOperation) -> Pixels {
    let source: FloatPixels = FloatPixels(above)
    let backdrop: FloatPixels = FloatPixels(below)
    if operation == .plusDarker {
        let alpha: Floats = lesser(source.alpha + backdrop.alpha, .one)
        let overflow: Floats = source.alpha + backdrop.alpha - alpha
        return FloatPixels(color: source.color.combined(with: backdrop.color) { $0 + $1 - overflow }, alpha: alpha)
            .pixels
    }
    let both: Floats = source.alpha * backdrop.alpha
    let sourceAlone: Floats = Floats.one - backdrop.alpha
    let backdropAlone: Floats = Floats.one - source.alpha
    let apart: FloatColors = source.color.combined(with: backdrop.color) { $0 * sourceAlone + $1 * backdropAlone }
    let mixed: FloatColors = mix(source.straightColor, backdrop.straightColor, operation)
    let color: FloatColors = apart.combined(with: mixed) { $0 + $1 * both }
    return FloatPixels(color: color, alpha: source.alpha + backdrop.alpha - both).pixels
}

@inline(__always) private func mix(_ source: FloatColors, _ backdrop: FloatColors, _ mode: BlendOperation)
    -> FloatColors
{
    switch mode {
    case .hue: withLuminosity(withSaturation(source, of: backdrop), of: backdrop)
    case .saturation: withLuminosity(withSaturation(backdrop, of: source), of: backdrop)
    case .color: withLuminosity(source, of: backdrop)
    case .luminosity: withLuminosity(backdrop, of: source)
    default: source.combined(with: backdrop) { mixChannel($0, $1, mode) }
    }
}

/// The only mode left for the default is linear burn.
private func mixChannel(_ source: Floats, _ backdrop: Floats, _ mode: BlendOperation) -> Floats {
    let product: Floats = source * backdrop
    let sum: Floats = source + backdrop
    switch mode {
    case .overlay: return hardLight(backdrop, source)
    case .hardLight: return hardLight(source, backdrop)
    case .colorDodge: return clamp(backdrop / (Floats.one - source), 0, 1)
    case .colorBurn: return Floats.one - clamp((Floats.one - backdrop) / source, 0, 1)
    case .softLight: return softLight(source, backdrop)
    case .difference: return greater(source - backdrop, backdrop - source)
    case .exclusion: return sum - product - product
    default: return greater(sum - Floats.one, .zero)
    }
}

@inline(__always) private func hardLight(_ source: Floats, _ backdrop: Floats) -> Floats {
    let twice: Floats = source + source
    let rest: Floats = twice - Floats.one
    return (twice * backdrop).replacing(with: rest + backdrop - rest * backdrop, where: source .> 0.5)
}

@inline(__always) private func softLight(_ source: Floats, _ backdrop: Floats) -> Floats {
    let strength: Floats = source + source - Floats.one
    let quadratic: Floats = (backdrop * Float(16) - Float(12)) * backdrop
    let raised: Floats = squareRoots(backdrop).replacing(
        with: (quadratic + Float(4)) * backdrop, where: backdrop .<= 0.25)
    let room: Floats = (backdrop - backdrop * backdrop).replacing(with: raised - backdrop, where: source .> 0.5)
    return backdrop + strength * room
}

@inline(__always) private func luminosity(_ color: FloatColors) -> Floats {
    let warm: Floats = color.red * Float(0.3) + color.green * Float(0.59)
    return warm + color.blue * Float(0.11)
}

@inline(__always) private func withSaturation(_ color: FloatColors, of other: FloatColors) -> FloatColors {
    let least: Floats = color.least
    let range: Floats = color.greatest - least
    let scale: Floats = ((other.greatest - other.least) / range).replacing(with: 0, where: range .<= 0)
    return color.map { ($0 - least) * scale }
}

@inline(__always) private func withLuminosity(_ color: FloatColors, of other: FloatColors) -> FloatColors {
    let wanted: Floats = luminosity(other)
    let shift: Floats = wanted - luminosity(color)
    let moved: FloatColors = color.map { $0 + shift }
    let fromBelow: Floats = Floats.one.replacing(with: wanted / (wanted - moved.least), where: moved.least .< 0)
    let fromAbove: Floats = Floats.one.replacing(
        with: (Floats.one - wanted) / (moved.greatest - wanted), where: moved.greatest .> 1)
    let scale: Floats = clamp(lesser(fromBelow, fromAbove), 0, 1)
    return moved.map { wanted + ($0 - wanted) * scale }
}
