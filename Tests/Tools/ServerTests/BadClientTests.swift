import AcetateServer
import AcetateTestSupport
import CSockets
import Testing

/// Each kind of bad client is dropped with a reason, while a good one goes on.
struct BadClientTests {
    private static var description: StageDescription {
        var description: StageDescription = StageDescription()
        description.size = CGSize(width: 100, height: 100)
        return description
    }

    private static func picture(side: Int, number: Int = 0) -> PictureHeader {
        var header: PictureHeader = PictureHeader(number: number)
        header.form = .pixels
        header.width = side
        header.height = side
        return header
    }

    private static func sealed(side: Int) throws -> FileHandle {
        try [UInt8](repeating: 0, count: 4 * side * side).withUnsafeBytes {
            try SharedPixels.seal($0, width: side, height: side)
        }
    }

    enum Misdeed: CaseIterable {
        case floods, stalls, neverReads, claimsAHugeMessage, sendsNonsense, sendsNoTree
        case liesAboutBytes, liesAboutMemory, couldShrinkItsMemory, sendsAFile, hoardsPictures, asksForAHugeFrame

        var reason: String {
            switch self {
            case .floods: "floods the server"
            case .stalls: "stalled"
            case .neverReads: "does not read"
            case .claimsAHugeMessage: "over the limit"
            case .sendsNonsense: "no message of kind 99"
            case .sendsNoTree: "there is no layer 3 to add"
            case .liesAboutBytes: "has 3 bytes, where its size needs 400"
            case .liesAboutMemory: "is no picture of 400×400"
            case .couldShrinkItsMemory, .sendsAFile: "not sealed"
            case .hoardsPictures: "more than 16 MB"
            case .asksForAHugeFrame: "pixels"
            }
        }
    }

    @Test(arguments: Misdeed.allCases) func aClientIsDroppedThat(_ misdeed: Misdeed) throws {
        let folder: ScratchFolder = try ScratchFolder()
        let server: RunningCommand = try .server(at: folder["socket"], ["--client-memory", "16"])
        let good: Stage = try .served(at: folder["socket"])
        let bad: Connection = try Connection.greetServer(at: folder["socket"]).connection
        try bad.send(ClientMessage.stage(Self.description).bytes, patience: 30)
        // The server may hang up part of the way through.
        try? commit(misdeed, on: bad, in: folder)
        good.addSquare(0xFFFF_0000)
        #expect(try good.pixel(5, 5) == 0xFFFF_0000)
        #expect(
            eventually { server.log.contains("Dropped client 2") } && server.log.contains(misdeed.reason),
            "\(server.log)")
        if misdeed != .neverReads {
            guard case .dropped(let reason, _) = try bad.receiveFromServer().message else {
                throw ServerError("the client was given no reason")
            }
            #expect(reason.contains(misdeed.reason))
        }
        good.addSquare(0xFF00_FF00)
        #expect(try good.pixel(5, 5) == 0xFF00_FF00 && !server.log.contains("Dropped client 1"))
    }

    private func commit(_ misdeed: Misdeed, on connection: Connection, in folder: ScratchFolder) throws {
        func send(_ message: ClientMessage, _ file: FileHandle? = nil) throws {
            try connection.send(message.bytes, file: file, patience: 30)
        }
        func sendRaw(_ bytes: [UInt8]) throws {
            guard Glibc.send(connection.socket.fileDescriptor, bytes, bytes.count, Int32(MSG_NOSIGNAL)) == bytes.count
            else { throw ChannelError.closed }
        }
        switch misdeed {
        case .floods:
            let message: [UInt8] = ClientMessage.notes(nil, AppTimes()).bytes
            let batch: [UInt8] = Array(repeatElement([UInt8(message.count), 0, 0, 0] + message, count: 1000).joined())
            for _ in 0..<5_000 { try sendRaw(batch) }
        case .stalls: try sendRaw([100, 0, 0, 0, 1])
        case .neverReads: for _ in 0..<5_000 { try send(.frameWanted(FrameWish(time: 0))) }
        case .claimsAHugeMessage: try sendRaw([255, 255, 255, 255])
        case .sendsNonsense: try sendRaw([1, 0, 0, 0, 99])
        case .sendsNoTree:
            var commit: Commit = Commit(time: 0)
            commit.root = 3
            try send(.commit(PacketEncoder().encode(commit, pictures: SentPictures(sendsFiles: false)) { _, _ in }))
        case .liesAboutBytes: try send(.picture(Self.picture(side: 10), bytes: [1, 2, 3]))
        case .liesAboutMemory: try send(.picture(Self.picture(side: 400), bytes: []), Self.sealed(side: 200))
        case .couldShrinkItsMemory:
            let memory: FileHandle = FileHandle(
                fileDescriptor: acetate_make_sealable_memory(), closeOnDealloc: true)
            try memory.truncate(atOffset: UInt64(Bitmap.paddedByteCount(width: 200, height: 200)))
            try send(.picture(Self.picture(side: 200), bytes: []), memory)
            try memory.truncate(atOffset: 0)
        case .sendsAFile:
            try Data(count: Bitmap.paddedByteCount(width: 200, height: 200)).write(to: folder["file"])
            try send(.picture(Self.picture(side: 200), bytes: []), FileHandle(forReadingFrom: folder["file"]))
        case .hoardsPictures:
            let memory: FileHandle = try Self.sealed(side: 512)
            for number in 0..<20 { try send(.picture(Self.picture(side: 512, number: number), bytes: []), memory) }
        case .asksForAHugeFrame:
            var huge: StageDescription = Self.description
            huge.scale = 100
            try send(.stage(huge))
        }
    }

    @Test func sealedMemoryCannotBeShrunkOrWritten() throws {
        let memory: FileHandle = try Self.sealed(side: 200)
        #expect(ftruncate(memory.fileDescriptor, 0) == -1 && pwrite(memory.fileDescriptor, [1], 1, 0) == -1)
    }

    @Test func aClientWhoseFrameTakesTooLongIsDroppedAndTold() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let server: RunningCommand = try .server(at: folder["socket"], ["--frame-time", "0.5"])
        let stage: Stage = try .served(at: folder["socket"], side: 2000)
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        stage.perform {
            let veil: CALayer = stage.addSquare(0x1010_0000)
            veil.frame = stage.rootLayer.bounds
            replicator.instanceCount = 200_000
            replicator.addSublayer(veil)
            stage.rootLayer.addSublayer(replicator)
        }
        let error: ServerError? = #expect(throws: ServerError.self) { try stage.image() }
        #expect(error?.description.contains("longer than the limit of 0.5 s") == true, "\(server.log)")
    }

    @Test func damagedMessagesNeverHarmTheServer() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let server: RunningCommand = try .server(at: folder["socket"], ["--client-memory", "64", "--frame-time", "1"])
        let sound: [[UInt8]] = try Self.messagesOfABusyScene()
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<150 {
            var messages: [[UInt8]] = sound
            let victim: Int = random.int(0...messages.count - 1)
            messages[victim][random.int(0...messages[victim].count - 1)] = UInt8(random.int(0...255))
            let connection: Connection = try Connection.greetServer(at: folder["socket"]).connection
            for message in messages { try? connection.send(message, patience: 30) }
            shutdown(connection.socket.fileDescriptor, Int32(SHUT_WR))
            while (try? connection.receiveFromServer()) != nil {}
        }
        #expect((10..<150).contains(server.log.ranges(of: "Dropped").count), "\(server.log)")
        #expect(try Stage.served(at: folder["socket"]).image().width == 256)
    }

    private static func messagesOfABusyScene() throws -> [[UInt8]] {
        let stage: Stage = try .served(at: nil)
        let encoder: PacketEncoder = PacketEncoder()
        let pictures: SentPictures = SentPictures(sendsFiles: false)
        var messages: [ClientMessage] = [.stage(description)]
        stage.commitObserver = { commit in
            let packet: CommitPacket = encoder.encode(commit, pictures: pictures) {
                messages.append(.picture($0, bytes: Array($1)))
            }
            messages += [.commit(packet), .frameWanted(FrameWish(time: commit.time + 0.1))]
        }
        let scene: BusyScene = BusyScene(on: stage, seed: 5)
        for _ in 0..<8 { scene.edit() }
        return messages.map(\.bytes)
    }
}
