/// Finds room for rectangles in rows, each as high as its first.
struct ShelfPacker {
    private struct Shelf {
        let y: Int
        let height: Int
        var used: Int
    }

    let bounds: IntRect
    private var shelves: [Shelf] = []

    init(_ bounds: IntRect) { self.bounds = bounds }

    /// Where the top left of something the size of `rect` goes; nil if there is no room.
    mutating func place(_ rect: IntRect) -> (x: Int, y: Int)? {
        let width: Int = rect.width
        let height: Int = rect.height
        let shelf: Int? = shelves.lastIndex {
            $0.height >= height && $0.height <= 2 * height + 8 && $0.used + width <= bounds.width
        }
        if let shelf {
            defer { shelves[shelf].used += width }
            return (shelves[shelf].used, shelves[shelf].y)
        }
        let y: Int = shelves.last.map { $0.y + $0.height } ?? 0
        guard width <= bounds.width, y + height <= bounds.height else { return nil }
        shelves.append(Shelf(y: y, height: min((height + 7) & ~7, bounds.height - y), used: width))
        return (0, y)
    }

    mutating func removeAll() { shelves = [] }
}
