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
