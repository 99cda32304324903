import CSockets

/// One end of a Unix socket that carries messages, each after four bytes of length and with at most one file.
///
/// Any thread may send, and one at a time may receive.
package final class Connection: Sendable {
    /// Beyond its patience, a long message has the time that this many bytes a second take.
    private static let slowestRate: Double = 10e6

    package let socket: FileHandle
    private let sending: NSLock = NSLock()

    package init(_ socket: FileHandle) { self.socket = socket }

    /// Refuses another user's socket, since its server would see the pictures and could send input.
    package convenience init(to path: String) throws(ChannelError) {
        self.init(try SocketAddress.makeSocket())
        guard try SocketAddress(path).apply(connect, to: socket) else { throw .system("connect") }
        guard peer.isSameUser else { throw .failed("it belongs to another user") }
    }

    package var peer: (process: Int32, isSameUser: Bool) {
        var process: Int32 = 0
        var user: UInt32 = 0
        let isKnown: Bool = acetate_get_peer(socket.fileDescriptor, &process, &user)
        return (process, isKnown && user == geteuid())
    }

    /// - Parameter patience: How many seconds the other side may keep this one waiting. If they pass before any of the
    ///   message has gone, the connection can still be used.
    package func send(_ message: [UInt8], file: FileHandle? = nil, patience: Double) throws(ChannelError) {
        let bytes: [UInt8] = withUnsafeBytes(of: UInt32(clamping: message.count)) { $0 + message }
        let deadline: ContinuousClock.Instant = Self.deadline(after: patience, byteCount: message.count)
        sending.lock()
        defer { sending.unlock() }
        var count: Int = 0
        while count < bytes.count {
            let sent: Int = bytes[count...].withUnsafeBytes {
                acetate_send(
                    socket.fileDescriptor, $0.baseAddress, $0.count, count == 0 ? file?.fileDescriptor ?? -1 : -1,
                    Int32(MSG_DONTWAIT))
            }
            count += max(sent, 0)
            guard sent < 0, try !wait(for: POLLOUT, until: deadline) else { continue }
            if count > 0 { close() }
            throw .stalled("it does not read what it is sent")
        }
    }

    /// Waits for a message.
    ///
    /// - Parameters:
    ///   - patience: The seconds that a message may take once it has begun.
    ///   - isDue: Whether it must also begin within them.
    package func receive(atMost limit: Int, patience: Double, isDue: Bool = false) throws(ChannelError) -> (
        bytes: [UInt8], file: FileHandle?
    ) {
        var file: FileHandle?
        var header: [UInt8] = []
        let due: ContinuousClock.Instant? = isDue ? Self.deadline(after: patience, byteCount: 0) : nil
        try receive(upTo: 4, into: &header, file: &file, until: due)
        let begun: ContinuousClock.Instant = Self.deadline(after: patience, byteCount: 0)
        while header.count < 4 { try receive(upTo: 4, into: &header, file: &file, until: begun) }
        let length: Int = Int(header.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) })
        guard length <= limit else { throw .failed("a message of \(length) bytes is over the limit of \(limit)") }
        let deadline: ContinuousClock.Instant = Self.deadline(after: patience, byteCount: length)
        var bytes: [UInt8] = []
        while bytes.count < length { try receive(upTo: length, into: &bytes, file: &file, until: deadline) }
        return (bytes, file)
    }

    /// Wakes any thread that waits on it. What has been sent can still be read.
    package func close() { shutdown(socket.fileDescriptor, Int32(SHUT_RDWR)) }

    private static func deadline(after patience: Double, byteCount: Int) -> ContinuousClock.Instant {
        .now + .seconds(patience + Double(byteCount) / slowestRate)
    }

    /// Adds at least one byte. The array grows only as bytes arrive, so a false length claims no memory.
    private func receive(
        upTo length: Int, into bytes: inout [UInt8], file: inout FileHandle?, until deadline: ContinuousClock.Instant?
    ) throws(ChannelError) {
        let start: Int = bytes.count
        bytes += repeatElement(0, count: min(length - start, 1 << 18))
        while true {
            var descriptor: Int32 = -1
            let count: Int = bytes.withUnsafeMutableBytes {
                acetate_receive(
                    socket.fileDescriptor, $0.baseAddress?.advanced(by: start), $0.count - start, &descriptor,
                    deadline == nil ? 0 : Int32(MSG_DONTWAIT))
            }
            if descriptor >= 0 { file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true) }
            if count > 0 { return bytes.removeLast(bytes.count - start - count) }
            if count == 0 { throw .closed }
            guard try wait(for: POLLIN, until: deadline ?? .now + .seconds(1)) || deadline == nil else {
                throw .stalled("it stalled before its message was whole")
            }
        }
    }

    /// Follows a call that failed. False if the deadline passes before it is worth another try.
    private func wait(for event: Int32, until deadline: ContinuousClock.Instant) throws(ChannelError) -> Bool {
        guard errno == EAGAIN || errno == EINTR else {
            throw errno == EPIPE || errno == ECONNRESET ? .closed : .system("use the socket")
        }
        var request: pollfd = pollfd(fd: socket.fileDescriptor, events: Int16(event), revents: 0)
        let milliseconds: Double = max(ContinuousClock.now.duration(to: deadline) / .milliseconds(1), 0)
        return poll(&request, 1, Int32(milliseconds)) != 0
    }
}
