/// A small mask, such as a glyph's, moved by whole pixels.
package struct Stamp: Sendable {
    private let coverage: Coverage
    let bounds: IntRect

    /// The mask's width must be a multiple of eight.
    package init(_ coverage: Coverage, x: Int, y: Int) {
        self.coverage = coverage
        bounds = coverage.plane.bounds.offset(dx: x, dy: y)
    }

    /// Adds the rows that fall within `sum`, which must be wide enough.
    fileprivate func add(to sum: MaskPlane) {
        let top: Int = max(bounds.minY, sum.bounds.minY)
        let bottom: Int = min(bounds.maxY, sum.bounds.maxY)
        let width: Int = bounds.width
        var source: UnsafeRawPointer = UnsafeRawPointer(coverage.plane.start + (top &- bounds.minY) &* width)
        var target: UnsafeMutableRawPointer = UnsafeMutableRawPointer(sum.address(x: bounds.minX, y: top))
        for _ in 0..<max(bottom &- top, 0) {
            var x: Int = 0
            while x < width {
                let old: SIMD8<UInt8> = target.loadUnaligned(fromByteOffset: x, as: SIMD8<UInt8>.self)
                let new: SIMD8<UInt8> = old &+ source.loadUnaligned(fromByteOffset: x, as: SIMD8<UInt8>.self)
                target.storeBytes(
                    of: new.replacing(with: 255, where: new .< old), toByteOffset: x, as: SIMD8<UInt8>.self)
                x &+= 8
            }
            source += width
            target += sum.stride
        }
    }
}

extension Painter {
    /// Adds the stamps up into one mask for each strip, and paints through that. Long rows blend faster than many
    /// short ones, and glyphs that touch leave no seam.
    func fill(_ stamps: [Stamp], on target: Surface, with ink: Ink, mask: MaskPlane?) {
        let stripHeight: Int = 64
        var poll: StopPoll = StopPoll(every: 1 << 14)
        for y in stride(from: target.bounds.minY, to: target.bounds.maxY, by: stripHeight) {
            if poll.shouldStop(after: stamps.count) { return }
            let strip: IntRect = target.rows(from: y, count: stripHeight).bounds
            var area: IntRect = .empty
            for index in stamps.indices where stamps[index].bounds.intersects(strip) {
                area = area.union(stamps[index].bounds)
            }
            area.minY = max(area.minY, strip.minY)
            area.maxY = min(area.maxY, strip.maxY)
            forEachCoverageChunk(of: area) { sum in
                memset(sum.start, 0, sum.bounds.area)
                for index in stamps.indices where stamps[index].bounds.intersects(strip) {
                    if poll.shouldStop() { return }
                    stamps[index].add(to: sum)
                }
                let part: Surface = target.cropped(to: sum.bounds)
                if let mask { multiply(sum.cropped(to: part.bounds), by: mask) }
                fill(part, with: ink, mask: sum)
            }
        }
    }
}
