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
    func forEachFrame(ticksPerSecond: Double, _ body: (AnimationFrame) throws -> Void) throws {
        var previous: Bitmap?
        var (seconds, ticks) = (0.0, 0)
        for index in durations.indices {
            let whole: Bitmap = try bitmap(index)
            if let size = previous?.imageSize, size != whole.imageSize {
                throw ImageError(.unsupported, "frame \(index) is \(whole.imageSize), but the first is \(size)")
            }
            seconds += durations[index]
            let end: Int = Int((seconds * ticksPerSecond).rounded())
            let area: IntRect = previous.map { Self.area(where: whole, differsFrom: $0) } ?? whole.surface.bounds
            try body(AnimationFrame(index: index, whole: whole, changedArea: area, ticks: end - ticks))
            (previous, ticks) = (whole, end)
        }
    }

    private static func area(where new: Bitmap, differsFrom old: Bitmap) -> IntRect {
        var area: IntRect = .empty
        for y in 0..<new.height {
            let (one, other) = (new.surface.address(x: 0, y: y), old.surface.address(x: 0, y: y))
            guard let first = (0..<new.width).first(where: { one[$0] != other[$0] }),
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
