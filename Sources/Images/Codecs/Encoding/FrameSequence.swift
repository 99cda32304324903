import Foundation

/// Frames to encode, which are asked for once each and in order, so that they need never all be in memory.
struct FrameSequence {
    /// Seconds for each frame; all are finite and none is negative.
    let durations: [Double]
    let bitmap: (Int) throws -> Bitmap

    var count: Int { durations.count }

    init(durations: [Double], bitmap: @escaping (Int) throws -> Bitmap) {
        self.durations = durations.map { $0 > 0 ? min($0, 86_400) : 0 }
        self.bitmap = bitmap
    }

    /// Visits the frames of an animation, which must be of one size.
    ///
    /// - Parameter shortest: The fewest ticks that readers do not stretch. A frame that would be briefer stays on in place
    ///   of the next, so that the whole keeps its length. One of no duration is left to the reader.
    func forEachFrame(ticksPerSecond: Double, shortest: Int = 0, _ body: (AnimationFrame) throws -> Void) throws {
        var previous: Bitmap?
        var seconds: Double = 0
        var ticks: Int = 0
        var next: Int = 0
        var elapsed: Int { Int((seconds * ticksPerSecond).rounded()) - ticks }
        while next < count {
            let index: Int = next
            let whole: Bitmap = try bitmap(index)
            if let size = previous?.imageSize, size != whole.imageSize {
                throw ImageError(.unsupported, "frame \(index) is \(whole.imageSize), but the first is \(size)")
            }
            let least: Int = durations[index] > 0 ? shortest : 0
            repeat {
                if next > index { _ = try bitmap(next) }
                seconds += durations[next]
                next += 1
            } while least > 0 && next < count && durations[next] > 0 && elapsed < least
            let length: Int = max(elapsed, least)
            let area: IntRect = previous.map { Self.area(where: whole, differsFrom: $0) } ?? whole.surface.bounds
            try body(AnimationFrame(index: index, whole: whole, changedArea: area, ticks: length))
            previous = whole
            ticks += length
        }
    }

    private static func area(where new: Bitmap, differsFrom old: Bitmap) -> IntRect {
        var area: IntRect = .empty
        for y in 0..<new.height {
            let one: UnsafeMutablePointer<Pixel> = new.surface.address(x: 0, y: y)
            let other: UnsafeMutablePointer<Pixel> = old.surface.address(x: 0, y: y)
            guard memcmp(one, other, 4 * new.width) != 0,
                let first = (0..<new.width).first(where: { one[$0] != other[$0] }),
                let last = (0..<new.width).last(where: { one[$0] != other[$0] })
            else { continue }
            area = area.union(IntRect(minX: first & ~1, minY: y & ~1, maxX: last + 1, maxY: y + 1))
        }
        return area.isEmpty ? IntRect(width: 1, height: 1) : area
    }
}

struct AnimationFrame {
    let index: Int
    let whole: Bitmap
    /// Covers what differs from the frame before. It is never empty, and its corner is even, as WebP requires.
    let changedArea: IntRect
    /// The duration, rounded so that errors do not add up from frame to frame.
    let ticks: Int

    func straightPixels(in area: IntRect) throws -> Bitmap {
        if area == whole.surface.bounds { return try whole.straightened() }
        let part: Bitmap = try .blank(ImageSize(width: area.width, height: area.height))
        part.surface.placed(atX: area.minX, y: area.minY).copy(from: whole.surface)
        part.unpremultiply()
        return part
    }
}
