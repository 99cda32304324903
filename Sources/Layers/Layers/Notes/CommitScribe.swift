import AcetateWire

/// Turns what happens to layers into notes that may leave the app's thread.
struct CommitScribe {
    private struct Known {
        weak var layer: CALayer?
        let key: LayerKey
    }

    private var known: [ObjectIdentifier: Known] = [:]
    private var keyCount: Int = 0
    private var commitCount: Int
    private var redraws: [RedrawNote] = []
    private var kinds: [ObjectIdentifier: OwnerKind] = [:]
    private unowned let root: CALayer

    init(root: CALayer, commitCount: Int) {
        self.root = root
        self.commitCount = commitCount
    }

    /// Describes every committed layer as it is now.
    mutating func describeTree() -> CommitNote {
        var note: CommitNote = CommitNote(number: commitCount)
        note.isWholeTree = true
        var waiting: [(layer: CALayer, place: Int?)] = [(root, nil)]
        while let (layer, place) = waiting.popLast() {
            guard layer.id >= 0 else { continue }
            note.layers.append(describe(layer))
            note.layers[note.layers.count - 1].placeAmongSiblings = place
            waiting += layer.children.enumerated().reversed().map { ($1, $0) }
            waiting += [layer.extrasIfAny?.mask, layer.extrasIfAny?.underlay].compactMap { $0 }.map { ($0, nil) }
        }
        return note
    }

    mutating func noteWholeRedraw(of layer: CALayer, old: CGImage, new: CGImage) {
        guard let before = old.bitmap, let after = new.bitmap else { return }
        let changed: Int? = before.surface.bounds == after.surface.bounds ? after.difference(from: before).area : nil
        redraws.append(RedrawNote(key: key(of: layer), pixels: new.width * new.height, changedPixels: changed))
    }

    mutating func describe(_ commit: Commit, layers: [CALayer], decodings: [DecodingLog.Entry]) -> CommitNote {
        commitCount += 1
        var note: CommitNote = CommitNote(number: commitCount)
        note.removed = commit.removed
        note.layers = layers.map { describe($0) }
        note.redraws = exchange(&redraws, with: [])
        note.decodings = decodings.map { entry in
            let owner: CALayer? = layers.first { $0.values.contents?.shows(entry.bitmap) == true }
            return DecodingNote(entry, key: key(of: owner ?? root))
        }
        return note
    }

    private mutating func describe(_ layer: CALayer) -> LayerNote {
        let parent: LayerKey? = layer.parent.map { key(of: $0) }
        // A view, or any other delegate, tells more about a plain layer than its class does.
        let delegate: AnyObject? = layer.delegate
        let isOwned: Bool = delegate.map { type(of: layer) == CALayer.self || kind(of: $0).isView } ?? false
        var note: LayerNote = LayerNote(
            layer, key: key(of: layer), kind: kind(of: layer), delegate: delegate.map { kind(of: $0) })
        note.parent = parent
        guard isOwned, let delegate else { return note }
        note.className = kind(of: delegate).className
        if kind(of: delegate).isView { note.identifier = (delegate as? any IdentifiedView)?.accessibilityIdentifier }
        return note
    }

    private mutating func kind(of owner: AnyObject) -> OwnerKind {
        let key: ObjectIdentifier = ObjectIdentifier(type(of: owner))
        let kind: OwnerKind = kinds[key] ?? OwnerKind(of: owner)
        kinds[key] = kind
        return kind
    }

    private mutating func key(of layer: CALayer) -> LayerKey {
        if let entry = known[ObjectIdentifier(layer)], entry.layer === layer { return entry.key }
        known[ObjectIdentifier(layer)] = Known(layer: layer, key: keyCount)
        return exchange(&keyCount, with: keyCount + 1)
    }
}

extension Bitmap {
    /// The box around the pixels that differ from those of a bitmap of the same size.
    fileprivate func difference(from other: Bitmap) -> IntRect {
        var box: IntRect = .empty
        func differ(y: Int, from start: Int, to end: Int) -> Bool {
            start < end
                && memcmp(surface.address(x: start, y: y), other.surface.address(x: start, y: y), 4 * (end - start))
                    != 0
        }
        for y in 0..<height where differ(y: y, from: 0, to: width) {
            var (start, end): (Int, Int) = box.isEmpty ? (width, 0) : (box.minX, box.maxX)
            if differ(y: y, from: 0, to: start) {
                start = (0..<start).first { differ(y: y, from: $0, to: $0 + 1) } ?? 0
            }
            if differ(y: y, from: end, to: width) {
                end = (end..<width).last { differ(y: y, from: $0, to: $0 + 1) }.map { $0 + 1 } ?? end
            }
            box = box.union(IntRect(minX: start, minY: y, maxX: end, maxY: y + 1))
        }
        return box
    }
}
