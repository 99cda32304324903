/// The parts of a list's items that can be seen in an area, back to front.
struct Steps {
    /// A clip around more steps than this is not searched for a way to do without a group.
    private static let mostSeparated: Int = 16

    private let items: [DrawItem]
    private let steps: [(item: Int, area: IntRect)]
    private let figures: [Figure]
    /// For each step that begins a group or a clip, the one that ends it.
    private var ends: [Int: Int] = [:]

    init(_ items: [DrawItem], in area: IntRect, plan: Plan, skipsHidden: Bool) {
        self.items = items
        figures = plan.figures
        steps = plan.visibleSteps(of: items, in: area, skipsHidden: skipsHidden)
        var open: [Int] = []
        for index in steps.indices {
            switch items[steps[index].item].operation {
            case .beginGroup, .beginClip: open.append(index)
            case .endGroup, .endClip: ends[open.removeLast()] = index
            default: break
            }
        }
    }

    var count: Int { steps.count }

    subscript(index: Int) -> (item: DrawItem, area: IntRect) { (items[steps[index].item], steps[index].area) }

    func end(of index: Int) -> Int { ends[index] ?? count }

    /// Whether any of the steps needs what lies beneath them all, in a way that source-over does not.
    func blendsWithBackdrop(in range: Range<Int>) -> Bool {
        var index: Int = range.lowerBound
        while index < range.upperBound {
            if self[index].item.operation == .beginGroup { index = end(of: index) }
            if self[index].item.blend != .sourceOver { return true }
            index += 1
        }
        return false
    }

    /// The steps to draw, if those that the clip cuts can each take its shape as their own. Nil if that would
    /// antialias the edge twice, as where two of them overlap.
    func separateParts(in range: Range<Int>, under clip: ClipShape) -> [(step: Int, isCut: Bool)]? {
        guard range.count <= Self.mostSeparated else { return nil }
        var parts: [(step: Int, isCut: Bool)] = []
        for index in range {
            let (item, area): (DrawItem, IntRect) = self[index]
            guard item.operation == .fill || item.operation == .figure else { return nil }
            let figure: Figure? = item.operation == .figure ? figures[Int(item.index)] : nil
            let isCut: Bool = !clip.wideInterior.contains(area) && !clip.tallInterior.contains(area)
            if isCut {
                guard case .everywhere = figure?.geometry ?? .everywhere else { return nil }
                if item.blend == .sourceOver, item.tint.alpha == 255, figure?.paint.isOpaque ?? true {
                    parts.removeAll { area.contains(self[$0.step].area) }
                }
                if parts.contains(where: { $0.isCut && self[$0.step].area.intersects(area) }) { return nil }
            }
            parts.append((index, isCut))
        }
        return parts
    }
}
