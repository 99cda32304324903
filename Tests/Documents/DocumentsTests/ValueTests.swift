import Acetate
import AcetateTestSupport
import Testing

struct ValueTests {
    private func distance(_ first: CATransform3D, _ second: CATransform3D) -> Double {
        let rows: [SIMD4<Double>] = [
            first.row1 - second.row1, first.row2 - second.row2, first.row3 - second.row3, first.row4 - second.row4,
        ]
        return rows.reduce(0) { $0 + ($1 * $1).sum() }.squareRoot()
    }

    @Test func theLastTransformFunctionActsFirst() throws {
        let transform: CATransform3D = try #require(
            CATransform3D(caml: "translate(10, 0, 0) rotate(90deg) scale(2, 3, 1)"))
        let moved: SIMD4<Double> = transform.apply(to: SIMD4(1, 1, 0, 1))
        #expect(abs(moved.x - 7) < 1e-12 && abs(moved.y - 2) < 1e-12)
        #expect(CATransform3D(caml: "perspective(500)")?.m34 == -0.002)
        #expect(CATransform3D(caml: "") == CATransform3DIdentity)
        #expect(["rotate(1, 2)", "skew(3)", "3", "scale(x)"].allSatisfy { CATransform3D(caml: $0) == nil })
    }

    @Test func anyTransformSurvivesBeingWritten() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<200 {
            var transform: CATransform3D = CATransform3DMakeTranslation(random.double(-99...99), 4, 0)
            transform = CATransform3DRotate(transform, random.double(-7...7), random.pick([0, 1]), 0, 1)
            transform = CATransform3DScale(transform, random.pick([-2, 0, 1]), random.double(-3...3), 1)
            transform.m34 = random.pick([0, -0.01])
            #expect(distance(try #require(CATransform3D(caml: transform.camlText)), transform) < 1e-11)
        }
        #expect(
            CATransform3DScale(CATransform3DMakeRotation(.pi / 2, 0, 0, 1), 2, 2, 1).camlText
                == "rotate(90deg) scale(2, 2, 1)")
    }

    @Test func pathsAndMeshesPutOperandsFirst() throws {
        let text: String = "0 0 m 4 0.5 l 4 4 0 4 q 1 2 3 4 -5 1e-07 c h"
        let path: PathData = try #require(PathData(caml: text))
        #expect(
            path.verbs.map(\.pointCount) == [1, 1, 2, 3, 0] && path.points[1] == Point(4, 0.5) && path.camlText == text)
        #expect(["m 0 0", "0 0 m 1 l", "0 0 m 1 1"].allSatisfy { PathData(caml: $0) == nil })
        let mesh: String = "[0 1] [0.25 1 0.5] v [0 0 0 0] [1 1 0 0] f"
        #expect(MeshValues(caml: mesh)?.vertices.first?.to.x == 0.25 && MeshValues(caml: mesh)?.camlText == mesh)
        #expect(MeshValues(caml: "[0 1] [0 1 0] v [0 0 0 1] [0 0 0 0] f") == nil)
    }
}
