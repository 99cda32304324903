import AcetateCodecs
import Foundation

/// Puts files into a folder, which it makes if need be. They are written aside first, and other files stay.
struct FolderWriter {
    private let folder: URL
    private let shownPath: String

    init(_ url: URL, shownAs shown: URL) {
        folder = URL(filePath: AtomicFile.destination(of: url))
        shownPath = shown.relativePath
    }

    func write(_ files: [(path: TreePath, data: Data)], folders empty: [TreePath] = []) throws {
        let exists: Bool = FolderTree.isFolder(folder.path)
        let aside: TemporaryPath = TemporaryPath(in: exists ? folder.path : folder.deletingLastPathComponent().path)
        defer { withExtendedLifetime(aside) {} }
        let draft: URL = URL(filePath: aside.path)
        let folders: [TreePath] = Self.withParents(empty + files.map { Array($0.path.dropLast()) })
        try TemporaryPath.inOneStep {
            for path in [[]] + folders { try check(mkdir(draft.appending(parts: path).path, 0o777)) }
        }
        do {
            for file in files { try AtomicFile.write(file.data, to: draft.appending(parts: file.path)) }
        } catch let failure as AtomicFile.Failure {
            throw DocumentError(shownPath, "cannot be written: \(failure.reason)")
        }
        try TemporaryPath.inOneStep {
            guard exists else { return try check(rename(aside.path, folder.path)) }
            try checkRoom(for: files.map(\.path), in: folders)
            for place in folders.map(folder.appending(parts:)) where BundleFolder.kind(of: place) == nil {
                try check(mkdir(place.path, 0o777))
            }
            // Assets are deeper than the documents that name them, and go first.
            for path in files.map(\.path).sorted(by: { $0.count > $1.count }) {
                try check(rename(draft.appending(parts: path).path, folder.appending(parts: path).path))
            }
        }
    }

    /// Refuses, before any file is moved, whatever would make a later move fail or leave the folder.
    private func checkRoom(for files: [TreePath], in folders: [TreePath]) throws {
        for path in folders {
            let place: URL = folder.appending(parts: path)
            guard let kind = BundleFolder.kind(of: place) else { continue }
            guard kind == S_IFDIR else {
                throw DocumentError(shownPath, "cannot be written: \(path.joined(separator: "/")) is not a folder")
            }
            try check(access(place.path, W_OK | X_OK))
        }
        for path in files where BundleFolder.kind(of: folder.appending(parts: path)) == S_IFDIR {
            throw DocumentError(shownPath, "cannot be written: \(path.joined(separator: "/")) is a folder")
        }
    }

    /// Each once, parents first.
    private static func withParents(_ folders: [TreePath]) -> [TreePath] {
        Set(folders.flatMap { path in path.indices.map { Array(path[...$0]) } }).sorted { $0.count < $1.count }
    }

    private func check(_ status: Int32) throws {
        guard status == 0 else { throw DocumentError(shownPath, "cannot be written: \(systemMessage())") }
    }
}
