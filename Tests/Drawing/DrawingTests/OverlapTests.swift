import CairoComparison
import Testing

/// A path covers a region, so covering part of it twice changes no pixel.
@Suite struct OverlapTests {
    func stroke(width: Double = 4.8, _ build: (CGContext) -> Void) -> Bitmap {
        .drawn(width: 64, height: 64) { context in
            context.setLineWidth(width)
            build(context)
            context.strokePath()
        }
    }

    func points(_ numbers: Double...) -> [CGPoint] {
        stride(from: 0, to: numbers.count, by: 2).map { CGPoint(x: numbers[$0], y: numbers[$0 + 1]) }
    }

    @Test(arguments: [0.5, 4.8]) func aLineRunBackOverItself(width: Double) {
        let once: Bitmap = stroke(width: width) { $0.addLines(between: points(2, 10, 60, 10)) }
        let twice: Bitmap = stroke(width: width) { $0.addLines(between: points(2, 10, 60, 10, 2, 10)) }
        #expect(PixelDifference(once, twice).largest == 0)
        // 2.4 pixels to each side of the line leaves four tenths in the edge row.
        if width == 4.8 { #expect(twice.surface[20, 64 - 13].alpha == 102) }
    }

    @Test(arguments: 0..<40) func retracingAnyPartAtAnyAngle(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let turn: Double = random.double(0...7)
        let width: Double = random.double(0.3...6)
        let back: Double = random.double(-25...10)
        let drawings: [Bitmap] = [points(-25, 0, 25, 0), points(-25, 0, 25, 0, back, 0)].map { line in
            stroke(width: width) { context in
                context.translateBy(x: 32, y: 32)
                context.rotate(by: turn)
                context.addLines(between: line)
            }
        }
        #expect(PixelDifference(drawings[0], drawings[1]).largest <= 2)
    }

    @Test func aCircleGoneRoundTwice() {
        func circle(turns: Double, mode: CGPathDrawingMode) -> Bitmap {
            .drawn(width: 64, height: 64) { context in
                context.addArc(
                    center: CGPoint(x: 32, y: 32), radius: 20.3, startAngle: 0, endAngle: turns * 2 * .pi,
                    clockwise: false)
                context.closePath()
                context.drawPath(using: mode)
            }
        }
        #expect(PixelDifference(circle(turns: 1, mode: .stroke), circle(turns: 2, mode: .stroke)).largest <= 2)
        #expect(PixelDifference(circle(turns: 1, mode: .fill), circle(turns: 2, mode: .fill)).largest <= 2)
        #expect(circle(turns: 2, mode: .eoFill).inkBounds.isEmpty)
    }

    @Test func cellsOfAGridShareTheirBorders() {
        let cells: Bitmap = stroke(width: 1.4) { context in
            for x in [4.0, 30] { context.addRect(CGRect(x: x, y: 10, width: 26, height: 40)) }
        }
        #expect((28..<32).map { cells.surface[$0, 30].alpha } == (2..<6).map { cells.surface[$0, 30].alpha })
    }

    @Test func dashesWhoseCapsOverlapMakeASolidLine() {
        let dashed: Bitmap = stroke { context in
            context.setLineCap(.square)
            context.setLineDash(phase: 0, lengths: [4, 1])
            context.addLines(between: points(-10, 10, 80, 10))
        }
        #expect(PixelDifference(dashed, stroke { $0.addLines(between: points(-10, 10, 80, 10)) }).largest == 0)
    }

    @Test(arguments: [false, true]) func subpathsThatShareAnEdge(asClip: Bool) {
        func fill(_ rects: [CGRect]) -> Bitmap {
            .drawn(width: 64, height: 64) { context in
                context.addRects(rects)
                guard asClip else { return context.fillPath() }
                context.clip()
                context.fill(.infinite)
            }
        }
        let parts: [CGRect] = [4.0, 20].map { CGRect(x: $0, y: 10.25, width: 36, height: 20.5) }
        #expect(PixelDifference(fill(parts), fill([parts[0].union(parts[1])])).largest <= 1)
    }

    @Test func shapesThatWindOppositeWaysLeaveNoSeam() {
        let picture: Bitmap = .drawn(width: 64, height: 64) { context in
            context.addLines(between: points(4, 4, 30.5, 4, 30.5, 60, 4, 60))
            context.addLines(between: points(60, 4, 30.5, 4, 30.5, 60, 60, 60))
            context.fillPath()
        }
        #expect(picture.surface[30, 30].alpha == 255)
    }

    @Test func theFoldsOfATightCurveAreNotTakenForRetracing() {
        let dots: CGMutablePath = CGMutablePath()
        for x in [0.0, 100] { dots.addEllipse(in: CGRect(x: x, y: 0, width: 30, height: 8)) }
        let style: StrokeStyle = StrokeStyle(width: 7)
        #expect(
            dots.strokeOutline(style, tolerance: 0.1, pixelSize: 1).points
                == dots.strokeOutline(style, tolerance: 0.1).points)
    }

    @Test func aFlatCurveThatOvershootsAndComesBack() {
        let picture: Bitmap = stroke { context in
            context.move(to: CGPoint(x: 2, y: 10))
            context.addCurve(
                to: CGPoint(x: 10, y: 10), control1: CGPoint(x: 60, y: 10), control2: CGPoint(x: 80, y: 10))
        }
        #expect(picture[20, 64 - 13].alpha == 102)
    }

    @Test func plainShapesAreLeftAsTheyAre() {
        let ring: CGMutablePath = CGMutablePath()
        for inset in [0.0, 3] {
            ring.addEllipse(in: CGRect(x: 0, y: 0, width: 90, height: 70).insetBy(dx: inset, dy: inset))
        }
        #expect(ring.data.fillOutline(rule: .evenOdd, tolerance: 0.1).points == ring.fillOutline(tolerance: 0.1).points)
        #expect(
            ring.strokeOutline(StrokeStyle(), tolerance: 0.1, pixelSize: 1).points
                == ring.strokeOutline(StrokeStyle(), tolerance: 0.1).points)
    }
}
