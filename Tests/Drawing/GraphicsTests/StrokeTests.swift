import AcetateGraphics
import AcetateTestSupport
import Testing

extension Outline {
    /// The area enclosed, with overlaps counted twice.
    var area: Double {
        var sum: Double = 0
        var start: Int = 0
        for end in contourEnds {
            for index in start..<end {
                sum += Point(points[index]).cross(Point(points[index + 1 < end ? index + 1 : start]))
            }
            start = end
        }
        return abs(sum) / 2
    }
}

@Suite struct StrokeTests {
    let circle: CGPath = CGPath(ellipseIn: CGRect(x: -50, y: -50, width: 100, height: 100), transform: nil)
    let square: CGPath = CGPath(rect: CGRect(x: 0, y: 0, width: 100, height: 100), transform: nil)
    let line: CGPath = CGPath(PathData(verbs: [.move, .line], points: [Point(0, 0), Point(100, 0)]))

    @Test func areasFollowFromGeometryWithoutOverlap() {
        let pi: Double = .pi
        let cases: [(CGPath, StrokeStyle, Double)] = [
            (line, StrokeStyle(width: 10), 1000), (line, StrokeStyle(width: 10, cap: .square), 1100),
            (line, StrokeStyle(width: 10, cap: .round), 1000 + 25 * pi),
            (square, StrokeStyle(width: 10), 4000), (square, StrokeStyle(width: 10, join: .bevel), 3950),
            (square, StrokeStyle(width: 10, miterLimit: 1.4), 3950),
            (square, StrokeStyle(width: 10, join: .round), 3900 + 25 * pi),
            (circle, StrokeStyle(width: 10), 1000 * pi),
            (line, StrokeStyle(width: 2, dashes: [10, 5]), 140), (line, StrokeStyle(width: 2, dashes: [10]), 100),
            (line, StrokeStyle(width: 2, dashes: [10, 30], dashPhase: 5), 50),
            (line, StrokeStyle(width: 2, dashes: [10, 30], dashPhase: -15), 50),
            (line, StrokeStyle(width: 2, cap: .square, dashes: [0, 10]), 40),
            // The dash over the first corner is joined there.
            (square, StrokeStyle(width: 10, dashes: [40, 60], dashPhase: 20), 1600),
        ]
        for (path, style, area) in cases {
            #expect(abs(path.strokeOutline(style, tolerance: 0.01).area - area) < area * 1e-3, "\(style)")
        }
    }

    @Test func flatteningKeepsAreaWithFewPoints() {
        let outline: Outline = circle.fillOutline(tolerance: 0.1)
        #expect(abs(outline.area / (2500 * .pi) - 1) < 1e-3)
        #expect(outline.points.allSatisfy { abs(Point($0).length - 50) < 0.11 })
        // Corners on the circle itself would take 50.
        #expect(outline.points.count < 50)
        #expect(square.strokeOutline(StrokeStyle(width: 10), tolerance: 0.1).points.count == 8)
    }

    @Test func trimmingMeasuresAllSubpathsTogether() {
        let path: CGMutablePath = CGMutablePath()
        path.addPath(line)
        path.addLines(between: [CGPoint(x: 0, y: 50), CGPoint(x: 300, y: 50)])
        let style: StrokeStyle = StrokeStyle(width: 2)
        #expect(
            path.strokeOutline(style, from: 0.5, to: 0.75, tolerance: 0.1).bounds
                == Box(minX: 100, minY: 49, maxX: 200, maxY: 51))
        #expect(path.strokeOutline(style, from: 0.125, to: 0.5, tolerance: 0.1).area == 300)
        #expect(path.strokeOutline(style, from: 0.6, to: 0.6, tolerance: 0.1).isEmpty)
        let quarter: Box = circle.strokeOutline(StrokeStyle(width: 20), to: 0.25, tolerance: 0.1).bounds
        #expect(abs(quarter.minX) < 0.02 && abs(quarter.minY) < 0.02 && abs(quarter.maxY - 60) < 0.02)
    }

    /// A round pen covers exactly the points within its radius of the path, however tightly the path turns.
    @Test(arguments: 0..<40) func roundStrokeIsThePointsNearThePath(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let size: Double = random.pick([8, 40])
        func point() -> Point { Point(random.double(-size...size), random.double(-size...size)) }
        var data: PathData = PathData()
        data.move(to: point())
        for _ in 0..<3 { random.chance(0.3) ? data.addLine(to: point()) : data.addCubic(point(), point(), to: point()) }
        if random.chance(0.5) { data.close() }
        var samples: [Point] = []
        data.forEachPiece { piece in
            switch piece {
            case .move: break
            case .line(let start, let end), .close(let start, let end):
                samples += (0...150).map { start + (end - start) * (Double($0) / 150) }
            case .curve(let cubic): samples += (0...150).map { cubic.point(at: Double($0) / 150) }
            }
        }
        let radius: Double = random.double(3...15)
        let style: StrokeStyle = StrokeStyle(width: 2 * radius, cap: .round, join: .round)
        let stroke: CGPath = CGPath(PathData(CGPath(data).strokeOutline(style, tolerance: 0.05)))
        for _ in 0..<25 {
            let probe: Point = point() * 2
            let distance: Double = samples.reduce(.infinity) { min($0, hypot($1.x - probe.x, $1.y - probe.y)) }
            if abs(distance - radius) > 0.2 {
                #expect(stroke.contains(probe.cgPoint) == (distance < radius), "\(probe)")
            }
        }
    }

    @Test func penWiderThanTheShapeLeavesNoHole() {
        for (path, center) in [(circle, CGPoint(x: 3, y: 4)), (square, CGPoint(x: 50, y: 50))] {
            for width: CGFloat in [120, 190, 400] {
                #expect(
                    path.copy(strokingWithWidth: width, lineCap: .butt, lineJoin: .miter, miterLimit: 10).contains(
                        center))
            }
        }
    }

    @Test func absurdStylesTakeBoundedWork() {
        let solid: Double = line.strokeOutline(StrokeStyle(), tolerance: 0.1).area
        for dashes: [Double] in [[1e-12], [0, 0], [-1, 3], [.nan, 1], [.infinity, 1]] {
            #expect(line.strokeOutline(StrokeStyle(dashes: dashes), tolerance: 0.1).area == solid)
        }
        for width: Double in [.nan, .infinity, -1, 0, 1e300] {
            for tolerance: Double in [0, .nan, 1e-300, .infinity] {
                let style: StrokeStyle = StrokeStyle(width: width, cap: .round, dashes: [50], dashPhase: .nan)
                #expect(circle.strokeOutline(style, from: -.infinity, tolerance: tolerance).points.count < 100_000)
                #expect(circle.fillOutline(tolerance: tolerance).points.count <= 4096)
            }
        }
    }
}
