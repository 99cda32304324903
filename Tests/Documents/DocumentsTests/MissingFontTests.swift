import Acetate
import Testing

struct MissingFontTests {
    @Test func textWithNoFontIsOneWarning() throws {
        let label: String = #"<CATextLayer bounds="0 0 9 9" string="Hello"/>"#
        let text: Data = caml("<sublayers>\(label)\(label)</sublayers>").data
        #expect(try Document(data: text).warnings.isEmpty)
        try FontLibrary(files: []).perform {
            let warnings: [String] = try Document(data: text, name: "a.caml").warnings
            #expect(warnings == ["a.caml: the font library has no fonts, so text is blank"])
            #expect(try Document(data: caml("").data).warnings.isEmpty)
        }
    }
}
