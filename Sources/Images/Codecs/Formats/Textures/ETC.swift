/// ETC2, of which ETC1 is a subset. A block is a big-endian 64-bit word, and its 16 pixels run down the columns.
enum ETC {
    private struct Block {
        let word: UInt64

        subscript(high: Int, low: Int) -> Int32 { Int32(word &>> UInt64(low) & (1 &<< UInt64(high - low + 1) - 1)) }
        subscript(bit: Int) -> Int32 { self[bit, bit] }

        /// The same field of red, green and blue, which lie a byte apart.
        func color(_ high: Int, _ low: Int) -> Channels {
            Channels(red: self[high, low], green: self[high - 8, low - 8], blue: self[high - 16, low - 16])
        }

        func selector(_ pixel: Int) -> Int { Int(self[pixel + 16] << 1 | self[pixel]) }
    }

    private static let modifiers: [(small: Int32, large: Int32)] = [
        (2, 8), (5, 17), (9, 29), (13, 42), (18, 60), (24, 80), (33, 106), (47, 183),
    ]
    private static let distances: [Int32] = [3, 6, 11, 16, 23, 32, 41, 64]
    /// The four steps down from the base alpha. Each step up is one less than its step down.
    private static let alphaSteps: [SIMD4<Int32>] = [
        [3, 6, 9, 15], [3, 7, 10, 13], [2, 5, 8, 13], [2, 4, 6, 13], [3, 6, 8, 12], [3, 7, 9, 11], [4, 7, 8, 11],
        [3, 5, 8, 11], [2, 6, 8, 10], [2, 5, 8, 10], [2, 4, 8, 10], [2, 5, 7, 10], [3, 4, 7, 10], [1, 2, 3, 10],
        [4, 6, 8, 9], [3, 5, 7, 9],
    ]

    static func decode(_ data: Bytes, encoding: Texture.Encoding, into bitmap: Bitmap) {
        var offset: Int = 0
        func nextBlock() -> Block {
            defer { offset += 8 }
            return Block(word: UnsafeRawPointer(data.start + offset).loadUnaligned(as: UInt64.self).bigEndian)
        }
        let hasAlphaBlocks: Bool = encoding == .etc2Alpha
        let punchesThrough: Bool = encoding == .etc2PunchThrough
        var pixels: SIMD16<Pixel> = .zero
        for top in stride(from: 0, to: bitmap.height, by: 4) {
            for left in stride(from: 0, to: bitmap.width, by: 4) {
                let alpha: Block? = hasAlphaBlocks ? nextBlock() : nil
                decodeColor(nextBlock(), punchesThrough: punchesThrough, into: &pixels)
                if let alpha { replaceAlpha(alpha, in: &pixels) }
                for y in 0..<min(4, bitmap.height - top) {
                    for x in 0..<min(4, bitmap.width - left) { bitmap.surface[left + x, top + y] = pixels[4 * x + y] }
                }
            }
        }
    }

    private static func opaque(_ color: Channels) -> Pixel { color.clampedPixel | 0xFF00_0000 }

    private static func decodeColor(_ block: Block, punchesThrough: Bool, into pixels: inout SIMD16<Pixel>) {
        let hasHoles: Bool = punchesThrough && block[33] == 0
        let base: Channels = block.color(63, 59)
        let other: Channels = base &+ (block.color(58, 56) ^ 4) &- 4
        // ETC2's added modes hide in the differences that overflow, which ETC1 forbade.
        if block[33] == 0, !punchesThrough {
            decodeHalves(block, block.color(63, 60) &* 17, block.color(59, 56) &* 17, hasHoles: false, into: &pixels)
        } else if other.z & ~31 != 0 || other.y & ~31 != 0 {
            let paints: SIMD4<Pixel> = other.z & ~31 != 0 ? paintsInT(block) : paintsInH(block)
            for pixel in 0..<16 { pixels[pixel] = paints[block.selector(pixel)] }
        } else if other.x & ~31 != 0 {
            return decodePlane(block, into: &pixels)
        } else {
            func widened(_ color: Channels) -> Channels { color &<< 3 | color &>> 2 }
            decodeHalves(block, widened(base), widened(other), hasHoles: hasHoles, into: &pixels)
        }
        for pixel in 0..<16 where hasHoles && block.selector(pixel) == 2 { pixels[pixel] = 0 }
    }

    private static func decodeHalves(
        _ block: Block, _ first: Channels, _ second: Channels, hasHoles: Bool, into pixels: inout SIMD16<Pixel>
    ) {
        for pixel in 0..<16 {
            let isFirst: Bool = (block[32] == 0 ? pixel / 4 : pixel % 4) < 2
            let (small, large) = modifiers[Int(isFirst ? block[39, 37] : block[36, 34])]
            let step: Int32 = block[pixel] == 1 ? large : hasHoles ? 0 : small
            pixels[pixel] = opaque((isFirst ? first : second) &+ (block[pixel + 16] == 1 ? -step : step))
        }
    }

    private static func paintsInT(_ block: Block) -> SIMD4<Pixel> {
        let red: Int32 = block[60, 59] << 2 | block[57, 56]
        let first: Channels = Channels(red: red, green: block[55, 52], blue: block[51, 48]) &* 17
        let second: Channels = Channels(red: block[47, 44], green: block[43, 40], blue: block[39, 36]) &* 17
        let distance: Int32 = distances[Int(block[35, 34] << 1 | block[32])]
        return SIMD4(opaque(first), opaque(second &+ distance), opaque(second), opaque(second &- distance))
    }

    private static func paintsInH(_ block: Block) -> SIMD4<Pixel> {
        let green: Int32 = block[58, 56] << 1 | block[52]
        let blue: Int32 = block[51] << 3 | block[49, 47]
        let first: Channels = Channels(red: block[62, 59], green: green, blue: blue) &* 17
        let second: Channels = Channels(red: block[46, 43], green: block[42, 39], blue: block[38, 35]) &* 17
        let order: Int32 = opaque(first) >= opaque(second) ? 1 : 0
        let distance: Int32 = distances[Int(4 * block[34] + 2 * block[32] + order)]
        return SIMD4(
            opaque(first &+ distance), opaque(first &- distance), opaque(second &+ distance), opaque(second &- distance)
        )
    }

    private static func decodePlane(_ block: Block, into pixels: inout SIMD16<Pixel>) {
        func widened(_ red: Int32, _ green: Int32, _ blue: Int32) -> Channels {
            Channels(red: red << 2 | red >> 4, green: green << 1 | green >> 6, blue: blue << 2 | blue >> 4)
        }
        let blue: Int32 = block[48] << 5 | block[44, 43] << 3 | block[41, 39]
        let origin: Channels = widened(block[62, 57], block[56] << 6 | block[54, 49], blue)
        let across: Channels = widened(block[38, 34] << 1 | block[32], block[31, 25], block[24, 19]) &- origin
        let down: Channels = widened(block[18, 13], block[12, 6], block[5, 0]) &- origin
        for pixel in 0..<16 {
            let slope: Channels = across &* Int32(pixel / 4) &+ down &* Int32(pixel % 4)
            pixels[pixel] = opaque(origin &+ (slope &+ 2) &>> 2)
        }
    }

    private static func replaceAlpha(_ block: Block, in pixels: inout SIMD16<Pixel>) {
        let steps: SIMD4<Int32> = alphaSteps[Int(block[51, 48])]
        for pixel in 0..<16 {
            let code: Int = Int(block[47 - 3 * pixel, 45 - 3 * pixel])
            let step: Int32 = code < 4 ? -steps[code] : steps[code - 4] - 1
            pixels[pixel] =
                pixels[pixel] & 0x00FF_FFFF | Pixel(UInt8(clamping: block[63, 56] + step * block[55, 52])) << 24
        }
    }
}
