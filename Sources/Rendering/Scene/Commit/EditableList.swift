/// Something that a list tells from its like by an address.
@usableFromInline package protocol ListElement {
    var listKey: UInt { get }
}

extension ListElement where Self: AnyObject {
    @inlinable package var listKey: UInt { UInt(bitPattern: ObjectIdentifier(self)) }
}

/// A list of distinct elements in which n searches, insertions and removals cost about n, wherever they fall.
///
/// It is a plain array, which is what readers want, until the edits since the last read have cost as much as cutting
/// the array into blocks would. The next read joins the blocks again.
@usableFromInline package final class EditableList<Element: ListElement> {
    /// Hashing an element costs about as much as passing over this many.
    @inlinable static var cuttingCost: Int { 16 }
    /// An edit that passes over fewer elements than this would be no quicker among blocks.
    @inlinable static var freeSteps: Int { 256 }

    /// Empty while there are blocks.
    @usableFromInline var array: [Element]
    @usableFromInline var blocks: ListBlocks<Element>?
    /// The steps beyond the free ones since the last read.
    @usableFromInline var debt: Int = 0
    @usableFromInline var arraySteps: Int = 0

    @inlinable package init(_ elements: [Element] = []) { array = elements }

    @inlinable package var count: Int { blocks?.count ?? array.count }
    @inlinable package var isEmpty: Bool { count == 0 }

    /// How many elements have been passed over or moved so far.
    package var stepCount: Int { arraySteps + (blocks?.stepCount ?? 0) }

    /// Costs nothing, unless a long run of edits came before.
    @inlinable package var elements: [Element] {
        debt = 0
        if blocks != nil { joinBlocks() }
        return array
    }

    @inlinable package subscript(index: Int) -> Element { blocks?.element(at: index) ?? array[index] }

    @inlinable package func suffix(from start: Int) -> [Element] {
        blocks == nil ? Array(array[start...]) : (start..<count).map { self[$0] }
    }

    @inlinable package func index(of element: Element) -> Int? {
        if let blocks { return blocks.index(of: element) }
        let key: UInt = element.listKey
        let found: Int? = array.withUnsafeBufferPointer { array in
            // Elements are mostly taken from one end or the other.
            for offset in 0..<(array.count + 1) / 2 {
                if array[array.count - 1 - offset].listKey == key { return array.count - 1 - offset }
                if array[offset].listKey == key { return offset }
            }
            return nil
        }
        charge(found.map { 2 * min($0, array.count - $0) } ?? array.count)
        return found
    }

    @inlinable package func insert(_ element: Element, at index: Int) {
        if let blocks { return blocks.insert(element, at: index) }
        array.insert(element, at: index)
        charge(array.count - index)
    }

    @inlinable package func append(_ element: Element) { insert(element, at: count) }

    @discardableResult @inlinable package func remove(at index: Int) -> Element {
        if let blocks { return blocks.remove(at: index) }
        let element: Element = array.remove(at: index)
        charge(array.count - index)
        return element
    }

    @inlinable package func remove(_ element: Element) {
        if let index = index(of: element) { remove(at: index) }
    }

    /// Hands the elements over, so that the caller chooses when they are released.
    @inlinable package func takeAll() -> [Element] {
        defer { array = [] }
        return elements
    }

    @inlinable func charge(_ steps: Int) {
        arraySteps += steps
        guard steps > Self.freeSteps else { return }
        debt += steps
        guard debt > Self.cuttingCost * array.count else { return }
        blocks = ListBlocks(array)
        array = []
    }

    @inlinable func joinBlocks() {
        guard let blocks = blocks.take() else { return }
        array = blocks.blocks.flatMap(\.elements)
        arraySteps += blocks.stepCount + array.count
    }
}
