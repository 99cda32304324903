/// How a source pixel is combined with the one beneath it: Core Graphics' blend modes, and two that only layers have.
@usableFromInline package enum BlendOperation: UInt8, Sendable, CaseIterable, BitwiseCopyable {
    case sourceOver, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop
    case destinationOver, destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
    case linearBurn, subtract

    /// Whether a transparent source leaves the destination as it is.
    @inlinable package var ignoresClearSource: Bool {
        switch self {
        case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: false
        default: true
        }
    }
}
