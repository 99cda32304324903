/// What was done for one frame.
package struct FrameRecord: Sendable {
    /// In seconds.
    package var animationTime: Double = 0
    package var planningTime: Double = 0
    package var drawingTime: Double = 0

    /// Replicators' copies included.
    package var layersInTree: Int = 0
    /// Those whose animations were sampled.
    package var layersSampled: Int = 0
    /// Those that changed, and their ancestors.
    package var layersRefreshed: Int = 0
    /// Those whose extents were compared with the screen.
    package var layersTested: Int = 0
    /// Those that passed, and were planned.
    package var layersVisited: Int = 0
    package var drawItems: Int = 0
    /// How many parts of the plan were made side by side.
    package var planningBranches: Int = 0

    package var damagedPixels: Int = 0
    /// Those that were moved from the frame before, in place of being drawn.
    package var scrolledPixels: Int = 0
    /// Counting each time, offscreen too.
    package var paintedPixels: Int = 0
    package var offscreenPasses: [OffscreenPass] = []
    /// In whole pictures; groups are drawn a tile at a time, and need none.
    package var offscreenBytes: Int = 0
    package var cache: CacheCounts = CacheCounts()

    package init() {}

    mutating func addPlanning(of branch: FrameRecord) {
        layersTested += branch.layersTested
        layersVisited += branch.layersVisited
        offscreenPasses += branch.offscreenPasses
        offscreenBytes += branch.offscreenBytes
    }

    mutating func noteOffscreen(_ cause: OffscreenCause, layer: LayerID, area: IntRect) {
        offscreenPasses.append(OffscreenPass(cause: cause, layer: layer, area: area))
    }
}

package struct OffscreenPass: Sendable {
    package let cause: OffscreenCause
    package let layer: LayerID
    /// In the pixels of the grid that it was drawn in.
    package let area: IntRect
}

package enum OffscreenCause: Sendable {
    case groupOpacity, compositing, mask, transition
    case shadow, shadowPath, shadowBlur, filter, backdrop, mesh, rasterization, automaticCache
}

/// Hits and misses count cached pictures in this frame; evictions and bytes count everything cached.
package struct CacheCounts: Equatable, Sendable {
    package var hits: Int = 0
    package var misses: Int = 0
    package var evictions: Int = 0
    package var bytes: Int = 0
}
