/// The room for a pass's result. A plan only names it; it gets its memory just before the plan is drawn.
package final class Offscreen {
    /// The sides of one that lasts a frame are multiples of this, so that something that grows keeps its bitmap for a while.
    private static var granule: Int { 64 }

    package let width: Int
    package let height: Int
    /// Whether it is to outlive the frame.
    package let isLasting: Bool
    var memory: Bitmap?

    /// Nil if no bitmap can be so large.
    package init?(holding area: IntRect, isLasting: Bool) {
        func padded(_ side: Int) -> Int {
            isLasting ? side : max(side, min((side + Self.granule - 1) & -Self.granule, Bitmap.largestSide))
        }
        guard Bitmap.canHold(width: padded(area.width), height: padded(area.height)) else { return nil }
        width = padded(area.width)
        height = padded(area.height)
        self.isLasting = isLasting
    }

    package var byteCount: Int { width * height * MemoryLayout<Pixel>.stride }

    package var bitmap: Bitmap {
        guard let memory else { preconditionFailure("an offscreen picture was read before it had memory") }
        return memory
    }
}
