extension Commit: Wired {
    static var blank: Commit { Commit(time: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&time)
        wire.pass(&removed)
        wire.pass(&updates)
        wire.pass(&root)
    }
}

extension LayerUpdate: Wired {
    static var blank: LayerUpdate { LayerUpdate(id: 0) }

    mutating func pass(over wire: Wire) {
        let id: LayerID = wire.passing(id)
        if wire.isReading { self = LayerUpdate(id: id) }
        let unreadCount: Int = wire.unreadCount
        wire.pass(&values)
        wire.received?.valueByteCounts.append(unreadCount - wire.unreadCount)
        wire.pass(&sublayers)
        wire.pass(&sublayerMoves)
        wire.pass(&mask)
        wire.pass(&animations)
        wire.pass(&animationEdits)
        wire.pass(&redrawnPixels)
        wire.pass(&transition)
    }
}

extension SublayerEdit: Wired {
    static var blank: SublayerEdit { SublayerEdit(keeping: 0, appending: []) }

    mutating func pass(over wire: Wire) {
        wire.pass(&keptCount)
        wire.pass(&appended)
    }
}

extension SublayerMoves: Wired {
    static var blank: SublayerMoves { SublayerMoves(removed: [], inserted: []) }

    mutating func pass(over wire: Wire) {
        wire.pass(&removed)
        inserted = wire.passing(inserted.map { Pair(first: $0.index, second: $0.id) }).map { ($0.first, $0.second) }
    }
}

extension AnimationSet: Wired {
    static var blank: AnimationSet { AnimationSet() }

    mutating func pass(over wire: Wire) {
        let read: [Resource<Track>] = wire.passing(tracks.map(Resource.init))
        if wire.isReading { self = AnimationSet(read.compactMap(\.object)) }
    }
}

extension AnimationEdit: Wired {
    static var blank: AnimationEdit { AnimationEdit(replacesAll: false, removed: [], added: [:]) }

    mutating func pass(over wire: Wire) {
        wire.pass(&replacesAll)
        wire.pass(&removed)
        added = wire.passing(added.mapValues { $0.map(Resource.init) }).mapValues { $0.compactMap(\.object) }
    }
}
