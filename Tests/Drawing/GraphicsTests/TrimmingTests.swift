import AcetateGraphics
import Testing

struct TrimmingTests {
    @Test func withinACurveTheShareIsItsParameter() {
        // A line of 100, then a straight curve of 100 on which x goes as the cube of the parameter.
        let path: CGMutablePath = CGMutablePath()
        path.addLines(between: [CGPoint(x: -100, y: 0), .zero])
        path.addCurve(to: CGPoint(x: 100, y: 0), control1: .zero, control2: .zero)
        let bounds: Box = path.strokeOutline(StrokeStyle(width: 2), from: 0.25, to: 0.75, tolerance: 0.01).bounds
        #expect(abs(bounds.minX + 50) < 1e-3 && abs(bounds.maxX - 12.5) < 1e-3)
    }

    @Test func endsThatMeetButForRoundingLeaveNoDot() {
        let circle: CGPath = CGPath(ellipseIn: CGRect(x: 0, y: 0, width: 50, height: 50), transform: nil)
        let style: StrokeStyle = StrokeStyle(width: 10, cap: .round)
        #expect(circle.strokeOutline(style, from: 1 - 1e-14, tolerance: 0.1).isEmpty)
        #expect(circle.strokeOutline(style, from: 1 - 1e-4, tolerance: 0.1).bounds.height > 9)
    }

    @Test func onlyAWholeSubpathStaysClosed() {
        let path: CGMutablePath = CGMutablePath()
        path.addRects([CGRect(x: 0, y: 0, width: 10, height: 10), CGRect(x: 20, y: 0, width: 10, height: 10)])
        func polygons(to end: Double) -> Int {
            path.strokeOutline(StrokeStyle(width: 2), to: end, tolerance: 0.1).contourEnds.count
        }
        #expect([0.49, 0.5, 0.99, 1].map(polygons) == [1, 2, 3, 4])
    }
}
