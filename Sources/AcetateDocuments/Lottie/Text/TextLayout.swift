import AcetateLayers
import AcetateText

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

/// Where each character of a text lies.
struct TextLayout {
    struct Letter {
        /// At the typeface's own size.
        let cluster: GlyphCluster
        /// On the baseline.
        let origin: Point
        let advance: Double
        let line: Int
        let word: Int
    }

    private(set) var letters: [Letter] = []
    /// Whether the text passes its box.
    private(set) var overflows: Bool = false
    /// From the typeface's size to the text's.
    let scale: Double
    private let document: TextDocument
    private let usesGlyphs: Bool
    private var lineCount: Int = 0
    private var wordCount: Int = 0

    init(_ document: TextDocument) {
        self.document = document
        scale = document.size / Typeface.size
        usesGlyphs = document.usesGlyphs
        for paragraph in document.paragraphs {
            let lines: [String] = wrap(paragraph)
            for (index, line) in lines.enumerated() {
                add(line, justified: index + 1 < lines.count ? document.justifies : document.justifiesLastLine)
            }
        }
    }

    /// The letter's outline, in a space whose origin is `pivot`.
    func outline(of letter: Letter, from pivot: Point = .zero) -> PathData {
        letter.cluster.outline.applying(
            CGAffineTransform(xAxis: Point(scale, 0), yAxis: Point(0, scale), origin: letter.origin - pivot))
    }

    private var gap: Double { document.tracking * document.size }

    /// With the tracking after each.
    private func width(of clusters: some Sequence<GlyphCluster>) -> Double {
        clusters.reduce(0) { $0 + $1.advance * scale + gap }
    }

    private func width(of text: some StringProtocol) -> Double {
        width(of: document.typeface.clusters(of: String(text), usingGlyphs: usesGlyphs))
    }

    /// Breaks at spaces, and inside a word only if it is wider than the box.
    private func wrap(_ paragraph: String) -> [String] {
        guard let box = document.box else { return [paragraph] }
        let room: Double = box.width + gap + 1e-6
        let space: Double = width(of: " ")
        var lines: [String] = [""]
        var used: Double = 0
        for (index, word) in paragraph.split(separator: " ", omittingEmptySubsequences: false).enumerated() {
            let wordWidth: Double = width(of: word)
            if index > 0, word.isEmpty || used + space + wordWidth <= room {
                lines[lines.count - 1] += " "
                used += space
            } else if index > 0 {
                lines.append("")
                used = 0
            }
            for piece in wordWidth <= room ? [String(word)] : word.map(String.init) {
                let pieceWidth: Double = wordWidth <= room ? wordWidth : width(of: piece)
                if used > 0, !piece.isEmpty, used + pieceWidth > room {
                    lines.append("")
                    used = 0
                }
                lines[lines.count - 1] += piece
                used += pieceWidth
            }
        }
        return lines
    }

    private mutating func add(_ line: String, justified: Bool) {
        var clusters: [GlyphCluster] = document.typeface.clusters(of: line, usingGlyphs: usesGlyphs)
        while document.box != nil, clusters.last?.isSpace == true { clusters.removeLast() }
        var spare: Double = (document.box?.width ?? 0) - (width(of: clusters) - gap)
        let spaceCount: Int = clusters.count(where: \.isSpace)
        var widening: Double = 0
        if justified, spaceCount > 0, spare > 0 { widening = exchange(&spare, with: 0) / Double(spaceCount) }
        var pen: Point = Point(spare * document.flush, Double(lineCount) * document.lineHeight * document.size)
        if let box = document.box {
            pen += Point(box.minX, box.minY + document.typeface.ascent * scale)
            overflows = overflows || (!clusters.isEmpty && (pen.y > box.maxY || spare < -1e-3))
        }
        pen.y -= document.baselineShift
        var startsWord: Bool = true
        for cluster in clusters {
            if startsWord, !cluster.isSpace { wordCount += 1 }
            startsWord = cluster.isSpace
            let advance: Double = cluster.advance * scale + (cluster.isSpace ? widening : 0)
            letters.append(
                Letter(cluster: cluster, origin: pen, advance: advance, line: lineCount, word: max(wordCount - 1, 0)))
            pen.x += advance + gap
        }
        lineCount += 1
    }
}
