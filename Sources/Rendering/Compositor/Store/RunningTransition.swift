/// A transition, and the look that it leaves behind.
final class RunningTransition {
    let transition: Transition
    /// Covers `oldBox` of the layer's space. Nil if the layer showed nothing.
    private(set) var oldLook: Offscreen?
    let oldBox: Box
    /// Why there is no old look, for any frame that would show it.
    private(set) var failure: RenderError?
    var progress: Double?
    private var memory: OldLookMemory?

    init(transition: Transition, oldLook: Offscreen? = nil, oldBox: Box) {
        self.transition = transition
        self.oldLook = oldLook
        self.oldBox = oldBox
    }

    init(transition: Transition, failure: RenderError?) {
        self.transition = transition
        self.failure = failure
        oldBox = .null
    }

    deinit { memory?.byteCount -= byteCount }

    var byteCount: Int { oldLook?.byteCount ?? 0 }

    func count(in memory: OldLookMemory) {
        self.memory = memory
        memory.byteCount += byteCount
    }

    func giveUpOldLook(byteLimit: Int) {
        guard let look = oldLook.take() else { return }
        memory?.byteCount -= look.byteCount
        failure = .offscreenTooLarge(width: look.width, height: look.height, byteLimit: byteLimit)
    }
}

/// What the old looks of a scene's transitions take together.
final class OldLookMemory {
    var byteCount: Int = 0
}
