import AcetateChannels

/// One connection of a stage to a render server, from its greeting to its end.
final class ServerSession: NoteReader, @unchecked Sendable {
    /// What the stage has to hear of.
    enum News {
        case input(ServedInput)
        /// The next commit has something to do.
        case notesWanted
        case ended(ServerError)
    }

    private struct Status {
        var hasSentTree: Bool = false
        var wantsNotes: Bool = false
        var ending: ServerError?
    }

    /// Of the server's window.
    let scale: Double
    let liveFrames: FrameInbox = FrameInbox()
    let timedFrames: FrameInbox = FrameInbox()
    private let path: String
    private let connection: Connection
    private let status: Locked<Status> = Locked(Status())
    private let pace: Locked<MessagePace> = Locked(.clientsLimit)
    /// The stage's lock guards these.
    private let pictures: SentPictures = SentPictures(sendsFiles: false)
    private let encoder: PacketEncoder = PacketEncoder()
    private var isReadingNotes: Bool = false

    init(at url: URL, _ description: StageDescription) throws(ServerError) {
        let greeting: (connection: Connection, scale: Double) = try Connection.greetServer(at: url)
        path = url.relativePath
        connection = greeting.connection
        scale = greeting.scale
        send(.stage(description))
    }

    var hasSentTree: Bool { status.withLock { $0.hasSentTree } }
    var ending: ServerError? { status.withLock { $0.ending } }

    /// - Parameter report: Is called on a thread of the session's own.
    func listen(_ report: @escaping @Sendable (News) -> Void) {
        let thread: Thread = Thread { [self] in
            do {
                while true { try receiveMessage(report) }
            } catch {
                let lost: ServerError = ServerError("the render server at \(path) has gone: \(error)", mayPass: true)
                report(.ended(end(error as? ServerError ?? lost)))
            }
        }
        thread.name = "acetate.client"
        thread.start()
    }

    func close() { end(ServerError("the stage has left the render server")) }

    /// A failure shows when the listening thread comes to the end of what the server had to say.
    func send(_ message: ClientMessage, file: FileHandle? = nil) {
        if case let delay = pace.withLock({ $0.count() }), delay > 0 { Thread.sleep(forTimeInterval: delay) }
        do { try connection.send(message.bytes, file: file, patience: Connection.clientsPatience) } catch {
            connection.close()
        }
    }

    /// To be called after each attempt to commit, with the stage's lock held.
    func send(_ commit: Commit?, number: Int, of tree: LayerTree) {
        let follows: Bool = hasSentTree || (number == 1 && commit != nil)
        if ending == nil, let commit = follows ? commit : tree.describeWholeTree() {
            defer { status.withLock { $0.hasSentTree = true } }
            do { send(.commit(try encoder.encode(commit, pictures: pictures, send: sendPicture))) } catch {
                end(ServerError("cannot send a picture to the render server: \(error)"))
            }
        }
        let wantsNotes: Bool = status.withLock { $0.hasSentTree && $0.wantsNotes && $0.ending == nil }
        guard exchange(&isReadingNotes, with: wantsNotes) != wantsNotes else { return }
        if wantsNotes { tree.addReader(self, commitCount: number) } else { tree.removeReader(self) }
    }

    func prepare(_ commit: Commit) {
        for update in commit.updates { _ = update.values?.contents?.bitmap }
    }

    func read(_ note: CommitNote?, times: AppTimes) { send(.notes(note, times)) }

    private func sendPicture(_ header: PictureHeader, bytes: UnsafeRawBufferPointer) throws {
        guard header.form == .pixels, bytes.count >= SharedPixels.leastByteCount else {
            return send(.picture(header, bytes: Array(bytes)))
        }
        send(
            .picture(header, bytes: []), file: try SharedPixels.seal(bytes, width: header.width, height: header.height))
    }

    private func receiveMessage(_ report: (News) -> Void) throws {
        let (message, file): (ServerMessage, FileHandle?) = try connection.receiveFromServer()
        switch message {
        case .frame(let answer): try (answer.isLive ? liveFrames : timedFrames).receive(answer, memory: file)
        case .input(let input): report(.input(input))
        case .notesWanted(let areWanted):
            status.withLock { $0.wantsNotes = areWanted }
            report(.notesWanted)
        case .dropped(let reason, let mayReturn):
            throw ServerError("the render server at \(path) dropped this stage: \(reason)", mayPass: mayReturn)
        case .welcome, .report: throw ServerError("the render server at \(path) spoke out of turn")
        }
    }

    /// Gives the first reason that there was.
    @discardableResult private func end(_ reason: ServerError) -> ServerError {
        let first: ServerError = status.withLock { status in
            status.ending = status.ending ?? reason
            return status.ending ?? reason
        }
        connection.close()
        liveFrames.end(first)
        timedFrames.end(first)
        return first
    }
}
