/// Gives the passes of each plan their memory, using the last frame's again where it fits.
package final class OffscreenPool: MemoryReleasing, @unchecked Sendable {
    private let spare: Locked<[Bitmap]> = Locked([])
    /// Only the rendering thread uses this.
    private var lent: [Bitmap] = []

    package init() { MemoryPressure.register(self) }

    /// The pixels are undefined.
    package func provide(for plan: Plan, settings: DrawSettings) throws(RenderError) {
        for pass in plan.passes {
            let offscreen: Offscreen = pass.target.offscreen
            let reused: Bitmap? = offscreen.isLasting ? nil : takeSpare(for: offscreen)
            guard let bitmap = reused ?? Bitmap(width: offscreen.width, height: offscreen.height) else {
                throw .offscreenTooLarge(
                    width: pass.target.area.width, height: pass.target.area.height,
                    byteLimit: settings.offscreenByteLimit)
            }
            offscreen.memory = bitmap
            if !offscreen.isLasting { lent.append(bitmap) }
        }
    }

    /// Takes back what was lent. After a frame that was drawn, what that had no use for is freed.
    package func finishFrame(isDrawn: Bool) {
        // Reversed, so that a frame like this one finds each at the end.
        spare.withLock { $0 = (isDrawn ? [] : $0) + lent.reversed() }
        lent.removeAll(keepingCapacity: true)
    }

    package func releaseMemory() { spare.withLock { $0 = [] } }

    private func takeSpare(for offscreen: Offscreen) -> Bitmap? {
        spare.withLock { spare in
            spare.lastIndex { $0.width == offscreen.width && $0.height == offscreen.height }.map {
                spare.remove(at: $0)
            }
        }
    }
}
