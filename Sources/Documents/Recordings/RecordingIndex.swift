/// What a recording holds, and where in its file. Commits and pictures are read only when they are replayed.
package final class RecordingIndex: InputFileHolder, Sendable {
    /// Names a stage or a picture.
    struct Key: Hashable {
        let process: Int
        let number: Int
    }

    /// The path that messages name.
    package let name: String
    /// Those that committed anything, in the order in which they were made.
    package let stages: [RecordedStage]
    /// Says why the end of the file was left out, if it was.
    package let warning: String?
    let reader: RecordReader
    let pictures: [Key: RecordReader.Record]

    /// Whether the file is named or begins like a recording.
    package static func recognizes(_ url: URL) -> Bool {
        url.pathExtension.lowercased() == "acetrace"
            || (try? open(url).read(upToCount: RecordFormat.signature.count)) == Data(RecordFormat.signature)
    }

    package convenience init(contentsOf url: URL) throws { try self.init(Self.open(url), name: url.relativePath) }

    package init(_ file: FileHandle, name: String) throws {
        do { reader = try RecordReader(file) } catch { throw RecordingError(name, error) }
        var scan: RecordScan = RecordScan(reader)
        var warning: String?
        do { try scan.readToEnd() } catch {
            warning = "\(name): only its first \(scan.offset) of \(reader.length) bytes are read, since there \(error)"
        }
        self.name = name
        self.warning = warning
        pictures = scan.pictures
        stages = scan.stages.filter { !$0.commits.isEmpty }
        guard !stages.isEmpty else {
            throw RecordingError(name, warning == nil ? "the program committed no layers" : "it has no whole commit")
        }
    }

    package var inputFiles: InputFiles { InputFiles([URL(fileURLWithPath: name)]) }

    /// The place of the stage with the most commits and frames.
    package var busiestStage: Int {
        stages.indices.max { stages[$0].activity < stages[$1].activity } ?? 0
    }

    private static func open(_ url: URL) throws -> FileHandle {
        // Opening a pipe would otherwise wait for its writer.
        let descriptor: Int32 = Glibc.open(url.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw RecordingError(url.relativePath, systemMessage(about: url.path)) }
        let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw RecordingError(url.relativePath, "it is not a regular file")
        }
        return file
    }
}
