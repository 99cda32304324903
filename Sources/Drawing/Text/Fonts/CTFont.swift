// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A glyph's number in its font.
public typealias CGGlyph = UInt16
/// A UTF-16 code unit.
public typealias UniChar = UInt16

/// A font at a size. It is immutable, and keeps the library that it came from.
public final class CTFont: Hashable, Sendable {
    package let library: FontLibrary
    package let request: FontRequest
    package let size: Double
    let matrix: CGAffineTransform
    /// Nil if the library is empty.
    let face: FontFace?

    init(library: FontLibrary, request: FontRequest, face: FontFace?, size: Double, matrix: CGAffineTransform) {
        self.library = library
        self.request = request
        self.face = face
        self.matrix = matrix
        self.size = size
    }

    /// A size that is not a positive number means 12.
    package convenience init(
        library: FontLibrary, request: FontRequest, size: Double, matrix: CGAffineTransform = .identity
    ) {
        let size: Double = size > 0 && size.isFinite ? size : 12
        let face: FontFace? = library.withEngine { $0.face(for: request, size: size) }
        self.init(library: library, request: request, face: face, size: size, matrix: matrix)
    }

    /// The font with a PostScript, full or family name, or a stand-in for it.
    public convenience init(_ name: CFString, size: CGFloat) { self.init(name, size: size, matrix: .identity) }

    convenience init(_ name: String, size: CGFloat, matrix: CGAffineTransform) {
        let library: FontLibrary = .current
        self.init(
            library: library, request: library.withEngine { $0.request(named: name) }, size: size.native,
            matrix: matrix)
    }

    /// From ems to text space.
    var glyphTransform: CGAffineTransform {
        CGAffineTransform(scaleX: CGFloat(size), y: CGFloat(size)).concatenating(matrix)
    }

    /// One of the face's vertical metrics, in text space.
    func metric(_ field: KeyPath<FontFace.Metrics, Double>) -> Double {
        (face?.metrics ?? FontFace.Metrics())[keyPath: field] * size * abs(matrix.d.native)
    }

    /// Fonts are equal if they draw the same glyphs at the same size.
    public static func == (first: CTFont, second: CTFont) -> Bool {
        first.face === second.face && first.size == second.size && first.matrix == second.matrix
    }

    /// Hashes the face and the size.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(face?.serialNumber)
        hasher.combine(size)
    }
}

/// A font's style, in broad terms.
public struct CTFontSymbolicTraits: OptionSet, Sendable {
    /// The traits' bits.
    public let rawValue: UInt32

    /// Wraps the traits' bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Italic or oblique.
    public static let traitItalic: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: 1)
    /// Semibold or heavier.
    public static let traitBold: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: 1 << 1)
    /// Narrower than normal.
    public static let traitCondensed: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: 1 << 6)
    /// All glyphs have one width.
    public static let traitMonoSpace: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: 1 << 10)
    /// Some glyphs have colours of their own.
    public static let traitColorGlyphs: CTFontSymbolicTraits = CTFontSymbolicTraits(rawValue: 1 << 13)
    /// Another name for `traitItalic`.
    public static let italicTrait: CTFontSymbolicTraits = traitItalic
    /// Another name for `traitBold`.
    public static let boldTrait: CTFontSymbolicTraits = traitBold
}

/// The purposes that the system has a font for.
public enum CTFontUIFontType: UInt32, Sendable {
    case user, userFixedPitch, system, emphasizedSystem, smallSystem, smallEmphasizedSystem
}

/// The font with a PostScript, full or family name, or a stand-in for it. A size of zero means 12.
public func CTFontCreateWithName(_ name: CFString, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?)
    -> CTFont
{
    CTFont(name, size: size, matrix: matrix?.pointee ?? .identity)
}

/// The stand-in for one of the system's fonts. A size of zero means the usual size for that purpose.
/// `language` has no effect here; set `kCTLanguageAttributeName` on the text.
public func CTFontCreateUIFontForLanguage(_ type: CTFontUIFontType, _ size: CGFloat, _ language: CFString?) -> CTFont? {
    let (name, usualSize): (String, CGFloat) =
        switch type {
        case .user: ("Helvetica", 12)
        case .userFixedPitch: ("Menlo", 10)
        case .system: (".SFUI", 13)
        case .emphasizedSystem: (".SFUI-Bold", 13)
        case .smallSystem: (".SFUI", 11)
        case .smallEmphasizedSystem: (".SFUI-Bold", 11)
        }
    return CTFont(name, size: size == 0 ? usualSize : size)
}

/// The font with some traits changed: those in `mask`, to their values in `traits`. A size of zero keeps the size.
public func CTFontCreateCopyWithSymbolicTraits(
    _ font: CTFont, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?, _ traits: CTFontSymbolicTraits,
    _ mask: CTFontSymbolicTraits
) -> CTFont? {
    var request: FontRequest = font.request
    if mask.contains(.traitBold) { request.weight = traits.contains(.traitBold) ? 700 : 400 }
    if mask.contains(.traitItalic) { request.isItalic = traits.contains(.traitItalic) }
    if mask.contains(.traitCondensed) { request.stretch = traits.contains(.traitCondensed) ? 75 : 100 }
    return CTFont(
        library: font.library, request: request, size: size == 0 ? font.size : size.native,
        matrix: matrix?.pointee ?? font.matrix)
}

/// The font's style.
public func CTFontGetSymbolicTraits(_ font: CTFont) -> CTFontSymbolicTraits {
    guard let face = font.face else { return [] }
    let traits: [(Bool, CTFontSymbolicTraits)] = [
        (face.request.isItalic, .traitItalic), (face.request.weight >= 600, .traitBold),
        (face.request.stretch < 100, .traitCondensed), (face.isMonospaced, .traitMonoSpace),
        (face.hasColor, .traitColorGlyphs),
    ]
    return CTFontSymbolicTraits(traits.filter(\.0).map(\.1))
}
