/// A layer's animations, and what its stage has been told of them. No edit costs more for there being many.
///
/// The layer's lock guards it. The caller holds whatever it removes, so no `deinit` runs in here.
final class AnimationList {
    /// Up to this many are searched one by one, and sent whole with each change.
    private static var fewest: Int { 16 }

    private let all: EditableList<AttachedAnimation> = EditableList()
    /// Made once there are many.
    private var byKey: [String: AttachedAnimation]?
    private var nextNumber: Int = 0
    private(set) var retired: [AttachedAnimation] = []
    /// Whether the layer is in its tree's queue.
    var isQueued: Bool = false

    /// What has been added and removed since the last commit.
    private let arrivals: EditableList<AttachedAnimation> = EditableList()
    private var removedNumbers: [Int] = []
    private var removedCustomKeys: [String] = []

    /// Nil while it has yet to be made from the ledger.
    private var committedSet: AnimationSet? = AnimationSet()
    /// Kept while changes are sent as edits.
    private var ledger: AnimationLedger?
    private var unsentEdits: [AnimationEdit] = []
    private var customKeyCounts: [String: Int] = [:]

    var count: Int { all.count }
    var elements: [AttachedAnimation] { all.elements }
    /// Those that users can see, in the order they were added.
    var running: [AttachedAnimation] { all.elements.filter { !$0.isRetired } }

    func running(forKey key: String) -> AttachedAnimation? {
        find(key).flatMap { $0.isRetired ? nil : $0 }
    }

    var transition: Transition? { find(kCATransition)?.transition }

    /// The animations as last committed.
    var committed: AnimationSet {
        let set: AnimationSet = committedSet ?? ledger?.makeSet() ?? AnimationSet()
        committedSet = set
        return set
    }

    /// The keys of `committed` that are not in the property table.
    var customKeys: Set<String> { customKeyCounts.isEmpty ? [] : Set(customKeyCounts.keys) }

    // MARK: Editing

    func add(_ attached: AttachedAnimation) {
        attached.number = exchange(&nextNumber, with: nextNumber + 1)
        all.append(attached)
        arrivals.append(attached)
        if let key = attached.key { byKey?[key] = attached }
        guard byKey == nil, all.count > Self.fewest else { return }
        byKey = Dictionary(all.elements.compactMap { each in each.key.map { ($0, each) } }) { $1 }
    }

    /// - Parameter leavers: Includes all that have retired.
    func remove(_ leavers: [AttachedAnimation]) {
        retired = []
        for attached in leavers.reversed() {
            attached.isOnLayer = false
            all.remove(attached)
            if let key = attached.key, byKey?[key] === attached { byKey?[key] = nil }
            guard attached.isCommitted else {
                arrivals.remove(attached)
                continue
            }
            removedNumbers.append(attached.number)
            removedCustomKeys += Self.customKeys(of: attached)
        }
    }

    func retire(_ attached: AttachedAnimation) -> Audience {
        retired.append(attached)
        return attached.retire()
    }

    // MARK: Committing

    func takeArrivals() -> [AttachedAnimation] { arrivals.takeAll() }

    /// Makes the changes so far part of `committed`.
    func commit(_ started: [AttachedAnimation]) {
        let new: [AttachedAnimation] = started.filter { $0.isOnLayer && !exchange(&$0.isCommitted, with: true) }
        for key in new.flatMap(Self.customKeys) { customKeyCounts[key, default: 0] += 1 }
        for key in exchange(&removedCustomKeys, with: []) {
            customKeyCounts[key] = customKeyCounts[key].flatMap { $0 > 1 ? $0 - 1 : nil }
        }
        let removed: [Int] = exchange(&removedNumbers, with: [])
        guard all.count > Self.fewest else {
            ledger = nil
            unsentEdits = []
            committedSet = AnimationSet(all.elements.flatMap { $0.isCommitted ? $0.tracks ?? [] : [] })
            return
        }
        let added: [AttachedAnimation] = ledger == nil ? all.elements.filter(\.isCommitted) : new
        let edit: AnimationEdit = AnimationEdit(
            replacesAll: ledger == nil, removed: removed,
            added: Dictionary(uniqueKeysWithValues: added.map { ($0.number, $0.tracks ?? []) }))
        if ledger == nil { ledger = AnimationLedger() }
        ledger?.apply(edit)
        unsentEdits.append(edit)
        committedSet = nil
    }

    func describe(in update: inout LayerUpdate) {
        if ledger == nil {
            update.animations = committed
        } else {
            update.animationEdits = exchange(&unsentEdits, with: [])
        }
    }

    /// For a renderer that has seen none of them, and to which later edits must apply.
    func describeWholly(in update: inout LayerUpdate) {
        if let ledger { update.animationEdits = [ledger.wholeEdit] } else { update.animations = committed }
    }

    /// Makes all the animations new to whatever stage comes next.
    func leaveStage() {
        _ = arrivals.takeAll()
        for attached in all.elements {
            attached.isCommitted = false
            arrivals.append(attached)
        }
        isQueued = false
        removedNumbers = []
        removedCustomKeys = []
        committedSet = AnimationSet()
        ledger = nil
        unsentEdits = []
        customKeyCounts = [:]
    }

    private func find(_ key: String) -> AttachedAnimation? {
        if let byKey { byKey[key] } else { all.elements.last { $0.key == key } }
    }

    private static func customKeys(of attached: AttachedAnimation) -> [String] {
        attached.tracks?.filter(\.hasCustomKey).map(\.key) ?? []
    }
}
