import Foundation

/// Finds PVRTC blocks for a picture.
///
/// Each block starts with the two ends of its pixels' main axis. Then weights and colours are improved in turn: the
/// best weights for the blurred colours, and each block's best colours, by least squares, given those weights and its
/// neighbours. The cost is a fixed amount per pixel.
struct PVRTCFitter {
    private typealias Color = SIMD4<Float>

    private struct Ends {
        var first: Color = .zero
        var second: Color = .zero
    }

    /// On photos, a further round gains about a tenth of a decibel.
    private static let rounds: Int = 4

    private let grid: PVRTCGrid
    /// Straight colours. A picture smaller than the smallest grid is repeated to fill it.
    private var target: [Pixel] = []
    private var blocks: [PVRTCGrid.Block]
    private var ends: [Ends]

    init(_ straight: Bitmap, bitsPerPixel: Int) {
        grid = PVRTCGrid(size: straight.imageSize, bitsPerPixel: bitsPerPixel)
        blocks = Array(repeating: PVRTCGrid.Block(), count: grid.count)
        ends = Array(repeating: Ends(), count: grid.count)
        target.reserveCapacity(grid.width * grid.height)
        for y in 0..<grid.height {
            for x in 0..<grid.width {
                target.append(straight.surface[x & (straight.width - 1), y & (straight.height - 1)])
            }
        }
    }

    mutating func fit() -> Data {
        for index in blocks.indices { store(mainAxis(ofBlock: index), inBlock: index) }
        for _ in 0..<Self.rounds {
            for index in blocks.indices { chooseCodes(ofBlock: index) }
            improveColors()
        }
        for index in blocks.indices { chooseCodes(ofBlock: index) }
        var stored: [PVRTCGrid.Block] = blocks
        for index in blocks.indices { stored[grid.storedIndex(of: index)] = blocks[index] }
        return stored.withUnsafeBytes { Data($0) }
    }

    @inline(__always) private func wanted(_ x: Int, _ y: Int) -> Color {
        let pixel: Pixel = target[grid.pixel(x, y)]
        return Color(Float(pixel.blue), Float(pixel.green), Float(pixel.red), Float(pixel.alpha))
    }

    /// An error in colour matters only as much as the pixel shows.
    @inline(__always) private static func importance(of color: Color) -> Color {
        let shown: Float = color.w * color.w * (1 / 65_025)
        return Color(shown, shown, shown, 1)
    }

    private func corner(ofBlock index: Int) -> (x: Int, y: Int) {
        (index % grid.columns * grid.blockWidth, index / grid.columns * 4)
    }

    /// The two blurred pictures at a pixel.
    @inline(__always) private func blurred(_ x: Int, _ y: Int) -> Ends {
        let left: Int = x - grid.blockWidth / 2
        let top: Int = y - 2
        let column: Int = left &>> grid.blockWidth.trailingZeroBitCount
        let row: Int = top >> 2
        let across: Float = Float(left & (grid.blockWidth - 1)) / Float(grid.blockWidth)
        @inline(__always) func mix(_ one: Ends, _ other: Ends, _ part: Float) -> Ends {
            Ends(
                first: one.first + (other.first - one.first) * part,
                second: one.second + (other.second - one.second) * part)
        }
        let above: Ends = mix(ends[grid.block(column, row)], ends[grid.block(column + 1, row)], across)
        let below: Ends = mix(ends[grid.block(column, row + 1)], ends[grid.block(column + 1, row + 1)], across)
        return mix(above, below, Float(top & 3) / 4)
    }

    private func mainAxis(ofBlock index: Int) -> Ends {
        let (left, top) = corner(ofBlock: index)
        let colors: [Color] = (0..<4 * grid.blockWidth).map { wanted(left + $0 / 4, top + $0 % 4) }
        let mean: Color = colors.reduce(.zero, +) / Float(colors.count)
        // Power iteration. Neighbours' axes must point the same way, or blurring would mix opposite ends.
        let brighter: Color = Color(0.4, 0.6, 0.5, 0.48)
        var axis: Color = brighter
        for _ in 0..<3 {
            var next: Color = brighter
            for color in colors { next += (color - mean) * ((color - mean) * axis).sum() }
            axis = next / max((next * next).sum().squareRoot(), 1e-6)
        }
        if (axis * brighter).sum() < 0 { axis = -axis }
        var least: Float = 0
        var most: Float = 0
        for color in colors {
            let along: Float = ((color - mean) * axis).sum()
            least = min(least, along)
            most = max(most, along)
        }
        return Ends(first: mean + axis * least, second: mean + axis * most)
    }

    /// Rounds colours to what a block can hold.
    private mutating func store(_ colors: Ends, inBlock index: Int) {
        func field(_ color: Color, isFirst: Bool) -> UInt16 {
            func level(_ value: Float, of largest: Float) -> UInt16 {
                UInt16(min(max(value, 0), 255) * largest / 255 + 0.5)
            }
            let isOpaque: Bool = color.w >= 246
            let largest: Float = isOpaque ? 31 : 15
            let blue: UInt16 = isFirst ? level(color.x, of: isOpaque ? 15 : 7) << 1 : level(color.x, of: largest)
            let green: UInt16 = level(color.y, of: largest)
            let red: UInt16 = level(color.z, of: largest)
            if isOpaque { return 0x8000 | red << 10 | green << 5 | blue }
            let alpha: UInt16 = min(level(color.w, of: 7.5), 7)
            return alpha << 12 | red << 8 | green << 4 | blue
        }
        func value(_ field: UInt16, isFirst: Bool) -> Color {
            Color(PVRTCGrid.color(field, isFirst: isFirst)) * Color(255 / 31, 255 / 31, 255 / 31, 17)
        }
        let first: UInt16 = field(colors.first, isFirst: true)
        let second: UInt16 = field(colors.second, isFirst: false)
        blocks[index].first = first | blocks[index].first & 1
        blocks[index].second = second
        ends[index] = Ends(first: value(first, isFirst: true), second: value(second, isFirst: false))
    }

    /// The weight, from 0 to 8, that would suit a pixel best, and what the square of a miss costs.
    @inline(__always) private func idealWeight(_ x: Int, _ y: Int) -> (weight: Float, cost: Float) {
        let color: PVRTCFitter.Color = wanted(x, y)
        let span: PVRTCFitter.Ends = blurred(x, y)
        let axis: Color = span.second - span.first
        let weighted: Color = axis * Self.importance(of: color)
        let cost: Float = (weighted * axis).sum() + 1e-3
        return (min(max(8 * (weighted * (color - span.first)).sum() / cost, 0), 8), cost)
    }

    @inline(__always) private static func code(for weight: Float) -> Int {
        (weight > 1.5 ? 1 : 0) + (weight > 4 ? 1 : 0) + (weight > 6.5 ? 1 : 0)
    }

    private mutating func chooseCodes(ofBlock index: Int) {
        let (left, top) = corner(ofBlock: index)
        guard grid.blockWidth == 4 else { return chooseTwoBitMode(ofBlock: index, left: left, top: top) }
        var codes: Int = 0
        for place in 0..<16 {
            codes |= Self.code(for: idealWeight(left + place % 4, top + place / 4).weight) &<< (2 * place)
        }
        blocks[index].codes = UInt32(codes)
    }

    /// One bit for every pixel suits sharp edges; two bits for every other pixel, with the rest averaged, suits the rest.
    private mutating func chooseTwoBitMode(ofBlock index: Int, left: Int, top: Int) {
        var ideal: SIMD32<Float> = .zero
        var costs: SIMD32<Float> = .zero
        var rounded: SIMD32<Float> = .zero
        var sharpCodes: Int = 0
        var smoothCodes: Int = 0
        for place in 0..<32 {
            (ideal[place], costs[place]) = idealWeight(left + place % 8, top + place / 8)
            let code: Int = Self.code(for: ideal[place])
            rounded[place] = Float(PVRTCGrid.codeWeights[code])
            sharpCodes |= (code / 2) &<< place
            if (place + place / 8) % 2 == 0 { smoothCodes |= code &<< (place & ~1) }
        }
        var advantage: Float = 0
        for place in 0..<32 {
            var smooth: Float = rounded[place]
            if (place + place / 8) % 2 == 1 {
                // At the block's edge, the neighbour inside stands in for the one outside.
                let across: Float =
                    rounded[place % 8 == 0 ? place + 1 : place - 1] + rounded[place % 8 == 7 ? place - 1 : place + 1]
                let down: Float =
                    rounded[place < 8 ? place + 8 : place - 8] + rounded[place >= 24 ? place - 8 : place + 8]
                smooth = (across + down) / 4
            }
            let sharpMiss: Float = min(ideal[place], 8 - ideal[place])
            let smoothMiss: Float = ideal[place] - smooth
            advantage += costs[place] * (sharpMiss * sharpMiss - smoothMiss * smoothMiss)
        }
        blocks[index].codes = UInt32(advantage > 0 ? smoothCodes & ~1 : sharpCodes)
        blocks[index].first = blocks[index].first & ~1 | (advantage > 0 ? 1 : 0)
    }

    private mutating func improveColors() {
        let weights: [UInt8] = grid.weights(of: blocks)
        var misses: [Color] = Array(unsafeUninitializedCapacity: target.count) { misses, count in
            for y in 0..<grid.height {
                for x in 0..<grid.width {
                    let span: PVRTCFitter.Ends = blurred(x, y)
                    let part: Float = Float(weights[count]) / 8
                    misses[count] = wanted(x, y) - span.first - (span.second - span.first) * part
                    count += 1
                }
            }
        }
        for index in blocks.indices { improveColors(ofBlock: index, weights: weights, misses: &misses) }
    }

    private mutating func improveColors(ofBlock index: Int, weights: [UInt8], misses: inout [Color]) {
        let grid: PVRTCGrid = grid
        let corner: (x: Int, y: Int) = corner(ofBlock: index)
        /// Visits the pixels that the block's colours reach, with the share of each colour in them.
        @inline(__always) func forEachPixel(_ visit: (_ x: Int, _ y: Int, _ first: Float, _ second: Float) -> Void) {
            for v in -3...3 {
                let height: Float = Float(4 - abs(v)) / Float(4 * grid.blockWidth)
                for u in 1 - grid.blockWidth..<grid.blockWidth {
                    let x: Int = corner.x &+ grid.blockWidth / 2 &+ u
                    let y: Int = corner.y &+ 2 &+ v
                    let share: Float = height * Float(grid.blockWidth &- abs(u))
                    let second: Float = share * Float(weights[grid.pixel(x, y)]) / 8
                    visit(x, y, share - second, second)
                }
            }
        }
        // The normal equations, with a little damping for a colour that no pixel uses.
        var firstFirst: SIMD4<Float> = Color(repeating: 0.05)
        var firstSecond: PVRTCFitter.Color = Color.zero
        var secondSecond: SIMD4<Float> = Color(repeating: 0.05)
        var pull: Ends = Ends()
        forEachPixel { x, y, first, second in
            let importance: Color = Self.importance(of: wanted(x, y))
            let one: PVRTCFitter.Color = importance * first
            let other: PVRTCFitter.Color = importance * second
            let miss: PVRTCFitter.Color = misses[grid.pixel(x, y)]
            firstFirst += one * first
            firstSecond += one * second
            secondSecond += other * second
            pull.first += one * miss
            pull.second += other * miss
        }
        let determinant: Color = firstFirst * secondSecond - firstSecond * firstSecond
        let old: Ends = ends[index]
        let firstStep: Color = (pull.first * secondSecond - pull.second * firstSecond) / determinant
        // The second colour is solved after the first has been rounded, and so makes up for it.
        store(Ends(first: old.first + firstStep, second: old.second), inBlock: index)
        let firstChange: Color = ends[index].first - old.first
        let secondStep: Color = (pull.second - firstSecond * firstChange) / secondSecond
        store(Ends(first: ends[index].first, second: old.second + secondStep), inBlock: index)
        let secondChange: Color = ends[index].second - old.second
        forEachPixel { x, y, first, second in misses[grid.pixel(x, y)] -= firstChange * first + secondChange * second }
    }
}
