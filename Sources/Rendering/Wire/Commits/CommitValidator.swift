/// Follows the shape of a sender's tree, and refuses any commit after which it would not be one tree.
///
/// A compositor takes all of this for granted. Checking costs about what the commit changes, and the depth of the tree.
struct CommitValidator {
    private struct Member: ListElement {
        let id: LayerID
        var listKey: UInt { UInt(id) }
    }

    private struct Layer {
        let kind: LayerKind
        var parent: LayerID?
        var mask: LayerID?
        var sublayers: EditableList<Member>?
        /// The numbers of the last commits that updated it, and that traced it to the root.
        var updated: Int = 0
        var traced: Int = 0
    }

    /// Stands for the root's parent.
    private static var stage: LayerID { -1 }

    /// Numbers up to this may leave gaps, as those of a tree do that is sent whole after many edits.
    private let sparseIDLimit: Int
    private var layers: [Layer?] = []
    private var root: LayerID?
    private var commitCount: Int = 0
    /// Those that have had no parent at some point of this commit.
    private var loose: [LayerID] = []

    init(sparseIDLimit: Int) { self.sparseIDLimit = sparseIDLimit }

    var places: [LayerID: Int] {
        Dictionary(
            uniqueKeysWithValues: layers.flatMap { ($0?.sublayers?.elements ?? []).enumerated().map { ($1.id, $0) } })
    }

    var outline: [LayerNote] {
        layers.enumerated().compactMap { index, layer in
            guard let layer else { return nil }
            var note: LayerNote = LayerNote(key: index, id: LayerID(index))
            note.parent = layer.parent.flatMap { $0 == Self.stage ? nil : Int($0) }
            note.className = "\(layer.kind)"
            note.isMask = note.parent.flatMap { layers[$0]?.mask } == note.id
            return note
        }
    }

    /// After a refusal it is in no fit state to go on.
    mutating func admit(_ commit: Commit) throws(WireError) {
        guard commit.time.isFinite else { throw WireError("a commit's time is not a finite number") }
        commitCount += 1
        loose = []
        let removed: Set<LayerID> = Set(commit.removed)
        if let root { loosen(root) }
        for update in commit.updates where isLive(update.id) && !removed.contains(update.id) { try detach(by: update) }
        try remove(commit.removed)
        let idLimit: Int = max(layers.count + commit.updates.count, sparseIDLimit)
        for update in commit.updates { try register(update, below: idLimit) }
        root = commit.root
        if let root { try attach(root, to: Self.stage) }
        for update in commit.updates { try attach(by: update) }
        for id in loose where isLive(id) { try trace(id) }
    }

    private func isLive(_ id: LayerID) -> Bool { layers.indices.contains(Int(id)) && layers[Int(id)] != nil }

    private mutating func loosen(_ id: LayerID) {
        layers[Int(id)]?.parent = nil
        loose.append(id)
    }

    private mutating func sublayers(of id: LayerID) -> EditableList<Member> {
        let list: EditableList<Member> = layers[Int(id)]?.sublayers ?? EditableList()
        layers[Int(id)]?.sublayers = list
        return list
    }

    private mutating func detach(by update: LayerUpdate) throws(WireError) {
        let mask: LayerID? = layers[Int(update.id)]?.mask
        // A layer that came and went between two commits may be named too.
        for id in update.sublayerMoves?.removed ?? [] where isLive(id) && layers[Int(id)]?.parent == update.id {
            guard id != mask else { throw WireError("the mask of layer \(update.id) is not among its sublayers") }
            sublayers(of: update.id).remove(Member(id: id))
            loosen(id)
        }
        if let edit = update.sublayers {
            let list: EditableList<Member> = sublayers(of: update.id)
            guard (0...list.count).contains(edit.keptCount) else {
                throw WireError("layer \(update.id) cannot keep \(edit.keptCount) of \(list.count) sublayers")
            }
            while list.count > edit.keptCount { loosen(list.remove(at: list.count - 1).id) }
        }
        if update.mask != nil, let mask {
            layers[Int(update.id)]?.mask = nil
            loosen(mask)
        }
    }

    private mutating func remove(_ ids: [LayerID]) throws(WireError) {
        for id in ids {
            guard isLive(id), let layer = layers[Int(id)] else { throw WireError("there is no layer \(id) to remove") }
            for member in layer.sublayers?.takeAll() ?? [] { loosen(member.id) }
            if let mask = layer.mask { loosen(mask) }
        }
        for id in ids {
            guard let layer = layers[Int(id)].take() else { throw WireError("layer \(id) is removed twice") }
            guard layer.parent == nil else { throw WireError("layer \(id) is removed, but its parent keeps it") }
        }
    }

    private mutating func register(_ update: LayerUpdate, below idLimit: Int) throws(WireError) {
        let index: Int = Int(update.id)
        if !isLive(update.id) {
            guard (0..<idLimit).contains(index) else {
                throw WireError("\(index) is not among the next layers' numbers")
            }
            guard let values = update.values, update.sublayerMoves == nil, update.sublayers?.keptCount ?? 0 == 0 else {
                throw WireError("layer \(index) is new, but is not described wholly")
            }
            layers += repeatElement(nil, count: max(0, index + 1 - layers.count))
            layers[index] = Layer(kind: values.kind)
            loose.append(update.id)
        }
        guard layers[index]?.updated != commitCount, update.sublayers == nil || update.sublayerMoves == nil else {
            throw WireError("layer \(index) is updated twice")
        }
        guard update.values == nil || update.values?.kind == layers[index]?.kind else {
            throw WireError("layer \(index) changes its kind")
        }
        layers[index]?.updated = commitCount
    }

    private mutating func attach(by update: LayerUpdate) throws(WireError) {
        for id in update.sublayers?.appended ?? [] {
            try attach(id, to: update.id)
            sublayers(of: update.id).append(Member(id: id))
        }
        for (index, id) in update.sublayerMoves?.inserted ?? [] {
            try attach(id, to: update.id)
            let list: EditableList<Member> = sublayers(of: update.id)
            guard (0...list.count).contains(index) else { throw WireError("layer \(update.id) has no place \(index)") }
            list.insert(Member(id: id), at: index)
        }
        if let mask = update.mask ?? nil {
            try attach(mask, to: update.id)
            layers[Int(update.id)]?.mask = mask
        }
    }

    private mutating func attach(_ id: LayerID, to parent: LayerID) throws(WireError) {
        guard isLive(id) else { throw WireError("there is no layer \(id) to add") }
        guard layers[Int(id)]?.parent == nil else { throw WireError("layer \(id) has two parents") }
        layers[Int(id)]?.parent = parent
    }

    /// Follows its parents to the root, or to a layer that is known to lead there.
    private mutating func trace(_ start: LayerID) throws(WireError) {
        var path: [LayerID] = []
        var id: LayerID = start
        while id != Self.stage, layers[Int(id)]?.traced != commitCount {
            guard let parent = layers[Int(id)]?.parent else { throw WireError("layer \(id) is in no tree") }
            guard path.count < layers.count else { throw WireError("layer \(id) lies inside itself") }
            path.append(id)
            id = parent
        }
        for id in path { layers[Int(id)]?.traced = commitCount }
    }
}
