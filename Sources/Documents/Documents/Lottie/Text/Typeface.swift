import AcetateLayers
import AcetateText

/// Where the outlines of one font come from: the glyphs in the file, a font that it carries, or an installed font.
final class Typeface {
    /// Outlines and measures are all for a font of this size.
    static let size: Double = 100

    private let family: String
    private let name: String
    private let style: String
    private let statedAscent: Double?
    private let glyphs: [String: GlyphCluster]
    private let file: Data?
    private let library: FontLibrary = .current

    init(
        name: String, family: String, style: String, statedAscent: Double?, glyphs: [String: GlyphCluster], file: Data?
    ) {
        self.name = name
        self.family = family
        self.style = style
        self.statedAscent = statedAscent
        self.glyphs = glyphs
        self.file = file
    }

    /// From the top of a box to its first baseline.
    var ascent: Double { statedAscent.flatMap { $0 > 0 ? $0 : nil } ?? CTFontGetCapHeight(font).native }

    /// What to tell the user if the font is neither carried nor installed.
    var lack: String? {
        guard carriedFont == nil else { return nil }
        if let warning = library.takeOverBlankTextWarning() { return warning }
        let isGeneric: Bool = ["serif", "sans-serif", "sans", "monospace"].contains(family.lowercased())
        guard !isGeneric, !isMeant(font) else { return nil }
        return "the font '\(family)' is not installed, so \(CTFontCopyFamilyName(font)) is used"
    }

    /// Whether the file's own glyphs can show all of `text`.
    func hasGlyphs(for text: String) -> Bool {
        !glyphs.isEmpty && text.allSatisfy { $0.isWhitespace || glyphs[String($0)] != nil }
    }

    func clusters(of line: String, usingGlyphs: Bool) -> [GlyphCluster] {
        guard usingGlyphs else { return font.clusters(of: line) }
        return line.map {
            glyphs[String($0)] ?? GlyphCluster(outline: PathData(), advance: Self.size / 4, isSpace: true)
        }
    }

    private lazy var carriedFont: CTFont? = file.flatMap { CTFont.unregistered($0, size: CGFloat(Self.size)) }

    private lazy var font: CTFont =
        carriedFont
        ?? library.perform {
            let named: CTFont = CTFont(name, size: CGFloat(Self.size))
            let isExact: Bool = CTFontCopyPostScriptName(named) == name
            return isExact ? named : CTFont("\(family.filter { $0 != "-" })-\(style)", size: CGFloat(Self.size))
        }

    private func isMeant(_ font: CTFont) -> Bool {
        CTFontCopyPostScriptName(font) == name || CTFontCopyFamilyName(font).lowercased() == family.lowercased()
    }
}
