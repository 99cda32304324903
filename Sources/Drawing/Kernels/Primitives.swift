import AcetateKernelTypes

// The operations that an instruction set can do much better than plain vector arithmetic, in their portable form.

let instructionSetName: String = "portable"

@inline(__always) func loadPartial(_ source: UnsafePointer<Pixel>, count: Int) -> Pixels {
    var lanes: Pixels = .zero
    for index in 0..<count { lanes[index] = source[index] }
    return lanes
}

@inline(__always) func storePartial(_ lanes: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int) {
    for index in 0..<count { target[index] = lanes[index] }
}

/// Asks for memory ahead of its use. Any address is safe.
@inline(__always) func prefetch(_ address: UnsafeRawPointer) {}

/// Eight bytes, one to a lane.
@inline(__always) func widen(_ bytes: UInt64) -> Pixels {
    let low: UInt32 = UInt32(truncatingIfNeeded: bytes)
    let high: UInt32 = UInt32(truncatingIfNeeded: bytes >> 32)
    return Pixels(low, low >> 8, low >> 16, low >> 24, high, high >> 8, high >> 16, high >> 24) & 0xFF
}

/// The inverse of `widen`, for lanes below 256.
@inline(__always) func narrow(_ lanes: Pixels) -> UInt64 {
    let pairs: SIMD4<UInt64> = unsafeBitCast(lanes, to: SIMD4<UInt64>.self)
    let packed: SIMD4<UInt64> = (pairs | pairs &>> 24) & 0xFFFF
    return packed[0] | packed[1] << 16 | packed[2] << 32 | packed[3] << 48
}

/// Each lane's low word, in both of its words, for lanes whose high word is zero.
@inline(__always) func duplicated(_ lanes: Pixels) -> Words { unsafeBitCast(lanes | lanes &<< 16, to: Words.self) }

/// Each odd word, in its own place and in the one before.
@inline(__always) func duplicatedHigh(_ words: Words) -> Words {
    let lanes: Pixels = unsafeBitCast(words, to: Pixels.self)
    return unsafeBitCast(lanes &>> 16 | lanes & 0xFFFF_0000, to: Words.self)
}

/// Rounds to nearest, for products of two bytes.
@inline(__always) func dividedBy255(_ product: Words) -> Words {
    let biased: Words = product &+ 128
    return (biased &+ biased &>> 8) &>> 8
}

/// The sum of each byte, stopping at 255.
@inline(__always) func saturatingSum(_ first: Pixels, _ second: Pixels) -> Pixels {
    let one: Channels = Channels(first)
    let other: Channels = Channels(second)
    let even: SIMD16<UInt16> = one.even &+ other.even
    let odd: SIMD16<UInt16> = one.odd &+ other.odd
    return Channels(even: (even | (0 &- even &>> 8)) & 0xFF, odd: odd | (0 &- odd &>> 8)).pixels
}

@inline(__always) func isAllZero(_ lanes: Pixels) -> Bool {
    let pairs: SIMD4<UInt64> = unsafeBitCast(lanes, to: SIMD4<UInt64>.self)
    return pairs[0] | pairs[1] | pairs[2] | pairs[3] == 0
}

/// Each lane's sum with all before it.
@inline(__always) func runningSum(_ lanes: Integers) -> Integers {
    var sum: Integers = lanes
    sum &+= Integers(0, sum[0], sum[1], sum[2], 0, sum[4], sum[5], sum[6])
    sum &+= Integers(0, 0, sum[0], sum[1], 0, 0, sum[4], sum[5])
    return sum &+ Integers(0, 0, 0, 0, sum[3], sum[3], sum[3], sum[3])
}

@inline(__always) func magnitude(_ lanes: Integers) -> Integers {
    let sign: Integers = lanes &>> 31
    return (lanes ^ sign) &- sign
}

@inline(__always) func lesser(_ first: Integers, _ second: Integers) -> Integers {
    first.replacing(with: second, where: second .< first)
}

@inline(__always) func greater(_ first: Integers, _ second: Integers) -> Integers {
    first.replacing(with: second, where: second .> first)
}

/// The lane before each, where the last lane of `earlier` comes before the first.
@inline(__always) func precedingLanes(_ lanes: Integers, after earlier: Integers) -> Integers {
    Integers(earlier[7], lanes[0], lanes[1], lanes[2], lanes[3], lanes[4], lanes[5], lanes[6])
}

/// `second` wherever either is NaN.
@inline(__always) func lesser(_ first: Floats, _ second: Floats) -> Floats {
    second.replacing(with: first, where: first .< second)
}

/// `second` wherever either is NaN.
@inline(__always) func greater(_ first: Floats, _ second: Floats) -> Floats {
    second.replacing(with: first, where: first .> second)
}

/// Rounds to nearest, for magnitudes below 2²².
@inline(__always) func nearestIntegers(_ lanes: Floats) -> Integers {
    // Adding 1.5 × 2²³ leaves the rounded value in the low bits.
    unsafeBitCast(lanes + 0x1.8p23, to: Integers.self) &- 0x4B40_0000
}

/// Exact for magnitudes below 2²².
@inline(__always) func floats(_ lanes: Integers) -> Floats {
    unsafeBitCast(lanes &+ 0x4B40_0000, to: Floats.self) - 0x1.8p23
}

@inline(__always) func doubles(_ lanes: Floats) -> (low: SIMD4<Double>, high: SIMD4<Double>) {
    (
        SIMD4(Double(lanes[0]), Double(lanes[1]), Double(lanes[2]), Double(lanes[3])),
        SIMD4(Double(lanes[4]), Double(lanes[5]), Double(lanes[6]), Double(lanes[7]))
    )
}

@inline(__always) func squareRoots(_ lanes: Floats) -> Floats { lanes.squareRoot() }

/// The even and the odd pixels of sixteen.
@inline(__always) func deinterleave(_ first: Pixels, _ second: Pixels) -> (even: Pixels, odd: Pixels) {
    (
        Pixels(first[0], first[2], first[4], first[6], second[0], second[2], second[4], second[6]),
        Pixels(first[1], first[3], first[5], first[7], second[1], second[3], second[5], second[7])
    )
}

/// Eight pixels, each mixed with its right neighbour, with seven bits of fraction left in every channel.
struct MixedRow {
    var even: SignedWords
    var odd: SignedWords
}

/// How much of the right neighbour each of eight pixels takes, out of 128.
struct ColumnWeights {
    let right: Words

    @inline(__always) init(_ fractions: Integers) { right = duplicated(unsafeBitCast(fractions, to: Pixels.self)) }
}

/// How much of the lower row each of eight pixels takes, out of 128.
struct RowWeights {
    let lower: SignedWords

    @inline(__always) init(_ fractions: Integers) {
        lower = unsafeBitCast(duplicated(unsafeBitCast(fractions, to: Pixels.self)), to: SignedWords.self)
    }
}

@inline(__always) func mixColumns(_ left: Pixels, _ right: Pixels, _ weights: ColumnWeights) -> MixedRow {
    let one: Channels = Channels(left)
    let other: Channels = Channels(right)
    let even: Words = one.even &<< 7 &+ (other.even &- one.even) &* weights.right
    let odd: Words = one.odd &<< 7 &+ (other.odd &- one.odd) &* weights.right
    return MixedRow(even: unsafeBitCast(even, to: SignedWords.self), odd: unsafeBitCast(odd, to: SignedWords.self))
}

/// Mixes the pixel at each offset with the one after it.
@inline(__always) func mixColumns(_ row: UnsafePointer<Pixel>, at offsets: Integers, _ weights: ColumnWeights)
    -> MixedRow
{
    mixColumns(gather(row, at: offsets), gather(row + 1, at: offsets), weights)
}

@inline(__always) func mixRows(_ upper: MixedRow, _ lower: MixedRow, _ weights: RowWeights) -> Pixels {
    @inline(__always) func mix(_ upper: SignedWords, _ lower: SignedWords) -> Words {
        // The product needs 23 bits, so it is taken in two parts.
        let difference: SignedWords = lower &- upper
        let fine: SignedWords = ((difference & 127) &* weights.lower &+ 64) &>> 7
        let mixed: SignedWords = upper &+ (difference &>> 7) &* weights.lower &+ fine
        return unsafeBitCast((mixed &+ 64) &>> 7, to: Words.self)
    }
    return Channels(even: mix(upper.even, lower.even), odd: mix(upper.odd, lower.odd)).pixels
}
