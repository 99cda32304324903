/// Every layer that has been on the stage, as of the frame being analysed.
struct Catalog {
    /// A longer path loses its beginning.
    private static let longestPath: Int = 12

    private(set) var notes: [LayerKey: LayerNote] = [:]
    /// The layers that are on the stage.
    private(set) var keys: [LayerID: LayerKey] = [:]
    private(set) var storeBytes: Int = 0
    private(set) var imageBytes: Int = 0
    private var imageHolders: [LayerNote.Image: Int] = [:]

    /// - Returns: The layers that had never been on the stage before, and those that left it.
    mutating func apply(_ commit: CommitNote) -> (made: [LayerKey], dropped: [LayerKey]) {
        let dropped: [LayerKey] = commit.removed.compactMap { keys.removeValue(forKey: $0) }
        let replaced: [LayerKey] = commit.layers.compactMap { keys[$0.id] }
        for key in dropped + replaced { count(notes[key], sign: -1) }
        var made: [LayerKey] = []
        for note in commit.layers {
            if notes.updateValue(note, forKey: note.key) == nil { made.append(note.key) }
            keys[note.id] = note.key
            count(note, sign: 1)
        }
        return (made, dropped)
    }

    /// Takes names and places that changed without a commit.
    mutating func refresh(_ latest: [LayerNote]) {
        for note in latest where notes[note.key] != nil { notes[note.key] = note }
    }

    /// Takes the places of a renderer's lists, which also hold underlays.
    mutating func refresh(places: [LayerID: Int]) {
        let underlaid: Set<LayerKey> = Set(
            keys.values.compactMap { notes[$0]?.isUnderlay == true ? notes[$0]?.parent : nil })
        for (id, key) in keys {
            guard let note = notes[key], !note.isUnderlay else { continue }
            notes[key]?.placeAmongSiblings = places[id].map {
                $0 - (note.parent.map(underlaid.contains) == true ? 1 : 0)
            }
        }
    }

    /// The layer and then its ancestors. The notes are of different times, so they may form a cycle, which is cut.
    func lineage(of key: LayerKey) -> some Sequence<LayerKey> {
        sequence(first: key) { notes[$0]?.parent }.prefix(notes.count)
    }

    /// The path of a document's layer starts at the root of its file, without the layers that only place that.
    func path(of key: LayerKey) -> String {
        let isFromFile: Bool = notes[key]?.file != nil
        let steps: [String] = lineage(of: key).prefix(Self.longestPath + 1).compactMap { notes[$0] }
            .prefix { !isFromFile || $0.file != nil }.map(\.label)
        return (steps.count > Self.longestPath ? steps.dropLast() + ["…"] : steps).reversed().joined(separator: " / ")
    }

    private mutating func count(_ note: LayerNote?, sign: Int) {
        guard let note else { return }
        storeBytes += sign * (note.storeBytes ?? 0)
        for image in note.heldImages {
            let before: Int = imageHolders[image] ?? 0
            let after: Int = (imageHolders[image] ?? 0) + sign
            imageHolders[image] = after == 0 ? nil : after
            if before == 0 || after == 0 { imageBytes += sign * image.bytes }
        }
    }
}

extension LayerNote {
    /// Its step in a path.
    var label: String {
        if let name, !name.isEmpty { return name }
        if let identifier, !identifier.isEmpty { return "\(className)#\(identifier)" }
        return isMask ? "mask" : className + (placeAmongSiblings.map { "[\($0)]" } ?? "")
    }
}
