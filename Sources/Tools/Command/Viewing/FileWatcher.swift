import Foundation

/// Tells when a file, or anything in a folder, has been saved. It takes no processor time in between.
final class FileWatcher: @unchecked Sendable {
    /// An editor may save in several steps, so a change is reported once this many seconds have passed without another.
    private static let quietTime: Double = 0.1
    private static let mostFolders: Int = 1000

    private let url: URL
    private let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    private let reader: any DispatchSourceRead
    private let timer: any DispatchSourceTimer
    /// For each watched folder, the names that matter in it; nil if all do.
    private var names: [Int32: Set<String>?] = [:]

    /// Calls `onChange` on `queue`, which must be serial. Nil if the system has no watches left to give.
    init?(_ url: URL, queue: DispatchQueue, onChange: @escaping @Sendable () -> Void) {
        guard descriptor >= 0 else { return nil }
        self.url = url.standardizedFileURL
        reader = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        timer = DispatchSource.makeTimerSource(queue: queue)
        watchAll()
        reader.setEventHandler { [weak self] in self?.readEvents() }
        reader.setCancelHandler { [descriptor] in close(descriptor) }
        timer.setEventHandler { [weak self] in
            self?.watchAll()
            onChange()
        }
        reader.activate()
        timer.activate()
    }

    deinit {
        reader.cancel()
        timer.cancel()
    }

    /// Folders are watched, not files, since many editors save by putting a new file in the old one's place.
    private func watchAll() {
        let real: URL = url.resolvingSymlinksInPath()
        for place in [url, real] { watch(place.deletingLastPathComponent(), for: place.lastPathComponent) }
        // A bare CAML file has its pictures beside it.
        let isBare: Bool = real.pathExtension.lowercased() == "caml"
        if isBare { watch(real.deletingLastPathComponent(), for: "assets") }
        var folders: [URL] = [isBare ? real.deletingLastPathComponent().appending(path: "assets") : real]
        for _ in 0..<Self.mostFolders {
            guard let folder = folders.popLast() else { return }
            guard watch(folder, for: nil) else { continue }
            let inside: [URL]? = try? FileManager.default.contentsOfDirectory(
                at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
            folders += inside?.filter { (try? $0.resourceValues(forKeys: [.isDirectoryKey]).isDirectory) == true } ?? []
        }
    }

    @discardableResult private func watch(_ folder: URL, for name: String?) -> Bool {
        let changes: Int32 = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_ONLYDIR
        let number: Int32 = inotify_add_watch(descriptor, folder.path, UInt32(changes))
        guard number >= 0 else { return false }
        names.updateValue(name.flatMap { names[number, default: []]?.union([$0]) }, forKey: number)
        return true
    }

    private func readEvents() {
        var buffer: [UInt8] = Array(repeating: 0, count: 1 << 14)
        let length: Int = read(descriptor, &buffer, buffer.count)
        var offset: Int = 0
        while offset < length {
            let event: inotify_event = buffer.withUnsafeBytes {
                $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
            }
            let start: Int = offset + MemoryLayout<inotify_event>.size
            offset = start + Int(event.len)
            let name: String = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
            // Hidden files are editors' own.
            if (names[event.wd] ?? nil)?.contains(name) ?? !name.hasPrefix(".") {
                timer.schedule(deadline: .now() + Self.quietTime)
            }
        }
    }
}
