/// A binary heap. Always taking the least symbol is Bland's rule, which keeps the simplex method from cycling.
struct SymbolQueue {
    private var heap: [Int] = []

    mutating func push(_ symbol: Int) {
        var index: Int = heap.count
        heap.append(symbol)
        while index > 0, heap[(index - 1) / 2] > heap[index] {
            heap.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
    }

    mutating func popLeast() -> Int? {
        guard !heap.isEmpty else { return nil }
        heap.swapAt(0, heap.count - 1)
        let least: Int = heap.removeLast()
        var index: Int = 0
        while case var child = 2 * index + 1, child < heap.count {
            if child + 1 < heap.count, heap[child + 1] < heap[child] { child += 1 }
            guard heap[child] < heap[index] else { break }
            heap.swapAt(index, child)
            index = child
        }
        return least
    }
}
