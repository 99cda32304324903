/// What an app asks to change in one batch. Deletions and reloads name old places, and insertions new ones.
struct ListChanges {
    var deletedSections: IndexSet = []
    var insertedSections: IndexSet = []
    var reloadedSections: IndexSet = []
    var movedSections: [(from: Int, to: Int)] = []
    var deleted: Set<IndexPath> = []
    var inserted: Set<IndexPath> = []
    var reloaded: Set<IndexPath> = []
    var reconfigured: Set<IndexPath> = []
    var moved: [(from: IndexPath, to: IndexPath)] = []
    var isAnimated: Bool = true
    /// Where what comes and goes is shifted to, in its own sizes, by its new or its old path.
    var entrances: [IndexPath: CGPoint] = [:]
    var exits: [IndexPath: CGPoint] = [:]

    /// Whether every item keeps its place.
    var keepsPlaces: Bool {
        deletedSections.isEmpty && insertedSections.isEmpty && reloadedSections.isEmpty && movedSections.isEmpty
            && deleted.isEmpty && inserted.isEmpty && moved.isEmpty
    }
}

/// Follows places in a row through some removals and then some insertions.
private struct IndexShift {
    /// Both in order.
    var removed: [Int] = []
    var inserted: [Int] = []

    func apply(to old: Int) -> Int? {
        let before: Int = firstIndex(below: removed.count) { removed[$0] >= old }
        guard before == removed.count || removed[before] != old else { return nil }
        let rank: Int = old - before
        return rank + firstIndex(below: inserted.count) { inserted[$0] - $0 > rank }
    }
}

/// A batch that has been checked against the counts before and after it. It gives each item its identity across the
/// batch, at a cost that does not depend on how many items there are.
struct ListUpdate {
    struct Inconsistency: Error {
        let cause: String
    }

    let changes: ListChanges
    let oldCounts: [Int]
    let newCounts: [Int]
    private var newSections: [Int?] = []
    /// By old section.
    private var shifts: [Int: IndexShift] = [:]
    private var destinations: [IndexPath: IndexPath] = [:]

    init(_ changes: ListChanges, from oldCounts: [Int], to newCounts: [Int]) throws(Inconsistency) {
        self.changes = changes
        self.oldCounts = oldCounts
        self.newCounts = newCounts
        try matchSections()
        try matchItems()
    }

    /// Nil if the section was deleted or reloaded.
    func section(after old: Int) -> Int? {
        newSections.indices.contains(old) && !changes.reloadedSections.contains(old) ? newSections[old] : nil
    }

    /// Nil if the item is gone. One that was reloaded keeps its place.
    func path(after old: IndexPath) -> IndexPath? {
        if let moved = destinations[old] { return moved }
        guard let section = section(after: old.section),
            let item = (shifts[old.section] ?? IndexShift()).apply(to: old.item)
        else { return nil }
        return [section, item]
    }

    func key(after old: ElementKey) -> ElementKey? {
        guard old.kind != nil else {
            return changes.reloaded.contains(old.path) ? nil : path(after: old.path).map { ElementKey(path: $0) }
        }
        guard let first = old.path.first, old.path.dropFirst().allSatisfy({ $0 == 0 }),
            let section = section(after: first)
        else { return nil }
        return ElementKey(path: [section] + old.path.dropFirst(), kind: old.kind)
    }

    /// Whether the element at a new place was not there before, on show or off.
    func introduces(_ key: ElementKey) -> Bool {
        guard let first = key.path.first else { return false }
        guard let old = newSections.firstIndex(of: first), !changes.reloadedSections.contains(old) else { return true }
        return key.kind == nil
            && (changes.inserted.contains(key.path) || changes.reloaded.contains { path(after: $0) == key.path })
    }

    /// Values that were kept by item for each old section, at their new places.
    func carry<Value>(_ values: [[Int: Value]]) -> [[Int: Value]] {
        var result: [[Int: Value]] = Array(repeating: [:], count: newCounts.count)
        for (section, items) in values.enumerated() {
            for (item, value) in items {
                if let new = path(after: [section, item]), new.section < result.count {
                    result[new.section][new.item] = value
                }
            }
        }
        return result
    }

    private mutating func matchSections() throws(Inconsistency) {
        let leaving: [Int] = (changes.deletedSections + changes.movedSections.map(\.from)).sorted()
        let arriving: [Int] = (changes.insertedSections + changes.movedSections.map(\.to)).sorted()
        for (list, count, time) in [
            (leaving, oldCounts.count, "before"), (Array(changes.reloadedSections), oldCounts.count, "before"),
            (arriving, newCounts.count, "after"),
        ] {
            if let bad = list.first(where: { $0 < 0 || $0 >= count }) {
                throw Inconsistency(cause: "it names section \(bad), but there are \(count) sections \(time) it")
            }
            if let twice = zip(list, list.dropFirst()).first(where: ==) {
                throw Inconsistency(cause: "it changes section \(twice.0) twice")
            }
        }
        guard oldCounts.count - leaving.count + arriving.count == newCounts.count else {
            throw Inconsistency(
                cause: "there were \(oldCounts.count) sections, with \(changes.insertedSections.count) inserted and "
                    + "\(changes.deletedSections.count) deleted, but the data source now has \(newCounts.count)")
        }
        newSections = oldCounts.indices.map(IndexShift(removed: leaving, inserted: arriving).apply)
        for (from, to) in changes.movedSections { newSections[from] = to }
    }

    private mutating func matchItems() throws(Inconsistency) {
        let leaving: [IndexPath] = (changes.deleted + changes.moved.map(\.from)).sorted()
        let arriving: [IndexPath] = (changes.inserted + changes.moved.map(\.to)).sorted()
        let refreshed: [IndexPath] = changes.reloaded.union(changes.reconfigured).sorted()
        for (list, counts, time) in [
            (leaving, oldCounts, "before"), (refreshed, oldCounts, "before"), (arriving, newCounts, "after"),
        ] {
            if let bad = list.first(where: { !counts.holds($0) }) {
                let truth: String =
                    bad.first.flatMap { counts.indices.contains($0) ? "that section has \(counts[$0]) items" : nil }
                    ?? "there are \(counts.count) sections"
                throw Inconsistency(cause: "it names the item \(bad), but \(truth) \(time) it")
            }
            if let twice = zip(list, list.dropFirst()).first(where: ==) {
                throw Inconsistency(cause: "it changes the item \(twice.0) twice")
            }
        }
        let arrivals: [Int: [IndexPath]] = Dictionary(grouping: arriving, by: \.section)
        let departures: [Int: [IndexPath]] = Dictionary(grouping: leaving, by: \.section)
        for old in oldCounts.indices {
            guard let new = section(after: old) else { continue }
            let shift: IndexShift = IndexShift(
                removed: departures[old]?.map(\.item) ?? [], inserted: arrivals[new]?.map(\.item) ?? [])
            guard oldCounts[old] - shift.removed.count + shift.inserted.count == newCounts[new] else {
                throw Inconsistency(
                    cause:
                        "section \(new) had \(oldCounts[old]) items, with \(shift.inserted.count) inserted or moved in and "
                        + "\(shift.removed.count) deleted or moved out, but the data source now has \(newCounts[new])")
            }
            if !shift.removed.isEmpty || !shift.inserted.isEmpty { shifts[old] = shift }
        }
        destinations = Dictionary(uniqueKeysWithValues: changes.moved.map { ($0.from, $0.to) })
    }
}

extension [Int] {
    /// Whether these counts of items by section have the item.
    func holds(_ path: IndexPath) -> Bool {
        path.count == 2 && indices.contains(path.section) && path.item >= 0 && path.item < self[path.section]
    }
}
