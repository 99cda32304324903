import AcetateKernelTypes

/// Turns summed area into coverage from 0 to 255.
private struct FillRule {
    /// Shifting up and back down by this much folds the area into ±1 pixel, which is the even-odd rule.
    private let fold: Int32
    private let isAntialiased: Bool

    /// Non-zero, and antialiased.
    @inline(__always) init() {
        fold = 0
        isAntialiased = true
    }

    @inline(__always) init(_ polygons: Polygons) {
        fold = polygons.isEvenOdd ? 14 : 0
        isAntialiased = polygons.isAntialiased
    }

    @inline(__always) func coverage(_ areas: Integers) -> Pixels {
        let folded: Integers = fold == 0 ? areas : (areas &<< 14) &>> 14
        let area: Pixels = unsafeBitCast(magnitude(folded), to: Pixels.self)
        let share: Integers = lesser(unsafeBitCast(area &>> 9, to: Integers.self), Integers(repeating: 255))
        return unsafeBitCast(isAntialiased ? share : (share &>> 7) &* 255, to: Pixels.self)
    }
}

/// Sums one row, and clears it. Stretches that no edge touched go to `flat` whole, and the rest to `varying` by vectors.
@inline(__always) private func sweep(
    _ cells: CoverageCells, row index: Int, _ rule: FillRule,
    flat: (_ x: Int, _ count: Int, _ coverage: UInt32) -> Void,
    varying: (_ x: Int, _ remaining: Int, _ coverage: Pixels) -> Void
) {
    let row: UnsafeMutablePointer<Int32> = cells.cells + index * cells.stride
    let width: Int = cells.window.width
    var flags: UInt64 = cells.flags[index]
    var x: Int = 0
    var sum: Integers = Integers.zero
    cells.flags[index] = 0
    while true {
        let start: Int = flags == 0 ? width : flags.trailingZeroBitCount &<< cells.flagShift
        if sum[0] != 0, x < min(start, width) { flat(x, min(start, width) - x, rule.coverage(sum)[0]) }
        if flags == 0 { return }
        flags &= flags - 1
        // A wide vector may already have passed the start.
        x = max(x, start)
        let end: Int = min(start + 1 &<< cells.flagShift, width + 8)
        while x < end {
            let address: UnsafeMutableRawPointer = UnsafeMutableRawPointer(row + x)
            let areas: Integers = runningSum(address.loadUnaligned(as: Integers.self)) &+ sum
            address.storeBytes(of: Integers.zero, as: Integers.self)
            sum = Integers(repeating: areas[laneCount - 1])
            if x < width { varying(x, width - x, rule.coverage(areas)) }
            x += laneCount
        }
    }
}

func sweepColor(_ cells: CoverageCells, _ polygons: Polygons, _ target: Surface, _ color: Pixel) {
    // Functions of their own, or the compiler merges the calls and keeps the tests that their constants settle.
    @inline(never) func sweepOpaque() { sweepColor(cells, FillRule(), target, color, isOpaque: true) }
    @inline(never) func sweepTranslucent() { sweepColor(cells, FillRule(), target, color, isOpaque: false) }
    if polygons.isEvenOdd || !polygons.isAntialiased {
        sweepColor(cells, FillRule(polygons), target, color, isOpaque: color.alpha == 255)
    } else if color.alpha == 255 {
        sweepOpaque()
    } else {
        sweepTranslucent()
    }
}

@inline(__always) private func sweepColor(
    _ cells: CoverageCells, _ rule: FillRule, _ target: Surface, _ color: Pixel, isOpaque: Bool
) {
    let channels: Channels = Channels(repeating: color)
    var row: UnsafeMutablePointer<Pixel> = target.start
    @inline(__always) func blend(at x: Int, _ remaining: Int, _ share: Words) {
        let backdrop: Pixels = load(row + x, count: remaining)
        store(channels.over(backdrop, share: share, isOpaque: isOpaque), to: row + x, count: remaining)
    }
    for index in 0..<target.bounds.height {
        prefetch(row + target.stride)
        prefetch(row + target.stride + 16)
        prefetch(row + target.stride + (target.bounds.width - 1))
        sweep(cells, row: index, rule) { x, count, coverage in
            if isOpaque && coverage == 255 { return fillSpan(row + x, count: count, Pixels(repeating: color)) }
            let share: Words = Words(repeating: UInt16(coverage))
            forEachVector(count) { offset, remaining in blend(at: x + offset, remaining, share) }
        } varying: { x, remaining, coverage in
            blend(at: x, remaining, duplicated(coverage))
        }
        row += target.stride
    }
}

func sweepMask(_ cells: CoverageCells, _ polygons: Polygons, _ target: MaskPlane) {
    let rule: FillRule = FillRule(polygons)
    target.forEachRow { y, row in
        row.update(repeating: 0, count: target.bounds.width)
        sweep(cells, row: y - cells.window.minY, rule) { x, count, coverage in
            (row + x).update(repeating: UInt8(coverage), count: count)
        } varying: { x, remaining, coverage in
            storeCoverage(narrow(coverage), to: row + x, count: remaining)
        }
    }
}

func multiplyCoverage(_ target: MaskPlane, _ other: MaskPlane) {
    target.forEachRow { y, row in
        let factors: UnsafeMutablePointer<UInt8> = other.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            let first: Words = unsafeBitCast(widen(loadCoverage(row + x, count: remaining)), to: Words.self)
            let second: Words = unsafeBitCast(widen(loadCoverage(factors + x, count: remaining)), to: Words.self)
            let product: Pixels = unsafeBitCast(dividedBy255(first &* second), to: Pixels.self)
            storeCoverage(narrow(product), to: row + x, count: remaining)
        }
    }
}
