import AcetateCodecs
import AcetateTestSupport
import Testing

struct ResizingTests {
    @Test func flatColourStaysFlatAtAnySize() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        for _ in 0..<40 {
            let bitmap: Bitmap = try .blank(ImageSize(width: random.int(1...70), height: random.int(1...70)))
            let color: Pixel = (Pixel(random.int(0...0xFF_FFFF)) | 0xFF00_0000).scaled(by: UInt8(random.int(0...255)))
            bitmap.pixels.update(repeating: color)
            let result: Bitmap = try bitmap.resized(
                to: ImageSize(width: random.int(1...70), height: random.int(1...70)))
            #expect(result.pixels.allSatisfy { $0 == color })
        }
    }

    @Test func aRampKeepsItsPlaceAndFineStripesAverageOut() throws {
        let bitmap: Bitmap = .gradient(width: 256, height: 256)
        for index in bitmap.pixels.indices {
            bitmap.pixels[index] = bitmap.pixels[index] & ~0xFF | (index % 2 == 0 ? 0 : 200)
        }
        let small: Bitmap = try bitmap.resized(to: ImageSize(width: 50, height: 80))
        for x in 3..<47 {
            let pixel: Pixel = small.surface[x, x]
            let center: Double = Double(x) + 0.5
            #expect(
                abs(Double(pixel.red) + 0.5 - center * 5.12) < 0.7
                    && abs(Double(pixel.green) + 0.5 - center * 3.2) < 0.7)
            #expect(abs(Int(pixel.blue) - 100) <= 1)
        }
    }

    @Test func everyBuildGivesTheSamePremultipliedPixels() {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        let rows: [Pixel] = (0..<4 * 37).map { _ in
            (Pixel(random.int(0...0xFF_FFFF)) | 0xFF00_0000).scaled(by: UInt8(random.int(0...255)))
        }
        let results: [[Pixel]] = Kernels.available.map(\.filtering.weighRows).map { weigh in
            var result: [Pixel] = Array(repeating: 0, count: 37)
            weigh(rows, 37, [-0.3, 0.9, 0.7, -0.3], 4, &result, 1)
            return result
        }
        #expect(
            results.allSatisfy { $0 == results[0] }
                && results[0].allSatisfy { max($0.red, $0.green, $0.blue) <= $0.alpha })
    }

    @Test func scalingKeepsProportionsAndNeverEnlarges() {
        let size: ImageSize = ImageSize(width: 400, height: 100)
        let cases: [(ImageScaling, String)] = [
            (.fit(200), "200×50"), (.fill(width: 50, height: 50), "200×50"), (.fit(900), "400×100"), (.fit(1), "1×1"),
            (.fit(width: .max, height: 10), "40×10"), (.fit(-5), "1×1"),
        ]
        for (scaling, expected) in cases { #expect(scaling.applied(to: size).description == expected) }
    }
}
