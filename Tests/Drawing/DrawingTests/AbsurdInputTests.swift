import CairoComparison
import Testing

@Suite struct AbsurdInputTests {
    let picture: CGImage = FigureMaker.picture(side: 4, isOpaque: true)

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity]) func shapesThatAreNotFiniteDrawNothing(bad: CGFloat) throws {
        let gradient: CGGradient = try #require(
            CGGradient(colorsSpace: nil, colors: [CGColor.black, CGColor.white], locations: nil))
        let bitmap: Bitmap = .drawn(width: 16, height: 16) { context in
            for rect in [CGRect(x: bad, y: 0, width: 9, height: 9), CGRect(x: 0, y: 0, width: 9, height: bad)] {
                context.fill(rect)
                context.stroke(rect)
                context.fillEllipse(in: rect)
                context.draw(picture, in: rect)
                context.draw(picture, in: rect, byTiling: true)
            }
            context.strokeLineSegments(between: [.zero, CGPoint(x: bad, y: 3)])
            context.drawLinearGradient(
                gradient, start: .zero, end: CGPoint(x: bad, y: 0), options: .drawsAfterEndLocation)
            context.drawRadialGradient(
                gradient, startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: bad, options: [])
            context.drawPath(using: .fillStroke)
            context.scaleBy(x: bad, y: 1)
            context.fill(CGRect(x: 2, y: 2, width: 1, height: 1))
        }
        #expect(bitmap.inkBounds == IntRect(x: 2, y: 13, width: 1, height: 1))
    }

    @Test func vastShapesCoverEverything() {
        let vast: CGRect = CGRect(x: -1e200, y: -1e200, width: 2e200, height: 2e200)
        let drawings: [(CGContext) -> Void] = [
            { $0.fill(.infinite) }, { $0.fill(vast) },
            { $0.fillEllipse(in: CGRect(x: -1e12, y: -1e12, width: 2e12, height: 2e12)) },
        ]
        for drawing in drawings { #expect(Bitmap.drawn(width: 8, height: 8, drawing).isOpaque) }
    }

    @Test func deepNestingNeedsNoDeepStack() {
        let bitmap: Bitmap = .drawn(width: 8, height: 8) { context in
            for _ in 0..<2000 { context.beginTransparencyLayer(auxiliaryInfo: nil) }
            context.fill(CGRect(x: 0, y: 0, width: 8, height: 8))
            context.finish()
        }
        #expect(bitmap.isOpaque)
    }

    /// After any calls with any numbers, the context must still work.
    @Test(arguments: 0..<60) func randomCallsLeaveTheContextUsable(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        func number() -> CGFloat {
            random.chance(0.7)
                ? random.double(-5...30)
                : random.pick([0, .nan, .infinity, -1e300, 1e-300, 1e-9, 3e9, 1e39, -1e5, 1e18])
        }
        func point() -> CGPoint { CGPoint(x: number(), y: number()) }
        func rect() -> CGRect { CGRect(origin: point(), size: CGSize(width: number(), height: number())) }
        let gradient: CGGradient = try #require(
            CGGradient(colorsSpace: nil, colors: [CGColor.black, CGColor.clear], locations: nil))
        let calls: [(CGContext) -> Void] = [
            { $0.addArc(center: point(), radius: number(), startAngle: number(), endAngle: number(), clockwise: true) },
            { $0.addArc(tangent1End: point(), tangent2End: point(), radius: number()) }, { $0.addEllipse(in: rect()) },
            { $0.addCurve(to: point(), control1: point(), control2: point()) }, { $0.drawPath(using: .fillStroke) },
            { $0.stroke(rect()) },
            { $0.fill(rect()) }, { $0.clip() }, { $0.clip(to: rect()) }, { $0.clip(to: rect(), mask: picture) },
            { $0.resetClip() },
            { $0.scaleBy(x: number(), y: number()) }, { $0.rotate(by: number()) },
            { $0.translateBy(x: number(), y: number()) },
            { $0.setLineWidth(number()) }, { $0.setMiterLimit(number()) },
            { $0.setLineDash(phase: number(), lengths: [number(), number()]) },
            { $0.setShadow(offset: rect().size, blur: number()) }, { $0.setAlpha(number()) },
            { $0.draw(picture, in: rect()) },
            { $0.draw(picture, in: rect(), byTiling: true) },
            { $0.drawLinearGradient(gradient, start: point(), end: point(), options: []) },
            {
                $0.drawRadialGradient(
                    gradient, startCenter: point(), startRadius: number(), endCenter: point(), endRadius: number(),
                    options: [])
            },
            { $0.drawConicGradient(gradient, center: point(), angle: number()) },
            { _ = $0.pathContains(point(), mode: .fillStroke) },
        ]
        let bitmap: Bitmap = .drawn(width: 24, height: 24) { context in
            for _ in 0..<4 {
                context.saveGState()
                context.beginTransparencyLayer(auxiliaryInfo: nil)
                for _ in 0..<10 { calls[Int(random.next() % UInt64(calls.count))](context) }
                context.endTransparencyLayer()
                context.restoreGState()
            }
            context.fill(CGRect(x: 0, y: 0, width: 24, height: 24))
        }
        #expect(bitmap.pixels.allSatisfy { $0 == 0xFF00_0000 })
    }
}
