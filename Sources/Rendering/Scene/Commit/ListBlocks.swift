/// A long list cut into short blocks, so that an edit searches and moves only one of them.
@usableFromInline final class ListBlocks<Element: ListElement> {
    @usableFromInline final class Block {
        @usableFromInline var elements: [Element]
        /// Its place among the blocks.
        @usableFromInline var number: Int = 0

        @inlinable init(_ elements: [Element]) { self.elements = elements }
    }

    /// A block is made at this length, and split at twice it.
    @inlinable static var length: Int { 128 }

    @usableFromInline var blocks: [Block] = []
    @usableFromInline var homes: [UInt: Block] = [:]
    /// A Fenwick tree of the blocks' lengths, counted from 1.
    @usableFromInline var sums: [Int] = []
    @usableFromInline var count: Int
    @usableFromInline var stepCount: Int

    @inlinable init(_ elements: [Element]) {
        count = elements.count
        stepCount = elements.count
        homes.reserveCapacity(count)
        blocks = stride(from: 0, through: count, by: Self.length).map {
            makeBlock(of: elements[$0...].prefix(Self.length))
        }
        renumber()
    }

    @inlinable func element(at index: Int) -> Element {
        let (block, offset): (Block, Int) = locate(index)
        return block.elements[offset]
    }

    @inlinable func index(of element: Element) -> Int? {
        let key: UInt = element.listKey
        guard let block = homes[key], var index = block.elements.firstIndex(where: { $0.listKey == key }) else {
            return nil
        }
        stepCount += index
        var entry: Int = block.number
        while entry > 0 {
            index += sums[entry]
            entry &= entry - 1
        }
        return index
    }

    @inlinable func insert(_ element: Element, at index: Int) {
        let (block, offset): (Block, Int) = locate(index)
        block.elements.insert(element, at: offset)
        homes[element.listKey] = block
        noteGrowth(of: block, by: 1)
        guard block.elements.count >= 2 * Self.length else { return }
        blocks.insert(makeBlock(of: block.elements[Self.length...]), at: block.number + 1)
        block.elements.removeSubrange(Self.length...)
        blocks.removeAll { $0.elements.isEmpty }
        renumber()
    }

    @inlinable func remove(at index: Int) -> Element {
        let (block, offset): (Block, Int) = locate(index)
        let element: Element = block.elements.remove(at: offset)
        homes[element.listKey] = nil
        noteGrowth(of: block, by: -1)
        return element
    }

    /// The end of the list lies in the last block.
    @inlinable func locate(_ index: Int) -> (block: Block, offset: Int) {
        var before: Int = 0
        var offset: Int = index
        var step: Int = 1 << (Int.bitWidth - 1 - blocks.count.leadingZeroBitCount)
        while step > 0 {
            if before + step < blocks.count, sums[before + step] <= offset {
                before += step
                offset -= sums[before]
            }
            step /= 2
        }
        return (blocks[before], offset)
    }

    @inlinable func makeBlock(of elements: ArraySlice<Element>) -> Block {
        let block: Block = Block(Array(elements))
        for element in elements { homes[element.listKey] = block }
        return block
    }

    @inlinable func noteGrowth(of block: Block, by change: Int) {
        count += change
        stepCount += block.elements.count
        var entry: Int = block.number + 1
        while entry < sums.count {
            sums[entry] += change
            entry += entry & -entry
        }
    }

    @inlinable func renumber() {
        stepCount += blocks.count
        sums = Array(repeating: 0, count: blocks.count + 1)
        for (number, block) in blocks.enumerated() {
            block.number = number
            let entry: Int = number + 1
            sums[entry] += block.elements.count
            if case let above = entry + (entry & -entry), above < sums.count { sums[above] += sums[entry] }
        }
    }
}
