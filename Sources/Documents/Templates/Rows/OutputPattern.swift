import Foundation

/// The name of a batch's outputs, such as `out/{name}.mov`. A cell can fill in a name, but never choose a folder.
struct OutputPattern {
    /// The longest name that Linux's file systems take, in bytes.
    private static let longestName: Int = 255
    private static var placeholder: Regex<(Substring, Substring)> { /\{([^{}\/]+)\}/.matchingSemantics(.unicodeScalar) }

    /// Those in braces.
    let columns: [String]
    private let components: [String]
    private let numbered: NumberedFiles?

    init(_ pattern: String) throws {
        columns = pattern.matches(of: Self.placeholder).map { String($0.1) }
        components = pattern.components(separatedBy: "/")
        numbered = NumberedFiles(URL(fileURLWithPath: pattern))
        // Picture 11 of "a" and picture 1 of "a1" would be one file.
        guard numbered == nil || !pattern.contains(/\}\d*%d|%d\d*\{/) else {
            throw TemplateError("in \(pattern.quoted), put a character such as '-' between the column and the number")
        }
    }

    /// The output for a row, and its pictures if the pattern numbers them.
    func fill(with cell: (String) -> String) throws -> (url: URL, pictures: NumberedFiles?) {
        func filled(_ text: String) throws -> String {
            try text.replacing(Self.placeholder) { try Self.name(from: cell(String($0.1)), column: String($0.1)) }
        }
        let names: [String] = try components.map { component in
            let name: String = try filled(component)
            guard let column = component.firstMatch(of: Self.placeholder).map({ String($0.1).quoted }) else {
                return name
            }
            guard name != ".", name != ".." else {
                throw TemplateError("column \(column): '\(name)' cannot name an output")
            }
            guard name.utf8.count <= Self.longestName else {
                throw TemplateError("column \(column): the name \(name.quoted) is too long for a file")
            }
            return name
        }
        // A leading tilde would be taken for a home folder.
        let path: String = (names[0].unicodeScalars.first == "~" ? "./" : "") + names.joined(separator: "/")
        let url: URL = URL(fileURLWithPath: path, isDirectory: false)
        return (url, try numbered?.respelled(in: url.deletingLastPathComponent(), filled))
    }

    private static func name(from cell: String, column: String) throws -> String {
        // A name that is broken over two lines for the screen is one line as a file's.
        let name: String = cell.split(whereSeparator: { $0.isNewline || $0 == "\t" }).joined(separator: " ")
            .trimmingCharacters(in: .whitespaces)
        let place: String = "column \(column.quoted)"
        guard !name.isEmpty else { throw TemplateError("\(place): the cell is empty, and the output's name needs it") }
        guard !name.unicodeScalars.contains("/"), name.asOneLine == name else {
            throw TemplateError(
                "\(place): \(name.quoted) has a slash or a control character, which a file's name cannot; "
                    + "name the outputs by another column, or by {row}")
        }
        return name
    }
}
