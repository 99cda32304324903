extension ListEngine {
    /// To be called when the data source already gives `new`.
    ///
    /// - Parameter shift: Where what comes and goes slides to, in its own sizes.
    func apply<Section, Item>(
        _ new: NSDiffableDataSourceSnapshot<Section, Item>, replacing old: NSDiffableDataSourceSnapshot<Section, Item>,
        isAnimated: Bool, shift: CGPoint? = nil, completion: (() -> Void)?
    ) {
        updater.begin()
        updater.change { changes in
            changes.describe(from: old, to: new)
            changes.isAnimated = isAnimated
            guard let shift else { return }
            for path in changes.inserted { changes.entrances[path] = shift }
            for path in changes.deleted { changes.exits[path] = shift }
        }
        updater.end(completion: completion.map { done in { _ in done() } })
    }
}

extension ListChanges {
    /// Moves as few as it can, in time that grows as n log n.
    fileprivate mutating func describe<Section, Item>(
        from old: NSDiffableDataSourceSnapshot<Section, Item>, to new: NSDiffableDataSourceSnapshot<Section, Item>
    ) {
        let oldPlaces: [Section: Int] = Dictionary(uniqueKeysWithValues: zip(old.sectionIdentifiers, 0...))
        let replaced: Set<Section> = Set(new.reloadedSectionIdentifiers)
        let sources: [Int?] = new.sections.map { replaced.contains($0.identifier) ? nil : oldPlaces[$0.identifier] }
        let still: Set<Int> = longestRisingRun(in: sources.compactMap { $0 })
        deletedSections = IndexSet(old.sections.indices).subtracting(IndexSet(sources.compactMap { $0 }))
        var oldPaths: [Item: IndexPath] = [:]
        for section in old.sections.indices where !deletedSections.contains(section) {
            for (index, item) in old.sections[section].items.enumerated() { oldPaths[item] = [section, index] }
        }
        let reloading: Set<Item> = Set(new.reloadedItemIdentifiers)
        let reconfiguring: Set<Item> = Set(new.reconfiguredItemIdentifiers)
        for (section, source) in sources.enumerated() {
            guard let source else {
                insertedSections.insert(section)
                continue
            }
            if !still.contains(source) { movedSections.append((source, section)) }
            let items: [Item] = new.sections[section].items
            let paths: [IndexPath?] = items.map { oldPaths.removeValue(forKey: $0) }
            let staying: Set<Int> = longestRisingRun(in: paths.compactMap { $0?.section == source ? $0?.item : nil })
            for (index, path) in paths.enumerated() {
                guard let path else {
                    inserted.insert([section, index])
                    continue
                }
                if path.section != source || !staying.contains(path.item) { moved.append((path, [section, index])) }
                if reloading.contains(items[index]) {
                    reloaded.insert(path)
                } else if reconfiguring.contains(items[index]) {
                    reconfigured.insert(path)
                }
            }
        }
        deleted = Set(oldPaths.values)
    }
}

/// The most of some distinct numbers that are in rising order, by patience sorting.
private func longestRisingRun(in numbers: [Int]) -> Set<Int> {
    var ends: [Int] = []
    var before: [Int?] = []
    for (index, number) in numbers.enumerated() {
        let length: Int =
            ends.last.map { numbers[$0] < number } ?? true
            ? ends.count : firstIndex(below: ends.count) { numbers[ends[$0]] > number }
        before.append(length > 0 ? ends[length - 1] : nil)
        if length == ends.count { ends.append(index) } else { ends[length] = index }
    }
    return Set(ends.last.map { sequence(first: $0) { before[$0] }.map { numbers[$0] } } ?? [])
}
