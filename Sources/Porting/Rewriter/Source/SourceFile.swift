import Foundation
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// A parsed file, and the changes that are to be made to it.
///
/// Every change keeps the line breaks that it covers, so that diagnostics, `#line` and coverage name the original lines.
package final class SourceFile {
    private struct Edit {
        let range: Range<Int>
        let text: String
    }

    package let path: String
    let tree: SourceFileSyntax
    private(set) var notices: [Notice] = []

    private let bytes: [UInt8]
    private var edits: [Edit] = []
    private var appendix: [String] = []
    private lazy var lines: SourceLocationConverter = SourceLocationConverter(fileName: path, tree: tree)

    package init(path: String, text: String) {
        self.path = path
        bytes = Array(text.utf8)
        let parsed: SourceFileSyntax = Parser.parse(source: text)
        tree = OperatorTable.standardOperators.foldAll(parsed) { _ in }.as(SourceFileSyntax.self) ?? parsed
    }

    /// Nil if nothing was changed.
    package var rewrittenText: String? {
        guard !edits.isEmpty || !appendix.isEmpty else { return nil }
        var output: [UInt8] = []
        var position: Int = 0
        // Insertions come first among the edits at one place, and then the widest, which drops those within it.
        let ordered: [Edit] = edits.sorted { first, second in
            guard first.range.lowerBound == second.range.lowerBound else {
                return first.range.lowerBound < second.range.lowerBound
            }
            return !second.range.isEmpty && (first.range.isEmpty || first.range.count > second.range.count)
        }
        for edit in ordered where edit.range.lowerBound >= position {
            output += bytes[position..<edit.range.lowerBound]
            output += edit.text.utf8
            output += padding(for: edit)
            position = edit.range.upperBound
        }
        output += bytes[position...]
        return String(decoding: output, as: UTF8.self) + appendix.map { "\n\($0)\n" }.joined()
    }

    func replace(_ node: some SyntaxProtocol, with text: String) { replace(from: node, through: node, with: text) }

    func replace(from first: some SyntaxProtocol, through last: some SyntaxProtocol, with text: String) {
        edits.append(Edit(range: first.start..<last.end, text: text))
    }

    func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }

    func insert(_ text: String, before node: some SyntaxProtocol) {
        edits.append(Edit(range: node.start..<node.start, text: text))
    }

    func insert(_ text: String, after node: some SyntaxProtocol) {
        edits.append(Edit(range: node.end..<node.end, text: text))
    }

    /// Adds declarations after the last line.
    func append(_ text: String) { if !appendix.contains(text) { appendix.append(text) } }

    func line(of node: some SyntaxProtocol) -> Int {
        lines.location(for: node.positionAfterSkippingLeadingTrivia).line
    }

    func warn(at node: some SyntaxProtocol, _ message: String) {
        let place: SourceLocation = lines.location(for: node.positionAfterSkippingLeadingTrivia)
        notices.append(Notice(path: path, line: place.line, column: place.column, message: message))
    }

    /// Spaces where the new text is shorter, and the line breaks that were replaced.
    private func padding(for edit: Edit) -> [UInt8] {
        let newline: UInt8 = UInt8(ascii: "\n")
        let space: UInt8 = UInt8(ascii: " ")
        let old: ArraySlice<UInt8> = bytes[edit.range]
        if edit.text.isEmpty { return old.map { $0 == newline ? newline : space } }
        return old.filter { $0 == newline }
    }
}

/// Something that a file does which cannot work here, in the form of a compiler's warning.
package struct Notice: CustomStringConvertible, Sendable {
    package let path: String
    package let line: Int
    package let column: Int
    package let message: String

    package var description: String { "\(path):\(line):\(column): warning: \(message)" }
}

extension SourceFile {
    /// Whether it names a part of Apple's Foundation that is in FoundationNetworking on Linux.
    package var usesNetworking: Bool {
        hasName(startingWith: ["URLSession", "URLRequest", "URLResponse", "HTTPURL", "URLCache"])
    }

    /// The same for FoundationXML.
    package var usesXML: Bool { hasName(startingWith: ["XMLParser"]) }

    package var findsBundleByClass: Bool { String(decoding: bytes, as: UTF8.self).contains("Bundle(for:") }

    /// In any branch of an `#if`.
    func hasImport(of module: String) -> Bool {
        tree.tokens(viewMode: .sourceAccurate).contains { $0.parent?.as(ImportDeclSyntax.self)?.moduleName == module }
    }

    private func hasName(startingWith prefixes: [String]) -> Bool {
        tree.tokens(viewMode: .sourceAccurate).contains { prefixes.contains(where: $0.text.hasPrefix) }
    }
}
