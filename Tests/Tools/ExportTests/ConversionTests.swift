import AcetateGraphics
import AcetateTestSupport
import AcetateVideoKernels
import Testing

struct ConversionTests {
    private func scribble(on bitmap: Bitmap, in area: IntRect, using random: inout SeededGenerator) {
        for y in area.minY..<area.maxY {
            for x in area.minX..<area.maxX {
                let alpha: UInt8 =
                    [0, 0, 255, UInt8.random(in: 0...255, using: &random)].randomElement(using: &random) ?? 0
                bitmap.surface[x, y] = (Pixel.random(in: 0 ... .max, using: &random) | 0xFF00_0000).scaled(by: alpha)
            }
        }
    }

    private func noise(using random: inout SeededGenerator) throws -> Bitmap {
        let width: Int = Int.random(in: 1...70, using: &random)
        let bitmap: Bitmap = try #require(Bitmap(width: width, height: Int.random(in: 1...21, using: &random)))
        scribble(on: bitmap, in: bitmap.surface.bounds, using: &random)
        return bitmap
    }

    /// The equations of BT.709, in the limited range.
    private func exact(_ pixel: Pixel) -> SIMD3<Double> {
        let color: SIMD3<Double> = SIMD3(Double(pixel.red), Double(pixel.green), Double(pixel.blue)) / 255
        let luma: Double = (color * SIMD3(0.2126, 0.7152, 0.0722)).sum()
        return SIMD3(16 + 219 * luma, 128 + 224 * (color.z - luma) / 1.8556, 128 + 224 * (color.x - luma) / 1.5748)
    }

    @Test func subsampledFramesFollowBT709AndRepeatAnOddEdge() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<20 {
            let picture: Bitmap = try noise(using: &random)
            let frame: PackedFrame = PackedFrame(.yuv420p, picture: picture.surface.bounds)
            frame.update(from: picture.surface, in: [picture.surface.bounds])
            let size: IntRect = frame.bounds
            var worst: Double = 0
            for block in 0..<size.area / 4 {
                var mean: SIMD3<Double> = .zero
                for corner in 0..<4 {
                    let x: Int = 2 * block % size.width + corner % 2
                    let y: Int = 2 * (2 * block / size.width) + corner / 2
                    let wanted: SIMD3<Double> = exact(
                        picture.surface[min(x, picture.width - 1), min(y, picture.height - 1)])
                    worst = max(worst, abs(Double(frame.bytes[y * size.width + x]) - wanted.x))
                    mean += wanted / 4
                }
                worst = max(worst, abs(Double(frame.bytes[size.area + block]) - mean.y))
                worst = max(worst, abs(Double(frame.bytes[size.area * 5 / 4 + block]) - mean.z))
            }
            #expect(worst < 0.52)
        }
    }

    @Test(arguments: PackedFrame.Layout.allCases) func convertingOnlyChangesGivesTheSameBytes(
        _ layout: PackedFrame.Layout
    ) throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        for _ in 0..<30 {
            let picture: Bitmap = try noise(using: &random)
            let bounds: IntRect = picture.surface.bounds
            let kept: PackedFrame = PackedFrame(layout, picture: bounds)
            kept.update(from: picture.surface, in: [bounds])
            let changes: [IntRect] = (0..<2).map { _ in
                let x: Int = Int.random(in: 0..<bounds.width, using: &random)
                let y: Int = Int.random(in: 0..<bounds.height, using: &random)
                return IntRect(x: x, y: y, width: Int.random(in: 1...40, using: &random), height: 5).intersection(
                    bounds)
            }
            picture.surface.cropped(to: changes[0]).clear()
            scribble(on: picture, in: changes[1], using: &random)
            kept.update(from: picture.surface, in: changes)
            let fresh: PackedFrame = PackedFrame(layout, picture: bounds)
            fresh.update(from: picture.surface, in: [bounds])
            #expect(Array(kept.bytes) == Array(fresh.bytes))
        }
    }

    @Test func everyProcessorGivesTheSameBytes() throws {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        let picture: Bitmap = try #require(Bitmap(width: 54, height: 8))
        scribble(on: picture, in: picture.surface.bounds, using: &random)
        let results: [([UInt8], [Pixel])] = try [false, true].map { isPortable in
            var bytes: [UInt8] = Array(repeating: 0, count: YCbCr420.byteCount(width: 54, height: 8))
            let back: Bitmap = try #require(Bitmap(width: 54, height: 8))
            bytes.withUnsafeMutableBufferPointer { bytes in
                guard let start = bytes.baseAddress else { return }
                let planes: YCbCr420 = YCbCr420(start, width: 54, height: 8, matrix: .standard, isPortable: isPortable)
                planes.encode(picture.surface.bounds, of: picture.surface)
                planes.decode(into: back.surface)
            }
            return (bytes, withExtendedLifetime(back) { Array(back.pixels) })
        }
        #expect(results[0] == results[1])
    }
}
