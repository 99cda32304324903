/// Traits to set on a view or a controller and all below it. Those left unspecified are inherited.
public struct UITraitOverrides: Hashable, Sendable {
    /// Overrides the appearance.
    public var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
    /// Overrides the scale.
    public var displayScale: CGFloat = 0
    /// Overrides the kind of device.
    public var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
    /// Overrides the class of width.
    public var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
    /// Overrides the class of height.
    public var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
    /// Overrides the size of text.
    public var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    /// Overrides the direction of layout.
    public var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
    /// Overrides the gamut.
    public var displayGamut: UIDisplayGamut = .unspecified
    /// Overrides whether touches have force.
    public var forceTouchCapability: UIForceTouchCapability = .unknown
    /// Overrides the contrast.
    public var accessibilityContrast: UIAccessibilityContrast = .unspecified
    /// Overrides the level.
    public var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
    /// Overrides the weight of text.
    public var legibilityWeight: UILegibilityWeight = .unspecified

    /// What a view has if nothing says otherwise.
    static let standard: UITraitOverrides = UITraitOverrides(
        userInterfaceStyle: .light, userInterfaceIdiom: .phone, horizontalSizeClass: .compact,
        verticalSizeClass: .regular, preferredContentSizeCategory: .large, layoutDirection: .leftToRight,
        displayGamut: .SRGB, forceTouchCapability: .unavailable, accessibilityContrast: .normal,
        userInterfaceLevel: .base, legibilityWeight: .regular)

    /// These, with each trait that `other` specifies taken from there.
    func overridden(by other: UITraitOverrides?) -> UITraitOverrides {
        guard let other else { return self }
        var result: UITraitOverrides = self
        if other.userInterfaceStyle != .unspecified { result.userInterfaceStyle = other.userInterfaceStyle }
        if other.displayScale != 0 { result.displayScale = other.displayScale }
        if other.userInterfaceIdiom != .unspecified { result.userInterfaceIdiom = other.userInterfaceIdiom }
        if other.horizontalSizeClass != .unspecified { result.horizontalSizeClass = other.horizontalSizeClass }
        if other.verticalSizeClass != .unspecified { result.verticalSizeClass = other.verticalSizeClass }
        if other.preferredContentSizeCategory != .unspecified {
            result.preferredContentSizeCategory = other.preferredContentSizeCategory
        }
        if other.layoutDirection != .unspecified { result.layoutDirection = other.layoutDirection }
        if other.displayGamut != .unspecified { result.displayGamut = other.displayGamut }
        if other.forceTouchCapability != .unknown { result.forceTouchCapability = other.forceTouchCapability }
        if other.accessibilityContrast != .unspecified { result.accessibilityContrast = other.accessibilityContrast }
        if other.userInterfaceLevel != .unspecified { result.userInterfaceLevel = other.userInterfaceLevel }
        if other.legibilityWeight != .unspecified { result.legibilityWeight = other.legibilityWeight }
        return result
    }
}

/// Names one trait, so that a view or a controller can hear when it changes.
public protocol UITraitDefinition {
    /// Whether the trait is the same in both.
    static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool
}

/// The type of a trait's name.
public typealias UITrait = any UITraitDefinition.Type

/// Names `userInterfaceStyle`.
public enum UITraitUserInterfaceStyle: UITraitDefinition {
    /// Compares the appearance.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.userInterfaceStyle == second.userInterfaceStyle
    }
}

/// Names `displayScale`.
public enum UITraitDisplayScale: UITraitDefinition {
    /// Compares the scale.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.displayScale == second.displayScale
    }
}

/// Names `userInterfaceIdiom`.
public enum UITraitUserInterfaceIdiom: UITraitDefinition {
    /// Compares the kind of device.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.userInterfaceIdiom == second.userInterfaceIdiom
    }
}

/// Names `horizontalSizeClass`.
public enum UITraitHorizontalSizeClass: UITraitDefinition {
    /// Compares the class of width.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.horizontalSizeClass == second.horizontalSizeClass
    }
}

/// Names `verticalSizeClass`.
public enum UITraitVerticalSizeClass: UITraitDefinition {
    /// Compares the class of height.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.verticalSizeClass == second.verticalSizeClass
    }
}

/// Names `preferredContentSizeCategory`.
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {
    /// Compares the size of text.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.preferredContentSizeCategory == second.preferredContentSizeCategory
    }
}

/// Names `layoutDirection`.
public enum UITraitLayoutDirection: UITraitDefinition {
    /// Compares the direction of layout.
    public static func isSame(in first: UITraitCollection, and second: UITraitCollection) -> Bool {
        first.layoutDirection == second.layoutDirection
    }
}
