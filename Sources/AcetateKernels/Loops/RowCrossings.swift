import AcetateKernelTypes

/// The parts of edges that lie inside one row of pixels each, on their way to the cells.
///
/// Walking an edge cell by cell spends most of its time on mispredicted branches. So an edge is cut into eight rows at
/// once, and each crossing then adds eight cells at once, from the closed form of the area to its right.
struct RowCrossings {
    /// How many wait before they are added. Each list has room for one vector more.
    private static var capacity: Int { 248 }
    private static var listLength: Int { capacity + 8 }

    private enum List: Int {
        /// The row, the first cell that changes, and the last, as integers.
        case row, first, last
        /// From the crossing's left end to the right side of its first cell.
        case reach
        case width
        /// Twice the height, and the height over the width. Both are negative for an edge that goes up.
        case doubleHeight, steepness
    }

    let cells: CoverageCells
    private let lists: UnsafeMutableRawPointer
    private var count: Int = 0

    @inline(__always) init(_ cells: CoverageCells, _ scratch: KernelScratch) {
        (self.cells, lists) = (cells, scratch.start)
    }

    @inline(__always) private static var steps: Floats { Floats(0, 256, 512, 768, 1024, 1280, 1536, 1792) }

    @inline(__always) private func address(_ list: List, _ index: Int) -> UnsafeMutableRawPointer {
        lists + (list.rawValue * Self.listLength + index) * 4
    }

    /// The ends are in 256ths of a pixel from the window's top left, and at most 2²¹ of those apart.
    @inline(__always) mutating func addShortEdge(from: SIMD2<Int>, to: SIMD2<Int>) {
        let goesDown: Bool = from.y < to.y
        let (upperX, upperY) = (goesDown ? from.x : to.x, min(from.y, to.y))
        let (run, drop) = (goesDown ? to.x - from.x : from.x - to.x, abs(to.y - from.y))
        let (firstY, lastY) = (max(upperY, 0), min(upperY + drop, cells.window.height << 8))
        guard firstY < lastY, min(from.x, to.x) < cells.window.width << 8 else { return }
        // An edge wholly to the left counts the same however far away it is.
        let start: Int32 = Int32(truncatingIfNeeded: max(upperX, -abs(run) - 256))
        let (height, sign): (Float, Float) = (Float(drop), goesDown ? 1 : -1)
        let slope: Float = Float(run) / height
        let width: Integers = Integers(repeating: Int32(truncatingIfNeeded: cells.window.width))
        var (row, lastRow) = (firstY >> 8, (lastY - 1) >> 8)
        repeat {
            let tops: Floats = Float(row << 8 - upperY) + Self.steps
            let (top, bottom) = (clamp(tops, 0, height), clamp(tops + 256, 0, height))
            let (entry, exit) = (nearestIntegers(top * slope), nearestIntegers(bottom * slope))
            let (low, span) = (lesser(entry, exit) &+ start, magnitude(exit &- entry))
            let first: Integers = lesser(greater(low &>> 8, .zero), width)
            let heights: Floats = (bottom - top) * sign
            put(Int32(truncatingIfNeeded: row) &+ Integers(0, 1, 2, 3, 4, 5, 6, 7), in: .row)
            put(first, in: .first)
            put(lesser(greater((low &+ span) &>> 8 &+ 1, .zero), width &+ 7), in: .last)
            put(floats(lesser((first &+ 1) &<< 8 &- low, Integers(repeating: 3 << 20))), in: .reach)
            put(floats(span), in: .width)
            put(heights + heights, in: .doubleHeight)
            put(heights / greater(floats(span), .one), in: .steepness)
            count += min(8, lastRow - row + 1)
            if count > Self.capacity { flush() }
            row += 8
        } while row <= lastRow
    }

    @inline(__always) private func put<Vector: SIMD & BitwiseCopyable>(_ vector: Vector, in list: List) {
        address(list, count).storeBytes(of: vector, as: Vector.self)
    }

    @inline(__always) mutating func flush() {
        addToCells()
        count = 0
    }

    @inline(never) private func addToCells() {
        let (cells, shift) = (cells, UInt64(truncatingIfNeeded: cells.flagShift))
        for index in 0..<count {
            @inline(__always) func integer(_ list: List) -> Int { Int(address(list, index).load(as: Int32.self)) }
            @inline(__always) func spread(_ list: List) -> Floats {
                Floats(repeating: address(list, index).load(as: Float.self))
            }
            let (row, last, width) = (integer(.row), integer(.last), spread(.width))
            var (cell, rights, before) = (integer(.first), spread(.reach) + Self.steps, Integers.zero)
            cells.flags[row] |= (2 &<< (UInt64(last) &>> shift)) &- (1 &<< (UInt64(cell) &>> shift))
            repeat {
                // The area to the crossing's right in each cell: under its slope, and then beyond its end.
                let (left, right) = (lesser(greater(rights - 256, .zero), width), lesser(greater(rights, .zero), width))
                let sloping: Floats = (right - left) * (right + left) * spread(.steepness)
                let areas: Integers = nearestIntegers(sloping + clamp(rights - width, 0, 256) * spread(.doubleHeight))
                let place: UnsafeMutableRawPointer = UnsafeMutableRawPointer(cells.cells + (row * cells.stride + cell))
                let changes: Integers = areas &- precedingLanes(areas, after: before)
                place.storeBytes(of: place.loadUnaligned(as: Integers.self) &+ changes, as: Integers.self)
                (cell, rights, before) = (cell + 8, rights + 2048, areas)
            } while cell <= min(last, cells.window.width - 1)
        }
    }
}
