/// A font at a size. Apple's fonts have stand-ins, as in Core Text.
public final class UIFont: NSObject, Sendable {
    /// The thickness of a system font, from -1 to 1.
    public struct Weight: RawRepresentable, Hashable, Sendable {
        /// Zero is regular.
        public let rawValue: CGFloat

        /// Wraps a thickness.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// Weight 100 in CSS.
        public static let ultraLight: Weight = Weight(rawValue: -0.8)
        /// Weight 200.
        public static let thin: Weight = Weight(rawValue: -0.6)
        /// Weight 300.
        public static let light: Weight = Weight(rawValue: -0.4)
        /// Weight 400.
        public static let regular: Weight = Weight(rawValue: 0)
        /// Weight 500.
        public static let medium: Weight = Weight(rawValue: 0.23)
        /// Weight 600.
        public static let semibold: Weight = Weight(rawValue: 0.3)
        /// Weight 700.
        public static let bold: Weight = Weight(rawValue: 0.4)
        /// Weight 800.
        public static let heavy: Weight = Weight(rawValue: 0.56)
        /// Weight 900.
        public static let black: Weight = Weight(rawValue: 0.62)

        fileprivate var css: Int {
            let steps: [Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy]
            return 100 * (1 + steps.count { $0.rawValue < rawValue - 0.01 })
        }
    }

    /// The usual size of a label's font.
    public static let labelFontSize: CGFloat = 17
    /// The usual size of the system font.
    public static let systemFontSize: CGFloat = 14
    /// The size of the small system font.
    public static let smallSystemFontSize: CGFloat = 12
    /// The usual size of a button's font.
    public static let buttonFontSize: CGFloat = 18

    /// The same font for Core Text. On Apple's systems this is a cast.
    public let ctFont: CTFont

    /// Wraps a Core Text font. On Apple's systems this is a cast.
    public init(_ ctFont: CTFont) { self.ctFont = ctFont }

    /// Helvetica at 12 points, which is Core Text's default.
    public override convenience init() { self.init(CTFont("Helvetica", size: 12)) }

    /// The font with a PostScript, full or family name, or a stand-in for it. Nil for an empty name.
    public convenience init?(name fontName: String, size fontSize: CGFloat) {
        guard !fontName.isEmpty else { return nil }
        self.init(CTFont(fontName, size: fontSize))
    }

    /// The stand-in for the system font.
    public static func systemFont(ofSize fontSize: CGFloat) -> UIFont { systemFont(ofSize: fontSize, weight: .regular) }

    /// The stand-in for the system font, in the installed weight that is nearest to `weight`.
    public static func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        font(named: ".SFUI", size: fontSize, weight: weight)
    }

    /// The system font in bold.
    public static func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        systemFont(ofSize: fontSize, weight: .bold)
    }

    /// The system font in italic.
    public static func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(CTFont(".SFUI-Italic", size: fontSize))
    }

    /// The stand-in for the system's fixed-width font.
    public static func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        font(named: "SFMono", size: fontSize, weight: weight)
    }

    /// The families that are installed or registered.
    public static var familyNames: [String] { FontLibrary.current.familyNames }

    /// The font at another size.
    public func withSize(_ fontSize: CGFloat) -> UIFont {
        UIFont(CTFontCreateCopyWithAttributes(ctFont, fontSize, nil, nil))
    }

    /// The PostScript name of the font that is really used.
    public var fontName: String { CTFontCopyPostScriptName(ctFont) }
    /// The family of the font that is really used.
    public var familyName: String { CTFontCopyFamilyName(ctFont) }
    /// The size in points.
    public var pointSize: CGFloat { CTFontGetSize(ctFont) }
    /// The height above the baseline.
    public var ascender: CGFloat { CTFontGetAscent(ctFont) }
    /// The depth below the baseline, as a negative number.
    public var descender: CGFloat { -CTFontGetDescent(ctFont) }
    /// The extra space between lines.
    public var leading: CGFloat { CTFontGetLeading(ctFont) }
    /// The height of capitals.
    public var capHeight: CGFloat { CTFontGetCapHeight(ctFont) }
    /// The height of a small x.
    public var xHeight: CGFloat { CTFontGetXHeight(ctFont) }
    /// From the ascender to the descender.
    public var lineHeight: CGFloat { ascender - descender }

    /// Fonts are equal if they draw the same glyphs at the same size.
    public override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.ctFont == ctFont }

    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { ctFont.hashValue }

    private static func font(named name: String, size: CGFloat, weight: Weight) -> UIFont {
        let regular: CTFont = CTFont(name, size: size)
        var request: FontRequest = regular.request
        request.weight = weight.css
        return UIFont(CTFont(library: regular.library, request: request, size: regular.size))
    }
}

extension UIFont: TextAttributeConvertible {
    package var textAttribute: Any { ctFont }
}
