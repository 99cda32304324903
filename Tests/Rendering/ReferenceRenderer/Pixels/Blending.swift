// The formulas are those of the W3C's Compositing and Blending, and of Apple's documentation of `CGBlendMode`.

extension Compositing {
    /// Whether it changes what lies behind even where the layer is clear.
    var actsWhereClear: Bool { formula(.zero, Color(repeating: 0.5)) != Color(repeating: 0.5) }

    func combine(_ source: Sample, with backdrop: Sample) -> Sample {
        guard self != .blend(.normal) else { return source.over(backdrop) }
        if source.isClear, formula(.zero, backdrop.color) == backdrop.color { return backdrop }
        let fromBackdrop: Sample = backdrop.mapped { formula(source.color, $0) }
        return source.mapped { formula($0, backdrop.color) }.doubting(fromBackdrop.doubt).rounded
    }

    private func formula(_ source: Color, _ backdrop: Color) -> Color {
        func porterDuff(_ sourceShare: Float, _ backdropShare: Float) -> Color {
            pointwiseMin(source * sourceShare + backdrop * backdropShare, .one)
        }
        func blend(_ mix: (_ source: RGB, _ backdrop: RGB) -> RGB) -> Color {
            let overlap: Float = source.w * backdrop.w
            let both: Color = Color(mix(source.straight.rgb, backdrop.straight.rgb), 1) * overlap
            return porterDuff(1 - backdrop.w, 1 - source.w) + both
        }
        func separable(_ mix: (_ source: Float, _ backdrop: Float) -> Float) -> Color {
            blend { RGB(mix($0.x, $1.x), mix($0.y, $1.y), mix($0.z, $1.z)) }
        }
        guard case .blend(let mode) = self else {
            return self == .subtract ? pointwiseMax(backdrop - source, .zero) : separable { max($0 + $1 - 1, 0) }
        }
        switch mode {
        case .normal: return porterDuff(1, 1 - source.w)
        case .clear: return porterDuff(0, 0)
        case .copy: return porterDuff(1, 0)
        case .sourceIn: return porterDuff(backdrop.w, 0)
        case .sourceOut: return porterDuff(1 - backdrop.w, 0)
        case .sourceAtop: return porterDuff(backdrop.w, 1 - source.w)
        case .destinationOver: return porterDuff(1 - backdrop.w, 1)
        case .destinationIn: return porterDuff(0, source.w)
        case .destinationOut: return porterDuff(0, 1 - source.w)
        case .destinationAtop: return porterDuff(1 - backdrop.w, source.w)
        case .xor: return porterDuff(1 - backdrop.w, 1 - source.w)
        case .plusLighter: return porterDuff(1, 1)
        case .plusDarker:
            let alpha: Float = min(source.w + backdrop.w, 1)
            let darkness: RGB = (source.w - source.rgb) + (backdrop.w - backdrop.rgb)
            return Color(pointwiseMax(alpha - darkness, .zero), alpha)
        case .multiply: return separable(*)
        case .screen: return separable(screen)
        case .overlay: return separable { hardLight($1, $0) }
        case .hardLight: return separable(hardLight)
        case .softLight: return separable(softLight)
        case .darken: return separable(min)
        case .lighten: return separable(max)
        case .colorDodge: return separable { $1 == 0 ? 0 : min($1 / (1 - $0), 1) }
        case .colorBurn: return separable { $1 == 1 ? 1 : 1 - min((1 - $1) / $0, 1) }
        case .difference: return separable { abs($0 - $1) }
        case .exclusion: return separable { $0 + $1 - 2 * $0 * $1 }
        case .hue: return blend { $0.withSaturation(of: $1).withLuminosity(of: $1) }
        case .saturation: return blend { $1.withSaturation(of: $0).withLuminosity(of: $1) }
        case .color: return blend { $0.withLuminosity(of: $1) }
        case .luminosity: return blend { $1.withLuminosity(of: $0) }
        }
    }
}

extension Sample {
    fileprivate func over(_ backdrop: Sample) -> Sample {
        guard !isClear else { return backdrop }
        let showing: Float = 1 - alpha
        let result: Sample = Sample(color: color + backdrop.color * showing, doubt: doubt)
        return result.doubting(backdrop.doubt * min(showing + doubt, 1)).rounded
    }
}

private func screen(_ source: Float, _ backdrop: Float) -> Float { source + backdrop - source * backdrop }

private func hardLight(_ source: Float, _ backdrop: Float) -> Float {
    source <= 0.5 ? 2 * source * backdrop : screen(2 * source - 1, backdrop)
}

private func softLight(_ source: Float, _ backdrop: Float) -> Float {
    guard source > 0.5 else { return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop) }
    let polynomial: Float = ((16 * backdrop - 12) * backdrop + 4) * backdrop
    let raised: Float = backdrop <= 0.25 ? polynomial : backdrop.squareRoot()
    return backdrop + (2 * source - 1) * (raised - backdrop)
}

private typealias RGB = SIMD3<Float>

extension RGB {
    private var luminosity: Float { (self * RGB(0.3, 0.59, 0.11)).sum() }
    private var saturation: Float { self.max() - self.min() }

    fileprivate func withSaturation(of other: RGB) -> RGB {
        saturation > 0 ? (self - self.min()) * (other.saturation / saturation) : .zero
    }

    fileprivate func withLuminosity(of other: RGB) -> RGB {
        let level: Float = other.luminosity
        var color: RGB = self + (level - luminosity)
        if color.min() < 0 { color = level + (color - level) * (level / (level - color.min())) }
        if color.max() > 1 { color = level + (color - level) * ((1 - level) / (color.max() - level)) }
        return color
    }
}
