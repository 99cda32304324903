/// A string with attributes, as a value. Offsets count UTF-16 code units.
///
/// Acetate keeps text in this form, and makes an `NSAttributedString` only here, so that its attributes are freed with it.
package struct StyledText {
    package typealias Attributes = [NSAttributedString.Key: Any]

    struct Run {
        let range: Range<Int>
        let attributes: Attributes
    }

    package private(set) var string: String
    /// In order, without gaps, and none empty.
    private(set) var runs: [Run] = []

    package init(_ string: String = "", attributes: Attributes? = nil) {
        self.string = string
        if !string.isEmpty { runs = [Run(range: 0..<string.utf16.count, attributes: attributes ?? [:])] }
    }

    package init(_ text: NSAttributedString) {
        string = text.string
        text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
            runs.append(Run(range: range.lowerBound..<range.upperBound, attributes: attributes))
        }
    }

    package var length: Int { runs.last?.range.upperBound ?? 0 }

    package func makeAttributedString() -> NSAttributedString {
        let draft: NSMutableAttributedString = NSMutableAttributedString(string: string)
        defer { AttributeRuns.free(in: draft) }
        for run in runs { draft.setAttributes(run.attributes, range: NSRange(run.range)) }
        return FreeingAttributedString(attributedString: draft)
    }

    /// Nil outside the text.
    package func attributes(at offset: Int) -> Attributes? { runs.first { $0.range.contains(offset) }?.attributes }

    package func mapAttributes(_ transform: (Attributes) -> Attributes) -> StyledText {
        var mapped: StyledText = self
        mapped.runs = runs.map { Run(range: $0.range, attributes: transform($0.attributes)) }
        return mapped
    }

    /// With nil attributes, the new text joins the run before it, or at the start the run that was first.
    package mutating func replace(_ range: Range<Int>, with text: String, attributes: Attributes? = nil) {
        let added: Int = text.utf16.count
        let joined: Int? = attributes == nil ? runs.firstIndex { $0.range.upperBound >= range.lowerBound } : nil
        var edited: [Run] = []
        func append(_ count: Int, _ attributes: Attributes) {
            let start: Int = edited.last?.range.upperBound ?? 0
            if count > 0 { edited.append(Run(range: start..<start + count, attributes: attributes)) }
        }
        for (index, run) in runs.enumerated() {
            append(run.range.clamped(to: 0..<range.lowerBound).count + (index == joined ? added : 0), run.attributes)
        }
        if joined == nil { append(added, attributes ?? [:]) }
        for (index, run) in runs.enumerated() {
            let rest: Int = run.range.clamped(to: range.upperBound..<Int.max).count
            // The run that was typed into stays one, so that its ligatures and kerning survive.
            let before: Int = index == joined && rest > 0 ? edited.popLast()?.range.count ?? 0 : 0
            append(before + rest, run.attributes)
        }
        runs = edited
        var units: [UInt16] = Array(string.utf16)
        units.replaceSubrange(range, with: text.utf16)
        string = String(decoding: units, as: UTF16.self)
    }
}
