import AcetateLayers

/// A text with its font, colours and paragraph settings.
struct TextDocument {
    let typeface: Typeface
    var text: String
    var size: Double
    var fillColor: LayerColor?
    let strokeColor: LayerColor?
    let strokeWidth: Double
    let strokesOverFill: Bool
    /// As shares of the size, so that they follow it when a template changes it.
    let lineHeight: Double
    let tracking: Double
    let baselineShift: Double
    let isAllCaps: Bool
    /// Where a short line lies, from 0 for the left to 1 for the right.
    let flush: Double
    let justifies: Bool
    let justifiesLastLine: Bool
    /// Nil for text that starts at a point and does not wrap.
    let box: Box?

    init(_ json: JSON, in scope: Scope) throws {
        typeface = try scope.reading.fonts.typeface(named: try json.text("f") ?? "", in: scope)
        text = try json.text("t") ?? ""
        size = max(try json.number("s", or: 10), 0)
        fillColor = try json["fc"]?.color()
        strokeColor = try json["sc"]?.color()
        strokeWidth = try json.number("sw", or: 0)
        strokesOverFill = try json.flag("of")
        lineHeight = size > 0 ? try json.number("lh", or: 1.2 * size) / size : 0
        tracking = try json.number("tr", or: 0) / 1_000
        baselineShift = try json.number("ls", or: 0)
        isAllCaps = try json.flag("ca")
        let justification: Int = try json.integer("j") ?? 0
        flush = [1, 4].contains(justification) ? 1 : [2, 5].contains(justification) ? 0.5 : 0
        justifies = justification >= 3
        justifiesLastLine = justification == 6
        let corner: Point = try json["ps"]?.point() ?? .zero
        box = try (json["sz"]?.point()).flatMap { size in
            size.x > 0 ? Box(minX: corner.x, minY: corner.y, maxX: corner.x + size.x, maxY: corner.y + size.y) : nil
        }
    }

    /// After Effects ends a paragraph with a carriage return, and a line with the character 3.
    var paragraphs: [String] {
        (isAllCaps ? text.uppercased() : text).split(omittingEmptySubsequences: false) { $0.isNewline || $0 == "\u{3}" }
            .map(String.init)
    }

    var usesGlyphs: Bool { typeface.hasGlyphs(for: paragraphs.joined()) }
}
