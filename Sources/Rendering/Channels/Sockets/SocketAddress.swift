/// The path of a Unix socket.
struct SocketAddress {
    private var address: sockaddr_un = sockaddr_un()

    init(_ path: String) throws(ChannelError) {
        let room: Int = MemoryLayout.size(ofValue: address.sun_path) - 1
        guard (1...room).contains(path.utf8.count), !path.utf8.contains(0) else {
            throw .failed("the path of a socket must have 1 to \(room) bytes")
        }
        address.sun_family = sa_family_t(AF_UNIX)
        withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    }

    static func makeSocket() throws(ChannelError) -> FileHandle {
        let descriptor: Int32 = socket(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        guard descriptor >= 0 else { throw .system("make a socket") }
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    /// Calls `bind` or `connect`, and says whether it worked.
    func apply(_ call: (Int32, UnsafePointer<sockaddr>?, socklen_t) -> Int32, to socket: FileHandle) -> Bool {
        withUnsafePointer(to: address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                call(socket.fileDescriptor, $0, socklen_t(MemoryLayout<sockaddr_un>.size)) == 0
            }
        }
    }
}
