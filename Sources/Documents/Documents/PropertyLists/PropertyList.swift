import Foundation

/// A property list. Foundation's reader has no limits, gives no place in its errors, and hides archive references.
enum PropertyList {
    case string(String)
    case number(Double)
    case boolean(Bool)
    case data(Data)
    case array([PropertyList])
    case dictionary([String: PropertyList])
    /// The index of an object in a keyed archive.
    case reference(Int)

    /// Reads the XML or the binary form.
    init(_ file: LoadedFile, limits: DocumentLimits) throws {
        if BinaryPropertyList.recognizes(file.data) {
            var reader: BinaryPropertyList = BinaryPropertyList(file, limits: limits)
            self = try reader.read()
        } else {
            let format: XMLFormat = XMLFormat(name: "a property list", root: "plist")
            let root: Element = try Element(xml: file.data, file: file.name, as: format, limits: limits)
            guard let top = root.children.first else {
                throw DocumentError(file.name, line: root.line, "the property list is empty")
            }
            try self.init(top, watch: limits.watch)
        }
    }

    private init(_ element: Element, watch: ReadingWatch) throws {
        try watch.check()
        switch element.name {
        case "dict":
            let pairs: [(String, PropertyList)] = try zip(element.children, element.children.dropFirst())
                .filter { $0.0.name == "key" }.map { ($0.text, try PropertyList($1, watch: watch)) }
            self = .dictionary(Dictionary(pairs) { _, last in last })
        case "array": self = .array(try element.children.map { try PropertyList($0, watch: watch) })
        case "true", "false": self = .boolean(element.name == "true")
        case "real", "integer": self = .number(Double(element.text.filter { !$0.isWhitespace }) ?? 0)
        case "data": self = .data(Data(base64Encoded: element.text, options: .ignoreUnknownCharacters) ?? Data())
        default: self = .string(element.text)
        }
    }

    subscript(key: String) -> PropertyList? { dictionary?[key] }

    var dictionary: [String: PropertyList]? { if case .dictionary(let entries) = self { entries } else { nil } }
    var array: [PropertyList]? { if case .array(let items) = self { items } else { nil } }
    var string: String? { if case .string(let text) = self { text } else { nil } }

    var number: Double? {
        switch self {
        case .number(let value): value
        case .boolean(let flag): flag ? 1 : 0
        default: nil
        }
    }

    /// The XML form, as a whole file.
    var xml: Data {
        Element("plist", [("version", "1.0")], children: [element]).xml(
            documentType:
                #"plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd""#)
    }

    private var element: Element {
        switch self {
        case .string(let text): Element("string", text: text)
        case .number(let value): Element("real", text: value == .infinity ? "+infinity" : "\(value)")
        case .boolean(let flag): Element("\(flag)")
        case .data(let bytes): Element("data", text: bytes.base64EncodedString())
        case .array(let items): Element("array", children: items.map(\.element))
        case .reference(let index): Element("integer", text: "\(index)")
        case .dictionary(let entries):
            Element(
                "dict", children: entries.sorted { $0.key < $1.key }.flatMap { [Element("key", text: $0), $1.element] })
        }
    }
}
