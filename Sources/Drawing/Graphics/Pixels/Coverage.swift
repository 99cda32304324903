/// Owns a mask. Like a bitmap, it is written by its maker and then left alone.
package final class Coverage: @unchecked Sendable {
    package let plane: MaskPlane

    /// No coverage anywhere in `bounds`, or nil if that is empty or more than the system can give.
    package init?(_ bounds: IntRect) {
        guard !bounds.isEmpty, let memory = calloc(bounds.area + 8, 1) else { return nil }
        plane = MaskPlane(start: memory.assumingMemoryBound(to: UInt8.self), stride: bounds.width, bounds: bounds)
    }

    deinit { free(plane.start) }
}
