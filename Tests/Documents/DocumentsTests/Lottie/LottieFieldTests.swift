import Acetate
import AcetateTestSupport
import Testing

struct LottieFieldTests {
    private func set(_ name: String, of document: Document, to value: Any?) throws {
        let fields: [DocumentField] = document.fields.filter { $0.name == name }
        try #require(!fields.isEmpty, "\(document.fields.map(\.name))")
        CATransaction.withoutActions { for field in fields { field.set(value) } }
    }

    /// Each replacement must look as the same edit to the file's text does.
    @Test(arguments: [
        ("slots", "accent", "[0.1, 0.7, 0.3]", "[1, 0, 0]"), ("slots", "size", "[24, 16]", "[10, 30]"),
        ("slots", "caption", "\"LIT\"", "\"TILT\""), ("text-animators", "Words.string", "\"IT LIT\"", "\"TILT IT\""),
        ("text-animators", "Typed.string", "\"TILL IT\"", "\"TILT\""),
        ("morph", "Blob.fillColor", "[0.1, 0.7, 0.3]", "[1, 0, 0]"),
        ("solid", "Square.backgroundColor", "\"#3366e6\"", "\"#ff0000\""),
    ])
    func aFieldReplacesAndRestores(name: String, field: String, old: String, new: String) throws {
        let text: String = String(decoding: try Feature.data(name), as: UTF8.self)
        let edited: Bitmap = try Document(lottie: text.replacing(old, with: new)).strip()
        let original: Bitmap = try Feature.document(name).strip()
        #expect(PixelDifference(edited, original).largest > 64)
        let document: Document = try Feature.document(name)
        let value: Any =
            switch document.fields.first(where: { $0.name == field })?.type {
            case .color: CGColor(srgbRed: 1, green: 0, blue: 0, alpha: 1)
            case .point: CGPoint(x: 10, y: 30)
            default: String(new.dropFirst().dropLast())
            }
        try set(field, of: document, to: value)
        #expect(PixelDifference(try document.strip(), edited).largest == 0)
        try set(field, of: document, to: nil)
        #expect(PixelDifference(try document.strip(), original).largest == 0)
    }

    @Test func aNumberReplacesAnAnimatedSlot() throws {
        let document: Document = try Feature.document("slots")
        try set("turn", of: document, to: 90.0)
        let stage: Stage = try document.makeStage()
        // The badge is 24 by 16 about (32, 24), so upright it reaches y = 13 and not x = 21.
        #expect(try stage.pixel(32, 13).alpha == 255 && stage.pixel(21, 24) == 0)
    }

    @Test func anImageIsReplacedAndFitted() throws {
        let document: Document = try Feature.document("image")
        try set("Photo.contents", of: document, to: try CGImage.load(data: try png(Color.green, side: 100)))
        let stage: Stage = try document.makeStage()
        #expect(try stage.pixel(22, 22) == Color.green && stage.pixel(18, 18) == 0)
    }

    @Test func textThatTheFileHasNoGlyphsForUsesAFontAndMayOverflow() throws {
        let document: Document = try Feature.document("text-box")
        let field: DocumentField = try #require(document.fields.first { $0.name == "Paragraph.string" })
        #expect(!field.overflows())
        try set("Paragraph.string", of: document, to: String(repeating: "Many words ", count: 8))
        #expect(field.overflows())
        try set("Paragraph.fontSize", of: document, to: CGFloat(5))
        #expect(!field.overflows())
        #expect(try document.strip().copyOfPixels.count { $0.alpha > 64 } > 300)
    }

    @Test func aDocumentIsFreed() throws {
        weak var layer: CALayer?
        do {
            let document: Document = try Feature.document("slots")
            layer = try document["Caption"]
            #expect(!document.fields.isEmpty)
        }
        #expect(layer == nil)
    }
}
