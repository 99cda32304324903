extension LayerTree {
    /// All commits so far as one, for a renderer that has seen none. Nil if there are changes yet to be committed.
    ///
    /// It leaves out transitions, whose old pictures only a renderer had.
    func describeWholeTree() -> Commit? {
        guard changes.isEmpty, departed.isEmpty, removedIDs.isEmpty, let root, root.isCommitted else { return nil }
        var commit: Commit = Commit(time: commitTime)
        commit.root = root.id
        var waiting: [CALayer] = [root]
        while let layer = waiting.popLast() {
            let sublayers: [CALayer] = layer.sceneSublayers(from: 0)
            var update: LayerUpdate = LayerUpdate(id: layer.id)
            update.values = layer.storedValues
            update.sublayers = SublayerEdit(keeping: 0, appending: sublayers.map(\.id))
            layer.extrasIfAny?.animations?.describeWholly(in: &update)
            waiting += sublayers
            if let mask = layer.extrasIfAny?.mask {
                update.mask = mask.id
                waiting.append(mask)
            }
            commit.updates.append(update)
        }
        return commit
    }
}
