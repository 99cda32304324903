/// Whether a gradient's end colours go on beyond its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    /// The options' bits.
    public let rawValue: UInt32

    /// Wraps the options' bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The first colour goes on before the start.
    public static let drawsBeforeStartLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(rawValue: 1)
    /// The last colour goes on after the end.
    public static let drawsAfterEndLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(rawValue: 2)
}

/// Colours at places from 0 to 1. Between them, components and alpha blend separately, in the gradient's space.
public final class CGGradient: Sendable {
    /// In the components of `profile`, in order.
    private let stops: [GradientRamp.Stop]
    private let profile: ColorProfile
    private let standardRamp: GradientRamp

    /// Without `locations` the colours are evenly spaced, and without a space they blend in sRGB. Nil if there are
    /// no colours, one is not a plain `CGColor`, or a location is outside 0...1.
    public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        let space: CGColorSpace = space ?? .standardRGB
        var stops: [GradientRamp.Stop] = []
        for (index, color) in colors.enumerated() {
            let location: Double = locations?[index].native ?? Double(index) / Double(max(colors.count - 1, 1))
            guard (0...1).contains(location),
                let color = (color as? CGColor)?.converted(to: space, intent: .defaultIntent, options: nil)
            else { return nil }
            stops.append((location, color.rgba(in: space.profile)))
        }
        guard !stops.isEmpty else { return nil }
        self.stops = stops.sorted { $0.location < $1.location }
        profile = space.profile
        standardRamp = GradientRamp(stops: self.stops, in: profile, convertedTo: .sRGB)
    }

    /// Takes `count` colours, each as the space's components followed by an alpha.
    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let step: Int = space.numberOfComponents + 1
        let colors: [CGColor] = (0..<max(count, 0)).compactMap {
            CGColor(colorSpace: space, components: components + $0 * step)
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }

    func ramp(in target: ColorProfile) -> GradientRamp {
        target == .sRGB ? standardRamp : GradientRamp(stops: stops, in: profile, convertedTo: target)
    }
}
