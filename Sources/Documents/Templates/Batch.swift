import Foundation

/// A template that is filled in once for each row of a spreadsheet.
///
///     let batch = try Batch(template, rows: URL(filePath: "names.csv"), output: "out/{name}.mov")
///     try batch.run { row in try template.document.makeStage().export(Clip(duration: 5), to: row.output) }
///
/// A column headed with the name of a field sets it. An empty cell is empty text, and for any other kind of field leaves
/// the template's value. Files are named from the spreadsheet's folder.
public struct Batch {
    /// One row, and where its result goes.
    public struct Row: Sendable {
        /// From 0, among the rows that have something in them.
        public let index: Int
        /// As the spreadsheet numbers it.
        public let number: Int
        /// By heading.
        public let cells: [String: String]
        /// The pattern, filled in.
        public let output: URL
        /// Set if the pattern has `%d` or `%04d`. One in a cell is plain text.
        public let pictures: NumberedFiles?
    }

    /// In the pattern, stands for a row's place from 1, unless a column has this heading.
    private static let counter: String = "row"

    /// How many rows there are.
    public private(set) var count: Int = 0
    /// What may be a mistake, such as a sheet that sets nothing.
    public private(set) var warnings: [String] = []
    /// Every file that any row reads.
    package private(set) var inputFiles: InputFiles

    private let template: Template
    private let source: URL
    private let table: Table
    private let pattern: OutputPattern
    /// In the order of their columns.
    private let fields: [DocumentField]

    /// Reads CSV with commas, semicolons or tabs, and checks every row, so that no mistake is found halfway through.
    ///
    /// - Parameters:
    ///   - output: A file's name in which `{heading}` stands for that cell, and `{row}` for a count from 1.
    ///   - inputs: Files that no output may replace, besides the document's, the sheet and those that it names.
    /// - Throws: `TemplateError`, with the row and the column.
    public init(_ template: Template, rows url: URL, output: String, sparing inputs: [URL] = []) throws {
        let pattern: OutputPattern = try OutputPattern(output)
        let index: FieldIndex = template.index
        self.template = template
        self.pattern = pattern
        source = url
        inputFiles = InputFiles([url] + inputs + template.values.compactMap(\.file))
        inputFiles.add(template.document.inputFiles)
        table = try TemplateError.naming(url.relativePath) {
            func isKnown(_ cell: String) -> Bool { pattern.columns.contains(cell) || !index[cell].isEmpty }
            return try Table(contentsOf: url) { cell in
                if isKnown(cell) { return cell }
                let column: String? = pattern.columns.first { $0 != Self.counter && $0.folded == cell.folded }
                return column ?? index.name(spelledLike: cell) ?? cell
            } worth: { cell in
                // A header with mistakes must still be found, to be complained of.
                isKnown(cell) ? 2 : index.startsWithLayer(cell) ? 1 : 0
            }
        }
        fields = table.headings.compactMap { index[$0].first }
        try TemplateError.naming(url.relativePath) {
            try TemplateError.naming("row \(table.headerNumber)") { try checkHeadings() }
            try checkRows()
        }
    }

    /// For each row, takes the document back to its beginning, fills it in, makes the output's folder, and calls `render`,
    /// which should put the document on a new stage. The first failure ends the batch, as a `TemplateError` that
    /// names the row.
    ///
    /// - Parameters:
    ///   - part: The share of the rows to do; nil for all.
    ///   - skipsExisting: Passes over a row whose output is a file that exists.
    public func run(part: ExportPart? = nil, skipsExisting: Bool = false, render: (Row) throws -> Void) throws {
        let share: Range<Int> = part?.share(of: count) ?? 0..<count
        var options: ExportOptions = ExportOptions()
        options.skipsExisting = skipsExisting
        defer { template.rewind(showing: []) }
        try TemplateError.naming(source.relativePath) {
            try forEachRow { row in
                guard share.contains(row.index), row.pictures != nil || !options.skips(row.output) else { return }
                template.rewind(showing: try values(of: row))
                try FileManager.default.createDirectory(
                    at: row.output.deletingLastPathComponent(), withIntermediateDirectories: true)
                try render(row)
            }
        }
    }

    /// Looks at every row without filling it in. Errors gain the file and the row.
    package func checkEachRow(_ body: (Row) throws -> Void) throws {
        try TemplateError.naming(source.relativePath) { try forEachRow(body) }
    }

    private func forEachRow(_ body: (Row) throws -> Void) throws {
        var index: Int = 0
        try table.forEachRow { record in
            try Stopping.check()
            let cells: [String: String] = Dictionary(zip(table.headings, record.cells)) { first, _ in first }
            try TemplateError.naming("row \(record.number)") {
                let (url, pictures): (URL, NumberedFiles?) = try pattern.fill { cells[$0] ?? "\(index + 1)" }
                try body(Row(index: index, number: record.number, cells: cells, output: url, pictures: pictures))
            }
            index += 1
        }
    }

    private func values(of row: Row) throws -> [FieldValue] {
        // Rows from a pipe have no folder of their own.
        let isPiped: Bool = source.path.hasPrefix("/dev/")
        let folder: URL? = isPiped || !source.relativePath.contains("/") ? nil : source.deletingLastPathComponent()
        return try fields.compactMap { field in
            let cell: String = row.cells[field.name] ?? ""
            guard field.type == .string || !cell.allSatisfy(\.isWhitespace) else { return nil }
            return try TemplateError.naming("column \(field.name.quoted)") {
                try FieldValue(cell, for: field, in: folder)
            }
        }
    }

    private mutating func checkHeadings() throws {
        let headings: [String] = table.headings.filter { !$0.isEmpty }
        let used: Set<String> = Set(fields.map(\.name) + pattern.columns)
        var seen: Set<String> = []
        for heading in headings {
            guard !used.contains(heading) else {
                guard seen.insert(heading).inserted else {
                    throw TemplateError("two columns are headed \(heading.quoted)")
                }
                continue
            }
            if template.index.resemblesField(heading) { throw template.index.failure(unknown: heading) }
            let near: (name: String, distance: Int)? = heading.nearest(in: template.index.usual.map(\.name))
            guard heading.contains(/\w\.\w/) || near?.distance ?? .max <= 2 else { continue }
            warnings.append(
                "\(source.relativePath): the column \(heading.quoted) sets nothing"
                    + heading.suggestion(from: near.map { [$0.name] } ?? []))
        }
        for column in pattern.columns where column != Self.counter && !headings.contains(column) {
            throw TemplateError(
                "there is no column \(column.quoted) for the output's name" + column.suggestion(from: headings))
        }
        guard used.isDisjoint(with: headings) else {
            if fields.isEmpty {
                warnings.append("\(source.relativePath): no column is headed LAYER.keyPath, so none sets anything")
            }
            return
        }
        throw TemplateError("no heading is LAYER.keyPath or a column of the output's name")
    }

    private mutating func checkRows() throws {
        // Only a hash of each name is kept, so a long sheet costs a few bytes a row.
        var rowsByOutput: [Int: Int] = [:]
        var files: Set<URL> = []
        try forEachRow { row in
            files.formUnion(try values(of: row).compactMap(\.file))
            let output: URL = row.pictures?[0] ?? row.output
            if let other = rowsByOutput.updateValue(row.number, forKey: AtomicFile.destination(of: output).hashValue) {
                let cure: String = pattern.columns.isEmpty ? "; put a column in its name, as in {name}" : ""
                throw TemplateError("it has the same output as row \(other), \(row.output.relativePath)" + cure)
            }
            var status: stat = stat()
            guard stat(output.path, &status) == 0 else { return }
            guard status.st_mode & S_IFMT != S_IFDIR else { throw TemplateError("\(output.relativePath) is a folder") }
        }
        guard !rowsByOutput.isEmpty else { throw TemplateError("there are no rows below the header") }
        count = rowsByOutput.count
        inputFiles.add(InputFiles(Array(files)))
        let inputs: InputFiles.Snapshot = inputFiles.snapshot
        try forEachRow { try inputs.check(output: $0.pictures?[0] ?? $0.output) }
    }
}
