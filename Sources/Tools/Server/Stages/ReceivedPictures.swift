/// The pictures that one client has sent and not released.
struct ReceivedPictures {
    private let account: MemoryAccount
    private var images: [Int: CGImage?] = [:]

    init(account: MemoryAccount) { self.account = account }

    mutating func define(_ header: PictureHeader, bytes: [UInt8], memory: FileHandle?) throws {
        guard images[header.number] == nil else { throw Dismissal("picture \(header.number) is sent twice") }
        guard header.form != .file else { throw Dismissal("a server decodes no files") }
        account.add(MemoryAccount.entryByteCount)
        let byteCount: Int =
            header.form == .missing ? 0 : Bitmap.paddedByteCount(width: header.width, height: header.height)
        try account.checkRoom(for: byteCount)
        guard header.form != .missing else {
            images[header.number] = .some(nil)
            return
        }
        let bitmap: Bitmap = try pixels(header, bytes: bytes, memory: memory)
        account.hold(bitmap, byteCount: byteCount)
        images[header.number] = header.makeImage(of: bitmap)
    }

    /// The packet's commit, after which the pictures that it releases are gone.
    mutating func message(in packet: CommitPacket) throws -> CommitMessage {
        let attachments: [CGImage?] = try packet.pictures.map { number in
            guard let image = images[number] else { throw Dismissal("there is no picture \(number)") }
            return image
        }
        for number in packet.releasedPictures {
            guard images.removeValue(forKey: number) != nil else { throw Dismissal("there is no picture \(number)") }
            account.add(-MemoryAccount.entryByteCount)
        }
        return CommitMessage(bytes: packet.bytes, attachments: attachments)
    }

    private func pixels(_ header: PictureHeader, bytes: [UInt8], memory: FileHandle?) throws -> Bitmap {
        guard let memory else { return try header.makeBitmap(from: bytes, over: images[header.base]??.bitmap) }
        // Every client's mappings count towards one limit of the system's.
        guard header.form == .pixels, header.byteCount >= SharedPixels.leastByteCount else {
            throw Dismissal("picture \(header.number) is not one that may come in shared memory")
        }
        return try SharedPixels.map(memory, width: header.width, height: header.height, mayChange: false)
    }
}
