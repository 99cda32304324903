/// How far apart two pictures of one size are, in levels of 255.
struct FrameDifference {
    /// What cannot be seen. Differences of single pixels average out, so a fault in one place is judged by blocks.
    static let meanLimit: Double = 0.85
    static let blockLimit: Double = 12
    /// The share of the mean that one change may take, so that several together still pass.
    static let meanLimitOfOneChange: Double = 0.75

    private static let blockSide: Int = 8

    /// Over all pixels, of the channel that differs most in each, alpha included.
    private(set) var mean: Double = 0
    /// The most by which the average of one channel changed over a block of pixels.
    private(set) var worstBlock: Double = 0

    init() {}

    init(_ first: Bitmap, _ second: Bitmap) {
        guard first.imageSize == second.imageSize else {
            mean = 255
            worstBlock = 255
            return
        }
        let width: Int = first.width
        var sums: [SIMD4<Int32>] = Array(repeating: .zero, count: width / Self.blockSide + 1)
        var total: Int = 0
        var worst: Int32 = 0
        for top in stride(from: 0, to: first.height, by: Self.blockSide) {
            for y in top..<min(top + Self.blockSide, first.height) {
                total += Self.addRow(
                    first.surface.address(x: 0, y: y), second.surface.address(x: 0, y: y), count: width, to: &sums)
            }
            for index in sums.indices {
                worst = max(worst, sums[index].max(), -sums[index].min())
                sums[index] = .zero
            }
        }
        withExtendedLifetime((first, second)) {}
        mean = Double(total) / Double(width * first.height)
        worstBlock = Double(worst) / Double(Self.blockSide * Self.blockSide)
    }

    /// 1 or less if it cannot be seen.
    var severity: Double { max(mean / Self.meanLimit, worstBlock / Self.blockLimit) }

    func worst(with other: FrameDifference) -> FrameDifference {
        var worst: FrameDifference = self
        worst.mean = max(mean, other.mean)
        worst.worstBlock = max(worstBlock, other.worstBlock)
        return worst
    }

    /// - Returns: The sum of each pixel's largest difference.
    private static func addRow(
        _ first: UnsafePointer<Pixel>, _ second: UnsafePointer<Pixel>, count: Int, to sums: inout [SIMD4<Int32>]
    ) -> Int {
        guard memcmp(first, second, 4 * count) != 0 else { return 0 }
        var total: Int32 = 0
        // Without branches, so that it is vectorised.
        for index in 0..<count {
            @inline(__always) func miss(_ shift: Pixel) -> Int32 {
                let gap: Int32 = Int32(bitPattern: (first[index] &>> shift & 0xFF) &- (second[index] &>> shift & 0xFF))
                return max(gap, 0 &- gap)
            }
            total &+= max(max(miss(0), miss(8)), max(miss(16), miss(24)))
        }
        for x in stride(from: 0, to: count, by: blockSide) {
            // Two channels share each word, with room for the sum of a block's row.
            var even: (UInt32, UInt32) = (0, 0)
            var odd: (UInt32, UInt32) = (0, 0)
            for index in x..<min(x + blockSide, count) {
                even = (even.0 &+ first[index] & 0x00FF_00FF, even.1 &+ second[index] & 0x00FF_00FF)
                odd = (odd.0 &+ first[index] >> 8 & 0x00FF_00FF, odd.1 &+ second[index] >> 8 & 0x00FF_00FF)
            }
            sums[x / blockSide] &+= channels(even.0, odd.0) &- channels(even.1, odd.1)
        }
        return Int(total)
    }

    private static func channels(_ even: UInt32, _ odd: UInt32) -> SIMD4<Int32> {
        SIMD4(Int32(even & 0xFFFF), Int32(even >> 16), Int32(odd & 0xFFFF), Int32(odd >> 16))
    }
}
