import AcetateLayers
import Testing

/// Cases that Apple does not document, settled by its published output.
struct KeyframeFidelityTests {
    private func shown(_ keyPath: String, at time: Double, _ setUp: (CAKeyframeAnimation) -> Void) throws
        -> CAShapeLayer
    {
        let layer: CAShapeLayer = CAShapeLayer()
        let stage: Stage = try Stage(root: layer, size: CGSize(width: 10, height: 10))
        let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: keyPath)
        animation.duration = 1
        setUp(animation)
        stage.perform { layer.add(animation, forKey: nil) }
        stage.advance(to: time)
        return try #require(layer.presentation())
    }

    @Test func aStepThatBeganBeforeZeroIsJoinedPartWay() throws {
        let layer: CALayer = try shown("zPosition", at: 0.25) {
            $0.values = [7, 0, 80]
            $0.keyTimes = [0, -1, 1]
        }
        #expect(layer.zPosition == 50)
    }

    @Test func aLoneDiscreteValueLeavesTheModel() throws {
        let layer: CALayer = try shown("opacity", at: 0.5) {
            $0.values = [0]
            $0.keyTimes = [0, 1]
            $0.calculationMode = .discrete
        }
        #expect(layer.opacity == 1)
    }

    @Test func aPathDrivesATranslation() throws {
        let path: CGMutablePath = CGMutablePath()
        path.addLines(between: [.zero, CGPoint(x: 8, y: 4)])
        let transform: CATransform3D = try shown("transform.translation", at: 0.5) { $0.path = path }.transform
        #expect(abs(transform.m41 - 4) < 1e-9 && abs(transform.m42 - 2) < 1e-9)
    }

    @Test func aMirrorImageTurnsWithoutShrinking() throws {
        func mirrored(_ angle: CGFloat) -> CATransform3D {
            CATransform3DScale(CATransform3DMakeRotation(angle, 0, 0, 1), -1, 1, 1)
        }
        let shown: CATransform3D = try shown("transform", at: 0.5) { $0.values = [mirrored(1), mirrored(2)] }.transform
        let expected: CATransform3D = mirrored(1.5)
        #expect(abs(shown.m11 - expected.m11) < 1e-9 && abs(shown.m12 - expected.m12) < 1e-9)
        #expect(abs(shown.m21 - expected.m21) < 1e-9 && abs(shown.m22 - expected.m22) < 1e-9)
    }

    @Test func shearsBlendAsInCSS() throws {
        let lean: CATransform3D = CATransform3DMakeAffineTransform(
            CGAffineTransform(a: 1, b: 0, c: 0.75, d: 1, tx: 0, ty: 0))
        let turned: CATransform3D = CATransform3DConcat(lean, CATransform3DMakeRotation(.pi / 2, 0, 0, 1))
        let middle: CATransform3D = try shown("transform", at: 0.5) { $0.values = [lean, turned] }.transform
        // By the recipe: scales of 1 and 1.25, an eighth of a turn, then the mean of [1 0; 0.6 0.8] and [0.8 -0.6; 0 1].
        let expected: [CGFloat] = [1.2, 0.6, -0.6 * 1.25, 1.2 * 1.25].map { $0 * 0.5.squareRoot() }
        #expect(zip([middle.m11, middle.m12, middle.m21, middle.m22], expected).allSatisfy { abs($0 - $1) < 1e-9 })
    }

    @Test func theLastKeyTimeOnAPathOnlyEndsAStep() throws {
        let path: CGMutablePath = CGMutablePath()
        path.addLines(between: [.zero, CGPoint(x: 3, y: 0), CGPoint(x: 9, y: 0)])
        let layer: CALayer = try shown("position", at: 0.75) {
            $0.path = path
            $0.keyTimes = [0, 0.25, 0.5]
            $0.calculationMode = .discrete
        }
        #expect(layer.position == CGPoint(x: 3, y: 0))
    }

    @Test(arguments: [false, true]) func controlPointsSwingAboutTheirEnds(isOneLonger: Bool) throws {
        let end: CGPoint = CGPoint(x: 50, y: 0)
        let paths: [CGMutablePath] = [
            (CGPoint(x: 10, y: 0), end), (CGPoint(x: 0, y: 30), CGPoint(x: 50, y: 8)),
        ].map { first, second in
            let path: CGMutablePath = CGMutablePath()
            path.move(to: .zero)
            path.addCurve(to: end, control1: first, control2: second)
            return path
        }
        if isOneLonger { paths[1].addLine(to: .zero) }
        let points: [Point] = try #require(try shown("path", at: 0.5) { $0.values = paths }.path).data.points
        // A handle of 20 at an eighth of a turn, and one that grows straight out of nothing.
        #expect((points[1] - 20 * 0.5.squareRoot()).length < 1e-9 && (points[2] - Point(50, 4)).length < 1e-9)
    }
}
