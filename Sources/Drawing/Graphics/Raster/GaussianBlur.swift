/// A Gaussian blur whose cost does not grow with its radius.
///
/// The picture is halved until little blur is left to do, filtered there, and enlarged again. Halving and enlarging
/// blur too, so their variance is taken off; an animated radius therefore does not jump between levels. The grid of
/// each level is fixed to the surfaces' coordinates, so a part of a picture blurs to the same bytes as the whole.
package struct GaussianBlur: Sendable {
    /// Below half of this, enlarging would show the grid.
    private static let largestFilteredSigma: Double = 4
    /// A blur this wide is flat over any picture.
    private static let largestSigma: Double = 8192
    /// A few milliseconds of filtering.
    private static let bandArea: Int = 1 << 20

    /// How many times the picture is halved.
    package let levels: Int
    /// From the centre outwards, out of 256.
    package let weights: [UInt16]

    /// `sigma` is in pixels. `isFine` filters on a grid twice as fine, which is more exact and slower.
    package init(sigma: Double, isFine: Bool = false) {
        let sigma: Double = sigma > 0 ? min(sigma, Self.largestSigma) : 0
        var levels: Int = 0
        while sigma / Double(1 << levels) >= Self.largestFilteredSigma * (isFine ? 2 : 1) { levels += 1 }
        let area: Double = Double(1 << (2 * levels))
        let resamplingVariance: Double = levels == 0 ? 0 : (area - 1) / 12 + area / 6
        self.levels = levels
        weights = Self.weights(variance: (sigma * sigma - resamplingVariance) / area)
    }

    /// An upper bound on how far any blur of this `sigma` spreads, in the same unit, beyond one pixel.
    package static func spread(sigma: Double) -> Double { sigma > 0 ? 4 * min(sigma, largestSigma) : 0 }

    /// How far a pixel's influence can reach.
    package var reach: Int { levels == 0 ? weights.count - 1 : (weights.count + 1) << levels }

    /// Every pixel that `area` touches on the grid of a level.
    package static func area(_ area: IntRect, atLevel level: Int) -> IntRect {
        (0..<level).reduce(area) { area, _ in area.halved }
    }

    /// Rounds the sums of the tail and not each tap, which keeps the blur of an edge within half a level.
    private static func weights(variance: Double) -> [UInt16] {
        guard variance > 0.01 else { return [256] }
        let curve: [Double] = (0...Int(4 * variance.squareRoot()) + 1).map { exp(-Double($0 * $0) / (2 * variance)) }
        let scale: Double = 256 / (2 * curve.reduce(0, +) - 1)
        var tail: Double = 0
        var given: UInt16 = 0
        var outward: [UInt16] = []
        for value in curve.dropFirst().reversed() {
            tail += value * scale
            let total: UInt16 = UInt16(tail + 0.5)
            if total > 0 { outward.append(total - given) }
            given = total
        }
        return [256 - 2 * given] + outward.reversed()
    }

    /// Replaces `target` with the blur of `source` at the same place. The two may be the same memory.
    ///
    /// Beyond its bounds the source is clear, or with `keepsEdges` repeats its edge pixels. If the current
    /// `StopCondition` is met, the target is left unfinished.
    package func apply(to source: Surface, into target: Surface, keepsEdges: Bool = false, using painter: Painter) {
        guard !target.bounds.isEmpty else { return }
        let mark: PixelArena.Mark = painter.arena.mark
        defer { painter.arena.release(to: mark) }
        var small: Plane<Pixel> = source.cropped(to: target.bounds.outset(by: reach))
        var wanted: IntRect = target.bounds
        guard !small.bounds.isEmpty else { return target.clear() }
        for _ in 0..<levels {
            small = halved(small, keepsEdges, painter)
            wanted = wanted.halved
        }
        if levels > 0 { wanted = wanted.outset(by: 1) }

        let radius: Int = weights.count - 1
        let padded: Surface = extended(small, to: wanted.outset(by: radius), keepsEdges, painter)
        let across: Surface = painter.arena.surface(
            IntRect(minX: wanted.minX, minY: wanted.minY - radius, maxX: wanted.maxX, maxY: wanted.maxY + radius))
        let blurred: Surface = levels == 0 ? target : painter.arena.surface(wanted)
        weights.withUnsafeBufferPointer { weights in
            inBands(across) { painter.filtering.convolve($0, padded, 1, weights) }
            inBands(blurred) { painter.filtering.convolve($0, across, across.stride, weights) }
        }
        guard levels > 0 else { return }
        let scale: Double = 1 / Double(1 << levels)
        let sampler: ImageSampler = ImageSampler(
            pixels: blurred.start, stride: blurred.stride, window: IntRect(width: wanted.width, height: wanted.height),
            map: Projection(a: scale, d: scale, tx: Double(-wanted.minX), ty: Double(-wanted.minY)), isSmooth: true)
        inBands(target) { painter.fill($0, with: Ink(.image(sampler), blend: .copy)) }
    }

    /// A large surface is filtered some rows at a time, until the current `StopCondition` is met.
    @inline(__always) private func inBands(_ surface: Surface, _ filter: (Surface) -> Void) {
        guard surface.bounds.area > Self.bandArea else { return filter(surface) }
        let height: Int = max(Self.bandArea / surface.bounds.width, 1)
        for y in stride(from: surface.bounds.minY, to: surface.bounds.maxY, by: height) {
            if StopCondition.isMet { return }
            filter(surface.rows(from: y, count: height))
        }
    }

    private func halved(_ source: Surface, _ keepsEdges: Bool, _ painter: Painter) -> Surface {
        let bounds: IntRect = source.bounds
        let half: Surface = painter.arena.surface(source.bounds.halved)
        let whole: IntRect = IntRect(
            minX: (bounds.minX + 1) >> 1, minY: (bounds.minY + 1) >> 1, maxX: bounds.maxX >> 1, maxY: bounds.maxY >> 1)
        if !whole.isEmpty { inBands(half.cropped(to: whole)) { painter.filtering.halve($0, source) } }
        half.bounds.forEachPiece(outside: whole) { rim in
            let doubled: IntRect = IntRect(
                x: 2 * rim.minX, y: 2 * rim.minY, width: 2 * rim.width, height: 2 * rim.height)
            painter.filtering.halve(half.cropped(to: rim), extended(source, to: doubled, keepsEdges, painter))
        }
        return half
    }

    private func extended(_ source: Surface, to area: IntRect, _ keepsEdges: Bool, _ painter: Painter) -> Surface {
        if source.bounds.contains(area) { return source }
        let result: Surface = painter.arena.surface(area)
        let inside: IntRect = source.bounds
        inBands(result) { $0.copy(from: source) }
        area.forEachPiece(outside: inside) { rim in
            guard keepsEdges else { return result.cropped(to: rim).clear() }
            for y in rim.minY..<rim.maxY {
                let nearestY: Int = min(max(y, inside.minY), inside.maxY - 1)
                for x in rim.minX..<rim.maxX {
                    result[x, y] = source[min(max(x, inside.minX), inside.maxX - 1), nearestY]
                }
            }
        }
        return result
    }
}
