import AcetateChannels

extension Connection {
    /// How many seconds a client waits for a server that does not respond.
    package static var clientsPatience: Double { 30 }

    /// Connects to a render server, and gives the scale of its window.
    package static func greetServer(at url: URL) throws(ServerError) -> (connection: Connection, scale: Double) {
        let connection: Connection
        let answer: ServerMessage
        do {
            connection = try Connection(to: url.path)
            // A server that is full answers and hangs up without reading.
            try? connection.send(ClientMessage.hello(version: ClientMessage.version).bytes, patience: clientsPatience)
            answer = try connection.receiveFromServer(isDue: true).message
        } catch {
            throw .absent(url.relativePath, because: error)
        }
        switch answer {
        case .welcome(let scale): return (connection, scale)
        case .dropped(let reason, let mayReturn):
            throw ServerError("the render server at \(url.relativePath) refused: \(reason)", mayPass: mayReturn)
        default: throw ServerError("what listens at \(url.relativePath) is not a render server")
        }
    }

    package func receiveFromServer(isDue: Bool = false) throws -> (message: ServerMessage, file: FileHandle?) {
        let (bytes, file): ([UInt8], FileHandle?) = try receive(
            atMost: 1 << 30, patience: Self.clientsPatience, isDue: isDue)
        return (try ServerMessage(bytes: bytes), file)
    }
}
