/// The attributes of one stretch of text, read once into plain values.
struct TextStyle {
    let attributes: [NSAttributedString.Key: Any]
    let font: CTFont
    /// Nil for the context's fill colour.
    let color: CGColor?
    let backgroundColor: CGColor?
    /// Added after each cluster.
    let spacing: Double
    /// OpenType features, as Pango spells them.
    let features: String
    let language: String?
    let baselineOffset: Double
    let strokeWidth: Double
    let strokeColor: CGColor?
    let underline: CTUnderlineStyle
    let underlineColor: CGColor?
    let isStruckThrough: Bool
    let paragraph: ParagraphStyle

    init(_ given: [NSAttributedString.Key: Any]) {
        let attributes: [NSAttributedString.Key: Any] = given.mapValues(coreTextForm)
        func value(_ name: String, or other: NSAttributedString.Key? = nil) -> Any? {
            attributes[NSAttributedString.Key(name)] ?? other.flatMap { attributes[$0] }
        }
        self.attributes = given
        font = attributes[.font] as? CTFont ?? CTFont("Helvetica", size: 12)
        let usesContext: Bool = (Double(attribute: value(kCTForegroundColorFromContextAttributeName)) ?? 0) != 0
        color = usesContext ? nil : value(kCTForegroundColorAttributeName, or: .foregroundColor) as? CGColor ?? .black
        backgroundColor = value(kCTBackgroundColorAttributeName, or: .backgroundColor) as? CGColor

        let kern: Double? = Double(attribute: attributes[.kern])
        spacing = Double(attribute: attributes[.tracking]) ?? kern ?? 0
        let ligatures: Double = Double(attribute: attributes[.ligature]) ?? (spacing == 0 ? 1 : 0)
        features = [
            kern == 0 ? "kern=0" : nil, ligatures == 0 ? "liga=0,clig=0" : nil, ligatures == 2 ? "dlig=1" : nil,
        ]
        .compactMap { $0 }.joined(separator: ",")
        language = value(kCTLanguageAttributeName) as? String

        baselineOffset = Double(attribute: value(kCTBaselineOffsetAttributeName, or: .baselineOffset)) ?? 0
        strokeWidth = (Double(attribute: attributes[.strokeWidth]) ?? 0) * font.size / 100
        strokeColor = value(kCTStrokeColorAttributeName, or: .strokeColor) as? CGColor
        underline =
            attributes[.underlineStyle] as? CTUnderlineStyle
            ?? CTUnderlineStyle(
                rawValue: (Double(attribute: attributes[.underlineStyle]).flatMap { Int32(exactly: $0) } ?? 0) & 0xFF)
        underlineColor = value(kCTUnderlineColorAttributeName, or: .underlineColor) as? CGColor
        isStruckThrough = (Double(attribute: attributes[.strikethroughStyle]) ?? 0) != 0
        paragraph = (attributes[.paragraphStyle] as? CTParagraphStyle)?.values ?? ParagraphStyle()
    }
}

/// A font, colour or paragraph style of a higher module, which stands for one of Core Text's.
package protocol TextAttributeConvertible {
    var textAttribute: Any { get }
}

package func coreTextForm(of value: Any) -> Any { (value as? any TextAttributeConvertible)?.textAttribute ?? value }

extension Double {
    /// A finite number of any type; on Linux, casts do not convert between them.
    init?(attribute: Any?) {
        switch attribute {
        case let number as any BinaryFloatingPoint: self.init(number)
        case let number as any BinaryInteger: self.init(number)
        case let flag as Bool: self = flag ? 1 : 0
        case let number as NSNumber: self = number.doubleValue
        default: return nil
        }
        if !isFinite { return nil }
    }
}
