/// Chooses the cheapest kernels for each thing to paint, and owns their working memory. One thread uses it at a time.
///
/// Every call paints only inside its target's bounds, so cropping the target clips to a rectangle. A `mask` clips
/// further, and must cover the target. A pixel's value never depends on how the target was cropped.
package final class Painter: @unchecked Sendable {
    /// Samples in each working buffer, which is at least two of the widest rows.
    static let chunkCapacity: Int = 1 << 16
    /// How many pixels to sample before blending them, so that they are still in the first-level cache.
    private static let cachedPixels: Int = 2048
    /// The same for an image, whose scaling is set up anew for each part, and whose rows serve their neighbours.
    private static let cachedImagePixels: Int = 16384
    static let cellCapacity: Int = 1 << 18

    let blending: BlendKernels
    let sampling: SamplingKernels
    let coverage: CoverageKernels
    package let filtering: FilterKernels
    /// For temporary surfaces.
    package let arena: PixelArena = PixelArena()

    let scratch: KernelScratch
    let cells: UnsafeMutablePointer<Int32>
    let cellFlags: UnsafeMutablePointer<UInt64>
    let coverageChunk: UnsafeMutablePointer<UInt8>
    private let constantRow: UnsafeMutablePointer<UInt8>
    private let sourceChunk: UnsafeMutablePointer<Pixel>
    private let coarseChunk: UnsafeMutablePointer<Pixel>
    private let allocation: UnsafeMutableRawPointer
    var quadOutline: Outline = Outline()

    package init(kernels: KernelTable = Kernels.best) {
        blending = kernels.blending
        sampling = kernels.sampling
        coverage = kernels.coverage
        filtering = kernels.filtering
        let flagCount: Int = Self.cellCapacity / CoverageCells.rowSlack
        let byteCount: Int = KernelScratch.byteCount + 4 * Self.cellCapacity + 8 * flagCount + 10 * Self.chunkCapacity
        // Zeroed by the system, so pages that are never used cost nothing.
        guard let allocation = calloc(byteCount + 64, 1) else { fatalError("Out of memory") }
        var next: UnsafeMutableRawPointer = allocation + (-Int(bitPattern: allocation) & 63)
        func carve<Value>(_ count: Int) -> UnsafeMutablePointer<Value> {
            defer { next += count * MemoryLayout<Value>.stride }
            return next.bindMemory(to: Value.self, capacity: count)
        }
        self.allocation = allocation
        scratch = KernelScratch(start: carve(KernelScratch.byteCount) as UnsafeMutablePointer<UInt8>)
        cells = carve(Self.cellCapacity)
        cellFlags = carve(flagCount)
        coverageChunk = carve(Self.chunkCapacity)
        constantRow = carve(Self.chunkCapacity)
        sourceChunk = carve(Self.chunkCapacity)
        coarseChunk = carve(Self.chunkCapacity)
        // Cells are read before they are written, which would fault each fresh page twice in the middle of a frame.
        explicit_bzero(cells, Self.cellCapacity / 2)
    }

    deinit { free(allocation) }

    private static let idle: Locked<[Painter]> = Locked([])

    /// Lends a painter from a small shared pool.
    package static func lend<Result, Failure>(_ body: (Painter) throws(Failure) -> Result) throws(Failure) -> Result {
        let painter: Painter = idle.withLock { $0.popLast() } ?? Painter()
        defer {
            painter.arena.trim()
            idle.withLock { if $0.count < 2 * WorkerPool.shared.width { $0.append(painter) } }
        }
        return try body(painter)
    }

    /// Paints the whole target.
    package func fill(_ target: Surface, with ink: Ink, mask: MaskPlane? = nil) {
        guard !target.bounds.isEmpty, ink.tint != 0 || !ink.blend.ignoresClearSource else { return }
        switch ink.source {
        case .color: return fill(target, color: ink.tint, blend: ink.blend, mask: mask)
        case .surface(let source): return combine(source, into: target, ink, mask: mask)
        case .image(let sampler):
            if let source = sampler.surfaceInPlace, source.bounds.intersects(target.bounds) {
                combine(source, into: target.cropped(to: source.bounds), ink, mask: mask)
                return target.bounds.forEachPiece(outside: source.bounds) {
                    fill(target.cropped(to: $0), with: ink, mask: mask)
                }
            }
            let replaces: Bool = ink.replaces && ink.tint == .max
            if sampler.map.isAxisAligned, !sampler.repeats, mask == nil, replaces || ink.blend == .sourceOver {
                return sampling.alignedImageOver(target, sampler, ink.tint, replaces || ink.isSourceOpaque, scratch)
            }
        case .gradient(let sampler) where sampler.form.isLinear && sampler.map.isAffine && sampler.map.c == 0:
            // Every row is the same.
            let row: Surface = Surface(start: sourceChunk, stride: 0, bounds: target.bounds)
            sampling.gradient(row.rows(from: target.bounds.minY, count: 1), sampler)
            return combine(row, into: target, ink, mask: mask)
        case .gradient, .mipmaps: break
        }
        if ink.replaces, ink.tint == .max, mask == nil, !ink.source.isMipmapped {
            return sample(ink.source, into: target)
        }
        let rows: Int = max(
            1, (ink.source.isGradient ? Self.cachedPixels : Self.cachedImagePixels) / target.bounds.width)
        for y in stride(from: target.bounds.minY, to: target.bounds.maxY, by: rows) {
            let part: Surface = target.rows(from: y, count: rows)
            let source: Surface = Surface(start: sourceChunk, stride: part.bounds.width, bounds: part.bounds)
            sample(ink.source, into: source)
            combine(source, into: part, ink, mask: mask)
        }
    }

    /// Paints the whole target with one colour.
    @inline(__always) package func fill(
        _ target: Surface, color: Pixel, blend: BlendOperation = .sourceOver, mask: MaskPlane? = nil
    ) {
        guard !target.bounds.isEmpty else { return }
        if blend == .sourceOver {
            if let mask { return blending.maskedColorOver(target, color, mask) }
            return color.alpha == 255 ? blending.fill(target, color) : blending.colorOver(target, color)
        }
        if mask == nil, blend == .copy || blend == .clear { return blending.fill(target, blend == .copy ? color : 0) }
        let row: Surface = Surface(start: sourceChunk, stride: 0, bounds: target.bounds)
        blending.fill(row.rows(from: target.bounds.minY, count: 1), color)
        blending.general(target, row, .max, mask, blend)
    }

    /// Replaces those of the target's first 64 rows whose bits are set, counting from the top.
    @inline(__always) package func fill(_ target: Surface, rows: UInt64, color: Pixel) {
        if !target.bounds.isEmpty { blending.fillRows(target, color, rows) }
    }

    /// Draws `source` over the target, through the alpha of a third picture.
    package func fill(_ target: Surface, with source: Surface, throughAlphaOf alpha: Surface, opacity: UInt8) {
        if !target.bounds.isEmpty { blending.overThroughAlpha(target, source, alpha, opacity) }
    }

    /// Puts `saved` back wherever `keep` is less than full, which clips all that was drawn since it was saved.
    package func restore(_ target: Surface, from saved: Surface, keeping keep: MaskPlane) {
        if !target.bounds.isEmpty { blending.restore(target, saved, keep) }
    }

    /// A mask with the same value everywhere, valid until the next one is asked for.
    package func constantMask(_ value: UInt8, over area: IntRect) -> MaskPlane {
        constantRow.update(repeating: value, count: area.width)
        return MaskPlane(start: constantRow, stride: 0, bounds: area)
    }

    /// Draws pixels that are already in place, and that cover the target.
    package func draw(
        _ source: Surface, on target: Surface, tint: Pixel, blend: BlendOperation, isOpaque: Bool,
        mask: MaskPlane? = nil
    ) {
        guard !target.bounds.isEmpty else { return }
        let replaces: Bool = blend == .copy || (blend == .sourceOver && isOpaque)
        if replaces, tint == .max, mask == nil { return blending.copy(target, source) }
        if blend == .sourceOver { return blending.over(target, source, tint, mask) }
        blending.general(target, source, tint, mask, blend)
    }

    @inline(__always) private func combine(_ source: Surface, into target: Surface, _ ink: Ink, mask: MaskPlane?) {
        draw(source, on: target, tint: ink.tint, blend: ink.blend, isOpaque: ink.isSourceOpaque, mask: mask)
    }

    private func sample(_ source: Ink.Source, into target: Surface) {
        switch source {
        case .color: blending.fill(target, .max)
        case .surface(let surface): target.copy(from: surface)
        case .image(let sampler): sample(sampler, into: target)
        case .mipmaps(let fine, let coarse, let fineShare):
            let other: Surface = Surface(start: coarseChunk, stride: target.bounds.width, bounds: target.bounds)
            sample(fine, into: target)
            sample(coarse, into: other)
            blending.restore(target, other, constantMask(fineShare, over: target.bounds))
        case .gradient(let sampler) where sampler.form.isLinear && sampler.map.isAffine && sampler.map.a == 0:
            // Every row is one colour.
            for y in target.bounds.minY..<target.bounds.maxY {
                sampling.gradient(
                    target.cropped(to: IntRect(x: target.bounds.minX, y: y, width: 1, height: 1)), sampler)
                blending.fill(target.rows(from: y, count: 1), target[target.bounds.minX, y])
            }
        case .gradient(let sampler): sampling.gradient(target, sampler)
        }
    }

    private func sample(_ sampler: ImageSampler, into target: Surface) {
        guard sampler.map.isAxisAligned, !sampler.repeats else { return sampling.image(target, sampler) }
        sampling.alignedImageOver(target, sampler, .max, true, scratch)
    }
}

extension Plane {
    @inline(__always) func rows(from y: Int, count: Int) -> Plane {
        cropped(to: IntRect(x: bounds.minX, y: y, width: bounds.width, height: count))
    }
}

extension GradientSampler.Form {
    fileprivate var isLinear: Bool { if case .linear = self { true } else { false } }
}

extension Ink.Source {
    fileprivate var isGradient: Bool { if case .gradient = self { true } else { false } }
    fileprivate var isMipmapped: Bool { if case .mipmaps = self { true } else { false } }
}
