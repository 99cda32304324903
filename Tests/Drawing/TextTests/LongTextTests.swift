import AcetateTestSupport
import AcetateText
import Testing

@Suite struct LongTextTests {
    @Test(arguments: ["monk ", "שלום "]) func aLongParagraphIsTheSameThroughout(word: String) {
        let long: ShapedText = ShapedText(text(String(repeating: word, count: 6000)))
        let block: TextBlock = TextBlock(long, within: Point(7.5 * line(word).advance, .infinity))
        #expect(block.lines.count == 6000 / 7 + 1)
        #expect(block.lines.dropLast().allSatisfy { CTLineGetStringRange($0.line).length == 35 })
        #expect(Set(block.lines.dropLast().map(\.origin.x)).count == 1)
    }

    @Test(arguments: ["word ", "x", "line\n"]) func shapingAndLayoutAreGivenUp(piece: String) {
        let long: NSAttributedString = text(String(repeating: piece, count: 60_000 / piece.count))
        StopCondition.met(atQuestion: 20) {
            #expect(CTLineGetGlyphCount(CTLineCreateWithAttributedString(long)) < 21_000)
        }
        let shaped: ShapedText = ShapedText(long)
        let whole: Int = TextBlock(shaped, within: Point(200, .infinity)).lines.count
        StopCondition.met(atQuestion: 1) {
            #expect(TextBlock(shaped, within: Point(200, .infinity)).lines.count < whole / 10)
        }
    }

    @Test func drawingIsGivenUpAndLeavesNothingUnfinishedInTheCache() throws {
        let library: FontLibrary = try FontLibrary(files: [TestFonts.sans])
        let letters: CTLine = library.perform { line("abcdefgh") }
        func draw() { _ = Bitmap.drawn(width: 200, height: 30) { CTLineDraw(letters, $0) } }
        StopCondition.met(atQuestion: 1, during: draw)
        #expect(library.rasterizedGlyphCount == 1)
        draw()
        #expect(library.rasterizedGlyphCount == 9)
    }
}
