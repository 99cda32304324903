/// The blocks of a PVRTC texture, and how they become pixels.
///
/// The picture is a mix of two blurred ones. Each block gives one colour to each of them, and the mixing weights of its
/// own pixels. Colours are interpolated between the centres of blocks, wrapping round the edges.
struct PVRTCGrid {
    struct Block {
        var codes: UInt32 = 0
        /// The low bit is the block's mode.
        var first: UInt16 = 0
        var second: UInt16 = 0

        var usesOtherMode: Bool { first & 1 == 1 }
    }

    /// The weight, in eighths, of the second picture for each two-bit code.
    static let codeWeights: SIMD4<UInt8> = SIMD4(0, 3, 5, 8)
    /// Marks the weight of a pixel whose alpha is forced to zero.
    private static let hole: UInt8 = 0x10

    let blockWidth: Int
    let columns: Int
    let rows: Int

    init(size: ImageSize, bitsPerPixel: Int) {
        blockWidth = 16 / bitsPerPixel
        columns = max(size.width / blockWidth, 2)
        rows = max(size.height / 4, 2)
    }

    var count: Int { columns * rows }
    var width: Int { columns * blockWidth }
    var height: Int { rows * 4 }

    /// The place in row order of a block, wrapping round.
    @inline(__always) func block(_ column: Int, _ row: Int) -> Int {
        (row & (rows &- 1)) &* columns &+ column & (columns &- 1)
    }
    /// The place in row order of a pixel, wrapping round.
    @inline(__always) func pixel(_ x: Int, _ y: Int) -> Int { (y & (height &- 1)) &* width &+ x & (width &- 1) }

    /// Where the file keeps a block, given its place in row order: Morton order, with the longer side's spare bits on top.
    func storedIndex(of block: Int) -> Int {
        let x: Int = block % columns
        let y: Int = block / columns
        let bits: Int = min(columns, rows).trailingZeroBitCount
        var index: Int = ((x | y) >> bits) << (2 * bits)
        for bit in 0..<bits {
            let pair: Int = (y &>> bit & 1) | (x &>> bit & 1) << 1
            index |= pair &<< (2 * bit)
        }
        return index
    }

    /// A colour field with five bits to each colour and four to alpha. The first field's blue is a bit shorter.
    static func color(_ field: UInt16, isFirst: Bool) -> Channels {
        let bits: Int32 = Int32(field)
        func fromFour(_ value: Int32) -> Int32 { (value & 15) * 2 + (value & 15) / 8 }
        if bits & 0x8000 != 0 {
            return Channels(
                red: bits >> 10 & 31, green: bits >> 5 & 31, blue: isFirst ? fromFour(bits >> 1) : bits & 31, alpha: 15)
        }
        let three: Int32 = bits >> 1 & 7
        return Channels(
            red: fromFour(bits >> 8), green: fromFour(bits >> 4),
            blue: isFirst ? three * 4 + three / 2 : fromFour(bits),
            alpha: (bits >> 12 & 7) * 2)
    }

    /// Every pixel's weight, from blocks in row order.
    func weights(of blocks: [Block]) -> [UInt8] {
        var weights: [UInt8] = Array(repeating: 0, count: width * height)
        for (index, block) in blocks.enumerated() {
            let corner: Int = pixel(index % columns * blockWidth, index / columns * 4)
            for v in 0..<4 {
                for u in 0..<blockWidth { weights[corner + v * width + u] = storedWeight(block, u, v) }
            }
        }
        guard blockWidth == 8 else { return weights }
        for (index, block) in blocks.enumerated() where block.usesOtherMode {
            for place in 0..<32 where (place + place / 8) % 2 == 1 {
                let x: Int = index % columns * 8 + place % 8
                let y: Int = index / columns * 4 + place / 8
                let across: UInt8 = weights[pixel(x - 1, y)] + weights[pixel(x + 1, y)]
                let down: UInt8 = weights[pixel(x, y - 1)] + weights[pixel(x, y + 1)]
                let oneWay: UInt8 = block.codes >> 20 & 1 == 0 ? across : down
                weights[pixel(x, y)] = block.codes & 1 == 0 ? (across + down + 2) / 4 : (oneWay + 1) / 2
            }
        }
        return weights
    }

    private func storedWeight(_ block: Block, _ u: Int, _ v: Int) -> UInt8 {
        if blockWidth == 4 {
            let code: Int = Int(block.codes &>> (8 * v + 2 * u) & 3)
            return block.usesOtherMode ? SIMD4<UInt8>(0, 4, 4 | Self.hole, 8)[code] : Self.codeWeights[code]
        }
        guard block.usesOtherMode else { return UInt8(block.codes &>> (8 * v + u) & 1) * 8 }
        let number: Int = 4 * v + u / 2
        let code: Int = Int(block.codes &>> (2 * number) & 3)
        let lendsLowBit: Bool = number == 0 || (number == 10 && block.codes & 1 == 1)
        return lendsLowBit ? UInt8(code / 2) * 8 : Self.codeWeights[code]
    }

    func decode(_ data: Bytes, into bitmap: Bitmap) {
        let blocks: [Block] = (0..<count).map {
            UnsafeRawPointer(data.start).loadUnaligned(fromByteOffset: 8 * storedIndex(of: $0), as: Block.self)
        }
        let weights: [UInt8] = weights(of: blocks)
        let firsts: [Channels] = blocks.map { Self.color($0.first, isFirst: true) }
        let seconds: [Channels] = blocks.map { Self.color($0.second, isFirst: false) }
        let surface: Surface = bitmap.surface
        let shift: Int = blockWidth.trailingZeroBitCount
        let doubling: Int32 = Int32(8 / blockWidth)
        for y in 0..<bitmap.height {
            let row: Int = (y - 2) >> 2
            let down: Int32 = Int32((y - 2) & 3)
            for x in 0..<bitmap.width {
                let column: Int = (x - blockWidth / 2) &>> shift
                let across: Int32 = Int32((x - blockWidth / 2) & (blockWidth - 1))
                @inline(__always) func blurred(_ colors: [Channels]) -> Channels {
                    let rest: Int32 = Int32(blockWidth) - across
                    let top: Channels = colors[block(column, row)] &* rest &+ colors[block(column + 1, row)] &* across
                    let bottom: Channels =
                        colors[block(column, row + 1)] &* rest &+ colors[block(column + 1, row + 1)] &* across
                    let sum: Channels = (top &* (4 - down) &+ bottom &* down) &* doubling
                    return sum &>> Channels(2, 2, 2, 1) &+ sum &>> Channels(7, 7, 7, 5)
                }
                let stored: UInt8 = weights[y * width + x]
                let weight: Int32 = Int32(stored & 15)
                let mixed: Channels = blurred(firsts) &* (8 - weight) &+ blurred(seconds) &* weight
                surface[x, y] = (mixed &>> 3).clampedPixel & (stored & Self.hole == 0 ? .max : 0x00FF_FFFF)
            }
        }
    }
}
