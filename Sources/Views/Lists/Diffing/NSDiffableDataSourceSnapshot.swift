/// The sections and items of a list at one time, by identifiers that are each used once.
///
/// An identifier that is used twice, or is not there, gives a warning and is ignored, where UIKit stops the program.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    struct Section {
        let identifier: SectionIdentifierType
        var items: [ItemIdentifierType] = []
    }

    private(set) var sections: [Section] = []
    private var homes: [ItemIdentifierType: SectionIdentifierType] = [:]
    /// The sections whose contents are to be replaced.
    public private(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
    /// The items whose cells are to be replaced.
    public private(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []
    /// The items whose cells are to be filled in again.
    public private(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []

    /// A snapshot with no sections.
    public init() {}

    /// How many items there are in all.
    public var numberOfItems: Int { homes.count }
    /// How many sections there are.
    public var numberOfSections: Int { sections.count }
    /// The sections, in order.
    public var sectionIdentifiers: [SectionIdentifierType] { sections.map(\.identifier) }
    /// All the items, in order.
    public var itemIdentifiers: [ItemIdentifierType] { sections.flatMap(\.items) }

    /// How many items a section has.
    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: identifier).count
    }

    /// A section's items, in order.
    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        place(of: identifier).map { sections[$0].items } ?? []
    }

    /// The section that holds an item.
    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        homes[identifier]
    }

    /// An item's place among all the items.
    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
        path(of: identifier).map { sections[..<$0.section].reduce($0.item) { $0 + $1.items.count } }
    }

    /// A section's place.
    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
        // Items are mostly added to the last.
        sections.lastIndex { $0.identifier == identifier }
    }

    /// Adds items at the end of a section, or with nil of the last. One that is elsewhere already moves.
    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sections.last?.identifier else {
            return Warnings.write("a snapshot has no section to add items to")
        }
        if let index = place(of: section) { insert(identifiers, in: index) { $0.count } }
    }

    /// Adds items before another.
    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) {
        insert(identifiers, beside: beforeIdentifier, offset: 0)
    }

    /// Adds items after another.
    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    {
        insert(identifiers, beside: afterIdentifier, offset: 1)
    }

    /// Removes those of the items that are there.
    public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
        let touched: Set<SectionIdentifierType> = Set(identifiers.compactMap { homes.removeValue(forKey: $0) })
        guard !touched.isEmpty else { return }
        let gone: Set<ItemIdentifierType> = Set(identifiers)
        for index in sections.indices where touched.contains(sections[index].identifier) {
            sections[index].items.removeAll(where: gone.contains)
        }
    }

    /// Removes every item and section.
    public mutating func deleteAllItems() { self = Self() }

    /// Moves an item before another.
    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        insert(known([identifier]), beside: toIdentifier, offset: 0)
    }

    /// Moves an item after another.
    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        insert(known([identifier]), beside: toIdentifier, offset: 1)
    }

    /// Has the cells of items replaced when the snapshot is applied.
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        reloadedItemIdentifiers += known(identifiers)
    }
    /// Has the cells of items filled in again when the snapshot is applied.
    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
        reconfiguredItemIdentifiers += known(identifiers)
    }
    /// Has the contents of sections replaced when the snapshot is applied.
    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
        reloadedSectionIdentifiers += identifiers
    }
    /// Adds empty sections at the end.
    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        insertSections(identifiers, at: sections.count)
    }

    /// Adds empty sections before another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) {
        if let index = place(of: toIdentifier) { insertSections(identifiers, at: index) }
    }

    /// Adds empty sections after another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) {
        if let index = place(of: toIdentifier) { insertSections(identifiers, at: index + 1) }
    }

    /// Removes those of the sections that are there, with their items.
    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        let gone: Set<SectionIdentifierType> = Set(identifiers)
        for section in sections where gone.contains(section.identifier) {
            for item in section.items { homes[item] = nil }
        }
        sections.removeAll { gone.contains($0.identifier) }
    }

    /// Moves a section before another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) {
        moveSection(identifier, beside: toIdentifier, offset: 0)
    }

    /// Moves a section after another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) {
        moveSection(identifier, beside: toIdentifier, offset: 1)
    }

    /// Without the requests that applying it has met.
    var applied: Self {
        var result: Self = self
        result.reloadedItemIdentifiers = []
        result.reconfiguredItemIdentifiers = []
        result.reloadedSectionIdentifiers = []
        return result
    }

    func item(at path: IndexPath) -> ItemIdentifierType? {
        guard path.count == 2, sections.indices.contains(path.section),
            sections[path.section].items.indices.contains(path.item)
        else { return nil }
        return sections[path.section].items[path.item]
    }

    func path(of item: ItemIdentifierType) -> IndexPath? {
        guard let section = homes[item].flatMap(indexOfSection) else { return nil }
        return sections[section].items.firstIndex(of: item).map { [section, $0] }
    }

    mutating func moveItem(at source: IndexPath, to destination: IndexPath) {
        if let item = item(at: source) { insert([item], in: destination.section) { min(destination.item, $0.count) } }
    }

    private func place(of section: SectionIdentifierType) -> Int? {
        let index: Int? = indexOfSection(section)
        if index == nil { Warnings.write("a snapshot has no section '\(section)'") }
        return index
    }

    private func known(_ items: [ItemIdentifierType]) -> [ItemIdentifierType] {
        items.filter { item in
            if homes[item] == nil { Warnings.write("a snapshot has no item '\(item)'") }
            return homes[item] != nil
        }
    }

    private func unique<Identifier: Hashable>(_ identifiers: [Identifier], besides existing: [Identifier] = [])
        -> [Identifier]
    {
        var seen: Set<Identifier> = Set(existing)
        return identifiers.filter { identifier in
            let isNew: Bool = seen.insert(identifier).inserted
            if !isNew { Warnings.write("a snapshot is given the identifier '\(identifier)' twice") }
            return isNew
        }
    }

    private mutating func insert(_ items: [ItemIdentifierType], beside other: ItemIdentifierType, offset: Int) {
        guard !known([other]).isEmpty, let section = homes[other].flatMap(indexOfSection) else { return }
        insert(items.filter { $0 != other }, in: section) { ($0.firstIndex(of: other) ?? 0) + offset }
    }

    private mutating func insert(
        _ given: [ItemIdentifierType], in section: Int, at place: ([ItemIdentifierType]) -> Int
    ) {
        let items: [ItemIdentifierType] = unique(given)
        deleteItems(items)
        let index: Int = place(sections[section].items)
        sections[section].items.insert(contentsOf: items, at: index)
        for item in items { homes[item] = sections[section].identifier }
    }

    private mutating func insertSections(_ identifiers: [SectionIdentifierType], at index: Int) {
        sections.insert(
            contentsOf: unique(identifiers, besides: sectionIdentifiers).map { Section(identifier: $0) }, at: index)
    }

    private mutating func moveSection(
        _ identifier: SectionIdentifierType, beside other: SectionIdentifierType, offset: Int
    ) {
        guard identifier != other, let from = place(of: identifier), place(of: other) != nil else { return }
        let section: Section = sections.remove(at: from)
        sections.insert(section, at: (indexOfSection(other) ?? 0) + offset)
    }
}

extension NSDiffableDataSourceSnapshot.Section: Sendable
where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}

/// A change that the user has made by dragging.
public struct NSDiffableDataSourceTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The list before.
    public let initialSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// The list after.
    public let finalSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    /// What turns the one's items into the other's.
    public var difference: CollectionDifference<ItemIdentifierType> {
        finalSnapshot.itemIdentifiers.difference(from: initialSnapshot.itemIdentifiers)
    }
}
