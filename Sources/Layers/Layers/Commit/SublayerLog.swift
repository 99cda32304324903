/// The edits to a long list of sublayers since the last commit, so that a few of them need not send the whole list.
final class SublayerLog {
    /// A shorter list is sent from its first change on.
    static var shortestList: Int { 64 }

    var removed: [LayerID] = []
    /// Some may have left again, or be here twice.
    var inserted: [CALayer] = []

    /// Nil if it costs no more to send the list from `keptCount` on.
    func moves(of parent: CALayer, keptCount: Int) -> SublayerMoves? {
        guard let list = parent.sublayerList, list.count - keptCount > 32 + 8 * (removed.count + inserted.count) else {
            return nil
        }
        let offset: Int = parent.extrasIfAny?.underlay == nil ? 0 : 1
        var places: [Int: LayerID] = [:]
        for layer in inserted {
            if let index = parent.index(of: layer) { places[index + offset] = layer.id }
        }
        return SublayerMoves(removed: removed, inserted: places.sorted { $0.key < $1.key }.map { ($0.key, $0.value) })
    }
}
