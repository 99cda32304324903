/// Describes a font, so that a variation of it can be asked for.
public final class UIFontDescriptor: NSObject, Sendable {
    /// Styles of a font.
    public struct SymbolicTraits: OptionSet, Sendable {
        /// The bits, which are Core Text's.
        public let rawValue: UInt32

        /// Traits from their bits.
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Slanted.
        public static let traitItalic: Self = Self(rawValue: 1)
        /// Heavy.
        public static let traitBold: Self = Self(rawValue: 1 << 1)
        /// Narrow.
        public static let traitCondensed: Self = Self(rawValue: 1 << 6)
        /// With letters of one width.
        public static let traitMonoSpace: Self = Self(rawValue: 1 << 10)
    }

    /// The system's families. `rounded` looks like `default` here.
    public enum SystemDesign: String, Sendable {
        case `default` = ".SFUI"
        case rounded = ".SFUIRounded"
        case serif = "NewYork"
        case monospaced = "SFMono"
    }

    fileprivate let font: CTFont

    fileprivate init(_ font: CTFont) { self.font = font }

    /// Describes the font of that name, or its stand-in.
    public convenience init(name fontName: String, size: CGFloat) { self.init(CTFont(fontName, size: size)) }

    /// Describes the font of a text style.
    public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style).fontDescriptor
    }

    /// The size, in points.
    public var pointSize: CGFloat { CTFontGetSize(font) }
    /// The name of the font that is used.
    public var postscriptName: String { CTFontCopyPostScriptName(font) }
    /// Its style.
    public var symbolicTraits: SymbolicTraits { SymbolicTraits(rawValue: CTFontGetSymbolicTraits(font).rawValue) }

    /// The same at another size.
    public func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor {
        UIFontDescriptor(CTFontCreateCopyWithAttributes(font, newPointSize, nil, nil))
    }

    /// The same family, with just these traits.
    public func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
        let traits: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: symbolicTraits.rawValue)
        return CTFontCreateCopyWithSymbolicTraits(font, 0, nil, traits, [.traitBold, .traitItalic, .traitCondensed])
            .map(UIFontDescriptor.init)
    }

    /// The same style, in another of the system's families.
    public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        var request: FontRequest = font.request
        request.families = CTFont(design.rawValue, size: pointSize).request.families
        return UIFontDescriptor(CTFont(library: font.library, request: request, size: font.size))
    }
}

extension UIFont {
    /// The font that is described. A size of zero keeps the descriptor's.
    public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
        self.init((pointSize > 0 ? descriptor.withSize(pointSize) : descriptor).font)
    }

    /// Describes this font.
    public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(ctFont) }

    /// The system's font. Its digits keep their own widths here.
    public static func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: fontSize, weight: weight)
    }
}
