import AcetateKernelTypes

// Kernels work on eight pixels at a time. Channels are split by masks and shifts within 32-bit lanes, because the
// compiler turns conversions that change a lane's width into scalar code.

typealias Pixels = SIMD8<UInt32>
typealias Integers = SIMD8<Int32>
typealias Floats = SIMD8<Float>
typealias Words = SIMD16<UInt16>
typealias SignedWords = SIMD16<Int16>

/// Eight pixels with sixteen bits for each channel.
struct Channels {
    /// Blue and red.
    var even: Words
    /// Green and alpha.
    var odd: Words

    @inline(__always) init(even: Words, odd: Words) {
        self.even = even
        self.odd = odd
    }

    @inline(__always) init(_ pixels: Pixels) {
        let words: Words = unsafeBitCast(pixels, to: Words.self)
        even = words & 0xFF
        odd = words &>> 8
    }

    @inline(__always) init(repeating pixel: Pixel) { self.init(Pixels(repeating: pixel)) }

    @inline(__always) var pixels: Pixels { unsafeBitCast(even | odd &<< 8, to: Pixels.self) }

    /// Each pixel's alpha, in both of its words.
    @inline(__always) var alpha: Words { duplicatedHigh(odd) }

    @inline(__always) func scaled(by factors: Words) -> Channels {
        Channels(even: dividedBy255(even &* factors), odd: dividedBy255(odd &* factors))
    }

    @inline(__always) func tinted(by tint: Channels) -> Channels {
        Channels(even: dividedBy255(even &* tint.even), odd: dividedBy255(odd &* tint.odd))
    }

    /// Source-over. It saturates, so colour brighter than its alpha adds light and does not wrap.
    @inline(__always) func over(_ backdrop: Pixels) -> Pixels {
        saturatingSum(pixels, Channels(backdrop).scaled(by: alpha ^ 0xFF).pixels)
    }

    /// Source-over by `share` of 255, which for an opaque source is one mix.
    @inline(__always) func over(_ backdrop: Pixels, share: Words, isOpaque: Bool) -> Pixels {
        isOpaque ? mixed(with: Channels(backdrop), share: share).pixels : scaled(by: share).over(backdrop)
    }

    /// This where `share` is 255, `other` where it is 0.
    @inline(__always) func mixed(with other: Channels, share: Words) -> Channels {
        let rest: Words = share ^ 0xFF
        return Channels(
            even: dividedBy255(even &* share &+ other.even &* rest),
            odd: dividedBy255(odd &* share &+ other.odd &* rest))
    }
}

@inline(__always) func isAllOpaque(_ pixels: Pixels) -> Bool { isAllZero(~pixels & 0xFF00_0000) }

/// Eight pixels, or the first `count` if that is fewer.
@inline(__always) func load(_ source: UnsafePointer<Pixel>, count: Int = 8) -> Pixels {
    _fastPath(count >= 8) ? UnsafeRawPointer(source).loadUnaligned(as: Pixels.self) : loadPartial(source, count: count)
}

@inline(__always) func store(_ pixels: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int = 8) {
    guard _fastPath(count >= 8) else { return storePartial(pixels, to: target, count: count) }
    UnsafeMutableRawPointer(target).storeBytes(of: pixels, as: Pixels.self)
}

/// Eight bytes of coverage, or the first `count` and then zeros.
@inline(__always) func loadCoverage(_ source: UnsafePointer<UInt8>, count: Int) -> UInt64 {
    if _fastPath(count >= 8) { return UnsafeRawPointer(source).loadUnaligned(as: UInt64.self) }
    var bytes: UInt64 = 0
    for index in 0..<count { bytes |= UInt64(source[index]) &<< UInt64(8 * index) }
    return bytes
}

@inline(__always) func storeCoverage(_ bytes: UInt64, to target: UnsafeMutablePointer<UInt8>, count: Int) {
    if _fastPath(count >= 8) { return UnsafeMutableRawPointer(target).storeBytes(of: bytes, as: UInt64.self) }
    for index in 0..<count { target[index] = UInt8(truncatingIfNeeded: bytes &>> UInt64(8 * index)) }
}

@inline(__always) func gather(_ base: UnsafePointer<Pixel>, at offsets: Integers) -> Pixels {
    @inline(__always) func pixel(_ lane: Int) -> Pixel { base[Int(UInt32(truncatingIfNeeded: offsets[lane]))] }
    return Pixels(pixel(0), pixel(1), pixel(2), pixel(3), pixel(4), pixel(5), pixel(6), pixel(7))
}

/// Calls `body` with the offset of each run of eight in `width`, and how many are left from there.
@inline(__always) func forEachVector(_ width: Int, _ body: (_ offset: Int, _ remaining: Int) -> Void) {
    var offset: Int = 0
    while offset < width {
        body(offset, width - offset)
        offset += 8
    }
}

/// The x of eight pixels' centres. Positions are always worked out from these, never stepped, so that a pixel does not
/// depend on where its span began.
@inline(__always) func pixelCenters(from x: Int) -> Floats {
    Floats(repeating: Float(x)) + Floats(0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5)
}

/// `low` where a lane is NaN.
@inline(__always) func clamp(_ lanes: Floats, _ low: Float, _ high: Float) -> Floats {
    lesser(greater(lanes, Floats(repeating: low)), Floats(repeating: high))
}

extension Plane {
    /// This plane's samples for one row of `target`.
    @inline(__always) func row(_ y: Int, under target: IntRect) -> UnsafeMutablePointer<Sample> {
        address(x: target.minX, y: y)
    }

    @inline(__always) func forEachRow(_ body: (_ y: Int, _ row: UnsafeMutablePointer<Sample>) -> Void) {
        var row: UnsafeMutablePointer<Sample> = start
        for y in bounds.minY..<bounds.maxY {
            body(y, row)
            row += stride
        }
    }
}
