/// The glyphs that stand for one character, as an outline. Its origin is on the baseline, and y points down.
package struct GlyphCluster: Sendable {
    package var outline: PathData
    package var advance: Double
    package let isSpace: Bool

    package init(outline: PathData, advance: Double, isSpace: Bool) {
        self.outline = outline
        self.advance = advance
        self.isSpace = isSpace
    }
}

extension CTFont {
    /// The first font in a file's contents, which no other text can see; nil if there is none.
    package static func unregistered(_ data: Data, size: CGFloat) -> CTFont? {
        guard let file = CGDataProvider(data: data).flatMap(CGFont.init), let library = try? FontLibrary(files: []),
            library.register(file)
        else { return nil }
        return library.perform { CTFont(file.postScriptName ?? "", size: size) }
    }

    /// One line of text, shaped without optional ligatures, from left to right.
    package func clusters(of text: String) -> [GlyphCluster] {
        let shaped: ShapedText = library.perform { ShapedText(text, attributes: [.font: self, .ligature: 0]) }
        var clusters: [GlyphCluster] = []
        var lastIndex: Int = -1
        for run in CTLine(shaped, glyphs: shaped.glyphs.indices).runs {
            for glyph in run.glyphs {
                if exchange(&lastIndex, with: glyph.index) != glyph.index {
                    clusters.append(
                        GlyphCluster(outline: PathData(), advance: 0, isSpace: glyph.marks.contains(.space)))
                }
                let last: Int = clusters.count - 1
                if !glyph.marks.contains(.invisible), let path = CTFontCreatePathForGlyph(run.item.font, glyph.id, nil)
                {
                    let origin: Point = Point(clusters[last].advance + glyph.offset.x, -glyph.offset.y)
                    clusters[last].outline.append(
                        path.data, transform: CGAffineTransform(xAxis: Point(1, 0), yAxis: Point(0, -1), origin: origin)
                    )
                }
                clusters[last].advance += glyph.advance
            }
        }
        return clusters
    }
}
