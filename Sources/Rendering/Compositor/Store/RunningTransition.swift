/// How far one node has got with a transition.
final class RunningTransition {
    let transition: Transition
    /// A replicator's copies share that of their original.
    let oldLook: OldLook
    var progress: Double?

    init(_ transition: Transition, from oldLook: OldLook) {
        self.transition = transition
        self.oldLook = oldLook
    }
}

/// The look that a transition leaves behind.
final class OldLook {
    /// Covers `box` of the layer's space. Nil if the layer showed nothing.
    private(set) var picture: Offscreen?
    let box: Box
    /// Why there is no picture, for any frame that would show it.
    private(set) var failure: RenderError?
    private var memory: OldLookMemory?

    init(_ picture: Offscreen, covering box: Box, countedIn memory: OldLookMemory) {
        self.picture = picture
        self.box = box
        self.memory = memory
        memory.byteCount += picture.byteCount
    }

    /// One that shows nothing.
    init(failure: RenderError? = nil) {
        self.failure = failure
        box = .null
    }

    deinit { memory?.byteCount -= picture?.byteCount ?? 0 }

    func giveUp(byteLimit: Int) {
        guard let lost = picture.take() else { return }
        memory?.byteCount -= lost.byteCount
        failure = .offscreenTooLarge(width: lost.width, height: lost.height, byteLimit: byteLimit)
    }
}

/// What the old looks of a scene's transitions take together.
final class OldLookMemory {
    var byteCount: Int = 0
}
