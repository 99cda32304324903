/// Names a layer within one stage. Identifiers are small and reused, so that the scene can be a flat array.
package typealias LayerID = Int32

/// What changed in a layer tree since the commit before.
///
/// It holds values, and immutable images, paths and tracks, but no layers and none of the app's code. `AcetateWire` turns
/// it into bytes and back.
package struct Commit: Sendable {
    /// The stage's time when the commit was made.
    package var time: Double
    /// Layers that have left the tree, descendants and masks included. They are applied before `updates`, so one
    /// commit may free an identifier and use it again.
    package var removed: [LayerID] = []
    /// In any order, at most one for each layer. A layer's first update describes it wholly.
    package var updates: [LayerUpdate] = []
    /// The root after this commit.
    package var root: LayerID?

    package init(time: Double) { self.time = time }
}

/// The changes to one layer. A part that is nil has not changed.
package struct LayerUpdate: Sendable {
    package let id: LayerID
    package var values: LayerValues?
    package var sublayers: SublayerEdit?
    /// Takes the place of `sublayers` where a few entries of a long list have changed.
    package var sublayerMoves: SublayerMoves?
    package var mask: LayerID??
    /// All of the layer's animations.
    package var animations: AnimationSet?
    /// Take the place of `animations` while the layer has many.
    package var animationEdits: [AnimationEdit] = []
    /// Set when the only change to `values` is `contents`, to a picture of the same size that differs from the last
    /// one just here: in its pixels, from the top left.
    package var redrawnPixels: [IntRect]?
    /// Starts a transition from how the layer looked before this commit.
    package var transition: Transition?

    package init(id: LayerID) { self.id = id }

    package var changesSublayers: Bool { sublayers != nil || sublayerMoves != nil }

    /// The layer's sublayers after this update, for a reader that keeps plain lists.
    package func sublayers(after old: [LayerID]) -> [LayerID] {
        if let sublayers { return old[..<sublayers.keptCount] + sublayers.appended }
        guard let sublayerMoves else { return old }
        let removed: Set<LayerID> = Set(sublayerMoves.removed)
        var list: [LayerID] = old.filter { !removed.contains($0) }
        for (index, id) in sublayerMoves.inserted { list.insert(id, at: index) }
        return list
    }
}

/// A new list of sublayers, sent so that appending to a long list costs only what is appended.
package struct SublayerEdit: Sendable {
    /// How many of the old list's first entries stay.
    package var keptCount: Int
    package var appended: [LayerID]

    package init(keeping keptCount: Int, appending appended: [LayerID]) {
        self.keptCount = keptCount
        self.appended = appended
    }
}

/// A few changes to a long list of sublayers. A layer that changes its place is in both lists.
package struct SublayerMoves: Sendable {
    /// By the identifiers that they had before this commit.
    package var removed: [LayerID]
    /// With their places in the new list, in rising order.
    package var inserted: [(index: Int, id: LayerID)]

    package init(removed: [LayerID], inserted: [(index: Int, id: LayerID)]) {
        self.removed = removed
        self.inserted = inserted
    }
}
