import AcetateGraphics
import AcetateTestSupport

/// A premultiplied colour as red, green, blue and alpha in 0...1.
typealias Color = SIMD4<Double>

/// The plain, scalar, floating-point account of what the kernels compute.
enum Reference {
    static func color(_ pixel: Pixel) -> Color {
        Color(Double(pixel.red), Double(pixel.green), Double(pixel.blue), Double(pixel.alpha)) / 255
    }

    static func straight(_ color: Color) -> SIMD3<Double> {
        color.w == 0 ? .zero : SIMD3(color.x, color.y, color.z) / color.w
    }

    static func mix(_ first: Color, _ second: Color, _ share: Double) -> Color { first + (second - first) * share }

    static func over(_ source: Color, _ backdrop: Color) -> Color { source + backdrop * (1 - source.w) }

    /// The bilinear sample at a point in a bitmap's pixels, repeating the edges of `window`.
    static func sample(_ bitmap: Bitmap, window: IntRect, at point: Point) -> Color {
        func texel(_ x: Double, _ y: Double) -> Color {
            let column: Int = min(max(Int(x), window.minX), window.maxX - 1)
            return color(bitmap.surface[column, min(max(Int(y), window.minY), window.maxY - 1)])
        }
        let x: Double = floor(point.x - 0.5)
        let y: Double = floor(point.y - 0.5)
        let across: Double = point.x - 0.5 - x
        let down: Double = point.y - 0.5 - y
        return mix(mix(texel(x, y), texel(x + 1, y), across), mix(texel(x, y + 1), texel(x + 1, y + 1), across), down)
    }

    /// The signed area of a polygon inside one pixel, by cutting it to the pixel.
    static func area(of polygon: [Point], inPixelAt x: Int, _ y: Int) -> Double {
        var points: [Point] = polygon.map { $0 - Point(Double(x), Double(y)) }
        for (axis, limit, sign) in [(0, 0.0, 1.0), (0, 1, -1), (1, 0, 1), (1, 1, -1)] {
            var kept: [Point] = []
            for (index, point) in points.enumerated() {
                let next: Point = points[(index + 1) % points.count]
                let here: Double = (point[axis] - limit) * sign
                let there: Double = (next[axis] - limit) * sign
                if here >= 0 { kept.append(point) }
                if (here >= 0) != (there >= 0) { kept.append(point + (next - point) * (here / (here - there))) }
            }
            points = kept
        }
        var twice: Double = 0
        for (index, point) in points.enumerated() {
            let next: Point = points[(index + 1) % points.count]
            twice += point.x * next.y - point.y * next.x
        }
        return twice / 2
    }

    /// The worst channel of any pixel, in levels of 255.
    static func error(of bitmap: Bitmap, against expected: (_ x: Int, _ y: Int) -> Color?) -> Double {
        var worst: Double = 0
        for y in 0..<bitmap.height {
            for x in 0..<bitmap.width {
                guard let wanted = expected(x, y)?.clamped(lowerBound: .zero, upperBound: .one) else { continue }
                let difference: Color = color(bitmap.surface[x, y]) - wanted
                worst = max(worst, difference.max(), -difference.min())
            }
        }
        return worst * 255
    }
}

/// Paints a copy of `backdrop` with every build of the kernels, whole and in four parts, and returns the one picture
/// that all of them must give.
func painted(_ backdrop: Bitmap, _ paint: (Painter, Surface) -> Void) -> Bitmap? {
    var results: [Bitmap] = []
    for kernels in Kernels.available {
        guard let whole = backdrop.copy(), let parts = backdrop.copy() else { return nil }
        let painter: Painter = Painter(kernels: kernels)
        paint(painter, whole.surface)
        let middle: IntRect = IntRect(x: backdrop.width / 3, y: 1, width: 11, height: backdrop.height / 2)
        parts.surface.bounds.forEachPiece(outside: middle) { paint(painter, parts.surface.cropped(to: $0)) }
        paint(painter, parts.surface.cropped(to: middle))
        results += [whole, parts]
    }
    return results.allSatisfy { $0.pixels.elementsEqual(results[0].pixels) } ? results[0] : nil
}

extension SeededGenerator {
    /// Often wholly clear or wholly opaque, as real pixels are.
    mutating func pixel() -> Pixel {
        let alpha: Int = pick([0, 255, 255, int(0...255), int(0...255)])
        return Pixel(
            alpha: UInt8(alpha), red: UInt8(int(0...alpha)), green: UInt8(int(0...alpha)), blue: UInt8(int(0...alpha)))
    }

    /// Noise, with a clear row and an opaque one to reach the kernels' short cuts.
    mutating func noise(width: Int = 37, height: Int = 19) -> Bitmap {
        let bitmap: Bitmap = Bitmap(width: width, height: height)!
        for index in bitmap.pixels.indices {
            bitmap.pixels[index] = index / width == 2 ? 0 : index / width == 3 ? pixel() | 0xFF00_0000 : pixel()
        }
        return bitmap
    }
}
