import AcetateScene
import AcetateTestSupport
import Testing

struct GeometryStepTests {
    private func step(_ operation: GeometryStep.Operation, _ change: (inout GeometryStep) -> Void = { _ in })
        -> GeometryStep
    {
        var step: GeometryStep = GeometryStep(operation)
        change(&step)
        return step
    }

    private func result(of steps: [GeometryStep]) -> [Spline] {
        var stack: [[Spline]] = []
        for step in steps { step.run(on: &stack) }
        return stack.last ?? []
    }

    private func square(_ side: Double, at center: Point = .zero) -> GeometryStep {
        step(.rectangle) {
            $0.size = Point(side, side)
            $0.pose.position = center
        }
    }

    private func area(of splines: [Spline]) -> Double {
        let doubled: Double = splines.reduce(0) { sum, spline in
            (0..<spline.curveCount).reduce(sum) { $0 + spline.curve($1).start.cross(spline.curve($1).end) }
        }
        return abs(doubled) / 2
    }

    @Test func figuresHaveTheirTrueLengths() {
        let circle: GeometryStep = step(.ellipse) { $0.size = Point(20, 20) }
        let hexagon: GeometryStep = step(.polygon) {
            $0.count = 6
            $0.radius = 5
        }
        #expect(abs(result(of: [circle]).length - 20 * .pi) < 0.02)
        #expect(abs(result(of: [hexagon]).length - 30) < 1e-9)
        #expect(abs(result(of: [square(10), step(.roundCorners) { $0.radius = 2 }]).length - 24 - 4 * .pi) < 0.01)
    }

    @Test func trimmingKeepsItsShareOfAnyCurve() {
        var random: SeededGenerator = SeededGenerator(seed: 18)
        for _ in 0..<200 {
            let ellipse: GeometryStep = step(.ellipse) {
                $0.size = Point(.random(in: 20...100, using: &random), .random(in: 20...100, using: &random))
            }
            let trim: GeometryStep = step(.trim) {
                $0.start = .random(in: 0...1, using: &random)
                $0.end = .random(in: 0...1, using: &random)
                $0.offset = .random(in: -3...3, using: &random)
            }
            let kept: [Spline] = result(of: [ellipse, trim])
            #expect(abs(kept.length / result(of: [ellipse]).length - abs(trim.end - trim.start)) < 1e-3)
            #expect(kept.count == 1)
        }
    }

    @Test func aSequenceIsTrimmedAsOnePath() {
        let half: GeometryStep = step(.trimInSequence) { $0.end = 0.5 }
        // Of 40 + 80 + 40, the first 80 end half way round the second square.
        #expect(abs(result(of: [square(10), square(20), square(10), half]).length - 40) < 1e-9)
    }

    @Test(arguments: [(GeometryStep.Operation.union, 175.0), (.subtract, 75), (.intersect, 25)])
    func pathsCombineByArea(operation: GeometryStep.Operation, expected: Double) {
        #expect(
            abs(area(of: result(of: [square(10), square(10, at: Point(5, 5)), step(operation)])) - expected) < 1e-3)
    }

    @Test func countsAreBounded() {
        #expect(result(of: [square(1), step(.copies) { $0.count = 1e300 }]).count == GeometryStep.usualCountLimit)
        #expect(result(of: [square(1), step(.copies) { $0.count = .nan }]).isEmpty)
    }

    @Test func aKeyPathChangesThePathThatStepsGive() throws {
        var values: LayerValues = LayerValues()
        values.setPathSteps([square(10)])
        let path: PropertyPath = try #require(
            PropertyPath("pathSteps.@index(0).size.x", in: LayerValues.properties(of: .shape)))
        path.set(&values, .number(30))
        #expect(values.special.shape.path?.boundingBox == CGRect(x: -15, y: -5, width: 30, height: 10))
    }

    @Test func stepsThatWereStoppedAreRunAgain() {
        var values: LayerValues = LayerValues()
        let steps: [GeometryStep] = [square(10), square(10, at: Point(5, 5)), step(.union)]
        StopCondition(shouldStop: { true }).apply { values.setPathSteps(steps) }
        #expect(values.special.pathSteps != steps && values.special.shape.path == nil)
    }

    @Test func aRouteIsTravelledAtASteadySpeed() {
        let route: Route = Route(Cubic(Point(0, 0), Point(90, 0), Point(95, 0), Point(100, 0)))
        for share in [0.1, 0.5, 0.8, 1.2] { #expect(abs(route.point(atShare: share).x - 100 * share) < 0.01) }
    }

    @Test func aTimeMapHoldsItsEndsAndMayRunBackwards() {
        var map: TimeMap = TimeMap()
        map.addKey(at: 1, showing: 4)
        map.addKey(at: 3, showing: 0)
        #expect([0, 1, 2, 3, 9].map(map.apply) == [4, 4, 2, 0, 0])
    }

    @Test func colorAndOpacityStopsAreMerged() {
        var gradient: ShapeGradient = .defaultValue
        gradient.colorStops = [0, 1, 0, 0, 1, 0, 0, 1]
        gradient.opacityStops = [0.5, 1, 1, 0]
        #expect(gradient.stops.map(\.location) == [0, 0.5, 1])
        #expect(gradient.stops.map(\.color.vector) == [[1, 0, 0, 1], [0.5, 0, 0.5, 1], [0, 0, 1, 0]])
    }

    @Test func aRangeSelectsTheMembersThatItCovers() {
        var effect: RangeEffect = RangeEffect(.square)
        effect.start = 1
        effect.end = 2.5
        #expect((0..<4).map { (effect.selection(ofMember: $0) * 100).rounded() } == [0, 100, 50, 0])
    }
}
