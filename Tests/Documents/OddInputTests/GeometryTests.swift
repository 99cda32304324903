import Acetate
import AcetateTestSupport
import Testing

@Suite struct GeometryTests {
    private static let side: Int = 40

    /// A white square of 20 points in the middle of a stage.
    private func stage(_ change: (CALayer) -> Void) throws -> Stage {
        let stage: Stage = try Stage(size: CGSize(width: Self.side, height: Self.side))
        stage.edit { change($0.adding(CALayer(), CGRect(x: 10, y: 10, width: 20, height: 20), color: .white)) }
        return stage
    }

    @Test func aNegativeSizeMeansTheSameRectangle() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in seeds(30) {
            let rect: CGRect = CGRect(
                x: random.int(5...35), y: random.int(5...35), width: random.int(-20 ... -1),
                height: random.int(-20...20))
            for key in ["frame", "bounds"] {
                let pictures: [[Pixel]] = try [rect, rect.standardized].map { rect in
                    try stage { layer in
                        layer.cornerRadius = 3
                        layer.borderWidth = 1
                        layer.shadowOpacity = 1
                        layer.contents = CGImage(bitmap: .gradient(width: 4, height: 4))
                        layer.setValue(rect, forKey: key)
                    }.pixels()
                }
                #expect(pictures[0] == pictures[1], "\(key) \(rect)")
            }
        }
    }

    @Test func aLayerFlattenedToALineIsNeitherDrawnNorHit() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        for seed in seeds(30) {
            let stage: Stage = try stage { layer in
                let turn: CATransform3D = CATransform3DMakeRotation(random.double(-3...3), 0, 0, 1)
                layer.transform = CATransform3DScale(turn, random.pick([0, 1, -2]), 0, 1)
                layer.shadowOpacity = random.pick([0, 1])
                layer.shouldRasterize = random.chance(0.5)
            }
            #expect(try stage.pixels().allSatisfy { $0 == 0 }, "seed \(seed)")
            #expect(stage.rootLayer.hitTest(CGPoint(x: 20, y: 20)) === stage.rootLayer, "seed \(seed)")
        }
    }

    /// The expected picture comes from casting a ray from the eye through each pixel.
    @Test func onlyWhatIsInFrontOfTheEyeIsDrawnAndHit() throws {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        var shown: Int = 0
        var cut: Int = 0
        for seed in seeds(60) {
            let eye: Double = random.double(5...30)
            let angle: Double = random.double(-1.4...1.4)
            let depth: Double = eye + random.pick([-1, 1]) * random.double(1...9)
            let stage: Stage = try stage { layer in
                layer.superlayer?.sublayerTransform.m34 = -1 / eye
                layer.zPosition = depth
                layer.transform = CATransform3DMakeRotation(angle, 1, 0, 0)
            }
            func meets(_ x: Double, _ y: Double) -> Bool {
                let across: Double = x - 20
                let down: Double = y - 20
                let reach: Double = (eye - depth) / (eye + down * tan(angle))
                return reach > 0 && abs(reach * across) < 10 && abs(reach * down / cos(angle)) < 10
            }
            let pixels: [Pixel] = try stage.pixels()
            let wrong: Int = stride(from: 0, to: pixels.count, by: 7).count { index in
                let x: Double = Double(index % Self.side) + 0.5
                let y: Double = Double(index / Self.side) + 0.5
                let around: Set<Bool> = [
                    meets(x - 1, y - 1), meets(x + 1, y - 1), meets(x - 1, y + 1), meets(x + 1, y + 1), meets(x, y),
                ]
                let isHit: Bool = stage.rootLayer.hitTest(CGPoint(x: x, y: y)) !== stage.rootLayer
                return around.count == 1 && around.union([pixels[index] != 0, isHit]).count > 1
            }
            #expect(wrong == 0, "seed \(seed)")
            if pixels.contains(where: { $0 != 0 }) { shown += 1 }
            if abs(eye - depth) < 10 * abs(sin(angle)) { cut += 1 }
        }
        #expect(shown > 10 && cut > 10)
    }
}
