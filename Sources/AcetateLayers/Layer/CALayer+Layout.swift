extension CALayer {
    /// Layout may ask for more layout. After this many rounds the rest waits for the next commit.
    static let mostLayoutRounds: Int = 32

    /// Whether `layoutSublayers()` could do anything.
    final var hasLayoutCode: Bool { type(of: self) != CALayer.self || extrasIfAny?.delegate != nil }

    /// The flag stays set meanwhile, so that a layer that edits its own sublayers does not ask for layout again.
    final func layOutIfMarked() {
        guard state.contains(.needsLayout), state.insert(.isLayingOut).inserted else { return }
        layoutSublayers()
        state.subtract([.needsLayout, .isLayingOut])
    }

    final func layOutSubtree() {
        var top: CALayer = self
        while let parent = top.parent, parent.state.contains(.needsLayout) { top = parent }
        for _ in 0..<Self.mostLayoutRounds {
            var didLayOut: Bool = false
            top.walkSubtree { layer in
                didLayOut = didLayOut || layer.state.intersection([.needsLayout, .isLayingOut]) == .needsLayout
                layer.layOutIfMarked()
                return true
            }
            if !didLayOut { return }
        }
    }

    final func scheduleDisplay() {
        if state.insert(.needsDisplay).inserted { tree?.enqueueDisplay(of: self) }
    }
}
