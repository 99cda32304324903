extension UInt8: Wired {
    static var blank: UInt8 { 0 }
    mutating func pass(over wire: Wire) { wire.pass(bitsOf: &self) }
}

extension UInt16: Wired {
    static var blank: UInt16 { 0 }
    mutating func pass(over wire: Wire) { wire.pass(bitsOf: &self) }
}

extension UInt32: Wired {
    static var blank: UInt32 { 0 }
    mutating func pass(over wire: Wire) { wire.pass(bitsOf: &self) }
}

extension Float: Wired {
    static var blank: Float { 0 }
    mutating func pass(over wire: Wire) { wire.pass(bitsOf: &self) }
}

extension Double: Wired {
    static var blank: Double { 0 }
    mutating func pass(over wire: Wire) { wire.pass(bitsOf: &self) }
}

extension Int: Wired {
    static var blank: Int { 0 }

    mutating func pass(over wire: Wire) {
        // The sign goes in the lowest bit, so that small negative numbers are short too.
        var folded: UInt64 = UInt64(truncatingIfNeeded: self << 1 ^ self >> 63)
        wire.pass(variable: &folded)
        self = Int(folded >> 1) ^ -Int(folded & 1)
    }
}

extension Int32: Wired {
    static var blank: Int32 { 0 }

    mutating func pass(over wire: Wire) {
        guard let read = Int32(exactly: wire.passing(Int(self))) else { return wire.fail("a number is too large") }
        self = read
    }
}

extension Bool: Wired {
    static var blank: Bool { false }

    mutating func pass(over wire: Wire) {
        self = wire.passing(UInt8(self ? 1 : 0)) != 0
    }
}

extension String: Wired {
    static var blank: String { "" }

    mutating func pass(over wire: Wire) {
        var bytes: [UInt8] = Array(utf8)
        wire.pass(bytes: &bytes)
        if wire.isReading { self = String(decoding: bytes, as: UTF8.self) }
    }
}

extension Optional: Wired where Wrapped: Wired {
    static var blank: Optional { nil }

    mutating func pass(over wire: Wire) {
        guard wire.passing(self != nil) else { return self = nil }
        self = .some(wire.passing(self ?? Wrapped.blank))
    }
}

extension Array: Wired where Element: Wired {
    static var blank: Array { [] }

    mutating func pass(over wire: Wire) {
        let length: Int = wire.passing(count: count)
        wire.nest {
            guard wire.isReading else { return forEach { _ = wire.passing($0) } }
            self = []
            while count < length, wire.failure == nil { append(wire.passing(Element.blank)) }
        }
    }
}

extension Set: Wired where Element: Wired & Comparable {
    static var blank: Set { [] }

    mutating func pass(over wire: Wire) {
        let elements: [Element] = wire.passing(sorted())
        if wire.isReading { self = Set(elements) }
    }
}

extension Dictionary: Wired where Key: Wired & Comparable, Value: Wired {
    static var blank: Dictionary { [:] }

    mutating func pass(over wire: Wire) {
        // In order, so that equal values give equal bytes.
        let entries: [Pair<Key, Value>] = wire.passing(
            sorted { $0.key < $1.key }.map { Pair(first: $0.key, second: $0.value) })
        if wire.isReading { self = Dictionary(entries.map { ($0.first, $0.second) }) { $1 } }
    }
}

struct Pair<First: Wired, Second: Wired>: Wired {
    var first: First
    var second: Second

    static var blank: Pair { Pair(first: .blank, second: .blank) }

    mutating func pass(over wire: Wire) {
        wire.pass(&first)
        wire.pass(&second)
    }
}

extension SIMD where Scalar: Wired {
    static var blank: Self { Self() }

    mutating func pass(over wire: Wire) {
        for lane in indices { wire.pass(&self[lane]) }
    }
}

extension SIMD2: Wired where Scalar: Wired {}
extension SIMD3: Wired where Scalar: Wired {}
extension SIMD4: Wired where Scalar: Wired {}
