import AcetateControls
import AcetateTestSupport
import Testing

/// Foundation's own attributed strings never free their attributes, so each that Acetate makes must see to it.
struct AttributedStringLifetimeTests {
    enum Maker: CaseIterable { case coreText, label, field, textView, textLayer, storage, editedStorage }

    @Test(arguments: Maker.allCases) func attributesGoWithTheirString(_ maker: Maker) {
        let census: Census = Census()
        var string: NSAttributedString? = make(maker, attributes: ["mark": census.makeToken()])
        #expect(string?.attribute(NSAttributedString.Key("mark"), at: 0, effectiveRange: nil) is Census.Token)
        #expect(census.liveCount == 1)
        string = nil
        #expect(census.liveCount == 0)
    }

    @Test func aStringThatAcetateMadeIsArchivedAsAPlainOne() throws {
        let made: NSAttributedString = CFAttributedStringCreate(nil, "Text", nil)
        let archive: Data = try NSKeyedArchiver.archivedData(withRootObject: made, requiringSecureCoding: false)
        #expect(archive.contains(Data("NSAttributedString".utf8)))
        #expect(!archive.contains(Data("Acetate".utf8)))
    }

    private func make(_ maker: Maker, attributes: CFDictionary) -> NSAttributedString? {
        let given: NSAttributedString = CFAttributedStringCreate(nil, "Text", attributes)
        switch maker {
        case .coreText: return given
        case .label:
            let label: UILabel = UILabel()
            label.attributedText = given
            return label.attributedText
        case .field:
            let field: UITextField = UITextField()
            field.attributedText = given
            return field.attributedText
        case .textView:
            let view: UITextView = UITextView()
            view.attributedText = given
            return view.attributedText
        case .textLayer:
            let layer: CATextLayer = CATextLayer()
            layer.string = given
            return layer.string as? NSAttributedString
        case .storage: return NSTextStorage(attributedString: given)
        case .editedStorage:
            let storage: NSTextStorage = NSTextStorage(string: "Plain")
            storage.insert(given, at: 0)
            return storage
        }
    }
}
