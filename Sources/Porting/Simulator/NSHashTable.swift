/// A set of objects that may hold them weakly. They are told apart by identity, and kept in the order of adding.
open class NSHashTable<ObjectType: AnyObject>: NSObject {
    private struct Entry {
        weak var object: ObjectType?
        let held: ObjectType?
        let serial: Int
    }

    private let isWeak: Bool
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var addedCount: Int = 0
    /// The number of entries at which those of freed objects are next dropped.
    private var sweepingSize: Int = 16

    /// An empty table. The capacity has no effect.
    public init(options: NSPointerFunctions.Options = .strongMemory, capacity: Int = 0) {
        isWeak = options.contains(.weakMemory)
    }

    /// An empty table that holds its objects weakly.
    public static func weakObjects() -> NSHashTable<ObjectType> { NSHashTable(options: .weakMemory) }

    /// Those that are still alive.
    open var allObjects: [ObjectType] { entries.values.sorted { $0.serial < $1.serial }.compactMap(\.object) }
    /// How many are still alive.
    open var count: Int { entries.values.count { $0.object != nil } }
    /// One of them.
    open var anyObject: ObjectType? { allObjects.first }

    /// Adds an object, unless it is nil or is there already.
    open func add(_ object: ObjectType?) {
        guard let object, !contains(object) else { return }
        if entries.count >= sweepingSize {
            entries = entries.filter { $0.value.object != nil }
            sweepingSize = 2 * entries.count + 16
        }
        entries[ObjectIdentifier(object)] = Entry(object: object, held: isWeak ? nil : object, serial: addedCount)
        addedCount += 1
    }

    /// Whether the object is there.
    open func contains(_ object: ObjectType?) -> Bool {
        object.flatMap { entries[ObjectIdentifier($0)]?.object } != nil
    }

    /// Removes an object, if it is there.
    open func remove(_ object: ObjectType?) {
        // It is released afterwards, since its `deinit` may use the table.
        withExtendedLifetime(object.flatMap { entries.removeValue(forKey: ObjectIdentifier($0)) }) {}
    }

    /// Empties the table.
    open func removeAllObjects() { withExtendedLifetime(exchange(&entries, with: [:])) {} }
}

/// Names the ways in which a table holds its objects.
public enum NSPointerFunctions {
    /// How objects are held and compared.
    public struct Options: OptionSet, Sendable {
        /// The options' bits.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The table keeps them alive.
        public static let strongMemory: Options = []
        /// They leave the table when they are freed.
        public static let weakMemory: Options = Options(rawValue: 5)
        /// They are compared by identity, as they always are here.
        public static let objectPointerPersonality: Options = Options(rawValue: 2 << 8)
    }
}
