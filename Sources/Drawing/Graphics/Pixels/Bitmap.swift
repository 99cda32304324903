/// Owns pixels in the compositor's format, top row first.
///
/// Whoever makes a bitmap writes it, then shares it and leaves it alone. The few owners that write again, such as a
/// backing store, do so only while they hold the last reference, and then call `pixelsDidChange()`.
package final class Bitmap: @unchecked Sendable {
    /// The most pixels in one bitmap, which keeps every offset within 32 bits.
    package static let largestArea: Int = 1 << 29
    /// The longest side, which keeps sampling positions exact in single precision.
    package static let largestSide: Int = 32_767

    private static let hugePageSize: Int = 2 << 20

    package let surface: Surface
    /// Nil if the memory is `lender`'s.
    private let allocation: UnsafeMutableRawPointer?
    private let lender: AnyObject?
    private let derived: Locked<Derived> = Locked(Derived())

    private struct Derived {
        var isOpaque: Bool?
        var halfSize: Bitmap?
        var revision: Revision?
    }

    package static func canHold(width: Int, height: Int) -> Bool {
        (1...largestSide).contains(width) && (1...largestSide).contains(height) && width * height <= largestArea
    }

    /// The slack aligns the first row to a cache line, and lets samplers read a row and a vector past the end.
    package static func paddedByteCount(width: Int, height: Int) -> Int {
        (width * (height + 1) + 32) * MemoryLayout<Pixel>.stride
    }

    /// Transparent pixels, or nil if the size is empty, over the limits above, or more than the system can give.
    package init?(width: Int, height: Int) {
        guard Self.canHold(width: width, height: height),
            let allocation = calloc(Self.paddedByteCount(width: width, height: height), 1)
        else { return nil }
        self.allocation = allocation
        lender = nil
        let aligned: UnsafeMutableRawPointer = allocation + (-Int(bitPattern: allocation) & 63)
        surface = Surface(
            start: aligned.bindMemory(to: Pixel.self, capacity: width * height), stride: width,
            bounds: IntRect(width: width, height: height))
        if byteCount >= 2 * Self.hugePageSize { askForLargePages() }
    }

    /// Pixels in memory that `lender` keeps, which is aligned to a cache line and `paddedByteCount` long.
    package init(width: Int, height: Int, at start: UnsafeMutableRawPointer, lender: AnyObject) {
        allocation = nil
        self.lender = lender
        surface = Surface(
            start: start.bindMemory(to: Pixel.self, capacity: width * height), stride: width,
            bounds: IntRect(width: width, height: height))
    }

    deinit { free(allocation) }

    /// Has the system supply all the pages at once, which is quicker than a fault for each. Linux before 5.14 refuses.
    package func prepareForWriting() {
        // A larger one has few faults, being of large pages, and the call could not be stopped at a deadline.
        guard byteCount <= 4 * Self.hugePageSize else { return }
        if byteCount >= Self.hugePageSize { askForLargePages() }
        let populateWrite: Int32 = 23
        let start: UnsafeMutableRawPointer = UnsafeMutableRawPointer(surface.start)
        let gap: Int = Int(bitPattern: start) % sysconf(Int32(_SC_PAGESIZE))
        madvise(start - gap, byteCount + gap, populateWrite)
    }

    /// Large pages spare a screen-sized bitmap thousands of faults, and its readers as many TLB misses.
    private func askForLargePages() {
        let start: UnsafeMutableRawPointer = UnsafeMutableRawPointer(surface.start)
        let gap: Int = -Int(bitPattern: start) & (Self.hugePageSize - 1)
        madvise(start + gap, (byteCount - gap) & -Self.hugePageSize, MADV_HUGEPAGE)
    }

    package var width: Int { surface.bounds.width }
    package var height: Int { surface.bounds.height }
    package var byteCount: Int { surface.bounds.area * MemoryLayout<Pixel>.stride }

    /// All rows, with no gaps between them.
    package var pixels: UnsafeMutableBufferPointer<Pixel> {
        UnsafeMutableBufferPointer(start: surface.start, count: surface.bounds.area)
    }

    /// Whether every alpha is 255. The pixels are examined on first use, unless their writer has said.
    package var isOpaque: Bool {
        derived.withLock { derived in
            let result: Bool = derived.isOpaque ?? scanForOpacity()
            derived.isOpaque = result
            return result
        }
    }

    /// `isOpaque`, if that would examine nothing.
    package var knownOpacity: Bool? { derived.withLock { $0.isOpaque } }

    /// The next mipmap level, made on first use; nil for a single pixel.
    package var halfSize: Bitmap? {
        derived.withLock { derived in
            if derived.halfSize == nil, width > 1 || height > 1 { derived.halfSize = makeHalfSize() }
            return derived.halfSize
        }
    }

    /// Names the pixels as they are now, for whoever keeps a copy of them.
    package var revision: Revision {
        derived.withLock { derived in
            let revision: Revision = derived.revision ?? Revision()
            derived.revision = revision
            return revision
        }
    }

    /// Forgets what was worked out from the old pixels. Pass `isOpaque` if it is known, to save a scan.
    package func pixelsDidChange(isOpaque: Bool? = nil, revision: Revision? = nil) {
        derived.withLock { $0 = Derived(isOpaque: isOpaque, revision: revision) }
    }

    package func copy() -> Bitmap? {
        let copy: Bitmap? = Bitmap(width: width, height: height)
        copy?.surface.copy(from: surface)
        return copy
    }

    private func scanForOpacity() -> Bool {
        (0..<height).allSatisfy { y in
            UnsafeBufferPointer(start: surface.address(x: 0, y: y), count: width).reduce(Pixel.max, &).alpha == 255
        }
    }

    private func makeHalfSize() -> Bitmap? {
        guard let half = Bitmap(width: (width + 1) / 2, height: (height + 1) / 2) else { return nil }
        for y in 0..<half.height {
            let top: UnsafeMutablePointer<Pixel> = surface.address(x: 0, y: 2 * y)
            let bottom: UnsafeMutablePointer<Pixel> = surface.address(x: 0, y: min(2 * y + 1, height - 1))
            for x in 0..<half.width {
                let right: Int = min(2 * x + 1, width - 1)
                let four: SIMD4<Pixel> = SIMD4(top[2 * x], top[right], bottom[2 * x], bottom[right])
                let even: Pixel = (four & 0x00FF_00FF).wrappedSum() &+ 0x0002_0002
                let odd: Pixel = (four &>> 8 & 0x00FF_00FF).wrappedSum() &+ 0x0002_0002
                half.surface[x, y] = even >> 2 & 0x00FF_00FF | odd << 6 & 0xFF00_FF00
            }
        }
        return half
    }
}
