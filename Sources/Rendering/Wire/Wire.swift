/// A value that can cross a `Wire`. It lists its parts once, for both ways, so that writer and reader cannot disagree.
protocol Wired {
    /// What a reader starts from.
    static var blank: Self { get }
    mutating func pass(over wire: Wire)
}

/// The bytes of one message, being either written or read.
///
/// Passing a value writes it, or replaces it with what is read. After a failure nothing more is read, and values stay as
/// they are, so no step needs a check of its own.
final class Wire {
    /// Emitter cells and filters' inputs can hold their own kind. No real value comes near this.
    private static let deepestNesting: Int = 64

    /// Exactly one of the two is set.
    let sent: SentResources?
    let received: ReceivedResources?
    private(set) var bytes: [UInt8]
    private(set) var failure: WireError?
    private var position: Int = 0
    private var depth: Int = 0

    init(writingWith resources: SentResources) {
        sent = resources
        received = nil
        bytes = []
    }

    init(reading bytes: [UInt8], with resources: ReceivedResources) {
        sent = nil
        received = resources
        self.bytes = bytes
    }

    var isReading: Bool { received != nil }
    var unreadCount: Int { bytes.count - position }

    func fail(_ reason: String) {
        if failure == nil { failure = WireError(reason, at: position) }
    }

    func pass(_ value: inout some Wired) { value.pass(over: self) }

    /// Writes `value`, or reads one in its place. For what cannot be changed where it is.
    func passing<Value: Wired>(_ value: Value) -> Value {
        var value: Value = value
        value.pass(over: self)
        return value
    }

    /// For a number on which the receiver does arithmetic.
    func pass<Number: Wired & Comparable>(_ number: inout Number, within range: ClosedRange<Number>) {
        pass(&number)
        if isReading, !range.contains(number) { fail("\(number) is outside \(range)") }
    }

    /// Much quicker than passing them as a list, and gives the same bytes.
    func pass(bytes content: inout [UInt8]) {
        let count: Int = passing(count: content.count)
        guard isReading else { return bytes += content }
        content = Array(bytes[position..<position + count])
        position += count
    }

    /// As they lie in memory, which is little-endian on every processor that Acetate runs on.
    func pass(raw buffer: UnsafeMutableRawBufferPointer) {
        guard isReading else { return bytes.append(contentsOf: buffer) }
        if buffer.count > unreadCount { fail("the message ends early") }
        guard failure == nil else { return }
        bytes.withUnsafeBytes {
            buffer.copyMemory(from: UnsafeRawBufferPointer(rebasing: $0[position..<position + buffer.count]))
        }
        position += buffer.count
    }

    /// For numbers, of which every pattern of bits is one.
    func pass<Number: BitwiseCopyable>(bitsOf number: inout Number) { withUnsafeMutableBytes(of: &number, pass(raw:)) }

    /// Seven bits to a byte, lowest first.
    func pass(variable number: inout UInt64) {
        guard isReading else {
            var rest: UInt64 = number
            while rest >= 0x80 {
                bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
                rest >>= 7
            }
            return bytes.append(UInt8(rest))
        }
        var result: UInt64 = 0
        for shift in stride(from: 0, to: UInt64.bitWidth, by: 7) {
            var byte: UInt8 = 0
            pass(bitsOf: &byte)
            result |= UInt64(byte & 0x7F) << shift
            guard byte < 0x80 else { continue }
            if failure == nil { number = result }
            return
        }
        fail("a number is too long")
    }

    /// The length of a list. Each entry takes a byte at least, so a false length cannot claim much memory.
    func passing(count: Int) -> Int {
        var number: UInt64 = UInt64(count)
        pass(variable: &number)
        if isReading, number > unreadCount { fail("a list is longer than the message") }
        return failure == nil ? Int(number) : 0
    }

    func pass<Choice: RawRepresentable>(choice: inout Choice) where Choice.RawValue: Wired {
        guard let read = Choice(rawValue: passing(choice.rawValue)) else { return fail("no such \(Choice.self)") }
        choice = read
    }

    func passing<Choice: RawRepresentable>(choice: Choice) -> Choice where Choice.RawValue: Wired {
        var choice: Choice = choice
        pass(choice: &choice)
        return choice
    }

    /// Runs `body` for the entries of a list, unless lists lie too deep in one another.
    func nest(_ body: () -> Void) {
        guard depth < Self.deepestNesting else { return fail("values are nested too deeply") }
        depth += 1
        body()
        depth -= 1
    }
}
