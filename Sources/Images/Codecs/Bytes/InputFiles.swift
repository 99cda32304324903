import Foundation

/// The files that some work has read, and that its outputs must therefore not replace.
///
/// Files are compared as the system sees them when an output is checked, so no link or spelling gets round it.
package struct InputFiles: Sendable {
    fileprivate struct Identity: Hashable {
        let device: dev_t
        let number: ino_t

        init?(_ path: String) {
            var status: stat = stat()
            guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
            device = status.st_dev
            number = status.st_ino
        }
    }

    /// The files as they were at one moment, for checking many outputs one by one.
    package struct Snapshot {
        fileprivate let names: [Identity: String]

        package func check(output: URL) throws {
            guard let identity = Identity(AtomicFile.destination(of: output)), let name = names[identity] else {
                return
            }
            throw AtomicFile.Failure(path: output.relativePath, reason: "that would overwrite the input \(name)")
        }
    }

    private var files: [(path: String, name: String)] = []

    package init(_ urls: [URL] = []) {
        for url in urls { add(url.path, called: url.relativePath) }
    }

    package var paths: [String] { files.map(\.path) }
    package var snapshot: Snapshot { Snapshot(names: namesByIdentity) }

    /// - Parameter path: Absolute, since the working folder may change.
    package mutating func add(_ path: String, called name: String) { files.append((path, name)) }

    package mutating func add(_ other: InputFiles) { files += other.files }

    /// Throws if writing `output` would replace one of the files. It looks at every input if the output exists.
    package func check(output: URL) throws { try check(outputs: [output]) }

    /// As `check(output:)`, looking at each input only once.
    package func check(outputs: some Sequence<URL>) throws {
        guard !files.isEmpty else { return }
        lazy var present: Snapshot = snapshot
        for output in outputs where Identity(AtomicFile.destination(of: output)) != nil {
            try present.check(output: output)
        }
    }

    /// Those of `urls` that are not inputs.
    package func excluded(from urls: [URL]) -> [URL] {
        let names: [Identity: String] = namesByIdentity
        return urls.filter { Identity($0.path).flatMap { names[$0] } == nil }
    }

    /// Throws if two outputs of one piece of work would be the same file.
    package static func checkDistinct(outputs: [URL]) throws {
        var places: Set<String> = []
        for output in outputs {
            let place: String = AtomicFile.destination(of: output)
            // A device, such as /dev/null, takes any number.
            let isReplaced: Bool = Identity(place) != nil || access(place, F_OK) != 0
            guard isReplaced, !places.insert(place).inserted else { continue }
            throw AtomicFile.Failure(path: output.relativePath, reason: "another output goes to the same file")
        }
    }

    private var namesByIdentity: [Identity: String] {
        Dictionary(files.compactMap { file in Identity(file.path).map { ($0, file.name) } }) { first, _ in first }
    }
}

/// What a reader attaches to the root layers of a document, so that exports of any stage that shows them know its files.
package protocol InputFileHolder {
    var inputFiles: InputFiles { get }
}
