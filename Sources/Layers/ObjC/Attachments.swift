/// What others have hung on an object. It is freed with the object.
final class Attachments: Sendable {
    private struct State: @unchecked Sendable {
        var observations: [Observation] = []
        var subscriptions: [NotificationSubscription] = []
        var associated: [UnsafeRawPointer: Any] = [:]
    }

    /// Those of an object that has no room for them.
    private struct SideEntry: @unchecked Sendable {
        weak var owner: AnyObject?
        let attachments: Attachments = Attachments()
    }

    private static let sideTable: Locked<(entries: [ObjectIdentifier: SideEntry], sweepAt: Int)> = Locked(([:], 16))

    let monitor: NSRecursiveLock = NSRecursiveLock()
    private let state: Locked<State> = Locked(State())

    static func of(_ object: AnyObject) -> Attachments {
        if let own = object as? ObjCObject {
            return own.attachments.load() ?? own.attachments.storeIfNil(Attachments())
        }
        // What dead owners left is released outside the lock, since its `deinit` may come back here.
        var dead: [SideEntry] = []
        defer { withExtendedLifetime(dead) {} }
        return sideTable.withLock { table in
            if let entry = table.entries[ObjectIdentifier(object)], entry.owner != nil { return entry.attachments }
            if table.entries.count >= table.sweepAt {
                dead = Array(table.entries.values)
                table.entries = table.entries.filter { $0.value.owner != nil }
                table.sweepAt = 2 * table.entries.count + 16
            }
            let entry: SideEntry = SideEntry(owner: object)
            if let old = table.entries.updateValue(entry, forKey: ObjectIdentifier(object)) { dead.append(old) }
            return entry.attachments
        }
    }

    var observations: [Observation] { state.withLock { $0.observations } }

    func add(_ observation: Observation) { state.withLock { $0.observations.append(observation) } }

    func remove(_ observation: Observation) { state.withLock { $0.observations.removeAll { $0 === observation } } }

    func add(_ subscription: NotificationSubscription) { state.withLock { $0.subscriptions.append(subscription) } }

    func removeSubscriptions(where matches: (NotificationSubscription) -> Bool) {
        withExtendedLifetime(state.withLock { $0.subscriptions }) {
            state.withLock { $0.subscriptions.removeAll(where: matches) }
        }
    }

    subscript(key: UnsafeRawPointer) -> Any? {
        get { state.withLock { $0.associated[key] } }
        set { withExtendedLifetime(state.withLock { exchange(&$0.associated[key], with: newValue) }) {} }
    }

    func removeAssociated() { withExtendedLifetime(state.withLock { exchange(&$0.associated, with: [:]) }) {} }
}
