import Synchronization

/// The server's end of one connection. It holds the other end to the limits, and never waits for it to read.
final class Client: Sendable {
    let number: Int
    private let connection: Connection
    private let limits: ClientLimits
    private let log: @Sendable (String) -> Void
    private let pace: Locked<MessagePace> = Locked(.serversLimit)
    private let isDismissed: Atomic<Bool> = Atomic(false)

    init(_ connection: Connection, number: Int, options: RenderServer.Options) {
        self.connection = connection
        self.number = number
        limits = options.limits
        log = options.log
    }

    var isOwner: Bool { connection.peer.isSameUser }
    var name: String { "client \(number) (process \(connection.peer.process))" }

    /// - Parameter isDue: Whether the client may not stay silent.
    func receive(isDue: Bool = false) throws -> (message: ClientMessage, byteCount: Int, file: FileHandle?) {
        let (bytes, file): ([UInt8], FileHandle?) = try connection.receive(
            atMost: limits.messageBytes, patience: limits.stallSeconds, isDue: isDue)
        guard !isDismissed.load(ordering: .relaxed) else { throw ChannelError.closed }
        try pace.withLock { pace in
            if pace.count() > 0 {
                throw Dismissal("it floods the server with over \(Int(pace.rate)) messages a second")
            }
        }
        return (try ClientMessage(bytes: bytes), bytes.count, file)
    }

    /// - Parameter patience: Only a thread that serves this client alone may give any.
    func send(_ message: ServerMessage, file: FileHandle? = nil, patience: Double = 0) throws {
        try connection.send(message.bytes, file: file, patience: patience)
    }

    /// Only the first reason counts.
    func dismiss(_ dismissal: Dismissal) {
        guard !isDismissed.exchange(true, ordering: .relaxed) else { return }
        log("Dropped \(name): \(dismissal.reason)")
        try? send(.dropped(reason: dismissal.reason, mayReturn: dismissal.mayReturn))
        connection.close()
    }
}
