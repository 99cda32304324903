import CSockets

/// A Unix socket that only its owner can open.
package final class Listener: Sendable {
    private let path: String
    private let socket: FileHandle

    /// Takes the place of a socket that nobody listens on, and of nothing else.
    package init(path: String) throws(ChannelError) {
        let address: SocketAddress = try SocketAddress(path)
        var status: stat = stat()
        if lstat(path, &status) == 0 {
            guard status.st_mode & S_IFMT == S_IFSOCK else { throw .failed("there is a file there, and not a socket") }
            guard !address.apply(connect, to: try SocketAddress.makeSocket()) else {
                throw .failed("another server is listening there")
            }
            if errno == ECONNREFUSED { unlink(path) }
        }
        self.path = path
        socket = try SocketAddress.makeSocket()
        // The file takes the socket's mode, so there is no moment at which others could open it.
        guard fchmod(socket.fileDescriptor, 0o600) == 0, address.apply(bind, to: socket),
            listen(socket.fileDescriptor, SOMAXCONN) == 0
        else { throw .system("listen") }
    }

    /// Waits for a client; nil once the listener is closed.
    package func accept() -> Connection? {
        while true {
            let descriptor: Int32 = acetate_accept(socket.fileDescriptor)
            if descriptor >= 0 { return Connection(FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)) }
            if errno == EINVAL { return nil }
            // Such as a lack of files, which passes when a client leaves.
            Thread.sleep(forTimeInterval: 0.01)
        }
    }

    package func close() {
        unlink(path)
        shutdown(socket.fileDescriptor, Int32(SHUT_RDWR))
    }
}
