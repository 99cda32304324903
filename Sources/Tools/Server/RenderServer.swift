/// Shows the stages of other processes.
package protocol ServerDisplay: AnyObject, Sendable {
    var scale: Double { get }
    /// Called on the client's own render thread, which it must not hold up.
    func show(_ frame: StageFrame, of client: ServedStage)
    func remove(_ client: ServedStage)
}

/// Animates and draws for the programs that connect to a Unix socket. Each has threads of its own, and none is trusted.
package final class RenderServer: Sendable {
    package struct Options: Sendable {
        package var limits: ClientLimits = ClientLimits()
        /// The most threads that draw one frame.
        package var threadCount: Int?
        package var display: (any ServerDisplay)?
        /// Is told of each client that is dropped.
        package var log: @Sendable (String) -> Void = { _ in }

        package init() {}
    }

    private let listener: Listener
    private let options: Options
    private let roster: Roster = Roster()

    /// - Throws: `ServerError` if the socket cannot be made.
    package init(socket: URL, options: Options = Options()) throws {
        do { listener = try Listener(path: socket.path) } catch {
            throw ServerError("\(socket.relativePath): \(error)")
        }
        self.options = options
        Thread.detachNewThread { [self] in
            while let connection = listener.accept() { admit(connection) }
        }
    }

    /// Removes the socket, and hangs up on every client.
    package func stop() {
        listener.close()
        roster.closeAll()
    }

    private func admit(_ connection: Connection) {
        let client: Client = Client(connection, number: roster.add(connection), options: options)
        guard roster.connectionCount <= options.limits.count else {
            var dismissal: Dismissal = Dismissal("it already has \(options.limits.count) clients")
            dismissal.mayReturn = true
            client.dismiss(dismissal)
            return roster.remove(client.number)
        }
        let thread: Thread = Thread { [self] in
            do { try serve(client) } catch { if let dismissal = Dismissal(error) { client.dismiss(dismissal) } }
            roster.remove(client.number)
        }
        thread.name = "acetate.serve"
        thread.start()
    }

    private func serve(_ client: Client) throws {
        guard client.isOwner else { throw Dismissal("only the server's own user may connect") }
        guard case .hello(let version) = try client.receive(isDue: true).message else {
            throw Dismissal("it did not begin with a greeting")
        }
        guard version == ClientMessage.version else {
            throw Dismissal("the client speaks version \(version), and the server \(ClientMessage.version)")
        }
        try client.send(.welcome(scale: options.display?.scale ?? 1))
        switch try client.receive(isDue: true).message {
        case .stage(let description):
            let stage: ServedStage = try ServedStage(description, of: client, options: options)
            roster.add(stage)
            defer { roster.remove(stage) }
            try stage.serve()
        case .watch(let json):
            try Watch(JSONDecoder().decode(WatchRequest.self, from: Data(json)), for: client).run(over: roster)
        default: throw Dismissal("it did not describe its stage")
        }
    }
}
