// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

/// Where contents sit in the bounds. `top` means maximum y, which is the bottom where y points down.
public struct CALayerContentsGravity: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let center: Self = Self(rawValue: "center")
    public static let top: Self = Self(rawValue: "top")
    public static let bottom: Self = Self(rawValue: "bottom")
    public static let left: Self = Self(rawValue: "left")
    public static let right: Self = Self(rawValue: "right")
    public static let topLeft: Self = Self(rawValue: "topLeft")
    public static let topRight: Self = Self(rawValue: "topRight")
    public static let bottomLeft: Self = Self(rawValue: "bottomLeft")
    public static let bottomRight: Self = Self(rawValue: "bottomRight")
    public static let resize: Self = Self(rawValue: "resize")
    public static let resizeAspect: Self = Self(rawValue: "resizeAspect")
    public static let resizeAspectFill: Self = Self(rawValue: "resizeAspectFill")
}

/// How contents are resampled.
public struct CALayerContentsFilter: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let nearest: Self = Self(rawValue: "nearest")
    public static let linear: Self = Self(rawValue: "linear")
    public static let trilinear: Self = Self(rawValue: "trilinear")
}

/// A hint for the depth of a backing store, which here always has 8 bits a channel.
public struct CALayerContentsFormat: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let RGBA8Uint: Self = Self(rawValue: "RGBA8")
    public static let RGBA16Float: Self = Self(rawValue: "RGBAh")
    public static let gray8Uint: Self = Self(rawValue: "Gray8")
}

/// The shape of rounded corners.
public struct CALayerCornerCurve: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let circular: Self = Self(rawValue: "circular")
    public static let continuous: Self = Self(rawValue: "continuous")
}

/// The corners that `cornerRadius` rounds.
public struct CACornerMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let layerMinXMinYCorner: Self = Self(rawValue: 1)
    public static let layerMaxXMinYCorner: Self = Self(rawValue: 2)
    public static let layerMinXMaxYCorner: Self = Self(rawValue: 4)
    public static let layerMaxXMaxYCorner: Self = Self(rawValue: 8)
}

/// The edges that are antialiased. The bottom is at minimum y.
public struct CAEdgeAntialiasingMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let layerLeftEdge: Self = Self(rawValue: 1)
    public static let layerRightEdge: Self = Self(rawValue: 2)
    public static let layerBottomEdge: Self = Self(rawValue: 4)
    public static let layerTopEdge: Self = Self(rawValue: 8)
}

/// The action key for a layer that joins a tree.
public let kCAOnOrderIn: String = "onOrderIn"
/// The action key for a layer that leaves a tree.
public let kCAOnOrderOut: String = "onOrderOut"
/// The key under which every `CATransition` is kept.
public let kCATransition: String = "transition"
