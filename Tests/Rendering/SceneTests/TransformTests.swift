import AcetateScene
import AcetateTestSupport
import Testing

struct TransformTests {
    @Test func newStepsActBeforeOldOnes() {
        let matrix: CATransform3D = CATransform3DRotate(CATransform3DMakeTranslation(10, 0, 0), .pi / 2, 0, 0, 1)
        let moved: SIMD4<Double> = matrix.apply(to: SIMD4(1, 0, 0, 1))
        #expect(isNear(moved.x, 10) && isNear(moved.y, 1))
    }

    @Test func inverseUndoesAndSingularStays() {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<200 {
            let matrix: CATransform3D = random.transform()
            #expect(CATransform3DConcat(matrix, CATransform3DInvert(matrix)).distance(to: CATransform3DIdentity) < 1e-9)
        }
        let flat: CATransform3D = CATransform3DMakeScale(2, 0, 1)
        #expect(CATransform3DInvert(flat) == flat)
    }

    @Test func partsGiveTheMatrixBack() {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        var matrices: [CATransform3D] = (0..<500).map { _ in random.transform() }
        let turn: CATransform3D = CATransform3DMakeRotation(0.7, 0, 0, 1)
        for scale: SIMD3<Double> in [[0, 0, 1], [0, 1, 1], [1, 0, 1], [2, 2, 0], [0, 0, 0], [-1, 1, 1]] {
            matrices.append(CATransform3DScale(turn, scale.x, scale.y, scale.z))
        }
        matrices += [1.0, -1.0, 2.0].map { CATransform3DRotate(turn, $0 * Double.pi / 2, 0, 1, 0) }
        for matrix in matrices { #expect(TransformParts(matrix).matrix.distance(to: matrix) < 1e-8) }
    }

    @Test func partsAreTheObviousOnes() {
        #expect(TransformParts(CATransform3DMakeScale(-1, 1, 1)).scale == [-1, 1, 1])
        #expect(TransformParts(CATransform3DMakeScale(2, -3, 1)).scale == [2, -3, 1])
        for axis in 0..<3 {
            var unit: SIMD3<Double> = .zero
            unit[axis] = 1
            for angle: Double in [-2.5, 0.4, 2.5] {
                let parts: TransformParts = TransformParts(CATransform3DMakeRotation(angle, unit.x, unit.y, unit.z))
                #expect(isNear(parts.rotation[axis], angle) && isNear(parts.rotation.sum(), angle))
            }
        }
    }

    @Test func wholeTransformsTurnTheShortWay() throws {
        for axis: SIMD3<Double> in [[0, 0, 1], [1, 2, 3]] {
            func turn(_ angle: Double) -> CATransform3D { CATransform3DMakeRotation(angle, axis.x, axis.y, axis.z) }
            let middle: PropertyValue = turn(2.5).propertyValue.mixed(with: turn(-2.5).propertyValue, by: 0.5)
            let matrix: CATransform3D = try #require(CATransform3D(propertyValue: middle))
            #expect(matrix.distance(to: turn(.pi)) < 1e-9)
        }
    }
}
