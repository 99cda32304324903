import AcetateLayers
import AcetateText

/// The fonts and glyphs of a file. Each font is read when a text first uses it.
final class FontList {
    private var entries: [String: JSON] = [:]
    /// By family and style.
    private var characters: [[String]: [JSON]] = [:]
    private var typefaces: [String: Typeface] = [:]

    init(_ json: JSON) throws {
        for font in try json["fonts"]?.objects("list") ?? [] { entries[try font.text("fName") ?? ""] = font }
        for character in try json.objects("chars") {
            characters[[try character.text("fFamily") ?? "", try character.text("style") ?? ""], default: []].append(
                character)
        }
    }

    func typeface(named name: String, in scope: Scope) throws -> Typeface {
        if let known = typefaces[name] { return known }
        let entry: JSON? = entries[name]
        let family: String = try entry?.text("fFamily") ?? name
        let style: String = try entry?.text("fStyle") ?? ""
        var glyphs: [String: GlyphCluster] = [:]
        for character in characters[[family, style]] ?? [] {
            guard let text = try character.text("ch") else { continue }
            if let reference = character["data"]?["refId"] {
                scope.warn(at: reference, "a character that is a precomposition is not drawn")
            }
            let shapes: [JSON] = try character["data"]?.objects("shapes") ?? []
            glyphs[text] = GlyphCluster(
                outline: try ShapeReader.outline(of: shapes, in: scope, at: character),
                advance: try character.number("w", or: 0), isSpace: text.allSatisfy(\.isWhitespace))
        }
        let typeface: Typeface = Typeface(
            name: name, family: family, style: style, statedAscent: try entry?["ascent"]?.number(), glyphs: glyphs,
            file: try entry.flatMap(scope.reading.data(ofFont:)))
        typefaces[name] = typeface
        return typeface
    }
}

/// Where the outlines of one font come from: the glyphs in the file, a font that it carries, or an installed font.
final class Typeface {
    /// Outlines and measures are all for a font of this size.
    static let size: Double = 100

    let family: String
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

    /// The family that is used because the one that the file names is not installed.
    var standIn: String? {
        let isGeneric: Bool = ["serif", "sans-serif", "sans", "monospace"].contains(family.lowercased())
        return carriedFont != nil || isGeneric || isMeant(font) ? nil : CTFontCopyFamilyName(font)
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
