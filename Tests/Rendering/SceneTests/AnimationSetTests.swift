import AcetateScene
import Testing

struct AnimationSetTests {
    private func animation(_ keyPath: String, _ from: PropertyValue, _ to: PropertyValue, begin: Double) -> [Track] {
        var timing: MediaTiming = MediaTiming()
        timing.beginTime = begin
        timing.duration = 1
        let values: PropertyAnimationValues = PropertyAnimationValues(
            keyPath: keyPath, motion: .basic(from: from, to: to, by: .none, spring: nil))
        return Track.tracks(of: AnimationValues(pacing: Pacing(timing: timing), content: .property(values)), on: .plain)
    }

    @Test func reportsOnlyRealChangesInEitherDirection() {
        let set: AnimationSet = AnimationSet(
            animation("opacity", .number(0), .number(0.3), begin: 1)
                + animation("bounds.origin.x", .number(0), .number(8), begin: 3))
        let model: LayerValues = LayerValues()
        var presentation: LayerValues = model
        let steps: [(Double, Invalidation)] = [
            (0, []), (1.3, .opacity), (1.3, []), (3.5, [.opacity, .sublayerPlacement]), (9, .sublayerPlacement),
            (1.5, .opacity), (0, .opacity),
        ]
        for (time, expected) in steps { #expect(set.apply(to: &presentation, model: model, at: time) == expected) }
        #expect(presentation == model)
        #expect([0, 1.5, 2, 4].map(set.nextChange(after:)) == [1, 1.5, 3, nil])
    }

    @Test func componentsOfOneTransformCombine() {
        let set: AnimationSet = AnimationSet(
            animation("transform.rotation.z", .number(0), .number(8), begin: 0)
                + animation("transform.scale", .number(0), .number(4), begin: 0))
        var presentation: LayerValues = LayerValues()
        set.apply(to: &presentation, model: LayerValues(), at: 0.5)
        let expected: CATransform3D = CATransform3DScale(CATransform3DMakeRotation(4, 0, 0, 1), 2, 2, 2)
        #expect(presentation.transform.distance(to: expected) < 1e-9)
    }

    @Test func shortcutsAgreeWithThePropertyTable() throws {
        let table: PropertyTable<LayerValues> = LayerValues.properties(of: .plain)
        let keyPaths: [String] = [
            "bounds", "bounds.size", "bounds.origin.y", "position", "position.y", "zPosition", "opacity",
            "backgroundColor", "transform.scale.xy", "transform.rotation.x", "transform.translation",
            "transform.shear.x",
        ]
        let samples: [PropertyValue] = [.number(1), .point([1, 1]), .rect(.one), .color(.white)]
        var model: LayerValues = LayerValues()
        model.transform = CATransform3DMakeRotation(1, 1, 2, 3)
        model.position = CGPoint(x: 3, y: 4)
        for keyPath in keyPaths {
            let path: PropertyPath = try #require(PropertyPath(keyPath, in: table))
            let end: PropertyValue = try #require(samples.compactMap { $0.converted(to: path.type) }.first)
            let start: PropertyValue = path.type == .color ? .color(.black) : path.get(model)
            let set: AnimationSet = AnimationSet(animation(keyPath, start, end, begin: 0))
            var presentation: LayerValues = model
            var expected: LayerValues = model
            for time in [0.25, 0.25, 2] {
                let before: LayerValues = expected
                path.root.set(&expected, set.value(forKey: path.root.name, over: path.root.get(model), at: time))
                let changes: Invalidation = set.apply(to: &presentation, model: model, at: time)
                #expect(presentation == expected && changes == expected.changes(from: before), "\(keyPath)")
            }
        }
    }

    @Test func valuesOfTheWrongKindAreIgnored() {
        #expect(animation("position", .number(0), .number(1), begin: 0).isEmpty)
        #expect(animation("nothing", .number(0), .number(1), begin: 0).isEmpty)
    }
}
