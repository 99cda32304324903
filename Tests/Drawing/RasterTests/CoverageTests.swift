import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct CoverageTests {
    private func outline(_ polygons: [[Point]]) -> Outline {
        var outline: Outline = Outline()
        for polygon in polygons {
            for point in polygon { outline.add(point) }
            outline.closeContour()
        }
        return outline
    }

    /// Fills through both routes, straight to colour and by way of a mask, which must agree.
    private func fill(_ polygons: [[Point]], width: Int = 37, adjust: (inout Polygons) -> Void = { _ in }) throws
        -> Bitmap
    {
        let blank: Bitmap = try #require(Bitmap(width: width, height: 19))
        let results: [Bitmap] = try [BlendOperation.sourceOver, .copy].map { blend in
            try #require(
                painted(blank) { painter, target in
                    outline(polygons).withPolygons { polygons in
                        var polygons: Polygons = polygons
                        adjust(&polygons)
                        painter.fill(polygons, on: target, with: Ink(color: .max, blend: blend))
                    }
                })
        }
        #expect(PixelDifference(results[0], results[1]).largest == 0)
        return results[0]
    }

    @Test(arguments: 0..<24) func coverageIsExactArea(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let width: Int = seed < 22 ? 37 : 700
        // A star about a centre never crosses itself.
        let center: Point = Point(random.double(0...Double(width)), random.double(0...19))
        let star: [Point] = (0..<9).map { index in
            let angle: Double = (Double(index) + random.double(0...0.9)) * 2 * .pi / 9
            return center + Point(cos(angle) * Double(width), sin(angle) * 25) * random.double(0.05...0.8)
        }
        let result: Bitmap = try fill([seed % 2 == 0 ? star : star.reversed()], width: width)
        #expect(Reference.error(of: result) { Color(repeating: Reference.area(of: star, inPixelAt: $0, $1)) } <= 2.5)
    }

    @Test func fillRulesDifferWhereOutlinesOverlap() throws {
        let squares: [[Point]] = [
            Box(minX: 2, minY: 2, maxX: 30, maxY: 16), Box(minX: 10.5, minY: 6, maxX: 20, maxY: 12),
        ]
        .map { box in (0..<4).map(box.corner) }
        let winding: Bitmap = try fill(squares)
        let evenOdd: Bitmap = try fill(squares) { $0.isEvenOdd = true }
        #expect([0, 5, 10, 15].map { winding.surface[$0, 8].alpha } == [0, 255, 255, 255])
        #expect([0, 5, 10, 15].map { evenOdd.surface[$0, 8].alpha } == [0, 255, 128, 0])
    }

    @Test func withoutAntialiasingPixelsAreInOrOut() throws {
        let result: Bitmap = try fill([[Point(0.2, 0), Point(19.2, 19), Point(0.2, 19)]]) { $0.isAntialiased = false }
        #expect(Reference.error(of: result) { x, y in Color(repeating: x <= y && (x, y) != (0, 0) ? 1 : 0) } == 0)
    }

    @Test func distantAndBrokenPointsDoNoHarm() throws {
        let huge: Bitmap = try fill([[Point(-1e12, -1e12), Point(1e12, 1e12), Point(-1e12, 1e12)]])
        #expect(Reference.error(of: huge) { x, y in Color(repeating: x < y ? 1 : x == y ? 0.5 : 0) } <= 1)
        let broken: Bitmap = try fill([[Point(.nan, 3), Point(5, .infinity), Point(-.infinity, .nan)]])
        #expect(broken.pixels.allSatisfy { $0 == 0 })
    }

    @Test(arguments: [0, 7, 8, 255, 256, 257, 511, 599]) func aLongPolygonMayHaveADistantPointAnywhere(place: Int)
        throws
    {
        var random: SeededGenerator = SeededGenerator(seed: place)
        let top: [Point] = (0..<599).map { Point(Double($0) / 16, random.double(2...6)) }
        // So far below that its two edges are upright where they can be seen.
        let corners: [Point] = [Point(18, 1e9)] + top
        let polygon: [Point] = Array(corners.suffix(place) + corners.dropLast(place))
        let seen: [Point] = top + [Point(598 / 16, 19), Point(0, 19)]
        let result: Bitmap = try fill([polygon])
        #expect(Reference.error(of: result) { Color(repeating: Reference.area(of: seen, inPixelAt: $0, $1)) } <= 4)
    }

    @Test(arguments: 0..<12) func boxesHaveExactCoverage(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let x: Double = random.double(-3...30)
        let y: Double = random.double(-3...15)
        let box: Box = Box(
            minX: x, minY: y, maxX: x + random.pick([0.3, 1.2, 14.6]), maxY: y + random.pick([0.4, 1, 9.1]))
        let backdrop: Bitmap = random.noise()
        let blend: BlendOperation = seed % 2 == 0 ? BlendOperation.sourceOver : .copy
        let result: Bitmap = try #require(
            painted(backdrop) { $0.fill(box, on: $1, with: Ink(color: 0xC0C0_0060, blend: blend)) })
        let error: Double = Reference.error(of: result) { x, y in
            let below: Color = Reference.color(backdrop.surface[x, y])
            let area: Double = Reference.area(of: (0..<4).map(box.corner), inPixelAt: x, y)
            return Reference.mix(below, Reference.blend(Reference.color(0xC0C0_0060), below, blend), area)
        }
        #expect(error <= 2)
    }

    @Test(arguments: 0..<6) func aFanOfTrianglesCoversEachPixelOnce(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let area: IntRect = IntRect(width: 20, height: 20)
        let hub: SIMD2<Float> = SIMD2<Float>(Point(random.double(2...18), 9.5))
        let rim: [SIMD2<Float>] = [[0, 0], [7.5, 0], [20, 0], [20, 9.5], [20, 20], [0, 20], [0, 19.5]]
        var counts: [Int] = Array(repeating: 0, count: area.area)
        for index in rim.indices {
            [hub, rim[index], rim[(index + 1) % rim.count]].withUnsafeBufferPointer { corners in
                Painter().forEachSpan(ofConvex: corners, in: area) { span in
                    for x in span.minX..<span.maxX { counts[span.minY * 20 + x] += 1 }
                }
            }
        }
        #expect(counts.allSatisfy { $0 == 1 })
    }

    @Test func masksMultiply() {
        for kernels in Kernels.available {
            var first: [UInt8] = Array(0..<251)
            var second: [UInt8] = Array((0..<251).reversed())
            let expected: [UInt8] = zip(first, second).map { UInt8((Double($0) * Double($1) / 255).rounded()) }
            first.withUnsafeMutableBufferPointer { first in
                second.withUnsafeMutableBufferPointer { second in
                    let row: IntRect = IntRect(width: 251, height: 1)
                    kernels.coverage.multiply(
                        MaskPlane(start: first.baseAddress!, stride: 0, bounds: row),
                        MaskPlane(start: second.baseAddress!, stride: 0, bounds: row))
                }
            }
            #expect(first == expected)
        }
    }
}
