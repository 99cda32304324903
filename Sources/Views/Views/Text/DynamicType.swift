/// A size of text that a user can prefer.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Sendable, Comparable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// No preference.
    public static let unspecified: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "_UICTContentSizeCategoryUnspecified")
    /// Body text at 14 points.
    public static let extraSmall: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryXS")
    /// Body text at 15 points.
    public static let small: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryS")
    /// Body text at 16 points.
    public static let medium: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryM")
    /// Body text at 17 points.
    public static let large: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryL")
    /// Body text at 19 points.
    public static let extraLarge: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryXL")
    /// Body text at 21 points.
    public static let extraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryXXL")
    /// Body text at 23 points.
    public static let extraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryXXXL")
    /// Body text at 28 points.
    public static let accessibilityMedium: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityM")
    /// Body text at 33 points.
    public static let accessibilityLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityL")
    /// Body text at 40 points.
    public static let accessibilityExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXL")
    /// Body text at 47 points.
    public static let accessibilityExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXXL")
    /// Body text at 53 points.
    public static let accessibilityExtraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXXXL")

    /// Never posted here, since the size changes only by overriding a trait.
    public static let didChangeNotification: Notification.Name = Notification.Name(
        "UIContentSizeCategoryDidChangeNotification")
    /// The key of the new category in that notification.
    public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"

    private static let ordered: [UIContentSizeCategory] = [
        .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
        .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge,
        .accessibilityExtraExtraExtraLarge,
    ]

    /// Whether it is one of the five largest.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    /// Compares sizes of text.
    public static func < (left: Self, right: Self) -> Bool { left.rank < right.rank }

    fileprivate var rank: Int { Self.ordered.firstIndex(of: self) ?? 3 }
}

extension UIFont {
    /// A use of text, which decides its size in each category.
    public struct TextStyle: RawRepresentable, Hashable, Sendable {
        /// The name.
        public let rawValue: String

        /// Wraps a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// 34 points by default.
        public static let largeTitle: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle0")
        /// 28 points by default.
        public static let title1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle1")
        /// 22 points by default.
        public static let title2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle2")
        /// 20 points by default.
        public static let title3: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle3")
        /// 17 points by default, and semibold.
        public static let headline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleHeadline")
        /// 17 points by default.
        public static let body: TextStyle = TextStyle(rawValue: "UICTFontTextStyleBody")
        /// 16 points by default.
        public static let callout: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCallout")
        /// 15 points by default.
        public static let subheadline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleSubhead")
        /// 13 points by default.
        public static let footnote: TextStyle = TextStyle(rawValue: "UICTFontTextStyleFootnote")
        /// 12 points by default.
        public static let caption1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption1")
        /// 11 points by default.
        public static let caption2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption2")

        /// From the typography tables of Apple's Human Interface Guidelines, smallest category first.
        private static let sizes: [TextStyle: [CGFloat]] = [
            .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
            .title1: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
            .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
            .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
            .headline: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
            .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
            .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
            .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
            .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
            .caption1: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
            .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
        ]

        fileprivate func size(in category: UIContentSizeCategory) -> CGFloat { Self.sizes[self]?[category.rank] ?? 17 }
    }

    /// The system font for a style, in the category of `traitCollection` or else of the current traits.
    public static func preferredFont(
        forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        let font: UIFont = systemFont(ofSize: style.size(in: .large), weight: style == .headline ? .semibold : .regular)
        return UIFontMetrics(forTextStyle: style).scaledFont(for: font, compatibleWith: traitCollection)
    }

    /// The font in another category, if it came from a text style.
    package func adjusted(to traits: UITraitCollection) -> UIFont {
        guard let scaling = objc_getAssociatedObject(self, FontScaling.key) as? FontScaling else { return self }
        return UIFontMetrics(forTextStyle: scaling.style).scaledFont(
            for: scaling.base, maximumPointSize: scaling.limit, compatibleWith: traits)
    }
}

/// How a font was scaled, so that it can be again.
private struct FontScaling {
    nonisolated(unsafe) static let key: UnsafeRawPointer = UnsafeRawPointer(
        UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    let base: UIFont
    let style: UIFont.TextStyle
    let limit: CGFloat
}

/// Scales fonts and lengths in step with a text style.
public final class UIFontMetrics: NSObject, Sendable {
    /// Follows body text.
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    private let style: UIFont.TextStyle

    /// Follows `textStyle`.
    public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

    /// A length that was chosen for the `large` category, in that of `traitCollection` or else of the current traits.
    public func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection? = nil) -> CGFloat {
        value * style.size(in: (traitCollection ?? .current).preferredContentSizeCategory) / style.size(in: .large)
    }

    /// The same for a font. A view with `adjustsFontForContentSizeCategory` scales the result again as need be.
    public func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = 0, compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        let size: CGFloat = scaledValue(for: font.pointSize, compatibleWith: traitCollection)
        let scaled: UIFont = font.withSize(maximumPointSize > 0 ? min(size, maximumPointSize) : size)
        let scaling: FontScaling = FontScaling(base: font, style: style, limit: maximumPointSize)
        objc_setAssociatedObject(scaled, FontScaling.key, scaling, .OBJC_ASSOCIATION_RETAIN)
        return scaled
    }
}
