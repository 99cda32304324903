import Foundation

/// A spreadsheet saved as text: its headings, and the rows below them.
struct Table {
    private static let delimiters: [Unicode.Scalar] = [",", ";", "\t", "|"]
    /// How many rows of titles and notes may come before the header.
    private static let longestPreamble: Int = 50

    /// Trimmed of spaces, and respelled.
    let headings: [String]
    private let header: CSVRecords.Record
    private let text: [UInt8]
    private let delimiter: Unicode.Scalar

    var headerNumber: Int { header.number }

    /// The header is the first row, under any delimiter, whose cells have the highest `worth` together.
    ///
    /// - Parameter respell: Gives the usual spelling of a heading. It is taken unless another heading has it already.
    init(contentsOf url: URL, respell: (String) -> String, worth: (String) -> Int) throws {
        let text: [UInt8] = try Self.text(of: url)
        var best: (score: [Int], header: CSVRecords.Record, delimiter: Unicode.Scalar)?
        var failure: (any Error)?
        for delimiter in Self.delimiters {
            let records: CSVRecords = CSVRecords(text, delimiter: delimiter)
            do {
                for _ in 0...Self.longestPreamble {
                    guard let record = try records.next() else { break }
                    let cells: Set<String> = Set(record.cells.map(Self.heading)).subtracting([""])
                    let score: [Int] = [cells.map { worth(respell($0)) }.reduce(0, +), cells.count]
                    if best?.score.lexicographicallyPrecedes(score) ?? true { best = (score, record, delimiter) }
                }
            } catch {
                failure = failure ?? error
            }
        }
        guard let best else { throw failure ?? TemplateError("it is empty") }
        self.text = text
        header = best.header
        delimiter = best.delimiter
        let written: [String] = header.cells.map(Self.heading)
        headings = written.map { written.contains(respell($0)) ? $0 : respell($0) }
    }

    /// Parses the text again, so that no more than one row is held. Each has a cell for every heading that is not blank.
    func forEachRow(_ body: (CSVRecords.Record) throws -> Void) throws {
        let records: CSVRecords = CSVRecords(text, delimiter: delimiter)
        let width: Int = (headings.lastIndex { !$0.isEmpty } ?? 0) + 1
        while let record = try records.next() {
            // Sheets that were put one after another repeat their header.
            guard record.number > header.number, record.cells != header.cells else { continue }
            let count: Int = record.cells.count
            guard count >= width, record.cells.dropFirst(headings.count).allSatisfy(\.isEmpty) else {
                let cure: String = count < width ? "" : "; put quotation marks round a cell that holds '\(delimiter)'"
                throw TemplateError(
                    "row \(record.number) has \(count) cell\(count == 1 ? "" : "s"), but the header in row "
                        + "\(header.number) has \(width)" + cure)
            }
            try body(record)
        }
    }

    private static func heading(_ cell: String) -> String { cell.trimmingCharacters(in: .whitespacesAndNewlines) }

    private static func text(of url: URL) throws -> [UInt8] {
        guard url.isFileURL else { throw TemplateError("not a file URL") }
        guard access(url.path, R_OK) == 0 else { throw TemplateError("cannot be read: \(systemMessage())") }
        var encoding: String.Encoding = .utf8
        guard let text = try? String(contentsOf: url, usedEncoding: &encoding), !text.utf8.contains(0) else {
            throw TemplateError("it is not a file of text in UTF-8; save the sheet as \"CSV UTF-8\"")
        }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(text.utf8.count + 1)
        var followsReturn: Bool = false
        for byte in Substring(text.unicodeScalars.drop { $0 == "\u{FEFF}" }).utf8 {
            if byte != UInt8(ascii: "\n") || !followsReturn { bytes.append(byte == 13 ? UInt8(ascii: "\n") : byte) }
            followsReturn = byte == 13
        }
        bytes.append(UInt8(ascii: "\n"))
        return bytes
    }
}
