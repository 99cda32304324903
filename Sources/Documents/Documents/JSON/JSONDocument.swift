internal import CSimdJSON
import Foundation

/// A parsed JSON file, whose values are read in place.
final class JSONDocument {
    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    /// Finding the place of a syntax error takes a slower parser, which is spared larger files.
    private static let mostBytesSearched: Int = 16 << 20
    private static let mostNames: Int = 4

    let name: String
    private var tape: json_tape = json_tape()

    /// It lasts as long as the document does.
    var root: JSON { JSON(words: tape.words, strings: tape.strings, index: 1) }

    /// Whether `data` starts as a JSON object or list does.
    static func recognizes(_ data: Data) -> Bool {
        text(of: data).first { !" \t\r\n".utf8.contains($0) }.map("{[".utf8.contains) ?? false
    }

    init(_ file: LoadedFile, limits: DocumentLimits) throws {
        name = file.name
        let text: Data = Self.text(of: file.data)
        guard !Self.has(text, moreValuesThan: limits.elements) else {
            throw DocumentError(name, DocumentLimits.excess(of: "JSON values", limits.elements, "elements"))
        }
        guard let failure = text.withUnsafeBytes({ json_tape_parse($0.baseAddress, $0.count, &tape) }) else { return }
        throw Self.syntaxError(in: text, called: name)
            ?? DocumentError(name, "not valid JSON: \(String(cString: failure))")
    }

    deinit { json_tape_free(tape) }

    /// Runs `work`, and gives any fault that it finds in a value the file's name and the value's path.
    func reading<Result>(_ work: (JSON) throws -> Result) throws -> Result {
        do {
            return try work(root)
        } catch let fault as JSONFault {
            throw DocumentError(name, describe(fault.reason, at: fault.index))
        }
    }

    /// Such as `$.layers[2].ks`.
    func path(to index: Int) -> String { trail(to: index).path }

    /// The value's path and `cause`, and then the names by which an editor shows what holds the value.
    private func describe(_ cause: String, at index: Int) -> String {
        let (path, names) = trail(to: index)
        let holders: String = names.suffix(Self.mostNames).map { "'\($0.prefix(40))'" }.joined(separator: " > ")
        return "\(path): \(cause)" + (names.isEmpty ? "" : " (in \(holders))")
    }

    private func trail(to index: Int) -> (path: String, names: [String]) {
        var path: String = "$"
        var names: [String] = []
        var value: JSON = root
        while value.index != index {
            if let (key, member) = value.members.first(where: { index < $0.value.end }) {
                path += ".\(key)"
                value = member
            } else if let (place, element) = value.elements.enumerated().first(where: { index < $1.end }) {
                path += "[\(place)]"
                value = element
                if let name = element["nm"]?.string, !name.isEmpty { names.append(name) }
            } else {
                break
            }
        }
        return (path, names)
    }

    private static func text(of data: Data) -> Data {
        data.starts(with: byteOrderMark) ? data.dropFirst(byteOrderMark.count) : data
    }

    /// Judged by the commas, since parsing would take memory for every value.
    private static func has(_ text: Data, moreValuesThan limit: Int) -> Bool {
        guard text.count / 2 > limit else { return false }
        return text.withUnsafeBytes { bytes in
            var count: Int = 0
            for byte in bytes where byte == UInt8(ascii: ",") {
                count += 1
                if count >= limit { return true }
            }
            return false
        }
    }

    /// Simdjson does not say where an error is, and Foundation does, as a count of bytes inside its message.
    private static func syntaxError(in text: Data, called name: String) -> DocumentError? {
        guard text.count <= mostBytesSearched else { return nil }
        do {
            _ = try JSONSerialization.jsonObject(with: text)
            return nil
        } catch {
            guard var reason = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String else { return nil }
            var offset: Int? = reason.contains("end of file") ? text.count : nil
            if let place = reason.firstMatch(of: /\s(?:around|at|starting at) (?:character|position) (\d+)/) {
                offset = Int(place.1)
                reason.removeSubrange(place.range)
            }
            guard let before = offset.map({ text.prefix($0) }) else {
                return DocumentError(name, "not valid JSON: \(reason)")
            }
            let newline: UInt8 = UInt8(ascii: "\n")
            // Editors count characters, and so not the bytes that continue one.
            let column: Int = before.reversed().prefix { $0 != newline }.count { !UTF8.isContinuation($0) }
            return DocumentError(
                name, line: before.count { $0 == newline } + 1, column: column + 1, "not valid JSON: \(reason)")
        }
    }
}
