import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct BrushTests {
    @Test(arguments: [false, true]) func workFollowsTheBrushHoweverManyStampsCameBefore(isAsynchronous: Bool) throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        var stamps: [CGRect] = []
        // The stamps by the cell that their corner is in, as an app would index them.
        var cells: [SIMD2<Int>: [Int]] = [:]
        let layer: SketchLayer = SketchLayer(width: 2048, height: 1536) { context in
            let clip: IntRect = Box(context.boundingBoxOfClipPath).touchedPixels
            context.setFillColor(gray: 1, alpha: 1)
            context.fill(.infinite)
            context.setFillColor(red: 0, green: 0.3, blue: 0.8, alpha: 0.5)
            let firstRow: Int = clip.minY / 32 - 1
            let lastRow: Int = clip.maxY / 32
            let firstColumn: Int = clip.minX / 32 - 1
            let lastColumn: Int = clip.maxX / 32
            var near: [Int] = []
            for row in firstRow...lastRow {
                for column in firstColumn...lastColumn { near.append(contentsOf: cells[SIMD2(column, row)] ?? []) }
            }
            for index in near.sorted() { context.fillEllipse(in: stamps[index]) }
        }
        layer.drawsAsynchronously = isAsynchronous
        let stage: Stage = try Stage(root: layer, size: layer.bounds.size)
        _ = try stage.frame()

        var mostDamaged: Int = 0
        var mostPainted: Int = 0
        weak var last: Bitmap?
        weak var beforeLast: Bitmap?
        var reuses: Int = 0
        for index in 0..<5000 {
            let x: Int = random.int(0...2016)
            let y: Int = random.int(0...1504)
            stamps.append(CGRect(x: x, y: y, width: 32, height: 32))
            cells[SIMD2(x / 32, y / 32), default: []].append(index)
            stage.perform { layer.setNeedsDisplay(stamps[index]) }
            let record: FrameRecord = try stage.frame().record
            mostDamaged = max(mostDamaged, record.damagedPixels)
            mostPainted = max(mostPainted, record.paintedPixels)
            if let beforeLast, layer.drawn === beforeLast { reuses += 1 }
            beforeLast = last
            last = layer.drawn
        }
        #expect(Array(layer.clips.dropFirst()) == stamps)
        #expect((1024...1600).contains(mostDamaged) && mostPainted <= 3200, "\(mostDamaged), \(mostPainted)")
        // A worker that is slow to let go of a bitmap, or memory pressure, rightly costs a new one now and then.
        #expect(reuses > 4000)

        let whole: SketchLayer = SketchLayer(width: 2048, height: 1536, sketch: layer.sketch)
        let shown: Bitmap = try stage.frame().bitmap
        let expected: Bitmap = try #require(whole.drawn)
        #expect(memcmp(shown.surface.start, expected.surface.start, shown.byteCount) == 0)
    }
}
