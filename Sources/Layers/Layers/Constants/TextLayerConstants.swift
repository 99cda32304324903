// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Where a text layer's lines sit between its sides.
public struct CATextLayerAlignmentMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let natural: Self = Self(rawValue: "natural")
    public static let left: Self = Self(rawValue: "left")
    public static let right: Self = Self(rawValue: "right")
    public static let center: Self = Self(rawValue: "center")
    public static let justified: Self = Self(rawValue: "justified")
}

/// Which part of a text that does not fit gives way to an ellipsis.
public struct CATextLayerTruncationMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let none: Self = Self(rawValue: "none")
    public static let start: Self = Self(rawValue: "start")
    public static let end: Self = Self(rawValue: "end")
    public static let middle: Self = Self(rawValue: "middle")
}
