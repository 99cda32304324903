internal import CCSV
import Foundation

/// The rows of a text with delimiters, parsed by libcsv one at a time.
final class CSVRecords {
    struct Record {
        /// From 1, as a spreadsheet counts: empty rows count, and a line break inside a cell does not.
        let number: Int
        let cells: [String]
    }

    private let text: [UInt8]
    private var offset: Int = 0
    private var parser: csv_parser = csv_parser()
    private var cells: [String] = []
    private var count: Int = 0
    private var finished: [Record] = []

    /// Lines end in a line feed alone.
    init(_ text: [UInt8], delimiter: Unicode.Scalar) {
        self.text = text
        csv_init(&parser, 0)
        csv_set_delim(&parser, UInt8(ascii: delimiter))
    }

    deinit { csv_free(&parser) }

    /// The next row that has anything in it.
    func next() throws -> Record? {
        while finished.isEmpty, offset < text.count {
            let end: Int = text[offset...].firstIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? text.count
            guard parse(upTo: end, isStrict: true) else {
                guard parser.quoted == 0 else { throw failure("text follows the quotation mark that ends the cell") }
                // A mark inside an unquoted cell, as in 5" disk, can only be text.
                _ = parse(upTo: offset + 1, isStrict: false)
                continue
            }
            if offset == text.count, !cells.isEmpty || parser.entry_pos > 0 {
                throw failure("a quotation mark opens the cell and none closes it")
            }
        }
        return finished.isEmpty ? nil : finished.removeFirst()
    }

    private func failure(_ reason: String) -> TemplateError {
        TemplateError(
            "row \(count + 1), column \(cells.count + 1): \(reason); inside a quoted cell, write each mark twice")
    }

    private func parse(upTo end: Int, isStrict: Bool) -> Bool {
        csv_set_opts(&parser, UInt8(CSV_REPALL_NL | (isStrict ? CSV_STRICT : 0)))
        var state: csv_parser = parser
        offset += text[offset..<end].withUnsafeBytes { bytes in
            csv_parse(
                &state, bytes.baseAddress, bytes.count,
                { start, length, records in
                    let cell: UnsafeRawBufferPointer = UnsafeRawBufferPointer(
                        start: start, count: start == nil ? 0 : length)
                    CSVRecords.at(records)?.cells.append(String(decoding: cell, as: UTF8.self))
                }, { _, records in CSVRecords.at(records)?.endRecord() }, Unmanaged.passUnretained(self).toOpaque())
        }
        parser = state
        return offset == end
    }

    private static func at(_ address: UnsafeMutableRawPointer?) -> CSVRecords? {
        address.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func endRecord() {
        count += 1
        if !cells.allSatisfy({ $0.allSatisfy(\.isWhitespace) }) { finished.append(Record(number: count, cells: cells)) }
        cells = []
    }
}
