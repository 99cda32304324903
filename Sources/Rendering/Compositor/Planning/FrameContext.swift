/// All that planning reads beside the scene. Nothing in it changes while a frame is planned, so any thread may read it.
final class FrameContext {
    let settings: RenderSettings
    /// The pixels that will be drawn.
    let damage: DamageRegion
    /// Whether pixels are moved before the frame is drawn. What scrolls that way is drawn once, and not worth caching.
    let isScrolling: Bool
    /// The scene's epoch if it changed for this frame, to tell what is changing now.
    let changingEpoch: UInt32?
    let cache: RenderCache.Reader
    let images: ReadyImages

    init(_ request: FrameRequest, cache: RenderCache.Reader, images: ReadyImages) {
        settings = request.settings
        damage = request.damage
        isScrolling = request.scroll != nil
        changingEpoch = request.changingEpoch
        self.cache = cache
        self.images = images
    }
}
