/// A change to a long list of animations, sent in place of the whole list.
package struct AnimationEdit: Sendable {
    /// Whether the list is emptied first.
    package var replacesAll: Bool
    package var removed: [Int]
    /// By numbers that rise in the order in which the animations were added to their layer.
    package var added: [Int: [Track]]

    package init(replacesAll: Bool, removed: [Int], added: [Int: [Track]]) {
        self.replacesAll = replacesAll
        self.removed = removed
        self.added = added
    }
}

/// A layer's many animations, kept so that they are put in order once for a frame and not for every commit.
package struct AnimationLedger {
    private var tracks: [Int: [Track]] = [:]

    package init() {}

    package var wholeEdit: AnimationEdit { AnimationEdit(replacesAll: true, removed: [], added: tracks) }

    package mutating func apply(_ edit: AnimationEdit) {
        if edit.replacesAll { tracks = [:] }
        for number in edit.removed { tracks[number] = nil }
        tracks.merge(edit.added) { $1 }
    }

    package func makeSet() -> AnimationSet { AnimationSet(tracks.sorted { $0.key < $1.key }.flatMap(\.value)) }
}
