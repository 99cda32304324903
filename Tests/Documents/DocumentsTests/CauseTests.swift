import Acetate
import AcetateTestSupport
import Testing

/// A message names what is really wrong.
struct CauseTests {
    @Test func otherKindsOfFileAreNotCalledMalformedXML() {
        let files: [Data] = [
            "\0\0\0 ftypisom\0\0\u{2}\0<free".data, "\0\0\0<ftypmp42".data, "GIF89a<\0".data, "%PDF-1.7\n<<".data,
            "version https://git-lfs.github.com/spec/v1\n<".data, "<!DOCTYPE html>\n<html><br></html>".data,
        ]
        for file in files {
            let message: String = failure { try Document(data: file) }
            #expect(message.contains("not CAML") && !message.contains("malformed"), "\(message)")
        }
        let bundle: [String: Data] = ["main.caml": caml("").data, "index.xml": "\0\0\0<".data]
        #expect(failure { try Document(data: try zipped(bundle)) }.contains("index.xml: not a property list"))
    }

    @Test func anImageThatIsNotReadSaysWhy() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(["A.ca/folder/x": Data(), "outside.png": try png(0)])
        try FileManager.default.createSymbolicLink(at: scratch["A.ca/link"], withDestinationURL: scratch["outside.png"])
        let causes: [String: String] = [
            "a..png": "is missing", "../outside.png": "is outside the bundle", "folder": "is a folder",
            "link": "is a link", "data:;base64,A": "not valid base64",
        ]
        for (source, cause) in causes {
            try scratch.write(["A.ca/main.caml": caml(#"<contents src="\#(source)"/>"#).data])
            let warnings: [String] = try Document(contentsOf: scratch["A.ca"]).warnings
            #expect(warnings.count == 1 && warnings[0].contains(cause), "\(warnings)")
        }
    }

    @Test func warningsAndErrorsAreOneLineEach() throws {
        let document: Document = try Document(
            caml(#"<contents src="%1B%0A"/><states><LKState name="a&#10;b"/></states>"#))
        #expect(document.warnings == [#"test.caml:4: the image '\u001B\n' is missing"#])
        #expect(failure { try document.setState("c") }.hasSuffix(#"it has 'a\nb'"#))
    }
}
