import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// Walks the table of properties: after a change to any, the frame is that of a tree that was built so from the start.
@Suite struct PropertyChangeTests {
    /// Each scene is drawn at this time, while its stage stays at zero.
    private static let time: Double = 0.4

    @Test(arguments: LayerKind.allCases) func aChangeGivesTheFrameOfAFreshTree(kind: LayerKind) throws {
        for property in LayerValues.properties(of: kind).all {
            let isCommon: Bool = LayerValues.properties(of: .plain)[property.name] != nil
            let ancestors: [Specimen.Ancestor] = isCommon && kind != .plain ? [.none] : Specimen.Ancestor.allCases
            for ancestor in ancestors {
                for isDecorated in [false, true] {
                    let specimen: Specimen = Specimen(kind: kind, ancestor: ancestor, isDecorated: isDecorated)
                    let shows: Bool = try check(specimen, key: property.name, isAnimated: false)
                    _ = try check(specimen, key: property.name, isAnimated: true)
                    // Otherwise there would be nothing to get wrong.
                    guard isDecorated, ancestor == .none, kind == .plain || !isCommon else { continue }
                    #expect(shows != Specimen.unseenKeys.contains(property.name), "\(property.name) of \(kind)")
                }
            }
        }
    }

    /// Returns whether the change altered the picture.
    private func check(_ specimen: Specimen, key: String, isAnimated: Bool) throws -> Bool {
        let value: Any = try #require(Specimen.newValue(for: key), "The table has a new property, \(key)")
        func change(_ layer: CALayer) {
            guard isAnimated else { return layer.setValue(value, forKey: key) }
            let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: key)
            animation.values = [value, value]
            animation.beginTime = Self.time / 2
            animation.duration = 10
            layer.add(animation, forKey: "change")
        }
        let changed: Rig = try Rig(width: Specimen.side, height: Specimen.side)
        var layer: CALayer = CALayer()
        changed.edit {
            layer = specimen.build(in: changed.root, for: key)
            if isAnimated { change(layer) }
        }
        // Something else is redrawn over it, so that whatever can be cached is.
        let before: Bitmap = try [0, 1, 0].map { shift in
            changed.edit { changed.root.sublayers?.last?.position.x = 30 + shift }
            return try changed.compositors[0].renderFrame(at: isAnimated ? Self.time / 4 : Self.time).bitmap
        }[2]
        if !isAnimated { changed.edit { change(layer) } }
        let after: Bitmap = try changed.compositors[0].renderFrame(at: Self.time).bitmap

        let fresh: Rig = try Rig(width: Specimen.side, height: Specimen.side)
        fresh.edit { change(specimen.build(in: fresh.root, for: key)) }
        let expected: Bitmap = try fresh.compositors[0].renderFrame(at: Self.time).bitmap
        #expect(after.mismatch(withPlain: expected) == nil, "\(key) of \(specimen), animated: \(isAnimated)")
        return after.mismatch(withPlain: before) != nil
    }
}
