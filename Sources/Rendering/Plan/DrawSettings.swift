/// What a back end needs to know of how a frame is to be drawn.
package struct DrawSettings: Sendable {
    /// The whole frame, of which a plan may draw a part.
    package let frame: IntRect
    package let threadCount: Int
    /// Whether work that cannot change the picture may be skipped.
    package let optimizes: Bool
    /// For the offscreen pictures of one frame.
    package let offscreenByteLimit: Int

    package init(frame: IntRect, threadCount: Int, optimizes: Bool, offscreenByteLimit: Int) {
        self.frame = frame
        self.threadCount = threadCount
        self.optimizes = optimizes
        self.offscreenByteLimit = offscreenByteLimit
    }

    /// For what a frame takes beside its offscreen pictures: its lists, new outlines and scratch space. A low limit on
    /// pictures leaves enough for ordinary scenes.
    package var workingByteLimit: Int { max(offscreenByteLimit, 64 << 20) }
}
