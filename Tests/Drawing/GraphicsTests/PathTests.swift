import AcetateGraphics
import Testing

@Suite struct PathTests {
    let rect: CGRect = CGRect(x: 10, y: 20, width: 100, height: 60)

    /// Each element's end point, rounded; a close is "z".
    func ends(of path: CGPath) -> String {
        var words: [String] = []
        path.applyWithBlock { element in
            let kind: Int = Int(element.pointee.type.rawValue)
            let end: CGPoint = element.pointee.points[[0, 0, 1, 2, 0][kind]]
            words.append(
                kind == 4 ? "z" : "\(["m", "l", "q", "c"][kind])\(Int(end.x.rounded())),\(Int(end.y.rounded()))")
        }
        return words.joined(separator: " ")
    }

    @Test func shapesListTheirElementsInApplesOrder() {
        #expect(ends(of: CGPath(rect: rect, transform: nil)) == "m10,20 l110,20 l110,80 l10,80 z")
        #expect(ends(of: CGPath(ellipseIn: rect, transform: nil)) == "m110,50 c60,80 c10,50 c60,20 c110,50 z")
        #expect(
            ends(of: CGPath(roundedRect: rect, cornerWidth: 10, cornerHeight: 5, transform: nil))
                == "m110,50 l110,75 c100,80 l20,80 c10,75 l10,25 c20,20 l100,20 c110,25 z")
    }

    @Test func arcsTurnTheWayTheyAreAskedTo() {
        let cases: [(CGFloat, Bool, String)] = [
            (0.5, false, "m10,0 c0,10"), (0.5, true, "m10,0 c0,-10 c-10,0 c0,10"), (0, true, "m10,0"),
            (2, false, "m10,0 c0,10 c-10,0 c0,-10 c10,0"), (2, true, "m10,0 c0,-10 c-10,0 c0,10 c10,0"),
        ]
        for (halfTurns, clockwise, expected) in cases {
            let path: CGMutablePath = CGMutablePath()
            path.addArc(center: .zero, radius: 10, startAngle: 0, endAngle: halfTurns * .pi, clockwise: clockwise)
            #expect(ends(of: path) == expected)
        }
        for side in [1, -1] {
            let path: CGMutablePath = CGMutablePath()
            path.move(to: .zero)
            path.addArc(tangent1End: CGPoint(x: 100, y: 0), tangent2End: CGPoint(x: 100, y: 50 * side), radius: 20)
            #expect(ends(of: path) == "m0,0 l80,0 c100,\(20 * side)")
        }
    }

    @Test func queries() {
        let path: CGMutablePath = CGMutablePath()
        #expect(path.boundingBox.isNull && path.boundingBoxOfPath.isNull)
        path.move(to: CGPoint(x: 0, y: 0))
        path.addCurve(to: CGPoint(x: 40, y: 0), control1: CGPoint(x: 0, y: 40), control2: CGPoint(x: 40, y: 40))
        #expect(path.boundingBox.height == 40 && path.boundingBoxOfPath.height == 30)
        #expect(path.contains(CGPoint(x: 20, y: 29.9)) && !path.contains(CGPoint(x: 20, y: 30.1)))
        path.closeSubpath()
        #expect(path.currentPoint == .zero && !path.isRect(nil))

        var found: CGRect = .zero
        #expect(CGPath(rect: rect, transform: nil).isRect(&found) && found == rect)
        let nested: CGMutablePath = CGMutablePath()
        nested.addRects([rect, rect.insetBy(dx: 10, dy: 10)])
        #expect(nested.contains(CGPoint(x: 50, y: 50)) && !nested.contains(CGPoint(x: 50, y: 50), using: .evenOdd))
        #expect(
            ends(of: CGPath(rect: rect, transform: nil).copy(dashingWithPhase: 0, lengths: [110, 300]))
                == "m10,20 l110,20 l110,30")
    }

    @Test func copiesAreIndependentAndEqualByValue() {
        let path: CGMutablePath = CGMutablePath()
        path.addRect(rect)
        let copy: CGPath? = path.copy()
        #expect(copy == CGPath(rect: rect, transform: nil))
        path.addPath(path)
        #expect(copy != path && copy?.copy() === copy)
    }

    @Test func meaninglessElementsAreIgnored() {
        let path: CGMutablePath = CGMutablePath()
        path.addLine(to: .zero)
        path.closeSubpath()
        path.move(to: CGPoint(x: CGFloat.nan, y: 0))
        path.addRect(.null)
        path.addArc(center: .zero, radius: 1, startAngle: 0, endAngle: .infinity, clockwise: false)
        #expect(path.isEmpty)
        path.addRelativeArc(center: .zero, radius: 1, startAngle: 0, delta: 1e300)
        #expect(path.data.verbs.count < 5000)
    }

    @Test func transformsComposeInApplesOrder() {
        let transform: CGAffineTransform = CGAffineTransform(translationX: 10, y: 0).scaledBy(x: 2, y: 3)
        #expect(CGPoint(x: 1, y: 1).applying(transform) == CGPoint(x: 12, y: 3))
        #expect(CGSize(width: 1, height: 1).applying(transform) == CGSize(width: 2, height: 3))
        #expect(rect.applying(CGAffineTransform(0, 1, -1, 0, 0, 0)) == CGRect(x: -80, y: 10, width: 60, height: 100))
        let turned: CGAffineTransform = transform.rotated(by: 1)
        #expect((turned.concatenating(turned.inverted()).apply(to: Point(3, 4)) - Point(3, 4)).length < 1e-12)
        #expect(abs(turned.largestScale - 3) < 1e-12)
        #expect(CGAffineTransform(scaleX: 0, y: 1).inverted() == CGAffineTransform(scaleX: 0, y: 1))
    }
}
