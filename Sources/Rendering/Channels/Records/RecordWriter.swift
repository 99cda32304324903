internal import CLZ4

/// Appends records to a recording. Each goes in one call, so several processes can share the file.
package final class RecordWriter {
    private let file: FileHandle

    /// Starts a recording in `path`, in place of what it held.
    package static func create(at path: String) throws(ChannelError) -> RecordWriter {
        try RecordWriter(path, flags: O_CREAT | O_TRUNC)
    }

    /// Adds to one that has been started.
    package convenience init(appendingTo path: String) throws(ChannelError) { try self.init(path, flags: 0) }

    private init(_ path: String, flags: Int32) throws(ChannelError) {
        // A pipe that nobody reads must not hold the program up.
        let descriptor: Int32 = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NONBLOCK | flags, 0o666)
        guard descriptor >= 0 else { throw .system("open it") }
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    package func writePreamble() throws(ChannelError) { try append(RecordFormat.preamble, []) }

    package func write(_ label: RecordLabel, body: UnsafeRawBufferPointer) throws(ChannelError) {
        let labelBytes: [UInt8] = label.bytes
        let stored: [UInt8] = Self.compress(body)
        let header: RecordFormat.Header = RecordFormat.Header(
            labelLength: UInt32(labelBytes.count), storedLength: UInt32(clamping: stored.count),
            plainLength: UInt32(clamping: body.count), labelChecksum: labelBytes.withUnsafeBytes(RecordFormat.checksum),
            bodyChecksum: stored.withUnsafeBytes(RecordFormat.checksum))
        try append(withUnsafeBytes(of: header) { $0 + labelBytes }, stored)
    }

    /// The bytes themselves, if they do not shrink.
    private static func compress(_ body: UnsafeRawBufferPointer) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: body.count) { buffer, count in
            let length: Int32 = Int32(clamping: body.count)
            let target: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(buffer)
            count = length > 1 ? Int(LZ4_compress_default(body.baseAddress, target.baseAddress, length, length - 1)) : 0
            guard count == 0 else { return }
            target.copyMemory(from: body)
            count = body.count
        }
    }

    private func append(_ head: [UInt8], _ body: [UInt8]) throws(ChannelError) {
        let written: Int = Self.withoutSignals {
            head.withUnsafeBytes { first in
                body.withUnsafeBytes { second in
                    let ranges: [iovec] = [first, second].map {
                        iovec(iov_base: UnsafeMutableRawPointer(mutating: $0.baseAddress), iov_len: $0.count)
                    }
                    return writev(file.fileDescriptor, ranges, 2)
                }
            }
        }
        guard written >= 0 else { throw .system("write to it") }
        guard written == head.count + body.count else { throw .failed("there is no room for more") }
    }

    /// A file that passes its size limit, or a pipe that is closed, would otherwise end the program.
    private static func withoutSignals(_ write: () -> Int) -> Int {
        var fatal: sigset_t = sigset_t()
        var before: sigset_t = sigset_t()
        sigaddset(&fatal, SIGXFSZ)
        sigaddset(&fatal, SIGPIPE)
        pthread_sigmask(SIG_BLOCK, &fatal, &before)
        let result: Int = write()
        let failure: Int32 = errno
        var now: timespec = timespec()
        if result < 0 { sigtimedwait(&fatal, nil, &now) }
        pthread_sigmask(SIG_SETMASK, &before, nil)
        errno = failure
        return result
    }
}
