import AcetateBase

/// Keeps the reference pictures of a package under test apart from those that were made on iOS.
///
/// In a folder with "snapshot" or "reference" in its name, `name.png` stands for `name.linux.png` whenever that exists
/// or is being written, and with `--linux-references` always. That holds for any library that compares pictures, since it is done where files are opened.
private enum ReferencePictures {
    static let package: String? = getenv("ACETATE_TESTED_PACKAGE").flatMap {
        $0.pointee == 0 ? nil : String(cString: $0) + "/"
    }

    static let isOnlyLinux: Bool = getenv("ACETATE_LINUX_REFERENCES").map { strcmp($0, "1") == 0 } ?? false

    static func with<Result>(
        _ path: UnsafePointer<CChar>, isWritten: Bool = false, _ body: (UnsafePointer<CChar>) -> Result
    ) -> Result {
        guard case let length = strlen(path), length > 4, strcmp(path + length - 4, ".png") == 0,
            let twin = twin(of: String(cString: path)), isWritten || isOnlyLinux || realAccess(twin, F_OK) == 0
        else { return body(path) }
        if isWritten { FileHandle.standardError.write(Data("acetate: recorded \(twin)\n".utf8)) }
        return twin.withCString(body)
    }

    private static func twin(of path: String) -> String? {
        guard let package, path.hasPrefix(package), !path.hasSuffix(".linux.png") else { return nil }
        let folders: [Substring] = path.dropFirst(package.count).lowercased().split(separator: "/").dropLast()
        guard folders.first != ".build",
            folders.contains(where: { $0.contains("snapshot") || $0.contains("reference") })
        else { return nil }
        return path.dropLast(4) + ".linux.png"
    }
}

private let realAccess: @convention(c) (UnsafePointer<CChar>, Int32) -> Int32 = original("access")
private let realOpen: @convention(c) (Int32, UnsafePointer<CChar>, Int32, mode_t) -> Int32 = original("openat")
private let realStatus: @convention(c) (Int32, UnsafePointer<CChar>, UnsafeMutableRawPointer, Int32) -> Int32 =
    original("fstatat")
private let realRename: @convention(c) (Int32, UnsafePointer<CChar>, Int32, UnsafePointer<CChar>) -> Int32 = original(
    "renameat")

/// Opens a file, or its twin.
@_cdecl("open") public func openFile(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: mode_t) -> Int32 {
    ReferencePictures.with(path, isWritten: flags & O_ACCMODE != O_RDONLY) { realOpen(AT_FDCWD, $0, flags, mode) }
}

/// Describes a file, or its twin.
@_cdecl("stat") public func describeFile(_ path: UnsafePointer<CChar>, _ status: UnsafeMutableRawPointer) -> Int32 {
    ReferencePictures.with(path) { realStatus(AT_FDCWD, $0, status, 0) }
}

/// The same, without following a link.
@_cdecl("lstat") public func describeLink(_ path: UnsafePointer<CChar>, _ status: UnsafeMutableRawPointer) -> Int32 {
    ReferencePictures.with(path) { realStatus(AT_FDCWD, $0, status, AT_SYMLINK_NOFOLLOW) }
}

/// Tests a file, or its twin.
@_cdecl("access") public func testFile(_ path: UnsafePointer<CChar>, _ mode: Int32) -> Int32 {
    ReferencePictures.with(path) { realAccess($0, mode) }
}

/// Ends an atomic write at the twin.
@_cdecl("rename") public func renameFile(_ old: UnsafePointer<CChar>, _ new: UnsafePointer<CChar>) -> Int32 {
    ReferencePictures.with(new, isWritten: true) { realRename(AT_FDCWD, old, AT_FDCWD, $0) }
}
