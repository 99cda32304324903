import AcetateKernelTypes

// Kernels work on a vector of `laneCount` pixels at a time, which each build chooses. Channels are split by masks and
// shifts within 32-bit lanes, because the compiler turns conversions that change a lane's width into scalar code.

/// A vector of pixels with sixteen bits for each channel.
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

/// A vector of pixels, or the first `count` if that is fewer.
@inline(__always) func load(_ source: UnsafePointer<Pixel>, count: Int = laneCount) -> Pixels {
    _fastPath(count >= laneCount)
        ? UnsafeRawPointer(source).loadUnaligned(as: Pixels.self) : loadPartial(source, count: count)
}

@inline(__always) func store(_ pixels: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int = laneCount) {
    guard _fastPath(count >= laneCount) else { return storePartial(pixels, to: target, count: count) }
    UnsafeMutableRawPointer(target).storeBytes(of: pixels, as: Pixels.self)
}

/// Calls `body` with the offset of each vector in `width`, and how many are left from there.
@inline(__always) func forEachVector(_ width: Int, _ body: (_ offset: Int, _ remaining: Int) -> Void) {
    var offset: Int = 0
    while offset < width {
        body(offset, width - offset)
        offset += laneCount
    }
}

/// The x of each lane's centre. Positions are always worked out from these, never stepped, so that a pixel does not
/// depend on where its span began.
@inline(__always) func pixelCenters(from x: Int) -> Floats {
    Floats(repeating: Float(x)) + laneCenters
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
