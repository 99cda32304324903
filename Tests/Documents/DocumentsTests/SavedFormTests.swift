import Acetate
import AcetateTestSupport
import Testing

/// One document, as editors and archivers on different systems leave it.
struct SavedFormTests {
    private static let text: String = caml(
        """
        <sublayers>
        <CATextLayer bounds="0 0 40 14" position="20 22" string="Thé" fontSize="12" foregroundColor="0 0 0"/>
        <CAShapeLayer fillColor="1 0 0" path="2 2 m 18 2 l
            10 12 l h"/>
        <CALayer bounds="0 0 10 10" position="30 8"><contents type="CGImage" src="assets/Café dot.png"/></CALayer>
        </sublayers>
        """, bounds: "0 0 40 30")

    private func files(_ main: Data? = text.data, under folder: String = "") throws -> [String: Data] {
        ["\(folder)main.caml": try #require(main), "\(folder)assets/Café dot.png": try png(Color.blue)]
    }

    private func picture(_ document: Document) throws -> [Pixel] {
        #expect(document.warnings == [])
        return try document.makeStage().bitmap().copyOfPixels
    }

    @Test func everyFormGivesTheCleanPicture() throws {
        let text: String = Self.text
        let marked: String = "\u{FEFF}" + Self.text
        let clean: [Pixel] = try picture(Document(data: try zipped(files())))
        #expect(Set(clean).isSuperset(of: [Color.red, Color.blue]) && Set(clean).count > 10)
        let index: String = "\u{FEFF}<plist><dict><key>rootDocument</key><string>Main.caml</string></dict></plist>"
        let forks: [String: Data] = ["__MACOSX/A.ca/._main.caml": Data([0, 5]), "A.ca/._main.caml": Data([0, 5])]
        let forms: KeyValuePairs<String, [String: Data]> = [
            "a byte-order mark": try files(marked.data),
            "a blank line after the mark": try files(("\u{FEFF}\r\n" + text).data),
            "UTF-16": try files(marked.data(using: .utf16LittleEndian)),
            "big-endian UTF-16": try files(marked.replacing("UTF-8", with: "UTF-16").data(using: .utf16BigEndian)),
            "Latin-1": try files(text.replacing("UTF-8", with: "ISO-8859-1").data(using: .isoLatin1)),
            "CRLF": try files(text.replacing("\n", with: "\r\n").data),
            "CR": try files(text.replacing("\n", with: "\r").data),
            "backslashes": try files(text.replacing("assets/", with: ".\\assets\\").data),
            "capitals": Dictionary(uniqueKeysWithValues: try files().map { ($0.uppercased(), $1) }),
            "decomposed accents": Dictionary(
                uniqueKeysWithValues: try files().map { ($0.decomposedStringWithCanonicalMapping, $1) }),
            "resource forks": try files(under: "A.ca/").merging(forks) { $1 },
            "wrapping folders": try files(under: "Téléchargements (2)/壁紙/My wall.ca/"),
            "an index in UTF-16": try files().merging(["Index.xml": index.data(using: .utf16LittleEndian) ?? Data()]) {
                $1
            },
        ]
        for (name, files) in forms {
            let scratch: ScratchFolder = try ScratchFolder()
            try scratch.write(files)
            #expect(try picture(Document(contentsOf: scratch.url)) == clean, "\(name), in a folder")
            #expect(try picture(Document(data: try zipped(files))) == clean, "\(name), zipped")
        }
    }

    @Test func aTagLongerThanTheParsersChunksIsReadWhole() throws {
        let name: String = String(repeating: "0123456789", count: 700_000)
        #expect(try Document(caml("", root: #"name="\#(name)""#)).rootLayers.first?.name?.utf8.count == 7_000_000)
    }

    @Test func whatCannotBeReadNamesItsCause() throws {
        let forms: KeyValuePairs<String, Data?> = [
            "not saved as UTF-8": Self.text.data(using: .isoLatin1),
            "'macintosh' is not read; save the file as UTF-8": Self.text.replacing("UTF-8", with: "macintosh").data(
                using: .isoLatin1),
            "the file ends inside <CALayer>": Self.text.replacing("</CALayer>\n</caml>", with: "").data,
        ]
        for (cause, main) in forms {
            let message: String = failure { try Document(data: try zipped(files(main))) }
            #expect(message.contains("main.caml:") && message.contains(cause), "\(message)")
        }
    }
}
