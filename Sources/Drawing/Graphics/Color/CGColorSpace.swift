// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The kind of components that a colour space has.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

/// How colours outside a gamut are to be treated. Every intent clips them.
public enum CGColorRenderingIntent: Int32, Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// What a colour's components mean. The device spaces are sRGB and its greys.
public final class CGColorSpace: Hashable, Sendable {
    /// The name of sRGB.
    public static let sRGB: CFString = "kCGColorSpaceSRGB"
    /// The name of sRGB with components beyond 0...1.
    public static let extendedSRGB: CFString = "kCGColorSpaceExtendedSRGB"
    /// The name of sRGB in linear light.
    public static let linearSRGB: CFString = "kCGColorSpaceLinearSRGB"
    /// The name of sRGB in linear light, with components beyond 0...1.
    public static let extendedLinearSRGB: CFString = "kCGColorSpaceExtendedLinearSRGB"
    /// The name of Display P3.
    public static let displayP3: CFString = "kCGColorSpaceDisplayP3"
    /// The name of Display P3 with components beyond 0...1.
    public static let extendedDisplayP3: CFString = "kCGColorSpaceExtendedDisplayP3"
    /// The name of Generic RGB in linear light.
    public static let genericRGBLinear: CFString = "kCGColorSpaceGenericRGBLinear"
    /// The name of the grey space with sRGB's curve.
    public static let genericGrayGamma2_2: CFString = "kCGColorSpaceGenericGrayGamma2_2"
    /// The name of the grey space with sRGB's curve and components beyond 0...1.
    public static let extendedGray: CFString = "kCGColorSpaceExtendedGray"
    /// The name of grey in linear light.
    public static let linearGray: CFString = "kCGColorSpaceLinearGray"

    package static let standardRGB: CGColorSpace = CGColorSpace(sRGB, .rgb, .sRGB)
    package static let extendedRGB: CGColorSpace = CGColorSpace(extendedSRGB, .rgb, .sRGB, isExtended: true)
    package static let wideRGB: CGColorSpace = CGColorSpace(displayP3, .rgb, .displayP3)
    package static let genericRGB: CGColorSpace = CGColorSpace("kCGColorSpaceGenericRGB", .rgb, .genericRGB)
    package static let deviceRGB: CGColorSpace = CGColorSpace("kCGColorSpaceDeviceRGB", .rgb, .sRGB)
    package static let standardGray: CGColorSpace = CGColorSpace(genericGrayGamma2_2, .monochrome, .sRGB)
    package static let genericGray: CGColorSpace = CGColorSpace("kCGColorSpaceGenericGray", .monochrome, .genericRGB)
    package static let deviceGray: CGColorSpace = CGColorSpace("kCGColorSpaceDeviceGray", .monochrome, .sRGB)

    private static let named: [CGColorSpace] = [
        standardRGB, extendedRGB, wideRGB, genericRGB, deviceRGB, standardGray, genericGray, deviceGray,
        CGColorSpace(linearSRGB, .rgb, .linearSRGB),
        CGColorSpace(extendedLinearSRGB, .rgb, .linearSRGB, isExtended: true),
        CGColorSpace(extendedDisplayP3, .rgb, .displayP3, isExtended: true),
        CGColorSpace(genericRGBLinear, .rgb, ColorProfile(curve: .linear, primaries: .generic)),
        CGColorSpace(extendedGray, .monochrome, .sRGB, isExtended: true),
        CGColorSpace(linearGray, .monochrome, .linearSRGB),
    ]

    /// The space's name.
    public let name: CFString?
    /// The kind of components.
    public let model: CGColorSpaceModel
    package let profile: ColorProfile
    package let isExtended: Bool
    /// The space of the colour that a pattern without colours of its own is painted in.
    public let baseColorSpace: CGColorSpace?
    /// A pattern colour keeps its pattern here, so that plain colours need no room for one.
    let pattern: CGPattern?

    private init(_ name: CFString, _ model: CGColorSpaceModel, _ profile: ColorProfile, isExtended: Bool = false) {
        self.name = name
        self.model = model
        self.profile = profile
        self.isExtended = isExtended
        baseColorSpace = nil
        pattern = nil
    }

    init(patternBase base: CGColorSpace?, pattern: CGPattern?) {
        name = nil
        model = .pattern
        profile = .sRGB
        isExtended = false
        baseColorSpace = base
        self.pattern = pattern
    }

    /// The space of patterns: coloured ones without a base space, stencils with one.
    public convenience init?(patternBaseSpace baseSpace: CGColorSpace?) {
        guard baseSpace?.model != .pattern else { return nil }
        self.init(patternBase: baseSpace, pattern: nil)
    }

    /// The space with one of the names above, or nil for any other name.
    public convenience init?(name: CFString) {
        guard let known = Self.named.first(where: { $0.name == name }) else { return nil }
        self.init(name, known.model, known.profile, isExtended: known.isExtended)
    }

    /// The number of components, without alpha.
    public var numberOfComponents: Int { model == .rgb ? 3 : model == .monochrome ? 1 : 0 }

    /// Whether the space holds colours that sRGB cannot.
    public var isWideGamutRGB: Bool { model == .rgb && (isExtended || profile.primaries == .displayP3) }

    /// Whether a bitmap context can use the space.
    public var supportsOutput: Bool { model != .pattern }

    /// Spaces are equal if they have the same name.
    public static func == (first: CGColorSpace, second: CGColorSpace) -> Bool {
        first === second
            || (first.name == second.name && first.baseColorSpace == second.baseColorSpace
                && first.pattern === second.pattern)
    }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// The RGB space of the output, which is sRGB.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .deviceRGB }

/// The grey space of the output, which has sRGB's curve.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { .deviceGray }
