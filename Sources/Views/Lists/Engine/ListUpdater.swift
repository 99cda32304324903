/// Collects the changes of a batch, checks them, and animates the list from its old state to its new one.
final class ListUpdater {
    private typealias Element = ListEngine.Element
    private typealias Attributes = UICollectionViewLayoutAttributes

    private static let duration: TimeInterval = 0.3

    private unowned let engine: ListEngine
    private var depth: Int = 0
    /// Nil if the list is to be reloaded anyway.
    private var batch: ListChanges?
    private var completions: [(Bool) -> Void] = []
    private var postponed: [(changes: ListChanges, completion: (Bool) -> Void)] = []
    /// Keeps a layout from putting the views at their ends before the animation does.
    private(set) var isApplying: Bool = false

    init(_ engine: ListEngine) { self.engine = engine }

    var isCollecting: Bool { depth > 0 }

    func begin() {
        depth += 1
        if depth == 1 { batch = engine.knownCounts == nil ? nil : ListChanges() }
    }

    func end(completion: ((Bool) -> Void)? = nil) {
        guard depth > 0 else { return Warnings.write("endUpdates() was called without beginUpdates()") }
        if let completion { completions.append(completion) }
        depth -= 1
        guard depth == 0 else { return }
        let due: [(Bool) -> Void] = exchange(&completions, with: [])
        let finish: (Bool) -> Void = { finished in for completion in due { completion(finished) } }
        // In the middle of a layout there is no whole state to animate from.
        let isInterrupting: Bool = engine.isBusy || isApplying
        if let changes = batch, changes.keepsPlaces, isInterrupting {
            postponed.append((changes, finish))
            return engine.host.setNeedsLayout()
        }
        if let changes = batch.take(), !isInterrupting {
            do {
                return apply(
                    try ListUpdate(changes, from: engine.counts, to: engine.host.askCounts()), completion: finish)
            } catch {
                Warnings.write(
                    "an update of \(engine.host.layoutName) is inconsistent, so it is reloaded: \(error.cause)")
            }
        }
        engine.reload()
        UIView.animate(withDuration: 0, animations: {}, completion: finish)
    }

    /// Adds to the open batch, or is a batch by itself.
    func change(_ edit: (inout ListChanges) -> Void) {
        begin()
        if var changes = batch.take() {
            edit(&changes)
            batch = changes
        }
        end()
    }

    func discardBatch() {
        batch = nil
        for index in postponed.indices { postponed[index].changes = ListChanges() }
    }

    /// Applies the batches that were made from within a layout.
    func catchUp() {
        for (changes, completion) in exchange(&postponed, with: []) {
            begin()
            change { $0 = changes }
            end(completion: completion)
        }
    }

    func apply(_ update: ListUpdate, completion: @escaping (Bool) -> Void) {
        let host: any ListHost = engine.host
        let moved: Set<IndexPath> = Set(update.changes.moved.map(\.from))
        engine.swiping.close(animated: true)
        isApplying = true
        defer { isApplying = false }
        var anchor: ListEngine.Anchor? = engine.anchor {
            update.path(after: $0.path) != nil && !moved.contains($0.path)
                && !update.changes.movedSections.map(\.from).contains($0.path.section)
        }
        if let path = anchor.flatMap({ update.path(after: $0.key.path) }) { anchor?.key = ElementKey(path: path) }
        let oldOffset: CGPoint = host.contentOffset
        var leaving: [(key: ElementKey, element: Element, end: Attributes?)] = []
        var survivors: [ElementKey: Element] = [:]
        for (key, element) in engine.shown.sorted(by: { $0.key < $1.key }) {
            if let new = update.key(after: key) {
                survivors[new] = element
            } else {
                leaving.append((key, element, nil))
            }
            element.needsMeasuring = true
        }
        engine.shown = survivors
        engine.knownCounts = update.newCounts
        engine.selection.carry { update.key(after: ElementKey(path: $0))?.path }
        engine.prefetching.forget()
        engine.generation += 1

        var wanted: [Attributes] = []
        UIView.performWithoutAnimation {
            host.updateGeometry(for: update)
            for path in update.changes.reconfigured.sorted().compactMap(update.path(after:)) { reconfigure(path) }
            wanted = engine.gather(keeping: anchor, retiresOthers: false)
            // What was on show starts from the same place in the view, wherever the content has been scrolled to.
            let scrolled: CGPoint = host.contentOffset.offset(from: oldOffset)
            for element in Array(survivors.values) + leaving.map(\.element) where scrolled != .zero {
                element.placed?.frame.origin = (Point(element.placed?.frame.origin ?? .zero) + Point(scrolled)).cgPoint
                element.view.center = (Point(element.view.center) + Point(scrolled)).cgPoint
            }
            for index in leaving.indices {
                let (key, element, _) = leaving[index]
                leaving[index].end =
                    host.offstageAttributes(for: key, placed: element.placed)
                    ?? element.placed?.faded(
                        shiftedBy: update.changes.exits[key.path] ?? update.changes.exits[key.path.prefix(1)])
            }
            enter(wanted, in: update)
        }
        let keys: Set<ElementKey> = Set(wanted.map(\.key))
        for (key, element) in engine.shown.sorted(by: { $0.key < $1.key })
        where !keys.contains(key) && !engine.reordering.holds(key) {
            engine.shown[key] = nil
            let end: Attributes? = host.attributes(for: key) ?? element.placed?.faded(shiftedBy: nil)
            if element.placed == nil { engine.retire(element, as: key) } else { leaving.append((key, element, end)) }
        }
        animate(to: wanted, leaving: leaving, isAnimated: update.changes.isAnimated, completion: completion)
    }

    private func reconfigure(_ path: IndexPath) {
        let key: ElementKey = ElementKey(path: path)
        guard let element = engine.shown[key], let attributes = engine.host.attributes(for: key) else { return }
        engine.recycler.reconfiguring = element.view
        let fresh: Element? = engine.addView(for: attributes)
        engine.recycler.reconfiguring = nil
        if fresh?.view === element.view {
            engine.shown[key] = element
        } else if fresh != nil {
            engine.retire(element, as: key)
        }
    }

    /// Gives each new view its start. One that only comes into sight moves with its nearest neighbour.
    private func enter(_ wanted: [Attributes], in update: ListUpdate) {
        let shifts: [(index: Int, shift: CGPoint)] = wanted.enumerated().compactMap { index, attributes in
            guard attributes.representedElementKind == nil else { return nil }
            return engine.shown[attributes.key]?.placed.map {
                (index, $0.frame.origin.offset(from: attributes.frame.origin))
            }
        }
        for (index, attributes) in wanted.enumerated() {
            let key: ElementKey = attributes.key
            guard let element = engine.shown[key], element.placed == nil, let start = attributes.copy() as? Attributes
            else { continue }
            if update.introduces(key) {
                let way: CGPoint? = update.changes.entrances[key.path] ?? update.changes.entrances[key.path.prefix(1)]
                engine.place(
                    element,
                    with: engine.host.offstageAttributes(for: key, placed: nil) ?? attributes.faded(shiftedBy: way))
            } else {
                let shift: CGPoint = shifts.min { abs($0.index - index) < abs($1.index - index) }?.shift ?? .zero
                start.frame = start.frame.offsetBy(dx: shift.x, dy: shift.y)
                engine.place(element, with: start)
            }
            element.view.layoutIfNeeded()
        }
    }

    private func animate(
        to wanted: [Attributes], leaving: [(key: ElementKey, element: Element, end: Attributes?)], isAnimated: Bool,
        completion: @escaping (Bool) -> Void
    ) {
        let host: any ListHost = engine.host
        let takesTime: Bool = isAnimated && host.window != nil && !UIView.areAnimationsUnwanted
        let inherited: TimeInterval = UIView.inheritedAnimationDuration
        let retire: () -> Void = { [weak host] in
            for (key, element, _) in leaving { host?.engine.retire(element, as: key) }
        }
        if !takesTime { retire() }
        UIView.animate(
            withDuration: !takesTime ? 0 : inherited > 0 ? inherited : Self.duration, options: .allowUserInteraction
        ) {
            for case (_, let element, let end?) in leaving
            where takesTime && !engine.shown.values.contains(where: { $0.view === element.view }) {
                engine.place(element, with: end)
            }
            engine.place(wanted)
            host.finishUpdate()
            for attributes in wanted { engine.shown[attributes.key]?.view.layoutIfNeeded() }
        } completion: { finished in
            if takesTime { retire() }
            completion(finished)
        }
        host.setNeedsLayout()
    }
}

extension UICollectionViewLayoutAttributes {
    /// - Parameter shift: In the element's own sizes.
    func faded(shiftedBy shift: CGPoint?) -> UICollectionViewLayoutAttributes {
        let result: UICollectionViewLayoutAttributes = copy() as? UICollectionViewLayoutAttributes ?? self
        result.alpha = 0
        result.zIndex -= 1
        result.frame = frame.offsetBy(dx: (shift?.x ?? 0) * frame.width, dy: (shift?.y ?? 0) * frame.height)
        return result
    }
}
