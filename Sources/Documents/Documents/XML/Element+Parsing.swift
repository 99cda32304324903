import CExpat
import Foundation

/// A kind of XML file, known by its root element.
package struct XMLFormat {
    /// Finishes the sentence "this is not …".
    let name: String
    let root: String
}

extension Element {
    /// Parses a whole XML file. Entity declarations are refused, so nothing is ever expanded or fetched.
    package init(xml: Data, file: String, as format: XMLFormat? = nil, limits: DocumentLimits = DocumentLimits()) throws
    {
        guard Self.recognizes(xml) else {
            throw DocumentError(
                file, xml.isEmpty ? "the file is empty" : "not \(format?.name ?? "XML"): it does not start with '<'")
        }
        self = try TreeBuilder(file: file, format: format, limits: limits).parse(xml)
    }

    /// Whether the first thing in `data`, after any byte-order mark and blank space, is a tag.
    static func recognizes(_ data: Data) -> Bool {
        let marks: [[UInt8]] = [[0xEF, 0xBB, 0xBF], [0xFF, 0xFE], [0xFE, 0xFF]]
        let body: Data = data.dropFirst(marks.first(where: data.starts(with:))?.count ?? 0)
        // UTF-16 has single zeros. Files that start with a length, as videos do, have two together.
        return !body.starts(with: [0, 0]) && body.first { !$0.isXMLSpace && $0 != 0 } == UInt8(ascii: "<")
    }
}

/// Turns Expat's events into elements.
private final class TreeBuilder {
    /// Expat takes lengths as `int`, and copies what it is given.
    private static let chunkBytes: ClosedRange<Int> = (1 << 20)...(1 << 28)

    private let file: String
    private let format: XMLFormat?
    private let limits: DocumentLimits
    private var parser: XML_Parser?
    /// The elements that have started and not ended, below a holder for the root.
    private var open: [Element] = [Element("")]
    private var text: [UInt8] = []
    private var comments: [String] = []
    private var elementCount: Int = 0
    private var commentCount: Int = 0
    private var layerCount: Int = 0
    private var skippedLines: Int = 0
    private var refusal: (any Error)?

    init(file: String, format: XMLFormat?, limits: DocumentLimits) {
        self.file = file
        self.format = format
        self.limits = limits
    }

    func parse(_ xml: Data) throws -> Element {
        // People paste a blank line above the declaration.
        let hasMark: Bool = xml.starts(with: [0xEF, 0xBB, 0xBF])
        let body: Data = xml.dropFirst(hasMark ? 3 : 0).drop(while: \.isXMLSpace)
        skippedLines = xml.prefix(xml.count - body.count).count { $0 == UInt8(ascii: "\n") }
        parser =
            (hasMark ? "UTF-8" : Self.evidentEncoding(of: body)).map { XML_ParserCreate($0) } ?? XML_ParserCreate(nil)
        guard parser != nil else { throw DocumentError(file, "out of memory") }
        defer { XML_ParserFree(parser) }
        installHandlers()
        try body.withUnsafeBytes { bytes in
            var start: Int = 0
            var size: Int = Self.chunkBytes.lowerBound
            repeat {
                try limits.watch.check()
                let count: Int = min(size, bytes.count - start)
                let countBefore: Int = elementCount
                let chunk: UnsafePointer<CChar>? = bytes.baseAddress.map {
                    ($0 + start).assumingMemoryBound(to: CChar.self)
                }
                start += count
                guard XML_Parse(parser, chunk, Int32(count), start == bytes.count ? 1 : 0) == XML_STATUS_OK else {
                    throw refusal ?? syntaxError(in: bytes)
                }
                // Expat before 2.6 reads an unfinished tag again with each chunk, so a long one gets growing chunks.
                size =
                    elementCount > countBefore ? Self.chunkBytes.lowerBound : min(4 * size, Self.chunkBytes.upperBound)
            } while start < bytes.count
        }
        guard var root = open[0].children.first else { throw error("no element found") }
        root.comments += comments
        return root
    }

    /// An editor that saves in another encoding leaves the declaration alone, so the bytes are trusted over it.
    private static func evidentEncoding(of xml: Data) -> String? {
        if xml.starts(with: [0xFF, 0xFE]) || xml.starts(with: [0x3C, 0]) { return "UTF-16LE" }
        if xml.starts(with: [0xFE, 0xFF]) || xml.starts(with: [0, 0x3C]) { return "UTF-16BE" }
        let declaration: String = String(decoding: xml.prefix(100).prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self)
        return declaration.lowercased().contains("utf") ? "UTF-8" : nil
    }

    private func installHandlers() {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { context, name, attributes in
            if let name, let attributes { TreeBuilder.running(context)?.start(name, attributes) }
        }
        XML_SetEndElementHandler(parser) { context, _ in TreeBuilder.running(context)?.end() }
        XML_SetCharacterDataHandler(parser) { context, start, count in
            TreeBuilder.running(context)?.text += UnsafeRawBufferPointer(start: start, count: Int(count))
        }
        XML_SetCommentHandler(parser) { context, text in
            if let text { TreeBuilder.running(context)?.addComment(text) }
        }
        XML_SetUnknownEncodingHandler(
            parser,
            { context, name, _ in
                let encoding: String = name.map { String(cString: $0) } ?? ""
                TreeBuilder.running(context)?.refuse("the encoding '\(encoding)' is not read; save the file as UTF-8")
                return Int32(XML_STATUS_ERROR.rawValue)
            }, Unmanaged.passUnretained(self).toOpaque())
        XML_SetEntityDeclHandler(parser) { context, _, _, _, _, _, _, _, _ in
            TreeBuilder.running(context)?.refuse("entity declarations are not allowed")
        }
        // Default attributes would multiply a small file just as entities do.
        XML_SetAttlistDeclHandler(parser) { context, _, _, _, _, _ in
            TreeBuilder.running(context)?.refuse("attribute declarations are not allowed")
        }
    }

    /// Nil once the parser has been stopped, after which Expat may still deliver a few events.
    private static func running(_ context: UnsafeMutableRawPointer?) -> TreeBuilder? {
        let builder: TreeBuilder? = context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
        return builder?.refusal == nil ? builder : nil
    }

    private func start(_ name: UnsafePointer<CChar>, _ attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>) {
        elementCount += 1
        guard elementCount <= limits.elements else {
            return refuse(DocumentLimits.excess(of: "elements", limits.elements, "elements"))
        }
        guard open.count <= limits.nestingDepth else { return refuse(limits.nestingExcess) }
        var element: Element = Element(String(cString: name))
        if open.count == 1, let format, element.name != format.root {
            return refuse("not \(format.name): the root element is <\(element.name)>, not <\(format.root)>")
        }
        // The reader counts them all, but by then it has made them.
        if open[open.count - 1].name == "sublayers" { layerCount += 1 }
        guard layerCount <= limits.layers else {
            return refuse(DocumentLimits.excess(of: "layers", limits.layers, "layers"))
        }
        element.line = line
        element.serial = elementCount
        if !comments.isEmpty { element.comments = exchange(&comments, with: []) }
        element.attributes.reserveCapacity(Int(XML_GetSpecifiedAttributeCount(parser)) / 2)
        var pair: UnsafeMutablePointer<UnsafePointer<CChar>?> = attributes
        while let name = pair[0], let text = pair[1] {
            element.attributes.append((String(cString: name), String(cString: text)))
            pair += 2
        }
        open.append(element)
        text.removeAll(keepingCapacity: true)
    }

    private func addComment(_ text: UnsafePointer<CChar>) {
        commentCount += 1
        guard commentCount <= limits.elements else {
            return refuse(DocumentLimits.excess(of: "comments", limits.elements, "elements"))
        }
        comments.append(String(cString: text))
    }

    private func end() {
        var element: Element = open.removeLast()
        if element.children.isEmpty, !text.isEmpty { element.text = String(decoding: text, as: UTF8.self) }
        open[open.count - 1].children.append(element)
        text.removeAll(keepingCapacity: true)
    }

    private var line: Int { Int(XML_GetCurrentLineNumber(parser)) + skippedLines }

    private func refuse(_ reason: String) {
        refusal = error(reason)
        XML_StopParser(parser, 0)
    }

    private func syntaxError(in bytes: UnsafeRawBufferPointer) -> DocumentError {
        let code: XML_Error = XML_GetErrorCode(parser)
        let offset: Int = XML_GetCurrentByteIndex(parser)
        if code == XML_ERROR_INVALID_TOKEN, bytes.indices.contains(offset), bytes[offset] >= 0x80 {
            return error("malformed XML: a character that is out of place, or not saved as UTF-8")
        }
        if code == XML_ERROR_NO_ELEMENTS, open.count > 1 {
            return error("malformed XML: the file ends inside <\(open[open.count - 1].name)>")
        }
        return error("malformed XML: \(XML_ErrorString(code).map { String(cString: $0) } ?? "unknown error")")
    }

    private func error(_ reason: String) -> DocumentError {
        DocumentError(file, line: line, column: Int(XML_GetCurrentColumnNumber(parser)) + 1, reason)
    }
}

extension UInt8 {
    var isXMLSpace: Bool { self == 0x20 || self == 0x0A || self == 0x0D || self == 0x09 }
}
