import AcetateGraphics

// Each describes how two pictures of one size disagree, and is nil if they agree.

extension Bitmap {
    /// Allows nothing.
    package func difference(from other: Bitmap) -> String? {
        memcmp(surface.start, other.surface.start, byteCount) == 0 ? nil : PixelDifference(self, other).description
    }

    /// Allows `Tolerance.Optimized`.
    package func mismatch(withPlain plain: Bitmap) -> String? {
        for y in 0..<height {
            for x in 0..<width {
                let levels: Int = plain[x, y].levels(from: self[x, y])
                guard levels > Tolerance.Optimized.rounding else { continue }
                if levels > Tolerance.Optimized.edge || !plain.hasEdge(atX: x, y: y) {
                    return "\(levels) levels at (\(x), \(y))"
                }
            }
        }
        return nil
    }

    private func hasEdge(atX x: Int, y: Int) -> Bool {
        let around: IntRect = IntRect(x: x - 1, y: y - 1, width: 3, height: 3).intersection(surface.bounds)
        return (around.minY..<around.maxY).contains { row in
            (around.minX..<around.maxX).contains {
                self[$0, row].levels(from: self[x, y]) > Tolerance.Optimized.edge
            }
        }
    }
}
