import AcetateLayers
import AcetateText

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
