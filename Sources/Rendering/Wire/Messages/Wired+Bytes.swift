/// For messages that stand alone, and so name no resource.
extension Wired {
    var encoded: [UInt8] {
        let wire: Wire = Wire(writingWith: SentResources())
        _ = wire.passing(self)
        return wire.bytes
    }

    static func decoded(from bytes: [UInt8]) throws(WireError) -> Self {
        let wire: Wire = Wire(reading: bytes, with: ReceivedResources(account: MemoryAccount()))
        let value: Self = wire.passing(Self.blank)
        if wire.unreadCount > 0 { wire.fail("bytes follow the message") }
        if let failure = wire.failure { throw failure }
        return value
    }
}

/// Bytes that are passed as they are.
struct Blob: Wired {
    var bytes: [UInt8]

    static var blank: Blob { Blob(bytes: []) }

    mutating func pass(over wire: Wire) { wire.pass(bytes: &bytes) }
}

extension Wire {
    /// Reads a value of the type that the caller needs.
    func next<Value: Wired>() -> Value { passing(Value.blank) }

    /// Writes a case of an enumeration: its tag, and then its values.
    func write<each Value: Wired>(_ tag: UInt8, _ value: repeat each Value) {
        _ = passing(tag)
        repeat _ = passing(each value)
    }
}

extension ClosedRange<Double> {
    /// The readings of any clock, with room to add to them.
    static var clockTimes: ClosedRange<Double> { -1e15...1e15 }
    static var durations: ClosedRange<Double> { -1e6...1e6 }
}
