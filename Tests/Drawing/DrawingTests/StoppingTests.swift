import CairoComparison
import Testing

@Suite struct StoppingTests {
    /// A saw with a tooth for each unit across, the teeth ten units high.
    func saw(teeth: Int) -> CGPath {
        let path: CGMutablePath = CGMutablePath()
        path.addLines(between: (0...2 * teeth).map { CGPoint(x: Double($0) / 2, y: Double($0 % 2 * 10)) })
        return path
    }

    @Test func outlinesAreGivenUp() {
        let path: CGPath = saw(teeth: 20_000)
        let line: CGPath = CGPath(rect: CGRect(x: 0, y: 0, width: 1e5, height: 1), transform: nil)
        let makers: [() -> Outline] = [
            { path.fillOutline(tolerance: 0.1) },
            { path.strokeOutline(StrokeStyle(), tolerance: 0.1) },
            { path.strokeOutline(StrokeStyle(), from: 0.1, tolerance: 0.1) },
            { line.strokeOutline(StrokeStyle(dashes: [1, 1]), tolerance: 0.1) },
        ]
        for make in makers {
            let whole: Int = make().points.count
            StopCondition.met(atQuestion: 1) { #expect(make().points.count < whole / 10) }
        }
    }

    @Test func combiningIsGivenUp() {
        // Too few points for flattening to ask, and some thousands of crossings.
        let crossing: CGMutablePath = CGMutablePath()
        crossing.addPath(saw(teeth: 40), transform: CGAffineTransform(0, 0.25, 4, 0, 0, 0))
        #expect(!saw(teeth: 40).union(crossing).isEmpty)
        StopCondition.met(atQuestion: 1) { #expect(saw(teeth: 40).union(crossing).isEmpty) }
    }

    @Test func theRasteriserStopsAndIsCleanAfterwards() throws {
        let outline: Outline = saw(teeth: 4000).fillOutline(tolerance: 0.1)
        let painter: Painter = Painter()
        let picture: Bitmap = try #require(Bitmap(width: 4000, height: 10))
        func fill() { outline.withPolygons { painter.fill($0, on: picture.surface, color: .max) } }
        StopCondition.met(atQuestion: 3, during: fill)
        #expect(picture.inkBounds.isEmpty)
        // In batches too, each tooth covers its share of every pixel.
        fill()
        #expect((0..<4000).allSatisfy { abs(Int(picture.surface[$0, 4].alpha) - 140) <= 2 })
    }

    @Test func batchesMayCutThroughAnyContour() {
        // 5,000 triangles of half a pixel each: three edges do not divide a batch.
        let picture: Bitmap = .drawn(width: 200, height: 50) { context in
            for index in 0..<5000 {
                let corner: CGPoint = CGPoint(x: index % 200, y: index / 200 * 2)
                context.addLines(between: [
                    corner, CGPoint(x: corner.x + 1, y: corner.y), CGPoint(x: corner.x, y: corner.y + 1),
                ])
            }
            context.fillPath()
        }
        #expect(picture.pixels.enumerated().allSatisfy { $1.alpha == ($0 / 200 % 2 == 1 ? 128 : 0) })
    }

    @Test func aLargeShadowIsPaintedInTilesThatMatchAndCanStop() {
        func draw(height: Int) -> Bitmap {
            .drawn(width: 2100, height: height) { context in
                context.translateBy(x: 0, y: CGFloat(height - 1100))
                context.setShadow(offset: CGSize(width: 9, height: -9), blur: 12, color: .black)
                context.stroke(CGRect(x: 0, y: 82, width: 2042, height: 1010))
            }
        }
        let tiled: Bitmap = draw(height: 1100)
        // The shadow's rim lies across both seams, and is the same all along each side.
        #expect((2040..<2070).map { tiled.surface[$0, 500] } == (2040..<2070).map { tiled.surface[$0, 901] })
        #expect((1015..<1045).map { tiled.surface[300, $0] } != Array(repeating: 0, count: 30))
        let small: Bitmap = draw(height: 900)
        #expect((0..<2100).allSatisfy { tiled.surface[$0, 500] == small.surface[$0, 500] })
        StopCondition.met(atQuestion: 1) { #expect(draw(height: 1100)[2042, 500] == 0) }
    }

    @Test(arguments: [2.0, 20]) func aLargeBlurIsMadeInBandsThatMatchAndCanStop(sigma: Double) throws {
        let source: Bitmap = .drawn(width: 2400, height: 2000) {
            $0.fill(CGRect(x: 100, y: 0, width: 50, height: 2000))
        }
        let blur: GaussianBlur = GaussianBlur(sigma: sigma)
        let whole: Bitmap = try #require(Bitmap(width: 2400, height: 2000))
        blur.apply(to: source.surface, into: whole.surface, keepsEdges: true, using: Painter())
        #expect((100..<160).contains(Int(whole.surface[100, 0].alpha)))
        #expect((0..<2000).allSatisfy { whole.surface[100, $0] == whole.surface[100, 0] })

        let stopped: Bitmap = try #require(Bitmap(width: 2400, height: 2000))
        StopCondition.met(atQuestion: 2) { blur.apply(to: source.surface, into: stopped.surface, using: Painter()) }
        #expect(stopped.surface[125, 1000] == 0)
    }

    @Test func aRecordingIsGivenUp() throws {
        let picture: Bitmap = try #require(Bitmap(width: 20, height: 20))
        let context: CGContext = CGContext(recordingIn: picture.surface.bounds, height: 20, base: .identity)
        context.fillEllipse(in: CGRect(x: 0, y: 0, width: 20, height: 20))
        let recording: Recording = context.finish()
        StopCondition.met(atQuestion: 1) { recording.replay(on: picture.surface, regions: [picture.surface.bounds]) }
        #expect(picture.inkBounds.isEmpty)
    }

    @Test func noScaleMakesAnOutlineUnbounded() {
        let path: CGMutablePath = CGMutablePath()
        for _ in 0..<5000 { path.addEllipse(in: CGRect(x: 0, y: 0, width: 1e9, height: 1e9)) }
        // Its 20,000 curves would take 1,024 lines each.
        #expect(path.fillOutline(tolerance: 0.1).points.count <= 1 << 21)
    }
}
