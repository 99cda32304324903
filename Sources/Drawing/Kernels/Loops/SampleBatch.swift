import AcetateKernelTypes

/// Vectors of pixels whose places in an image are known, waiting to be sampled and blended in order.
///
/// With placing, sampling and blending apart, each loop fits the registers and has a short chain of results to wait for.
/// Offsets are read back from memory in place of being extracted, and short rows cost no mispredicted branches.
struct SampleBatch {
    /// Only vectors, so that none lies across two cache lines.
    private struct PlacedVector {
        var offsets: Integers
        var columns: Integers
        var rows: Integers
        /// Already multiplied by coverage.
        var tint: Channels
    }

    private struct Destination {
        var start: UnsafeMutablePointer<Pixel>
        var count: Int
    }

    /// Few enough to stay in the first-level cache beside the image.
    private static var capacity: Int { 512 / laneCount }

    private let vectors: UnsafeMutablePointer<PlacedVector>
    private let samples: UnsafeMutablePointer<Pixels>
    private let destinations: UnsafeMutablePointer<Destination>
    private let isAdditive: Bool
    private var count: Int = 0

    @inline(__always) init(_ scratch: KernelScratch, isAdditive: Bool) {
        vectors = scratch.start.bindMemory(to: PlacedVector.self, capacity: Self.capacity)
        samples = UnsafeMutableRawPointer(vectors + Self.capacity).bindMemory(to: Pixels.self, capacity: Self.capacity)
        destinations = UnsafeMutableRawPointer(samples + Self.capacity)
            .bindMemory(to: Destination.self, capacity: Self.capacity)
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
            offsets: grid.offsets(columns: columns, rows: rows), columns: columns, rows: rows, tint: tint)
        destinations[count] = Destination(start: target, count: pixels)
        count += 1
        if count == Self.capacity { draw(grid) }
    }

    @inline(__always) mutating func draw(_ grid: TexelGrid) {
        sample(grid)
        blend()
        count = 0
    }

    @inline(never) private func sample(_ grid: TexelGrid) {
        for index in 0..<count {
            let vector: UnsafeMutablePointer<PlacedVector> = vectors + index
            samples[index] = grid.sample(
                at: vector.pointee.offsets, columns: vector.pointee.columns, rows: vector.pointee.rows)
        }
    }

    @inline(never) private func blend() {
        for index in 0..<count {
            let source: Channels = Channels(samples[index]).tinted(by: vectors[index].tint)
            let target: Destination = destinations[index]
            let backdrop: Pixels = load(target.start, count: target.count)
            store(
                isAdditive ? saturatingSum(source.pixels, backdrop) : source.over(backdrop), to: target.start,
                count: target.count)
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
