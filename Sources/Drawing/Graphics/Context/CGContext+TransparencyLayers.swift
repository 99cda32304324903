extension CGContext {
    /// Layers are painted by recursion, so deeper ones pass their drawing straight to their parent.
    private static var deepestLayer: Int { 48 }

    /// Collects what is drawn until `endTransparencyLayer()`, to be painted as one picture under the present alpha,
    /// shadow and blend mode. Meanwhile those three have their defaults. `auxiliaryInfo` has no effect.
    public func beginTransparencyLayer(auxiliaryInfo: CFDictionary?) {
        saveGState()
        groups.append(Group(savedCount: savedStates.count))
        guard groups.count <= Self.deepestLayer else { return }
        // The clip's shapes apply once, when the layer is painted.
        state.clip = ClipRegion(visibleArea.intersection(extent.outset(by: Bitmap.largestSide / 2)))
        state.opacity = 255
        state.blend = .sourceOver
        state.shadow = nil
    }

    /// Begins a transparency layer whose drawing is clipped to `rect`.
    public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: CFDictionary?) {
        beginTransparencyLayer(auxiliaryInfo: auxiliaryInfo)
        keepingCurrentPath { clip(to: rect) }
    }

    /// Paints the layer, and restores the graphics state to what it was when the layer began.
    public func endTransparencyLayer() {
        guard let group = groups.popLast() else { return }
        savedStates.removeLast(savedStates.count - group.savedCount)
        state = savedStates.removeLast()
        guard groups.count < Self.deepestLayer else { return groups[groups.count - 1].commands += group.commands }
        let drawn: IntRect = group.commands.reduce(IntRect.empty) { $0.union($1.reach) }
        draw(.everything, within: state.blend.ignoresClearSource ? drawn : visibleArea, paint: .group(group.commands))
    }
}
