/// Whose work a plan is. The units are the planner's estimate of pixels copied, so they are the same on every machine.
package struct PlanWork: Sendable {
    /// For each layer that had anything drawn, leaving out its sublayers.
    package private(set) var byLayer: [LayerID: Int] = [:]
    /// The layers that were planned, but of which nothing was drawn because opaque ones cover them.
    package private(set) var covered: Set<LayerID> = []
    /// For each bitmap, a layer that draws it.
    private var readers: [ObjectIdentifier: LayerID] = [:]

    init() {}

    init(_ plan: Plan, tiles: [IntRect], skipsHidden: Bool) {
        add(plan.items, of: plan, tiles: tiles, skipsHidden: skipsHidden)
        // Backwards, since a filtering pass belongs to whoever reads its picture.
        for pass in plan.passes.reversed() {
            switch pass.work {
            case .draw(let items): add(items, of: plan, tiles: [pass.target.area], skipsHidden: skipsHidden)
            case .resample: continue
            case .blur(let source, _, _, _), .sharpen(let source, _), .colorMatrix(let source, _):
                guard let reader = readers[ObjectIdentifier(pass.target.bitmap)] else { continue }
                readers[ObjectIdentifier(source.bitmap)] = reader
                byLayer[reader, default: 0] += Self.filteringWeight * pass.target.area.area
            }
        }
        covered.subtract(byLayer.keys)
    }

    /// A blur reads and writes each pixel several times.
    private static var filteringWeight: Int { 8 }

    private mutating func add(_ items: [DrawItem], of plan: Plan, tiles: [IntRect], skipsHidden: Bool) {
        for item in items where item.layer >= 0 && item.paints {
            covered.insert(item.layer)
            guard !plan.passes.isEmpty, item.operation == .figure,
                case .image(let image) = plan.figures[Int(item.index)].paint
            else { continue }
            readers[ObjectIdentifier(image.bitmap.takeUnretainedValue())] = item.layer
        }
        for tile in tiles {
            let listed: [Int32] = items.indices.filter { items[$0].bounds.intersects(tile) }.map(Int32.init)
            for step in plan.visibleSteps(of: items, listed: listed, in: tile, skipsHidden: skipsHidden)
            where items[step.item].layer >= 0 && !step.area.isEmpty {
                byLayer[items[step.item].layer, default: 0] += plan.cost(of: items[step.item], in: step.area)
            }
        }
    }
}

extension DrawItem {
    fileprivate var paints: Bool {
        switch operation {
        case .beginGroup, .beginMask, .endGroup, .beginClip, .endClip, .nothing: false
        default: true
        }
    }
}
