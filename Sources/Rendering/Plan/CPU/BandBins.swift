/// For each band, the items that touch it, in order.
struct BandBins: Sendable {
    private var indices: [Int32] = []
    /// Where each band's run of `indices` ends.
    private var ends: [Int] = []
    private var top: Int = 0
    private var bandShift: Int = 0

    /// False if the bins would take more than `byteLimit`. If the work is stopped, they must not be used.
    mutating func sort(_ items: [DrawItem], into area: IntRect, isOneBand: Bool, byteLimit: Int) -> Bool {
        let shift: Int = isOneBand ? 32 : area.bandShift
        top = area.minY
        bandShift = shift
        @inline(__always) func bands(of item: Int) -> Range<Int> {
            let part: IntRect = items[item].bounds.intersection(area)
            return part.isEmpty ? 0..<0 : (part.minY - area.minY) >> shift..<(part.maxY - 1 - area.minY) >> shift + 1
        }
        // First how each band's count differs from the last one's, then where its run starts.
        var places: [Int] = Array(repeating: 0, count: (area.height - 1) >> shift + 2)
        for item in items.indices {
            let bands: Range<Int> = bands(of: item)
            places[bands.lowerBound] += 1
            places[bands.upperBound] -= 1
        }
        var count: Int = 0
        var total: Int = 0
        for band in places.indices {
            count += places[band]
            places[band] = total
            total += count
        }
        guard total * MemoryLayout<Int32>.stride <= byteLimit else { return false }
        indices += repeatElement(0, count: max(0, total - indices.count))
        var poll: StopPoll = StopPoll(every: 1 << 18)
        indices.withUnsafeMutableBufferPointer { indices in
            for item in items.indices {
                let bands: Range<Int> = bands(of: item)
                if poll.shouldStop(after: bands.count) { return }
                for band in bands {
                    indices[places[band]] = Int32(truncatingIfNeeded: item)
                    places[band] += 1
                }
            }
        }
        ends = places
        return true
    }

    func items(inBandAt y: Int) -> ArraySlice<Int32> {
        let band: Int = (y - top) >> bandShift
        return indices[(band == 0 ? 0 : ends[band - 1])..<ends[band]]
    }
}

extension IntRect {
    /// Bands are as high as lets one stay in a second-level cache of 512 KiB while it is drawn, up to 64 rows.
    package var bandShift: Int { (3...6).last { (width << $0) * MemoryLayout<Pixel>.stride <= 512 << 10 } ?? 3 }
}
