/// Drags one item to another place. The data source hears of it only at the end, so until then the list shows an order
/// that it does not have.
final class Reordering {
    private unowned let engine: ListEngine
    /// Where the data source has the item, and where it is shown.
    private(set) var move: (from: IndexPath, to: IndexPath)?
    private var center: CGPoint?

    init(_ engine: ListEngine) { self.engine = engine }

    func holds(_ key: ElementKey) -> Bool { key.kind == nil && key.path == move?.to }

    /// Where the data source has the item that is shown at a place.
    func sourcePath(for shown: IndexPath) -> IndexPath {
        guard let (from, to) = move else { return shown }
        guard shown != to else { return from }
        var path: IndexPath = shown
        if path.section == to.section, path.item > to.item { path.item -= 1 }
        if path.section == from.section, path.item >= from.item { path.item += 1 }
        return path
    }

    func begin(at path: IndexPath) -> Bool {
        guard move == nil, engine.view(at: path) != nil else { return false }
        move = (path, path)
        return true
    }

    /// - Parameter approve: Given the source and a proposed place, says where the item may go.
    func follow(to point: CGPoint, approve: (IndexPath, IndexPath) -> IndexPath) {
        guard let (from, current) = move else { return }
        center = point
        let host: any ListHost = engine.host
        host.scrollRectToVisible(CGRect(center: point, size: CGSize(width: 1, height: 40)), animated: false)
        let under: UICollectionViewLayoutAttributes? = host.elements(
            in: CGRect(center: point, size: CGSize(width: 2, height: 2))
        )
        .first { $0.representedElementKind == nil && $0.frame.contains(point) }
        // An item takes a larger one's place only where it would stay under the finger, or the two would swap for ever.
        if let under, under.indexPath != current, let own = host.attributes(for: ElementKey(path: current))?.frame,
            under.indexPath > current
                ? point.y >= under.frame.maxY - own.height : point.y <= under.frame.minY + own.height
        {
            show(at: approve(from, under.indexPath))
        }
        holdCell()
    }

    /// Drops the item, and tells `commit` if it has moved.
    func end(isCancelled: Bool, commit: (IndexPath, IndexPath) -> Void) {
        if isCancelled, let move { show(at: move.from) }
        guard let (from, to) = move else { return }
        forget()
        engine.shown[ElementKey(path: to)]?.placed?.zIndex = .min
        UIView.animate(withDuration: 0.25, options: .allowUserInteraction) { engine.layOut() }
        if from != to { commit(from, to) }
    }

    func forget() {
        move = nil
        center = nil
    }

    func holdCell() {
        guard let center, let path = move?.to, let cell = engine.view(at: path) else { return }
        UIView.performWithoutAnimation {
            cell.center = center
            cell.layer.zPosition = 0.9
        }
    }

    private func show(at target: IndexPath) {
        guard let current = move?.to, current != target, engine.counts.indices.contains(target.section) else { return }
        var counts: [Int] = engine.counts
        counts[current.section] -= 1
        counts[target.section] += 1
        guard let update = try? ListUpdate(ListChanges(moved: [(current, target)]), from: engine.counts, to: counts)
        else { return }
        move?.to = target
        engine.updater.apply(update) { _ in }
        engine.view(at: target)?.layer.removeAllAnimations()
    }
}
