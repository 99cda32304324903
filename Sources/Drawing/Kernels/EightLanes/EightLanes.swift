import AcetateKernelTypes

// What the builds that work on eight pixels at a time have in common.

@inline(__always) var laneCount: Int { 8 }

typealias Pixels = SIMD8<UInt32>
typealias Integers = SIMD8<Int32>
typealias Floats = SIMD8<Float>
typealias Words = SIMD16<UInt16>
typealias SignedWords = SIMD16<Int16>
/// A byte for each lane.
typealias CoverageBytes = UInt64

extension CoverageBytes {
    @inline(__always) static var full: CoverageBytes { .max }
    @inline(__always) var isClear: Bool { self == 0 }
    @inline(__always) var isFull: Bool { self == .max }
}

@inline(__always) var laneCenters: Floats { Floats(0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5) }

/// A vector of coverage, or the first `count` bytes and then zeros.
@inline(__always) func loadCoverage(_ source: UnsafePointer<UInt8>, count: Int) -> CoverageBytes {
    if _fastPath(count >= 8) { return UnsafeRawPointer(source).loadUnaligned(as: UInt64.self) }
    var bytes: UInt64 = 0
    for index in 0..<count { bytes |= UInt64(source[index]) &<< UInt64(8 * index) }
    return bytes
}

@inline(__always) func storeCoverage(_ bytes: CoverageBytes, to target: UnsafeMutablePointer<UInt8>, count: Int) {
    if _fastPath(count >= 8) { return UnsafeMutableRawPointer(target).storeBytes(of: bytes, as: UInt64.self) }
    for index in 0..<count { target[index] = UInt8(truncatingIfNeeded: bytes &>> UInt64(8 * index)) }
}

@inline(__always) func gather(_ base: UnsafePointer<Pixel>, at offsets: Integers) -> Pixels {
    @inline(__always) func pixel(_ lane: Int) -> Pixel { base[Int(UInt32(truncatingIfNeeded: offsets[lane]))] }
    return Pixels(pixel(0), pixel(1), pixel(2), pixel(3), pixel(4), pixel(5), pixel(6), pixel(7))
}

/// Entries of a table that has `count`, at indices that mostly lie close together.
@inline(__always) func lookUp(_ table: UnsafePointer<Pixel>, count: Int, at indices: Integers) -> Pixels {
    gather(table, at: indices)
}

/// Offsets that rise or fall from lane to lane, made ready to be used in many rows.
struct ColumnPicker {
    private let offsets: Integers

    @inline(__always) init(_ offsets: Integers) { self.offsets = offsets }

    @inline(__always) var firstOffset: Int { Int(offsets[0]) }

    /// Mixes the pixel at each offset with the one after it.
    @inline(__always) func mix(_ row: UnsafePointer<Pixel>, _ weights: ColumnWeights) -> MixedRow {
        mixColumns(row, at: offsets, weights)
    }
}

func makeEightLaneTable() -> KernelTable { makeKernelTable(accumulate: accumulate, spritesOver: spritesOver) }
