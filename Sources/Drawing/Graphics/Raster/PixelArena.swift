/// Hands out temporary surfaces like a stack, from memory that is kept for the next frame.
package final class PixelArena {
    /// A place in the stack to return to.
    package struct Mark: BitwiseCopyable {
        fileprivate var block: Int = 0
        fileprivate var used: Int = 0
    }

    /// Pixels in a usual block: several bands of a wide screen.
    private static let blockCapacity: Int = 1 << 20
    /// Pixels kept between uses: two screens' worth.
    private static let keptCapacity: Int = 1 << 23

    private var blocks: [UnsafeMutableBufferPointer<Pixel>] = []
    package private(set) var mark: Mark = Mark()

    deinit { for block in blocks { block.deallocate() } }

    /// Undefined pixels, with the slack that a sampler needs.
    package func surface(_ bounds: IntRect) -> Surface {
        let bounds: IntRect = bounds.isEmpty ? .empty : bounds
        let stride: Int = (bounds.width + 7) & ~7
        let count: Int = (stride * (bounds.height + 1) + 31) & ~15
        while mark.block < blocks.count, mark.used + count > blocks[mark.block].count {
            mark = Mark(block: mark.block + 1)
        }
        if mark.block == blocks.count {
            let capacity: Int = max(count, Self.blockCapacity)
            let memory: UnsafeMutableRawBufferPointer = .allocate(byteCount: capacity * 4, alignment: 64)
            blocks.append(memory.bindMemory(to: Pixel.self))
        }
        defer { mark.used += count }
        return Surface(
            start: blocks[mark.block].baseAddress.unsafelyUnwrapped + mark.used, stride: stride, bounds: bounds)
    }

    /// Takes back every surface made since `mark` was read.
    package func release(to mark: Mark) { self.mark = mark }

    /// Takes everything back, and frees what an unusually large job needed.
    func trim() {
        mark = Mark()
        while blocks.reduce(0, { $0 + $1.count }) > Self.keptCapacity { blocks.removeLast().deallocate() }
    }
}
