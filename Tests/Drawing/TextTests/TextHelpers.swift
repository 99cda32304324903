import AcetateText

func text(_ string: String, size: CGFloat = 20, _ attributes: [NSAttributedString.Key: Any] = [:]) -> NSAttributedString
{
    NSAttributedString(
        string: string, attributes: attributes.merging([.font: CTFont("Helvetica", size: size)]) { first, _ in first })
}

func line(_ string: String, size: CGFloat = 20, _ attributes: [NSAttributedString.Key: Any] = [:]) -> CTLine {
    CTLineCreateWithAttributedString(text(string, size: size, attributes))
}

extension CTLine {
    var advance: Double { CTLineGetTypographicBounds(self, nil, nil, nil) }
    var glyphRuns: [CTRun] { CTLineGetGlyphRuns(self).compactMap { $0 as? CTRun } }

    /// From left to right.
    var glyphIDs: [CGGlyph] { glyphRuns.flatMap { $0.collect(0, CTRunGetGlyphs) } }
    var stringIndices: [Int] { glyphRuns.flatMap { $0.collect(0, CTRunGetStringIndices) } }
}

extension CTRun {
    func collect<Value>(_ zero: Value, _ copy: (CTRun, CFRange, UnsafeMutablePointer<Value>) -> Void) -> [Value] {
        var values: [Value] = Array(repeating: zero, count: CTRunGetGlyphCount(self))
        copy(self, CFRange(), &values)
        return values
    }
}
