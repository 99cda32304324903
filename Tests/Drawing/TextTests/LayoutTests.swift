import AcetateTestSupport
import AcetateText
import Testing

@Suite struct LayoutTests {
    func lines(_ string: String, width: Double, _ attributes: [NSAttributedString.Key: Any] = [:]) -> [String] {
        TextBlock(ShapedText(text(string, attributes)), within: Point(width, .infinity)).lines.map {
            let range: CFRange = CTLineGetStringRange($0.line)
            return NSString(string: string).substring(with: NSRange(location: range.location, length: range.length))
        }
    }

    func style(_ alignment: CTTextAlignment) -> CTParagraphStyle {
        withUnsafePointer(to: alignment) {
            CTParagraphStyleCreate([CTParagraphStyleSetting(spec: .alignment, valueSize: 1, value: $0)], 1)
        }
    }

    @Test func wrappedTextThatIsClippedFillsItsLastLine() {
        var paragraph: ParagraphStyle = ParagraphStyle()
        paragraph.lineBreakMode = .byClipping
        var options: TextBlock.Options = TextBlock.Options()
        options.wraps = true
        options.lineLimit = 2
        let shaped: ShapedText = ShapedText(text("nnn nnn nnn", [.paragraphStyle: CTParagraphStyle(paragraph)]))
        let block: TextBlock = TextBlock(shaped, within: Point(line("nnn nn").advance + 1, .infinity), options: options)
        #expect(block.lines.map { CTLineGetStringRange($0.line).length } == [4, 6])
    }

    @Test func kerningAndSpacing() {
        let apart: Double = line("A").advance + line("V").advance
        #expect(line("AV").advance < apart - 1 && line("AV", [.kern: 0]).advance == apart)
        #expect(line("AV", [.kern: CGFloat(3)]).advance == line("AV").advance + 6)
        #expect(line("a\tb").advance == 28 + line("b").advance)
    }

    @Test func scriptsAreShaped() {
        // A letter takes another form in a word, and a Hindi vowel goes before the consonant that it follows.
        #expect(Set(line("سسس").glyphIDs).count == 3)
        #expect(line("कि").glyphIDs.last == line("क").glyphIDs.first)
        #expect(line("👩‍👩‍👧").glyphIDs.count == 1 && !line("a中😀").glyphIDs.contains(0))
    }

    @Test func mixedDirectionsAreOrderedForTheEye() {
        #expect(line("ab אבג cd").stringIndices == [0, 1, 2, 5, 4, 3, 6, 7, 8])
        #expect(line("אב 12 גד").stringIndices == [7, 6, 5, 3, 4, 2, 1, 0])
        let hebrew: CTLine = line("אב")
        #expect(CTLineGetOffsetForStringIndex(hebrew, 0, nil).native == hebrew.advance)
        #expect(CTLineGetStringIndexForPosition(hebrew, .zero) == 2)
    }

    @Test func linesBreakWhereUnicodeAllows() {
        #expect(lines("one two three", width: line("one two").advance) == ["one two ", "three"])
        #expect(lines("a\r\n\nb\u{2028}c\0d\n", width: 999) == ["a\r\n", "\n", "b\u{2028}", "c\0d\n"])
        #expect(lines("中文字。好", width: 65) == ["中文", "字。好"])
        #expect(lines("me\u{301}😀", width: 0) == ["m", "e\u{301}", "😀"] && lines("", width: 9).isEmpty)
    }

    @Test(arguments: 0..<20) func wrappingLosesNothingAndOverflowsNothing(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let string: String = (0..<30).map { _ in
            random.pick(["word ", "a", "مرحبا ", "中文", "हिन्दी ", "😀", "\n", "well-known ", "\t"])
        }.joined()
        let width: Double = random.double(60...300)
        #expect(lines(string, width: width).joined() == string)
        #expect(TextBlock(ShapedText(text(string)), within: Point(width, .infinity)).size.x <= width)
    }

    @Test func truncationKeepsTheRightEnds() throws {
        let whole: CTLine = line("0123456789")
        let width: Double = line("0123…").advance + 1
        for (place, expected): (CTLineTruncationType, String) in [
            (.end, "0123…"), (.start, "…6789"), (.middle, "01…89"),
        ] {
            #expect(CTLineCreateTruncatedLine(whole, width, place, line("…"))?.glyphIDs == line(expected).glyphIDs)
        }
        #expect(CTLineCreateTruncatedLine(whole, 1, .end, line("…")) == nil)
    }

    @Test func framesAlignAndStopAtTheBottom() throws {
        let path: CGPath = CGPath(rect: CGRect(x: 5, y: 5, width: 100, height: 50), transform: nil)
        let spare: Double = 100 - line("one two").advance
        for (alignment, x): (CTTextAlignment, Double) in [
            (.natural, 0), (.center, spare / 2), (.right, spare), (.justified, 0),
        ] {
            let setter: CTFramesetter = CTFramesetterCreateWithAttributedString(
                text("one two three four five", [.paragraphStyle: style(alignment)]))
            let frame: CTFrame = CTFramesetterCreateFrame(setter, CFRange(), path, nil)
            var origins: [CGPoint] = [.zero, .zero]
            CTFrameGetLineOrigins(frame, CFRangeMake(0, 2), &origins)
            #expect(abs(origins[0].x - x) < 1e-9 && origins.map(\.y) == [32, 9])
            #expect(CTFrameGetVisibleStringRange(frame) == CFRangeMake(0, 19))
            let first: CTLine = try #require(CTFrameGetLines(frame).first as? CTLine)
            #expect(
                (abs(first.advance - CTLineGetTrailingWhitespaceWidth(first) - 100) < 1e-9) == (alignment == .justified)
            )
            #expect(
                CTFramesetterSuggestFrameSizeWithConstraints(setter, CFRange(), nil, CGSize(width: 100, height: 0), nil)
                    .height == 68)
        }
    }
}
