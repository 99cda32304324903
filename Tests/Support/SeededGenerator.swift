/// SplitMix64, so that a property test fails the same way every time.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
        return value ^ value >> 31
    }

    package mutating func double(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
    package mutating func int(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &self) }
    package mutating func chance(_ probability: Double) -> Bool { double(0...1) < probability }
    package mutating func pick<Element>(_ choices: [Element]) -> Element { choices[int(0...choices.count - 1)] }
}
