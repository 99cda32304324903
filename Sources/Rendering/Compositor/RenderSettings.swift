/// The most births that a frame examines.
package enum ParticleLimit: Equatable, Sendable {
    /// Past it, an emitter's oldest particles are left out.
    case eachEmitter(Int)
    /// Past it, the frame is refused.
    case inAll(Int)
}

package struct RenderSettings: Equatable, Sendable {
    package static var usualCacheByteLimit: Int { 128 << 20 }

    /// In pixels.
    package var width: Int
    package var height: Int
    /// From the space that the root's position is in to pixels, y down.
    package var viewTransform: CGAffineTransform
    package var threadCount: Int
    /// The switch for everything that the engine does only to save work.
    package var optimizes: Bool
    package var background: Pixel
    /// For cached layers, shadows and outlines together.
    package var cacheByteLimit: Int
    /// For the offscreen pictures of one frame.
    package var offscreenByteLimit: Int = 2 << 30
    /// For the layers that all replicators make together.
    package var replicatedLayerLimit: Int = 1_000_000
    package var particleLimit: ParticleLimit = .eachEmitter(ParticleSystem.defaultLimit)
    /// Draws as Apple's `render(in:)` does, through Core Graphics, where that differs from the screen: curves are
    /// finer, gradients blend in Generic RGB, and images are scaled by another filter.
    package var followsCoreGraphics: Bool = false
    /// Work is shared among threads if it takes as long as planning this many ordinary layers, about 0.2 ms.
    package var leastSharedEffort: Int = 2048

    package init(
        width: Int, height: Int, viewTransform: CGAffineTransform = .identity,
        threadCount: Int = WorkerPool.shared.width,
        optimizes: Bool = true, background: Pixel = 0, cacheByteLimit: Int = usualCacheByteLimit
    ) {
        self.width = width
        self.height = height
        self.viewTransform = viewTransform
        self.threadCount = threadCount
        self.optimizes = optimizes
        self.background = background
        self.cacheByteLimit = cacheByteLimit
    }

    var drawing: DrawSettings {
        DrawSettings(
            frame: frame, threadCount: threadCount, optimizes: optimizes, offscreenByteLimit: offscreenByteLimit)
    }

    var frame: IntRect { IntRect(width: width, height: height) }
    var view: Projection { Projection(viewTransform) }
    var isYDown: Bool { viewTransform.determinant >= 0 }

    func validate() throws(RenderError) {
        guard Bitmap.canHold(width: width, height: height) else {
            throw .impossibleSize(width: width, height: height)
        }
    }
}
