internal import CSimdJSON
import Foundation

/// A parsed JSON file, whose values are read in place.
final class JSONDocument {
    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    /// Finding the place of a syntax error takes a slower parser, which is spared larger files.
    private static let mostBytesSearched: Int = 16 << 20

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
        throw DocumentError(name, "not valid JSON: \(Self.syntaxError(in: text) ?? String(cString: failure))")
    }

    deinit { json_tape_free(tape) }

    /// Runs `work`, and gives any fault that it finds in a value the file's name and the value's path.
    func reading<Result>(_ work: (JSON) throws -> Result) throws -> Result {
        do {
            return try work(root)
        } catch let fault as JSONFault {
            throw DocumentError(name, "\(path(to: fault.index)): \(fault.reason)")
        }
    }

    /// Such as `$.layers[2].ks`.
    func path(to index: Int) -> String {
        var path: String = "$"
        var value: JSON = root
        while value.index != index {
            if let (key, member) = value.members.first(where: { index < $0.value.end }) {
                path += ".\(key)"
                value = member
            } else if let (place, element) = value.elements.enumerated().first(where: { index < $1.end }) {
                path += "[\(place)]"
                value = element
            } else {
                break
            }
        }
        return path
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

    /// Simdjson does not say where an error is, and Foundation does.
    private static func syntaxError(in text: Data) -> String? {
        guard text.count <= mostBytesSearched else { return nil }
        do {
            _ = try JSONSerialization.jsonObject(with: text)
            return nil
        } catch {
            return (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
        }
    }
}
