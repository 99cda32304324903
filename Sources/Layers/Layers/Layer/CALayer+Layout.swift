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

    /// Visits only the paths to the layers that asked.
    final func layOutSubtree() {
        var top: CALayer = self
        while let parent = top.parent, parent.awaitsLayout { top = parent }
        for _ in 0..<Self.mostLayoutRounds {
            var didLayOut: Bool = false
            var steps: [(layer: CALayer, isReturning: Bool)] = [(top, false)]
            while let (layer, isReturning) = steps.popLast() {
                guard !isReturning else {
                    layer.reviewLayoutRequests()
                    continue
                }
                didLayOut = didLayOut || layer.awaitsLayout
                layer.layOutIfMarked()
                guard layer.state.contains(.holdsLayoutRequest) else { continue }
                steps.append((layer, true))
                steps += layer.heldLayers.reversed().map { ($0, false) }
            }
            if !didLayOut { return }
        }
    }

    final func scheduleLayout() {
        guard !state.contains(.needsLayout) else { return }
        exclusively { tree in if state.insert(.needsLayout).inserted { tree?.enqueueLayout(of: self) } }
        parent?.noteLayoutRequestBelow()
    }

    final func scheduleDisplay() {
        exclusively { tree in if state.insert(.needsDisplay).inserted { tree?.enqueueDisplay(of: self) } }
    }

    final var leadsToLayoutRequest: Bool { !state.isDisjoint(with: [.needsLayout, .holdsLayoutRequest]) }

    final func noteLayoutRequestBelow() {
        var next: CALayer? = self
        while let layer = next, layer.state.insert(.holdsLayoutRequest).inserted { next = layer.parent }
    }

    private var awaitsLayout: Bool { state.intersection([.needsLayout, .isLayingOut]) == .needsLayout }

    /// Clears the mark before it looks, so that a request that another thread makes meanwhile is not lost.
    private func reviewLayoutRequests() {
        state.remove(.holdsLayoutRequest)
        if heldLayers.contains(where: \.leadsToLayoutRequest) { noteLayoutRequestBelow() }
    }
}
