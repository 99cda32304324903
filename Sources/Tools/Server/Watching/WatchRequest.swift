/// What a profiler asks of a server.
package struct WatchRequest: Codable, Sendable {
    package static let durations: ClosedRange<Double> = 0.001...3_600

    package var seconds: Double
    /// The raw value of an `Overlay`, which the server's window shows meanwhile.
    package var overlay: String?
    package var order: ProfileRendition.Order

    package init(seconds: Double, overlay: Overlay?, order: ProfileRendition.Order) {
        self.seconds = seconds
        self.overlay = overlay?.rawValue
        self.order = order
    }

    /// Watches the clients of the server at `socket`, and gives a profile of each, in the order in which they came.
    ///
    /// - Parameters:
    ///   - shouldEnd: Is asked a few times a second whether to end early.
    ///   - progress: Is given a line on each client, once a second.
    package func run(at socket: URL, shouldEnd: () -> Bool, progress: (String) -> Void) throws -> [ProfileRendition] {
        let connection: Connection = try Connection.greetServer(at: socket).connection
        func send(_ message: ClientMessage) {
            try? connection.send(message.bytes, patience: Connection.clientsPatience)
        }
        send(.watch(Array(try JSONEncoder().encode(self))))
        while true {
            let message: ServerMessage
            do { message = try connection.receiveFromServer().message } catch {
                throw ServerError("the render server at \(socket.relativePath) has gone: \(error)")
            }
            if case .dropped(let reason, _) = message { throw ServerError("the render server refused: \(reason)") }
            guard case .report(let json) = message else { continue }
            switch try JSONDecoder().decode(WatchReport.self, from: Data(json)) {
            case .progress(let lines): lines.forEach(progress)
            case .profiles(let profiles): return profiles
            }
            if shouldEnd() { send(.endWatch) }
        }
    }
}

enum WatchReport: Codable {
    /// Comes a few times a second, mostly with no lines.
    case progress([String])
    case profiles([ProfileRendition])
}
