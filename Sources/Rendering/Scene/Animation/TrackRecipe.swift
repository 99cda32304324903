/// All that a track is compiled from, as plain values. This is what crosses to a renderer in another process.
package struct TrackRecipe: Sendable {
    /// Of the layer, whose table of properties resolves the key path.
    package var kind: LayerKind
    /// Of the first key of the key path. It counts only if a subclass defines that key.
    package var keyType: PropertyType
    /// The enclosing groups, outermost first.
    package var groups: [Pacing]
    package var pacing: Pacing
    package var animation: PropertyAnimationValues
    /// Whether the track turns the layer along the way that `animation` takes it, in place of moving it.
    package var isHeading: Bool = false

    package init(
        kind: LayerKind, keyType: PropertyType, groups: [Pacing], pacing: Pacing, animation: PropertyAnimationValues
    ) {
        self.kind = kind
        self.keyType = keyType
        self.groups = groups
        self.pacing = pacing
        self.animation = animation
    }
}
