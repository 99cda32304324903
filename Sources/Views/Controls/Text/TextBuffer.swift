/// Text with a selection, which moves and deletes by whole graphemes. Offsets count UTF-16 units.
struct TextBuffer {
    private(set) var styled: StyledText = StyledText()
    /// The end of the selection that stays when it is extended.
    private(set) var anchor: Int = 0
    private(set) var caret: Int = 0

    var string: String { styled.string }
    var length: Int { styled.length }
    var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }

    func text(in range: Range<Int>) -> String {
        String(string[index(at: range.lowerBound)..<index(at: range.upperBound)])
    }

    mutating func set(_ new: StyledText) {
        styled = new
        select(from: length, to: length)
    }

    mutating func replace(_ range: Range<Int>, with text: String, attributes: [NSAttributedString.Key: Any]?) {
        let whole: Range<Int> = range.clamped(to: 0..<length)
        styled.replace(whole, with: text, attributes: attributes)
        // What was typed may have joined the grapheme after it.
        let end: Int = whole.lowerBound + text.utf16.count
        let place: Int = snapped(end) == end ? end : offset(from: end, by: 1)
        select(from: place, to: place)
    }

    mutating func select(from start: Int, to end: Int) {
        anchor = snapped(start)
        caret = snapped(end)
    }

    /// The boundary one grapheme before (-1) or after (1).
    func offset(from start: Int, by step: Int) -> Int {
        (string.index(index(at: start), offsetBy: step, limitedBy: step < 0 ? string.startIndex : string.endIndex)
            ?? index(at: start)).utf16Offset(in: string)
    }

    /// The far end of the word before (-1) or after (1).
    func wordEnd(from start: Int, by step: Int, skipsSpace: Bool = true) -> Int {
        var place: Int = snapped(start)
        var hasMetWord: Bool = !skipsSpace
        while case let next = offset(from: place, by: step), next != place {
            let character: Character = string[index(at: min(place, next))]
            let isInWord: Bool = character.isLetter || character.isNumber
            if hasMetWord, !isInWord { break }
            hasMetWord = hasMetWord || isInWord
            place = next
        }
        return place
    }

    func graphemeCount(before offset: Int) -> Int { string.distance(from: string.startIndex, to: index(at: offset)) }

    func offset(ofGrapheme count: Int) -> Int { string.prefix(count).utf16.count }

    private func snapped(_ offset: Int) -> Int { index(at: offset).utf16Offset(in: string) }

    /// The start of the grapheme that holds an offset.
    private func index(at offset: Int) -> String.Index {
        var place: Int = (0...length).clamping(offset)
        while place > 0 {
            if let index = String.Index(String.Index(utf16Offset: place, in: string), within: string) { return index }
            place -= 1
        }
        return string.startIndex
    }
}
