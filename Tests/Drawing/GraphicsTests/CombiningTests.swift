import AcetateGraphics
import AcetateTestSupport
import Testing

struct CombiningTests {
    private func square(_ x: CGFloat, _ y: CGFloat) -> CGPath {
        CGPath(rect: CGRect(x: x, y: y, width: 10, height: 10), transform: nil)
    }

    @Test func squaresGiveThePlainestOutlines() {
        var rect: CGRect = .null
        #expect(square(0, 0).intersection(square(4, 7)).isRect(&rect))
        #expect(rect == CGRect(x: 4, y: 7, width: 6, height: 3))
        #expect(square(0, 0).union(square(10, 0)).isRect(&rect) && rect == CGRect(x: 0, y: 0, width: 20, height: 10))
        #expect(square(0, 0).union(square(5, 5)).data.points.count == 8)
        #expect(square(0, 0).subtracting(square(0, 0)).isEmpty)
        #expect(square(0, 0).intersects(square(9, 9)) && !square(0, 0).intersects(square(10, 3)))
    }

    @Test func aCircleKeepsItsShape() {
        let circle: CGPath = CGPath(ellipseIn: CGRect(x: -10, y: -10, width: 20, height: 20), transform: nil)
        let quarter: CGPath = circle.intersection(square(0, 0))
        #expect(quarter.contains(CGPoint(x: 7.06, y: 7.06)) && !quarter.contains(CGPoint(x: 7.08, y: 7.08)))
        #expect(!quarter.contains(CGPoint(x: -0.01, y: 5)))
    }

    /// Corners on a coarse grid make edges that coincide, and many that cross at one point.
    @Test(arguments: [CGPathFillRule.winding, .evenOdd])
    func pointsAreInsideAsLogicSays(rule: CGPathFillRule) {
        var random: SeededGenerator = SeededGenerator(seed: 7)
        func tangle() -> CGPath {
            let path: CGMutablePath = CGMutablePath()
            path.addLines(
                between: (0..<9).map { _ in
                    CGPoint(x: random.double(0...6).rounded(), y: random.double(0...6).rounded())
                })
            return path
        }
        for _ in 0..<60 {
            let first: CGPath = tangle()
            let second: CGPath = tangle()
            let results: [CGPath] = [
                first.union(second, using: rule), first.intersection(second, using: rule),
                first.subtracting(second, using: rule), first.symmetricDifference(second, using: rule),
                first.normalized(using: rule),
            ]
            for _ in 0..<40 {
                let point: CGPoint = CGPoint(x: random.double(0...6), y: random.double(0...6))
                let one: Bool = first.contains(point, using: rule)
                let other: Bool = second.contains(point, using: rule)
                let expected: [Bool] = [one || other, one && other, one && !other, one != other, one]
                #expect(results.map { $0.contains(point) } == expected)
                #expect(results.map { $0.contains(point, using: .evenOdd) } == expected)
            }
        }
    }
}
