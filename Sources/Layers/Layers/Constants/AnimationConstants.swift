// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// What a timed object shows before and after its active period.
public struct CAMediaTimingFillMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let removed: Self = Self(rawValue: "removed")
    public static let forwards: Self = Self(rawValue: "forwards")
    public static let backwards: Self = Self(rawValue: "backwards")
    public static let both: Self = Self(rawValue: "both")
}

/// The standard timing curves.
public struct CAMediaTimingFunctionName: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let linear: Self = Self(rawValue: "linear")
    public static let easeIn: Self = Self(rawValue: "easeIn")
    public static let easeOut: Self = Self(rawValue: "easeOut")
    public static let easeInEaseOut: Self = Self(rawValue: "easeInEaseOut")
    public static let `default`: Self = Self(rawValue: "default")
}

/// How values between keyframes are found.
public struct CAAnimationCalculationMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let linear: Self = Self(rawValue: "linear")
    public static let discrete: Self = Self(rawValue: "discrete")
    public static let paced: Self = Self(rawValue: "paced")
    public static let cubic: Self = Self(rawValue: "cubic")
    public static let cubicPaced: Self = Self(rawValue: "cubicPaced")
}

/// Whether a layer that follows a path faces forwards or backwards.
public struct CAAnimationRotationMode: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let rotateAuto: Self = Self(rawValue: "auto")
    public static let rotateAutoReverse: Self = Self(rawValue: "autoReverse")
}

/// How the new look replaces the old.
public struct CATransitionType: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let fade: Self = Self(rawValue: "fade")
    public static let moveIn: Self = Self(rawValue: "moveIn")
    public static let push: Self = Self(rawValue: "push")
    public static let reveal: Self = Self(rawValue: "reveal")
}

/// The side from which a transition comes. The top is at maximum y.
public struct CATransitionSubtype: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let fromLeft: Self = Self(rawValue: "fromLeft")
    public static let fromRight: Self = Self(rawValue: "fromRight")
    public static let fromTop: Self = Self(rawValue: "fromTop")
    public static let fromBottom: Self = Self(rawValue: "fromBottom")
}

/// The transforms that a value function can make.
public struct CAValueFunctionName: StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let rotateX: Self = Self(rawValue: "rotateX")
    public static let rotateY: Self = Self(rawValue: "rotateY")
    public static let rotateZ: Self = Self(rawValue: "rotateZ")
    public static let scale: Self = Self(rawValue: "scale")
    public static let scaleX: Self = Self(rawValue: "scaleX")
    public static let scaleY: Self = Self(rawValue: "scaleY")
    public static let scaleZ: Self = Self(rawValue: "scaleZ")
    public static let translate: Self = Self(rawValue: "translate")
    public static let translateX: Self = Self(rawValue: "translateX")
    public static let translateY: Self = Self(rawValue: "translateY")
    public static let translateZ: Self = Self(rawValue: "translateZ")
}
