/// Where the repeats of a tile fall among a context's pixels, when its sides are parallel to theirs.
struct RepeatGrid {
    /// A tile of more pixels is not worth a bitmap of its own, and repeats too seldom for its edges to matter.
    private static var largestArea: Double { 2048 * 2048 }

    /// A corner of one tile, and the exact distance between tiles, in pixels.
    let origin: Point
    let period: Point

    /// Nil if the tile, which is as large as `period`, is too large or too far away.
    init?(origin: Point, period box: Box) {
        self.origin = origin
        period = Point(box.width, box.height)
        guard period.min() > 0, period.max() < Double(Bitmap.largestSide - 1), period.x * period.y <= Self.largestArea,
            origin.length < Box.largestPixelCoordinate
        else { return nil }
    }

    var nearestSize: SIMD2<Int> { SIMD2(max(Self.nearest(period.x), 1), max(Self.nearest(period.y), 1)) }
    var isWhole: Bool { (Point(nearestSize) - period).length < 1e-6 }

    /// Puts a tile on the whole pixel nearest the origin.
    var placement: Projection {
        Projection(translation: Point(Double(Self.nearest(origin.x)), Double(Self.nearest(origin.y))))
    }

    /// Copies of `cell` over `area`, each on the pixel nearest its exact place. `ink` is where a cell lies from there.
    func spread(_ cell: Bitmap, covering ink: IntRect, over area: IntRect) -> PlacedBitmap? {
        guard let sheet = Bitmap(width: area.width, height: area.height) else { return nil }
        let target: Surface = sheet.surface.placed(atX: area.minX, y: area.minY)
        let lefts: [Int] = places(axis: 0, from: area.minX - ink.maxX, to: area.maxX - ink.minX)
        var poll: StopPoll = StopPoll(every: 1 << 18)
        for top in places(axis: 1, from: area.minY - ink.maxY, to: area.maxY - ink.minY) {
            for left in lefts {
                if poll.shouldStop(after: ink.area) { return nil }
                let copy: Surface = cell.surface.placed(atX: left + ink.minX, y: top + ink.minY)
                let part: IntRect = copy.bounds.intersection(area)
                guard !part.isEmpty else { continue }
                for y in part.minY..<part.maxY {
                    for x in part.minX..<part.maxX {
                        target[x, y] = copy[x, y] &+ target[x, y].scaled(by: ~copy[x, y].alpha)
                    }
                }
            }
        }
        withExtendedLifetime(cell) {}
        let corner: Point = Point(Double(area.minX), Double(area.minY))
        return PlacedBitmap(sheet, placement: Projection(translation: corner), quality: .none)
    }

    /// The corners of tiles between two pixels, rounded.
    private func places(axis: Int, from first: Int, to last: Int) -> [Int] {
        let start: Double = origin[axis] + ((Double(first) - origin[axis]) / period[axis]).rounded(.down) * period[axis]
        return stride(from: start, through: Double(last), by: period[axis]).map(Self.nearest)
    }

    private static func nearest(_ value: Double) -> Int { Box.ceiling(value - 0.5) }
}
