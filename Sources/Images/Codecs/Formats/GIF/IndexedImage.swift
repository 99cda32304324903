/// A picture reduced to 255 colours and one clear index. If it has no more colours than that they are kept exactly;
/// otherwise they are chosen by splitting its colours into groups, and the error is diffused.
struct IndexedImage {
    private typealias Color = SIMD4<Float>

    /// The pixels whose colours agree in their top five bits. The last lane of `sum` counts them.
    private struct Group {
        var cells: [Color]
        var sum: Color = .zero
        var spread: Color = .zero

        init(_ cells: [Color]) {
            self.cells = cells
            for cell in cells { sum += cell }
            for cell in cells {
                let offset: Color = cell / cell.w - mean
                spread += offset * offset * cell.w
            }
        }

        var mean: Color { sum / sum.w }
    }

    static let clearIndex: UInt8 = 255

    private(set) var palette: [Pixel] = []
    private(set) var indices: [UInt8]

    /// Pixels less than half opaque become clear.
    init(straight bitmap: Bitmap) {
        indices = Array(repeating: Self.clearIndex, count: bitmap.pixels.count)
        guard !keepExactColors(of: bitmap) else { return }
        let colors: [Color] = Self.chooseColors(for: bitmap)
        palette = colors.map { Pixel(alpha: 255, red: UInt8($0.x), green: UInt8($0.y), blue: UInt8($0.z)) }
        dither(bitmap, to: colors)
    }

    private mutating func keepExactColors(of bitmap: Bitmap) -> Bool {
        var known: [Pixel: UInt8] = [:]
        var last: Pixel = 0
        var lastIndex: UInt8 = 0
        for (place, pixel) in bitmap.pixels.enumerated() where pixel.alpha >= 128 {
            if pixel | 0xFF00_0000 != last {
                last = pixel | 0xFF00_0000
                lastIndex = known[last] ?? UInt8(palette.count)
                if lastIndex == Self.clearIndex { return false }
                if known.updateValue(lastIndex, forKey: last) == nil { palette.append(last) }
            }
            indices[place] = lastIndex
        }
        return true
    }

    private static func color(_ pixel: Pixel) -> Color {
        Color(Float(pixel.red), Float(pixel.green), Float(pixel.blue), 1)
    }

    private static func cell(of color: Color, bits: Int) -> Int {
        let red: Int = Int(color.x) >> (8 - bits)
        let green: Int = Int(color.y) >> (8 - bits)
        let blue: Int = Int(color.z) >> (8 - bits)
        return (red << bits | green) << bits | blue
    }

    private static func chooseColors(for bitmap: Bitmap) -> [Color] {
        var histogram: [SIMD4<Double>] = Array(repeating: .zero, count: 1 << 15)
        for pixel in bitmap.pixels where pixel.alpha >= 128 {
            histogram[cell(of: color(pixel), bits: 5)] += SIMD4<Double>(color(pixel))
        }
        var groups: [Group] = [Group(histogram.filter { $0.w > 0 }.map { Color($0) })]
        while groups.count < Int(clearIndex) {
            let widest: Int? = groups.indices.max { groups[$0].spread.max() < groups[$1].spread.max() }
            guard let widest, groups[widest].cells.count > 1 else { break }
            let group: Group = groups[widest]
            let axis: Int = (0..<3).first { group.spread[$0] == group.spread.max() } ?? 0
            var cells: [Color] = group.cells
            let split: Int = cells.partition { $0[axis] / $0.w > group.mean[axis] }
            guard split > 0, split < cells.count else { break }
            groups[widest] = Group(Array(cells[..<split]))
            groups.append(Group(Array(cells[split...])))
        }
        return groups.map { pointwiseMin($0.mean.rounded(.toNearestOrEven), Color(repeating: 255)) }
    }

    /// Floyd and Steinberg's method.
    private mutating func dither(_ bitmap: Bitmap, to colors: [Color]) {
        var nearest: [UInt8] = Array(repeating: Self.clearIndex, count: 1 << 18)
        var below: [Color] = Array(repeating: .zero, count: bitmap.width + 2)
        for y in 0..<bitmap.height {
            var errors: [Color] = below
            below = Array(repeating: .zero, count: errors.count)
            for x in 0..<bitmap.width where bitmap.surface[x, y].alpha >= 128 {
                let wanted: Color = (Self.color(bitmap.surface[x, y]) + errors[x + 1])
                    .clamped(lowerBound: .zero, upperBound: Color(repeating: 255))
                let cell: Int = Self.cell(of: wanted, bits: 6)
                if nearest[cell] == Self.clearIndex { nearest[cell] = Self.index(nearestTo: wanted, in: colors) }
                indices[y * bitmap.width + x] = nearest[cell]
                let error: Color = (wanted - colors[Int(nearest[cell])]) / 16
                errors[x + 2] += error * 7
                below[x] += error * 3
                below[x + 1] += error * 5
                below[x + 2] += error
            }
        }
    }

    private static func index(nearestTo wanted: Color, in colors: [Color]) -> UInt8 {
        var best: Int = 0
        var least: Float = .infinity
        for (index, color) in colors.enumerated() {
            let offset: Color = color - wanted
            let distance: Float = (offset * offset).sum()
            if distance < least {
                best = index
                least = distance
            }
        }
        return UInt8(best)
    }
}
