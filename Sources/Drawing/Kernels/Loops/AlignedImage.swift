import AcetateKernelTypes

/// How many vectors wide a strip is. Its working rows fit the first-level cache.
@inline(__always) private var stripVectors: Int { 1024 / laneCount }

/// Writes sampled pixels in the cheapest way that their tint allows.
private struct SampleWriter {
    private enum Method {
        case replace, fade, over, tintedOver
    }

    private let method: Method
    private let tint: Channels

    @inline(__always) init(tint: Pixel, isOpaque: Bool) {
        self.tint = Channels(repeating: tint)
        let isPlainOpacity: Bool = tint == Pixel(tint.alpha) &* 0x0101_0101
        method = tint == .max ? (isOpaque ? .replace : .over) : (isOpaque && isPlainOpacity ? .fade : .tintedOver)
    }

    /// Writes one row, with a loop of its own for each method.
    @inline(__always) func write(
        to row: UnsafeMutablePointer<Pixel>, width: Int, sample: (_ x: Int, _ count: Int) -> Pixels
    ) {
        switch method {
        case .replace: forEachVector(width) { store(sample($0, $1), to: row + $0, count: $1) }
        case .over: forEachVector(width) { storeOver(sample($0, $1), to: row + $0, count: $1) }
        case .fade:
            forEachVector(width) { x, count in
                let mixed: Channels = Channels(sample(x, count)).mixed(
                    with: Channels(load(row + x, count: count)), share: tint.odd)
                store(mixed.pixels, to: row + x, count: count)
            }
        case .tintedOver:
            forEachVector(width) { x, count in
                store(
                    Channels(sample(x, count)).tinted(by: tint).over(load(row + x, count: count)), to: row + x,
                    count: count)
            }
        }
    }
}

func alignedImageOver(
    _ target: Surface, _ sampler: ImageSampler, _ tint: Pixel, _ isOpaque: Bool, _ scratch: KernelScratch
) {
    let grid: TexelGrid = TexelGrid(sampler)
    let writer: SampleWriter = SampleWriter(tint: tint, isOpaque: isOpaque)
    var unscaled: IntRect = .empty
    if sampler.map.a == 1, sampler.isSmooth, abs(sampler.map.tx) < 0x1p14 {
        // With no scale, every pixel whose two columns are inside the window has the same weights.
        let position: Int = Int((sampler.map.tx * 128).rounded(.toNearestOrEven))
        let shift: Int = position >> 7
        unscaled = target.bounds
        unscaled.minX = max(unscaled.minX, sampler.window.minX - shift)
        unscaled.maxX = min(unscaled.maxX, sampler.window.maxX - 1 - shift)
        if !unscaled.isEmpty { shiftedOver(target.cropped(to: unscaled), grid, position: position, writer) }
    }
    target.bounds.forEachPiece(outside: unscaled) { piece in
        for minX in stride(from: piece.minX, to: piece.maxX, by: stripVectors * laneCount) {
            let strip: IntRect = IntRect(x: minX, y: piece.minY, width: stripVectors * laneCount, height: piece.height)
            scaledOver(target.cropped(to: strip.intersection(piece)), grid, writer, scratch)
        }
    }
}

@inline(__always) private func rowPosition(_ grid: TexelGrid, y: Int) -> Int32 {
    grid.rows(Floats(repeating: RowMap(grid.map, y: y).v))[0]
}

private func shiftedOver(_ target: Surface, _ grid: TexelGrid, position: Int, _ writer: SampleWriter) {
    let columnWeights: ColumnWeights = ColumnWeights(Integers(repeating: Int32(position & 127)))
    target.forEachRow { y, row in
        let v: Int32 = rowPosition(grid, y: y)
        let rowWeights: RowWeights = RowWeights(Integers(repeating: v & 127))
        let upper: UnsafePointer<Pixel> = grid.pixels + (Int(v >> 7) * grid.stride + target.bounds.minX + position >> 7)
        let lower: UnsafePointer<Pixel> = upper + grid.stride
        @inline(__always) func sample(_ x: Int, _ count: Int) -> Pixels {
            prefetch(lower + 2 * grid.stride + x)
            return mixRows(
                mixColumns(load(upper + x, count: count), load(upper + x + 1, count: count), columnWeights),
                mixColumns(load(lower + x, count: count), load(lower + x + 1, count: count), columnWeights), rowWeights)
        }
        writer.write(to: row, width: target.bounds.width, sample: sample)
    }
}

/// Scales each source row once, and keeps the last two, since an enlarged row serves several device rows.
@inline(never) private func scaledOver(
    _ target: Surface, _ grid: TexelGrid, _ writer: SampleWriter, _ scratch: KernelScratch
) {
    typealias Column = (picker: ColumnPicker, weights: ColumnWeights)
    let vectors: Int = (target.bounds.width + laneCount - 1) / laneCount
    let columns: UnsafeMutablePointer<Column> = scratch.start.bindMemory(to: Column.self, capacity: stripVectors)
    let map: RowMap = RowMap(grid.map, y: 0)
    for index in 0..<vectors {
        let positions: Integers = grid.columns(map.affine(pixelCenters(from: target.bounds.minX + index * laneCount)).u)
        columns[index] = (ColumnPicker(positions &>> 7), ColumnWeights(positions & 127))
    }
    let scaled: UnsafeMutablePointer<MixedRow> = UnsafeMutableRawPointer(columns + stripVectors).bindMemory(
        to: MixedRow.self, capacity: 2 * stripVectors)
    // A source row goes to the slot of its parity.
    var held: SIMD2<Int> = SIMD2(repeating: -1)
    target.forEachRow { y, row in
        let v: Int32 = rowPosition(grid, y: y)
        let top: Int = Int(v >> 7)
        let bottom: Int = v & 127 == 0 ? top : top + 1
        for sourceY in top...bottom where held[sourceY & 1] != sourceY {
            held[sourceY & 1] = sourceY
            let source: UnsafePointer<Pixel> = grid.pixels + sourceY * grid.stride
            let slot: UnsafeMutablePointer<MixedRow> = scaled + (sourceY & 1) * stripVectors
            for index in 0..<vectors {
                // Rows of a large image are pages apart, where the processor's own prefetching stops.
                prefetch(source + (2 * grid.stride + columns[index].picker.firstOffset))
                slot[index] = columns[index].picker.mix(source, columns[index].weights)
            }
        }
        let upper: UnsafeMutablePointer<MixedRow> = scaled + (top & 1) * stripVectors
        let lower: UnsafeMutablePointer<MixedRow> = scaled + (bottom & 1) * stripVectors
        let weights: RowWeights = RowWeights(Integers(repeating: v & 127))
        @inline(__always) func sample(_ x: Int, _ count: Int) -> Pixels {
            let index: Int = x >> laneCount.trailingZeroBitCount
            return mixRows(upper[index], lower[index], weights)
        }
        writer.write(to: row, width: target.bounds.width, sample: sample)
    }
}
