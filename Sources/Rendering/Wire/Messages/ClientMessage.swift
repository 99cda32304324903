/// What a program says to a render server. It begins with `hello`, and then either `stage` or `watch`.
package enum ClientMessage: Sendable {
    /// Rises with any change to what either side says. Both must have the same.
    package static let version: Int = 1

    case hello(version: Int)
    /// Comes again whenever the description changes.
    case stage(StageDescription)
    /// Without bytes, its pixels are in the shared memory that comes with the message.
    case picture(PictureHeader, bytes: [UInt8])
    case commit(CommitPacket)
    /// Only while the server wants them.
    case notes(CommitNote?, AppTimes)
    case frameWanted(FrameWish)
    /// Asks to profile the other clients, in JSON.
    case watch([UInt8])
    /// Asks for the watch's report now.
    case endWatch

    package var bytes: [UInt8] { encoded }

    package init(bytes: [UInt8]) throws(WireError) { self = try .decoded(from: bytes) }
}

/// A client's request for one frame.
package struct FrameWish: Sendable {
    /// The answer repeats it.
    package var serial: Int = 0
    /// Nil for the next frame that a real clock brings.
    package var time: Double?
    /// Whether a frame is wanted even if nothing has changed.
    package var isFirst: Bool = false

    package init(time: Double?, isFirst: Bool = false) {
        self.time = time
        self.isFirst = isFirst
    }
}

extension ClientMessage: Wired {
    static var blank: ClientMessage { .endWatch }

    mutating func pass(over wire: Wire) {
        if wire.isReading { return read(from: wire) }
        switch self {
        case .hello(let version): wire.write(0, version)
        case .stage(let description): wire.write(1, description)
        case .picture(let header, let bytes): wire.write(2, header, Blob(bytes: bytes))
        case .commit(let packet): wire.write(3, packet)
        case .notes(let note, let times): wire.write(4, note, times)
        case .frameWanted(let wish): wire.write(5, wish)
        case .watch(let json): wire.write(6, Blob(bytes: json))
        case .endWatch: wire.write(7)
        }
    }

    private mutating func read(from wire: Wire) {
        switch wire.next() as UInt8 {
        case 0: self = .hello(version: wire.next())
        case 1: self = .stage(wire.next())
        case 2: self = .picture(wire.next(), bytes: (wire.next() as Blob).bytes)
        case 3: self = .commit(wire.next())
        case 4: self = .notes(wire.next(), wire.next())
        case 5: self = .frameWanted(wire.next())
        case 6: self = .watch((wire.next() as Blob).bytes)
        case 7: self = .endWatch
        case let tag: wire.fail("there is no message of kind \(tag)")
        }
    }
}

extension FrameWish: Wired {
    static var blank: FrameWish { FrameWish(time: nil) }

    mutating func pass(over wire: Wire) {
        wire.pass(&serial)
        wire.pass(&time)
        wire.pass(&isFirst)
    }
}
