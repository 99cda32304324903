import AcetateKernelTypes

/// Calls `body` with offsets of whole vectors that cover a span, which is at least one long. Those at both ends overlap
/// their neighbours, which spares the middle from unaligned stores, and from a tail.
@inline(__always) private func coverSpan(_ row: UnsafePointer<Pixel>, count: Int, _ body: (_ offset: Int) -> Void) {
    body(0)
    var offset: Int = laneCount - (Int(bitPattern: row) >> 2 & (laneCount - 1))
    while offset < count - laneCount {
        body(offset)
        offset += laneCount
    }
    body(count - laneCount)
}

@inline(__always) func fillSpan(_ row: UnsafeMutablePointer<Pixel>, count: Int, _ color: Pixels) {
    guard count >= laneCount else { return storePartial(color, to: row, count: count) }
    coverSpan(row, count: count) { store(color, to: row + $0) }
}

@inline(__always) func colorOverSpan(_ row: UnsafeMutablePointer<Pixel>, count: Int, _ color: Channels) {
    forEachVector(count) { x, remaining in
        store(color.over(load(row + x, count: remaining)), to: row + x, count: remaining)
    }
}

func fill(_ target: Surface, _ color: Pixel) {
    target.forEachRow { _, row in fillSpan(row, count: target.bounds.width, Pixels(repeating: color)) }
}

func fillRows(_ target: Surface, _ color: Pixel, _ rows: UInt64) {
    var rows: UInt64 = rows
    while rows != 0 {
        let row: UnsafeMutablePointer<Pixel> = target.start + rows.trailingZeroBitCount * target.stride
        fillSpan(row, count: target.bounds.width, Pixels(repeating: color))
        rows &= rows - 1
    }
}

func copy(_ target: Surface, _ source: Surface) {
    // A short row is done before the next could arrive.
    let rowsAhead: Int = target.bounds.width < 64 ? 8 : target.bounds.width < 256 ? 3 : 1
    let sourceAhead: Int = rowsAhead * source.stride
    let targetAhead: Int = rowsAhead * target.stride
    target.forEachRow { y, row in
        let pixels: UnsafeMutablePointer<Pixel> = source.row(y, under: target.bounds)
        @inline(__always) func copy(at x: Int, count: Int) {
            // Rows of a large image are pages apart, where the processor's own prefetching stops.
            prefetch(pixels + sourceAhead + x)
            prefetch(row + targetAhead + x)
            store(load(pixels + x, count: count), to: row + x, count: count)
        }
        guard target.bounds.width >= laneCount else { return copy(at: 0, count: target.bounds.width) }
        coverSpan(row, count: target.bounds.width) { copy(at: $0, count: laneCount) }
    }
}

func colorOver(_ target: Surface, _ color: Pixel) {
    let channels: Channels = Channels(repeating: color)
    target.forEachRow { _, row in colorOverSpan(row, count: target.bounds.width, channels) }
}

func maskedColorOver(_ target: Surface, _ color: Pixel, _ mask: MaskPlane) {
    let channels: Channels = Channels(repeating: color)
    target.forEachRow { y, row in
        let coverage: UnsafeMutablePointer<UInt8> = mask.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            let bytes: CoverageBytes = loadCoverage(coverage + x, count: remaining)
            guard !bytes.isClear else { return }
            let backdrop: Pixels = load(row + x, count: remaining)
            let share: Words = duplicated(widen(bytes))
            store(channels.over(backdrop, share: share, isOpaque: color.alpha == 255), to: row + x, count: remaining)
        }
    }
}

/// Draws a vector of pixels over those at `target`, without reading them if the source is wholly clear or wholly opaque.
@inline(__always) func storeOver(_ source: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int) {
    if isAllOpaque(source) { return store(source, to: target, count: count) }
    if isAllZero(source) { return }
    store(Channels(source).over(load(target, count: count)), to: target, count: count)
}

func over(_ target: Surface, _ source: Surface, _ tint: Pixel, _ mask: MaskPlane?) {
    let width: Int = target.bounds.width
    let tints: Channels = Channels(repeating: tint)
    target.forEachRow { y, row in
        let pixels: UnsafeMutablePointer<Pixel> = source.row(y, under: target.bounds)
        if let coverage = mask?.row(y, under: target.bounds) {
            forEachVector(width) { x, remaining in
                let bytes: CoverageBytes = loadCoverage(coverage + x, count: remaining)
                guard !bytes.isClear else { return }
                let source: Pixels = load(pixels + x, count: remaining)
                if tint == .max, bytes.isFull { return storeOver(source, to: row + x, count: remaining) }
                var channels: Channels = Channels(source)
                if tint != .max { channels = channels.tinted(by: tints) }
                if !bytes.isFull { channels = channels.scaled(by: duplicated(widen(bytes))) }
                storeOver(channels.pixels, to: row + x, count: remaining)
            }
        } else if tint == .max {
            forEachVector(width) { x, remaining in
                prefetch(pixels + source.stride + x)
                storeOver(load(pixels + x, count: remaining), to: row + x, count: remaining)
            }
        } else {
            forEachVector(width) { x, remaining in
                let channels: Channels = Channels(load(pixels + x, count: remaining)).tinted(by: tints)
                store(channels.over(load(row + x, count: remaining)), to: row + x, count: remaining)
            }
        }
    }
}

func overThroughAlpha(_ target: Surface, _ source: Surface, _ alpha: Surface, _ opacity: UInt8) {
    let opacities: Words = Words(repeating: UInt16(opacity))
    target.forEachRow { y, row in
        let pixels: UnsafeMutablePointer<Pixel> = source.row(y, under: target.bounds)
        let masks: UnsafeMutablePointer<Pixel> = alpha.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            prefetch(masks + 2 * alpha.stride + x)
            prefetch(row + 2 * target.stride + x)
            let mask: Pixels = load(masks + x, count: remaining)
            if isAllZero(mask) { return }
            let source: Pixels = load(pixels + x, count: remaining)
            if opacity == 255, isAllOpaque(mask) { return storeOver(source, to: row + x, count: remaining) }
            let channels: Channels = Channels(source).scaled(by: dividedBy255(Channels(mask).alpha &* opacities))
            store(channels.over(load(row + x, count: remaining)), to: row + x, count: remaining)
        }
    }
}

func restore(_ target: Surface, _ saved: Surface, _ keep: MaskPlane) {
    target.forEachRow { y, row in
        let old: UnsafeMutablePointer<Pixel> = saved.row(y, under: target.bounds)
        let coverage: UnsafeMutablePointer<UInt8> = keep.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            let bytes: CoverageBytes = loadCoverage(coverage + x, count: remaining)
            guard !bytes.isFull else { return }
            let mixed: Channels = Channels(load(row + x, count: remaining))
                .mixed(with: Channels(load(old + x, count: remaining)), share: duplicated(widen(bytes)))
            store(mixed.pixels, to: row + x, count: remaining)
        }
    }
}
