/// How a picture fails to match its reference.
struct SnapshotComparison {
    let summary: String
    /// Red where they differ, over a pale copy of the reference; nil if the sizes differ.
    let picture: Bitmap?

    /// Nil if they match.
    init?(_ actual: Bitmap, with reference: Bitmap, tolerance: SnapshotTolerance) {
        guard actual.imageSize == reference.imageSize else {
            summary = "the picture is \(actual.imageSize), and its reference \(reference.imageSize)"
            picture = nil
            return
        }
        if memcmp(actual.surface.start, reference.surface.start, actual.byteCount) == 0 { return nil }
        let marked: Bitmap? = reference.copy()
        var count: Int = 0
        var largest: Int = 0
        for (index, (new, old)) in zip(actual.pixels, reference.pixels).enumerated() {
            let levels: Int = new.levels(from: old)
            if levels > tolerance.levels {
                count += 1
                largest = max(largest, levels)
            }
            marked?.pixels[index] = levels > tolerance.levels ? 0xFFFF_0000 : old.paled
        }
        guard Double(count) > tolerance.share * Double(actual.pixels.count) else { return nil }
        summary = "\(count) of \(actual.pixels.count) pixels differ from the reference, by up to \(largest) levels"
        picture = marked
    }
}

extension Pixel {
    /// At a quarter of its strength, on white.
    fileprivate var paled: Pixel { scaled(by: 64) + Pixel.max.scaled(by: 255 - scaled(by: 64).alpha) }
}
