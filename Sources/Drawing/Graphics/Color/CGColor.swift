/// An immutable colour: components in a colour space, and an alpha.
public final class CGColor: Hashable, Sendable, CustomStringConvertible {
    /// Clear for a pattern.
    package let rgba: RGBA
    /// Three components and alpha. A grey is repeated three times.
    let values: SIMD4<Double>
    let space: CGColorSpace

    /// Opaque white.
    public static let white: CGColor = CGColor(genericGrayGamma2_2Gray: 1, alpha: 1)
    /// Opaque black.
    public static let black: CGColor = CGColor(genericGrayGamma2_2Gray: 0, alpha: 1)
    /// Transparent black.
    public static let clear: CGColor = CGColor(genericGrayGamma2_2Gray: 0, alpha: 0)

    /// Clamps the components, unless the space is extended, and the alpha. NaN counts as zero.
    package init(space: CGColorSpace, values: SIMD4<Double>) {
        var clamped: SIMD4<Double> = values
        for index in 0..<4 {
            let value: Double = values[index].isNaN ? 0 : values[index]
            clamped[index] = space.isExtended && index < 3 ? value : min(max(value, 0), 1)
        }
        let color: SIMD3<Double> = space.profile.convert(SIMD3(clamped.x, clamped.y, clamped.z), to: .sRGB)
        rgba =
            space.model == .pattern
            ? .clear : RGBA(red: Float(color.x), green: Float(color.y), blue: Float(color.z), alpha: Float(clamped.w))
        self.space = space
        self.values = clamped
    }

    /// A colour in sRGB, which is extended only if it has to be.
    package convenience init(_ rgba: RGBA) {
        let values: SIMD4<Double> = SIMD4(Double(rgba.red), Double(rgba.green), Double(rgba.blue), Double(rgba.alpha))
        self.init(space: values.min() < 0 || values.max() > 1 ? .extendedRGB : .standardRGB, values: values)
    }

    package convenience init(space: CGColorSpace, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat, alpha: CGFloat) {
        self.init(space: space, values: SIMD4(x.native, y.native, z.native, alpha.native))
    }

    /// A colour in sRGB.
    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(space: .standardRGB, red, green, blue, alpha: alpha)
    }

    /// A colour in Generic RGB, as Apple documents. For sRGB, use `init(srgbRed:green:blue:alpha:)`.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(space: .genericRGB, red, green, blue, alpha: alpha)
    }

    /// A grey with Generic Gray's gamma of 1.8.
    public convenience init(gray: CGFloat, alpha: CGFloat) {
        self.init(space: .genericGray, gray, gray, gray, alpha: alpha)
    }

    /// A grey with sRGB's curve.
    public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
        self.init(space: .standardGray, gray, gray, gray, alpha: alpha)
    }

    /// A colour from the space's components followed by an alpha, or nil for a pattern space.
    public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        let count: Int = space.numberOfComponents
        guard count > 0 else { return nil }
        self.init(space: space, components[0], components[count / 2], components[count - 1], alpha: components[count])
    }

    /// The colour in the components of `profile`.
    func rgba(in profile: ColorProfile) -> RGBA { space.profile.convert(RGBA(SIMD4<Float>(values)), to: profile) }

    /// The opacity, from 0 to 1.
    public var alpha: CGFloat { CGFloat(values.w) }

    /// What the components mean.
    public var colorSpace: CGColorSpace? { space }

    /// The number of components, with alpha.
    public var numberOfComponents: Int { space.numberOfComponents + 1 }

    /// The components, then alpha.
    public var components: [CGFloat]? { (0..<space.numberOfComponents).map { CGFloat(values[$0]) } + [alpha] }

    /// This colour, since it cannot change.
    public func copy() -> CGColor? { self }

    /// The same components with another alpha.
    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(space: space, values: SIMD4(values.x, values.y, values.z, alpha.native))
    }

    /// The nearest colour in another space, or nil if either is a pattern space. `intent` and `options` have no effect
    /// here.
    public func converted(to other: CGColorSpace, intent: CGColorRenderingIntent, options: CFDictionary?) -> CGColor? {
        guard space.model != .pattern, other.model != .pattern else { return nil }
        var color: SIMD3<Double> = space.profile.convert(SIMD3(values.x, values.y, values.z), to: other.profile)
        if other.model == .monochrome { color = SIMD3(repeating: other.profile.gray(of: color)) }
        return CGColor(space: other, values: SIMD4(color, values.w))
    }

    /// The space's name and the components.
    public var description: String { "CGColor(\(space.name ?? "pattern"), \(components ?? []))" }

    /// Colours are equal if their spaces and components are.
    public static func == (first: CGColor, second: CGColor) -> Bool {
        first === second || (first.values == second.values && first.space == second.space)
    }

    /// Hashes the components.
    public func hash(into hasher: inout Hasher) { hasher.combine(values) }
}
