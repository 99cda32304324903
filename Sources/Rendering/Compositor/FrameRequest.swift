/// What the next frame has to do. It gathers damage until a frame is drawn.
struct FrameRequest {
    let settings: RenderSettings
    var damage: DamageRegion
    /// The pixels that are moved before the frame is drawn.
    var scroll: Scroll?
    /// The scene's epoch if it changed for this frame.
    var changingEpoch: UInt32?

    /// For a whole frame.
    init(_ settings: RenderSettings) {
        self.settings = settings
        damage = DamageRegion(frame: settings.frame)
        damageAll()
    }

    mutating func damageAll() { damage.add(settings.frame) }

    /// Has what would have been moved drawn instead.
    mutating func giveUpScroll() {
        if let scroll = scroll.take() { damage.add(scroll.area) }
    }
}
