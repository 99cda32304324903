// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Which parts of a path count as inside.
public struct CAShapeLayerFillRule: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let nonZero: Self = Self(rawValue: "non-zero")
    public static let evenOdd: Self = Self(rawValue: "even-odd")
}

/// How a stroke ends.
public struct CAShapeLayerLineCap: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let butt: Self = Self(rawValue: "butt")
    public static let round: Self = Self(rawValue: "round")
    public static let square: Self = Self(rawValue: "square")
}

/// How a stroke turns a corner.
public struct CAShapeLayerLineJoin: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let miter: Self = Self(rawValue: "miter")
    public static let round: Self = Self(rawValue: "round")
    public static let bevel: Self = Self(rawValue: "bevel")
}

/// The shape of a gradient.
public struct CAGradientLayerType: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let axial: Self = Self(rawValue: "axial")
    public static let radial: Self = Self(rawValue: "radial")
    public static let conic: Self = Self(rawValue: "conic")
}

/// The axes along which a scroll layer moves.
public struct CAScrollLayerScrollMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let none: Self = Self(rawValue: "none")
    public static let vertically: Self = Self(rawValue: "vertically")
    public static let horizontally: Self = Self(rawValue: "horizontally")
    public static let both: Self = Self(rawValue: "both")
}

/// The region in which particles are born.
public struct CAEmitterLayerEmitterShape: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let point: Self = Self(rawValue: "point")
    public static let line: Self = Self(rawValue: "line")
    public static let rectangle: Self = Self(rawValue: "rectangle")
    public static let cuboid: Self = Self(rawValue: "cuboid")
    public static let circle: Self = Self(rawValue: "circle")
    public static let sphere: Self = Self(rawValue: "sphere")
}

/// The part of the region in which particles are born.
public struct CAEmitterLayerEmitterMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let points: Self = Self(rawValue: "points")
    public static let outline: Self = Self(rawValue: "outline")
    public static let surface: Self = Self(rawValue: "surface")
    public static let volume: Self = Self(rawValue: "volume")
}

/// How particles are ordered and combined.
public struct CAEmitterLayerRenderMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let unordered: Self = Self(rawValue: "unordered")
    public static let oldestFirst: Self = Self(rawValue: "oldestFirst")
    public static let oldestLast: Self = Self(rawValue: "oldestLast")
    public static let backToFront: Self = Self(rawValue: "backToFront")
    public static let additive: Self = Self(rawValue: "additive")
}
