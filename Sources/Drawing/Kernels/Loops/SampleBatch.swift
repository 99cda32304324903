import AcetateKernelTypes

/// Vectors of pixels whose places in an image are known, waiting to be sampled and blended in order.
///
/// With the work in two halves, each loop fits the registers, offsets are read back from memory in place of being
/// extracted, and short rows cost no mispredicted branches.
struct SampleBatch {
    private struct PlacedVector {
        var offsets: Integers
        var columns: Integers
        var rows: Integers
        /// Already multiplied by coverage.
        var tint: Channels
        var target: UnsafeMutablePointer<Pixel>
        var count: Int
    }

    /// Few enough to stay in the first-level cache beside the image.
    private static var capacity: Int { 512 / laneCount }

    private let vectors: UnsafeMutablePointer<PlacedVector>
    private let isAdditive: Bool
    private var count: Int = 0

    @inline(__always) init(_ scratch: KernelScratch, isAdditive: Bool) {
        vectors = scratch.start.bindMemory(to: PlacedVector.self, capacity: Self.capacity)
        self.isAdditive = isAdditive
    }

    /// All that is waiting must belong to `grid`.
    @inline(__always) mutating func add(
        _ us: Floats, _ vs: Floats, of grid: TexelGrid, tint: Channels, to target: UnsafeMutablePointer<Pixel>,
        count pixels: Int
    ) {
        prefetch(target)
        let columns: Integers = grid.columns(us)
        let rows: Integers = grid.rows(vs)
        vectors[count] = PlacedVector(
            offsets: grid.offsets(columns: columns, rows: rows), columns: columns, rows: rows, tint: tint,
            target: target, count: pixels)
        count += 1
        if count == Self.capacity { draw(grid) }
    }

    @inline(__always) mutating func draw(_ grid: TexelGrid) {
        Self.draw(vectors, count: count, grid, isAdditive)
        count = 0
    }

    @inline(never) private static func draw(
        _ batch: UnsafePointer<PlacedVector>, count: Int, _ grid: TexelGrid, _ isAdditive: Bool
    ) {
        for index in 0..<count {
            let vector: UnsafePointer<PlacedVector> = batch + index
            let sample: Pixels = grid.sample(
                at: vector.pointee.offsets, columns: vector.pointee.columns, rows: vector.pointee.rows)
            let source: Channels = Channels(sample).tinted(by: vector.pointee.tint)
            let target: UnsafeMutablePointer<Pixel> = vector.pointee.target
            let count: Int = vector.pointee.count
            let backdrop: Pixels = load(target, count: count)
            store(isAdditive ? saturatingSum(source.pixels, backdrop) : source.over(backdrop), to: target, count: count)
        }
    }
}

/// How much of a pixel-wide box lies inside a band, for centres at `distances` from the band's first edge.
@inline(__always) func bandCoverage(at distances: Floats, thickness: Float) -> Floats {
    let half: Floats = Floats(repeating: 0.5)
    return greater(lesser(distances, half) + lesser(thickness - distances, half), .zero)
}

extension Channels {
    /// For shares from 0 to 1.
    @inline(__always) func scaled(byShare share: Floats) -> Channels {
        scaled(by: duplicated(unsafeBitCast(nearestIntegers(share * 255), to: Pixels.self)))
    }
}
