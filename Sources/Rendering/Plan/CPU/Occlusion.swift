/// One part of an item to draw.
struct DrawStep: BitwiseCopyable {
    let item: Int
    let area: IntRect
}

/// Goes through a tile's items from the front, and keeps only what nothing solid covers.
struct Occlusion {
    /// Each is compared with every item behind it, so only the largest are kept.
    private static var mostCovers: Int { 12 }
    /// Skipping fewer pixels than this saves less than cutting an item in pieces costs.
    private static var leastSkippedColor: Int { 4096 }
    private static var leastSkippedFigure: Int { 512 }

    private static var leastFlatColors: Int { 16 }

    /// Front to back.
    private(set) var steps: [DrawStep] = []
    private var covers: [IntRect] = []
    /// For each group that the scan is inside, the covers outside it.
    private var outerCovers: [[IntRect]] = []

    init(_ items: [DrawItem], listed: ArraySlice<Int32>, in tile: IntRect, skipsHidden: Bool) {
        steps.reserveCapacity(listed.count + 16)
        // Many flat colours at the back share their rows, which makes them cheaper to paint than to cut.
        let flat: ArraySlice<Int32> = listed.prefix { items[Int($0)].replacesWithColor }
        let lastFlat: Int = flat.count >= Self.leastFlatColors ? Int(flat[flat.endIndex - 1]) : -1
        for index in listed.reversed().lazy.map(Int.init) {
            let area: IntRect = items[index].bounds.intersection(tile)
            guard !area.isEmpty else { continue }
            guard skipsHidden else {
                steps.append(DrawStep(item: index, area: area))
                continue
            }
            switch items[index].operation {
            case .fill, .figure:
                let worthSkipping: Int =
                    items[index].operation == .fill ? Self.leastSkippedColor : Self.leastSkippedFigure
                let stepsInFront: Int = steps.count
                if covers.isEmpty {
                    steps.append(DrawStep(item: index, area: area))
                } else {
                    addVisibleParts(of: area, item: index, from: 0, worthSkipping)
                }
                if steps.count > stepsInFront, index > lastFlat || 8 * area.area >= tile.area {
                    addCover(items[index].solid.intersection(area))
                }
            case .sprites: steps.append(DrawStep(item: index, area: area.trimmed(by: covers)))
            case .endGroup:
                outerCovers.append(covers)
                steps.append(DrawStep(item: index, area: area))
            case .beginMask, .beginGroup:
                steps.append(DrawStep(item: index, area: area.trimmed(by: covers)))
                covers = outerCovers[outerCovers.count - 1]
                if items[index].operation == .beginGroup { outerCovers.removeLast() }
            case .beginClip, .endClip: steps.append(DrawStep(item: index, area: area))
            case .nothing: break
            }
        }
    }

    private mutating func addVisibleParts(of area: IntRect, item: Int, from first: Int, _ worthSkipping: Int) {
        for index in first..<covers.count {
            let hidden: IntRect = covers[index].intersection(area)
            if hidden == area { return }
            guard hidden.area >= worthSkipping || 2 * hidden.area > area.area && area.area > 512 else {
                continue
            }
            return area.forEachPiece(outside: hidden) {
                addVisibleParts(of: $0, item: item, from: index + 1, worthSkipping)
            }
        }
        steps.append(DrawStep(item: item, area: area))
    }

    private mutating func addCover(_ cover: IntRect) {
        guard cover.area >= 2 * Self.leastSkippedFigure else { return }
        guard covers.count == Self.mostCovers else { return covers.append(cover) }
        var smallest: Int = 0
        for index in covers.indices where covers[index].area < covers[smallest].area { smallest = index }
        if cover.area > covers[smallest].area { covers[smallest] = cover }
    }
}

extension IntRect {
    /// Empty if one of `covers` holds all of it.
    fileprivate func trimmed(by covers: [IntRect]) -> IntRect { covers.contains { $0.contains(self) } ? .empty : self }
}
