import AcetateRewriter

/// Shows the compiler other text under a file's own name, so that diagnostics, `#filePath` and coverage keep that name.
struct Overlay {
    private struct Description: Codable {
        struct Entry: Codable {
            enum CodingKeys: String, CodingKey {
                case type, name
                case contents = "external-contents"
            }

            var type: String = "file"
            let name: String
            let contents: String
        }

        enum CodingKeys: String, CodingKey {
            case version, roots
            case usesExternalNames = "use-external-names"
        }

        var version: Int = 0
        var usesExternalNames: Bool? = false
        var roots: [Entry] = []
    }

    private let folder: URL
    private var description: Description = Description()

    init(in folder: URL) { self.folder = folder }

    /// The first file of an overlay that SwiftPM wrote: its name, and where its text is.
    static func firstFile(in overlay: URL) throws -> (name: String, contents: URL)? {
        struct Roots: Decodable {
            let roots: [Description.Entry]
        }
        let entry: Description.Entry? = try JSONDecoder().decode(Roots.self, from: Data(contentsOf: overlay)).roots
            .first
        return entry.map { ($0.name, URL(filePath: $0.contents)) }
    }

    /// - Parameter text: Nil to show the file as it is.
    /// - Returns: Whether that differs from the last overlay in this folder.
    @discardableResult mutating func show(_ text: String?, as path: String) throws -> Bool {
        let copy: URL = folder.appending(path: "\(path.fingerprint)-\(URL(filePath: path).lastPathComponent)")
        guard let text else {
            defer { try? copy.removeIfPresent() }
            return copy.exists
        }
        description.roots.append(Description.Entry(name: path, contents: copy.path))
        return try copy.update(to: text)
    }

    func write() throws -> URL {
        let file: URL = folder.appending(path: "overlay.yaml")
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        try file.update(to: String(decoding: encoder.encode(description), as: UTF8.self))
        return file
    }
}

extension SourceFile {
    convenience init(reading path: String) throws {
        self.init(path: path, text: String(decoding: try Data(contentsOf: URL(filePath: path)), as: UTF8.self))
    }
}
