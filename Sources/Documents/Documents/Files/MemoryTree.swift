import Foundation

/// Lets the readers see `DocumentFiles` as they would the archive or the folder.
final class MemoryTree: FileTree {
    let name: String
    let unreadableNameHint: String = ""
    let isArchive: Bool
    private let contents: [TreePath: Data]
    private var listings: [TreePath: FolderListing] = [:]

    init(_ files: DocumentFiles) {
        if case .loose = files.form {
            name = (files.name as NSString).deletingLastPathComponent
        } else {
            name = files.name
        }
        isArchive = files.form == .archive
        contents = files.contents
        for path in contents.keys {
            for depth in path.indices {
                listings[Array(path[..<depth]), default: FolderListing()].add(
                    path[depth], isFolder: depth < path.count - 1)
            }
        }
    }

    func entries(in folder: TreePath) -> FolderListing { listings[folder] ?? FolderListing() }

    func contents(of file: TreePath, within boundary: TreePath) -> Data? { contents[file] }
}
