import AcetateTestSupport
import AcetateText
import Testing

struct StyledTextTests {
    private let key: NSAttributedString.Key = NSAttributedString.Key("mark")

    @Test(arguments: 0..<20) func editsKeepEachCharactersAttributes(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        var text: StyledText = StyledText()
        var letters: [Character] = []
        var marks: [Int?] = []
        for step in 0..<40 {
            let start: Int = Int.random(in: 0...letters.count, using: &random)
            let range: Range<Int> = start..<Int.random(in: start...min(start + 3, letters.count), using: &random)
            let typed: String = String("abcde".prefix(Int.random(in: 0...5, using: &random)))
            let isMarked: Bool = Bool.random(using: &random)
            let mark: Int? = isMarked ? step : marks.isEmpty ? nil : marks[max(start - 1, 0)]
            text.replace(range, with: typed, attributes: isMarked ? [key: step] : nil)
            letters.replaceSubrange(range, with: typed)
            marks.replaceSubrange(range, with: repeatElement(mark, count: typed.count))
        }
        for form in [text, StyledText(text.makeAttributedString())] {
            #expect(form.string == String(letters))
            #expect((0..<form.length).map { form.attributes(at: $0)?[key] as? Int } == marks)
        }
    }
}
