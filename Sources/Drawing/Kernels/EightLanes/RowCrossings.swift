import AcetateKernelTypes

/// The parts of edges that lie inside one row of pixels each, on their way to the cells.
///
/// Walking an edge cell by cell spends most of its time on mispredicted branches. So eight edges are set up at once, each
/// is listed once for every row that it crosses, eight of those crossings are measured at once, and each then adds eight
/// cells at once, from the closed form of the area to its right.
struct RowCrossings {
    /// How many wait before they are added. Each list has room for one vector more.
    private static var capacity: Int { 120 }
    private static var listLength: Int { capacity + 8 }
    /// How much of the scratch memory the lists take.
    static var byteCount: Int { (List.edges.rawValue + 1) * listLength * 4 }

    private enum List: Int {
        /// The crossing's edge: its upper end as integers, its run for each unit down, and its height, which is negative
        /// if it goes up. Until the crossing is measured, its row is less by its place in the list.
        case upperX, upperY, slope, height, row
        /// The first cell that changes, and the last, as integers.
        case first, last
        /// From the crossing's left end to the right side of its first cell.
        case reach
        case width
        /// Twice the height, and the height over the width. Both are negative for an edge that goes up.
        case doubleHeight, steepness
        /// Not a list of crossings: the edges being listed, a vector for each of the first five lists, and their rows.
        case edges
    }

    let cells: CoverageCells
    private let lists: UnsafeMutableRawPointer
    private var count: Int = 0

    @inline(__always) init(_ cells: CoverageCells, _ scratch: KernelScratch) {
        self.cells = cells
        lists = scratch.start
    }

    @inline(__always) private static var steps: Floats { Floats(0, 256, 512, 768, 1024, 1280, 1536, 1792) }

    @inline(__always) private func address(_ list: List, _ index: Int) -> UnsafeMutableRawPointer {
        lists + (list.rawValue * Self.listLength + index) * 4
    }

    @inline(__always) private func put<Vector: SIMD & BitwiseCopyable>(_ vector: Vector, in list: List, at index: Int) {
        address(list, index).storeBytes(of: vector, as: Vector.self)
    }

    /// Adds the edges in the first `lanes`. Their ends are less than 2²¹ apart.
    @inline(__always) mutating func addShortEdges(from: FixedPoints, to: FixedPoints, count lanes: Int) {
        let run: SIMD8<Int32> = to.x &- from.x
        let drop: SIMD8<Int32> = to.y &- from.y
        let upperY: Integers = lesser(from.y, to.y)
        let firstY: Integers = greater(upperY, .zero)
        let lastY: Integers = lesser(greater(from.y, to.y), Integers(repeating: Int32(cells.window.height) << 8))
        let right: Integers = Integers(repeating: Int32(cells.window.width) << 8)
        let isInside: Integers =
            ((firstY &- greater(lastY, firstY)) & (lesser(lesser(from.x, to.x), right) &>> 8 &- right &>> 8)) &>> 31
        guard !isAllZero(bits(isInside)) else { return }
        let firstRow: Integers = firstY &>> 8
        // An edge wholly to the left counts the same however far away it is.
        put(greater(from.x &+ (run & (drop &>> 31)), -256 &- magnitude(run)), in: .edges, at: 8 * List.upperX.rawValue)
        put(upperY, in: .edges, at: 8 * List.upperY.rawValue)
        put(floats(run) / floats(drop), in: .edges, at: 8 * List.slope.rawValue)
        put(floats(drop), in: .edges, at: 8 * List.height.rawValue)
        put(firstRow, in: .edges, at: 8 * List.row.rawValue)
        put(((lastY &+ 255) &>> 8 &- firstRow) & isInside, in: .edges, at: 8 * List.first.rawValue)
        listRows(ofEdges: lanes)
    }

    @inline(__always) private mutating func listRows(ofEdges lanes: Int) {
        var lane: Int = 0
        repeat {
            @inline(__always) func field(_ list: List) -> Int32 {
                address(.edges, 8 * list.rawValue + lane).load(as: Int32.self)
            }
            var row: Int = Int(field(.row))
            var remaining: Int = Int(field(.first))
            repeat {
                put(Integers(repeating: field(.upperX)), in: .upperX, at: count)
                put(Integers(repeating: field(.upperY)), in: .upperY, at: count)
                put(Integers(repeating: field(.slope)), in: .slope, at: count)
                put(Integers(repeating: field(.height)), in: .height, at: count)
                put(Integers(repeating: Int32(truncatingIfNeeded: row - count)), in: .row, at: count)
                count += min(remaining, 8)
                if count > Self.capacity { flush() }
                row = row + 8
                remaining = remaining - 8
            } while remaining > 0
            lane += 1
        } while lane < lanes
    }

    @inline(__always) mutating func flush() {
        measure()
        addToCells()
        count = 0
    }

    @inline(never) private func measure() {
        let width: Integers = Integers(repeating: Int32(cells.window.width))
        var places: Integers = Integers(0, 1, 2, 3, 4, 5, 6, 7)
        forEachVector(count) { index, _ in
            @inline(__always) func integers(_ list: List) -> Integers {
                address(list, index).loadUnaligned(as: Integers.self)
            }
            let row: SIMD8<Int32> = integers(.row) &+ places
            let signs: Integers = integers(.height) & Int32.min
            let height: Floats = unsafeBitCast(integers(.height) ^ signs, to: Floats.self)
            let slope: Floats = unsafeBitCast(integers(.slope), to: Floats.self)
            let tops: Floats = floats(row &<< 8 &- integers(.upperY))
            let top: Floats = greater(tops, .zero)
            let bottom: Floats = lesser(tops + 256, height)
            let entry: Integers = nearestIntegers(top * slope)
            let exit: Integers = nearestIntegers(bottom * slope)
            let low: SIMD8<Int32> = lesser(entry, exit) &+ integers(.upperX)
            let span: Integers = magnitude(exit &- entry)
            let first: Integers = lesser(greater(low &>> 8, .zero), width)
            let heights: Floats = unsafeBitCast(unsafeBitCast(bottom - top, to: Integers.self) ^ signs, to: Floats.self)
            put(row, in: .row, at: index)
            put(first, in: .first, at: index)
            put(lesser(greater((low &+ span) &>> 8 &+ 1, .zero), width &+ 7), in: .last, at: index)
            put(floats(lesser((first &+ 1) &<< 8 &- low, Integers(repeating: 3 << 20))), in: .reach, at: index)
            put(floats(span), in: .width, at: index)
            put(heights + heights, in: .doubleHeight, at: index)
            put(heights / greater(floats(span), .one), in: .steepness, at: index)
            places &+= 8
        }
    }

    @inline(never) private func addToCells() {
        let cells: CoverageCells = cells
        let shift: UInt64 = UInt64(truncatingIfNeeded: cells.flagShift)
        for index in 0..<count {
            @inline(__always) func integer(_ list: List) -> Int { Int(address(list, index).load(as: Int32.self)) }
            @inline(__always) func spread(_ list: List) -> Floats {
                Floats(repeating: address(list, index).load(as: Float.self))
            }
            let row: Int = integer(.row)
            let last: Int = integer(.last)
            let width: Floats = spread(.width)
            var cell: Int = integer(.first)
            var rights: Floats = spread(.reach) + Self.steps
            var before: Integers = Integers.zero
            cells.flags[row] |= (2 &<< (UInt64(last) &>> shift)) &- (1 &<< (UInt64(cell) &>> shift))
            repeat {
                // The area to the crossing's right in each cell: under its slope, and then beyond its end.
                let left: Floats = lesser(greater(rights - 256, .zero), width)
                let right: Floats = lesser(greater(rights, .zero), width)
                let sloping: Floats = (right - left) * (right + left) * spread(.steepness)
                let areas: Integers = nearestIntegers(sloping + clamp(rights - width, 0, 256) * spread(.doubleHeight))
                let place: UnsafeMutableRawPointer = UnsafeMutableRawPointer(cells.cells + (row * cells.stride + cell))
                let changes: Integers = areas &- precedingLanes(areas, after: before)
                place.storeBytes(of: place.loadUnaligned(as: Integers.self) &+ changes, as: Integers.self)
                cell = cell + 8
                rights = rights + 2048
                before = areas
            } while cell <= min(last, cells.window.width - 1)
        }
    }
}
