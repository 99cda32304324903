import Foundation

extension Bitmap {
    /// How close `other` is to this picture where they overlap, in decibels; infinite if they are equal.
    /// Alpha counts as a channel only if this picture has transparency.
    package func peakSignalToNoiseRatio(of other: Bitmap) -> Double {
        let area: IntRect = surface.bounds.intersection(other.surface.bounds)
        var squares: Int = 0
        for y in 0..<area.height {
            for x in 0..<area.width {
                let miss: Channels = Channels(surface[x, y]) &- Channels(other.surface[x, y])
                squares += Int((miss &* miss).wrappedSum())
            }
        }
        return 10 * log10(255 * 255 * Double(area.area * (isOpaque ? 3 : 4)) / Double(squares))
    }
}
