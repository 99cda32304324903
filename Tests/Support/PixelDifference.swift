import AcetateGraphics

/// How far apart two pictures are, in levels of 255, taking each pixel's worst channel.
package struct PixelDifference: CustomStringConvertible {
    /// How many pixels differ by each number of levels.
    private var histogram: [Int] = Array(repeating: 0, count: 256)
    package private(set) var largest: Int = 0
    private var worstPlace: (x: Int, y: Int) = (0, 0)

    /// Pictures of different sizes differ wholly.
    package init(_ first: Bitmap, _ second: Bitmap) {
        guard first.surface.bounds == second.surface.bounds else {
            histogram[255] = 1
            largest = 255
            return
        }
        let ones: UnsafeMutablePointer<Pixel> = first.surface.start
        let others: UnsafeMutablePointer<Pixel> = second.surface.start
        let width: Int = first.width
        for index in 0..<first.pixels.count {
            let levels: Int = ones[index].levels(from: others[index])
            histogram[levels] += 1
            if levels > largest {
                largest = levels
                worstPlace = (index % width, index / width)
            }
        }
    }

    package static func levels(_ first: Pixel, _ second: Pixel) -> Int { first.levels(from: second) }

    package var mean: Double {
        Double(histogram.enumerated().reduce(0) { $0 + $1.offset * $1.element }) / Double(histogram.reduce(0, +))
    }

    /// The fraction of pixels that differ by more than `levels`.
    package func share(over levels: Int) -> Double {
        Double(histogram.dropFirst(levels + 1).reduce(0, +)) / Double(histogram.reduce(0, +))
    }

    package var description: String { "largest \(largest) at \(worstPlace), mean \(mean)" }
}
