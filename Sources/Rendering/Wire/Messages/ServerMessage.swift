/// What a render server says to one of its clients.
package enum ServerMessage: Sendable {
    /// The answer to `hello`, with the pixels to a point of the server's window.
    case welcome(scale: Double)
    /// The server's last words. A client that was only too slow may connect again.
    case dropped(reason: String, mayReturn: Bool)
    /// Shared memory comes with it whenever the frames' size has changed.
    case frame(FrameAnswer)
    case input(ServedInput)
    case notesWanted(Bool)
    /// For a watcher, in JSON.
    case report([UInt8])

    package var bytes: [UInt8] { encoded }

    package init(bytes: [UInt8]) throws(WireError) { self = try .decoded(from: bytes) }
}

/// The answer to a `FrameWish`. Frames of a real clock have their own shared memory, apart from those of a given time.
package struct FrameAnswer: Sendable {
    package var serial: Int = 0
    package var isLive: Bool = false
    /// Why there is no frame.
    package var failure: String?
    package var time: Double = 0
    package var bounds: IntRect = .empty
    /// Where the shared memory has changed since the last answer.
    package var damage: [IntRect] = []
    /// The times and counts of a `FrameStatistics`.
    package var statistics: [Double] = []

    package init() {}
}

/// Something that a user did in the server's window, in the points of the client's stage.
package struct ServedInput: Equatable, Sendable {
    package enum Kind: UInt8, Sendable {
        case touch, scroll, keyDown, keyUp, typing
    }

    package var kind: Kind
    package var time: Double = 0
    package var point: CGPoint = .zero
    /// How far a scroll goes.
    package var delta: CGSize = .zero
    /// Which finger.
    package var id: Int = 0
    /// The raw value of a touch's phase, or of a key's modifiers.
    package var detail: Int = 0
    /// A key's name, or what was typed.
    package var text: String = ""

    package init(_ kind: Kind) { self.kind = kind }
}

extension ServerMessage: Wired {
    static var blank: ServerMessage { .notesWanted(false) }

    mutating func pass(over wire: Wire) {
        if wire.isReading { return read(from: wire) }
        switch self {
        case .welcome(let scale): wire.write(0, scale)
        case .dropped(let reason, let mayReturn): wire.write(1, reason, mayReturn)
        case .frame(let answer): wire.write(2, answer)
        case .input(let input): wire.write(3, input)
        case .notesWanted(let areWanted): wire.write(4, areWanted)
        case .report(let json): wire.write(5, Blob(bytes: json))
        }
    }

    private mutating func read(from wire: Wire) {
        switch wire.next() as UInt8 {
        case 0: self = .welcome(scale: wire.next())
        case 1: self = .dropped(reason: wire.next(), mayReturn: wire.next())
        case 2: self = .frame(wire.next())
        case 3: self = .input(wire.next())
        case 4: self = .notesWanted(wire.next())
        case 5: self = .report((wire.next() as Blob).bytes)
        case let tag: wire.fail("there is no message of kind \(tag)")
        }
    }
}

extension FrameAnswer: Wired {
    static var blank: FrameAnswer { FrameAnswer() }

    mutating func pass(over wire: Wire) {
        wire.pass(&serial)
        wire.pass(&isLive)
        wire.pass(&failure)
        wire.pass(&time)
        wire.pass(&bounds)
        wire.pass(&damage)
        wire.pass(&statistics)
    }
}

extension ServedInput: Wired {
    static var blank: ServedInput { ServedInput(.touch) }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &kind)
        wire.pass(&time)
        wire.pass(&point)
        wire.pass(&delta)
        wire.pass(&id)
        wire.pass(&detail)
        wire.pass(&text)
    }
}
