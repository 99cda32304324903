/// Looks for edges that run side by side in the same direction, within a pixel of each other.
///
/// Each edge is sampled where it crosses the lines of a coarse grid, and the samples meet in a hash table. The time is
/// in proportion to the number of edges; the price is that a stretch shorter than the grid's step can be missed.
struct EdgeProbes {
    private struct Probe {
        /// The grid line, the edge's direction and the cell along the line. Zero marks a free slot.
        var key: Int = 0
        /// Where along the line, in pixels.
        var place: Float = 0
        var slope: Float = 0
    }

    /// In pixels. Large shapes get a coarser grid, which keeps the samples to about two for each edge.
    private static var finestStep: Double { 6 }
    private static var fewestSamples: Int { 64 }
    /// Edges whose slopes differ by more cross rather than run together.
    private static var slopeTolerance: Float { 1.0 / 64 }

    private let table: UnsafeMutableBufferPointer<Probe>
    private let step: Double

    static func findsDoubledEdges(in outline: Outline, except hiddenEdges: [Int], pixelSize: Double) -> Bool {
        var length: Double = 0
        outline.forEachEdge { from, to in length += max(abs(to.x - from.x), abs(to.y - from.y)) }
        length /= pixelSize
        guard length > 0, length.isFinite else { return false }
        let step: Double = max(finestStep, length / Double(2 * outline.points.count + fewestSamples))
        // An edge has at most one sample more than its length accounts for, so the table never fills.
        let mostSamples: Int = Int(length / step) + outline.points.count + 1
        let capacity: Int = 1 << (Int.bitWidth - (mostSamples + mostSamples / 2).leadingZeroBitCount)
        return withUnsafeTemporaryAllocation(of: Probe.self, capacity: capacity) { memory in
            let table: UnsafeMutableBufferPointer<Probe> = UnsafeMutableBufferPointer(rebasing: memory[..<capacity])
            table.initialize(repeating: Probe())
            let probes: EdgeProbes = EdgeProbes(table: table, step: step)
            let scale: Double = 1 / (pixelSize * step)
            var isFound: Bool = false
            var index: Int = 0
            var hiddenCount: Int = 0
            outline.forEachEdge { from, to in
                defer { index &+= 1 }
                if hiddenCount < hiddenEdges.count, hiddenEdges[hiddenCount] == index { return hiddenCount &+= 1 }
                if !isFound { isFound = probes.addEdge(from: from * scale, to: to * scale) }
            }
            return isFound
        }
    }

    /// The ends are in steps of the grid. Returns whether an earlier edge runs along this one.
    @inline(__always) private func addEdge(from: Point, to: Point) -> Bool {
        let isSteep: Bool = abs(to.y - from.y) > abs(to.x - from.x)
        let start: Point = isSteep ? Point(from.y, from.x) : from
        let end: Point = isSteep ? Point(to.y, to.x) : to
        var line: Int = Box.ceiling(min(start.x, end.x))
        let lastLine: Int = Box.ceiling(max(start.x, end.x))
        guard line < lastLine else { return false }
        let slope: Double = (end.y - start.y) / (end.x - start.x)
        let kind: Int = 1 | (isSteep ? 2 : 0) | (end.x > start.x ? 4 : 0)
        while line < lastLine {
            let place: Double = (start.y + (Double(line) - start.x) * slope) * step
            // Cells are two pixels long, so whatever is within a pixel is in this cell or the nearer neighbour.
            let half: Int = Box.ceiling(place)
            let key: Int = kind &+ line &<< 3 &+ (half &>> 1) &<< 34
            let probe: Probe = Probe(key: key, place: Float(place), slope: Float(slope))
            guard freeSlot(for: key &+ (half & 1 == 0 ? -1 << 34 : 1 << 34), unlike: probe) != nil,
                let slot = freeSlot(for: key, unlike: probe)
            else { return true }
            table[slot] = probe
            line &+= 1
        }
        return false
    }

    /// Nil if a sample under `key` is beside `probe`.
    @inline(__always) private func freeSlot(for key: Int, unlike probe: Probe) -> Int? {
        var slot: Int = HashSieve.scatter(key, bits: table.count.trailingZeroBitCount)
        while case let other = table[slot], other.key != 0 {
            if other.key == key, abs(other.place - probe.place) < 1,
                abs(other.slope - probe.slope) < Self.slopeTolerance
            {
                return nil
            }
            slot = (slot &+ 1) & (table.count &- 1)
        }
        return slot
    }
}
