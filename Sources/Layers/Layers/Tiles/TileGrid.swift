/// How a tiled layer is cut into tiles. Tiles drawn for one grid are of no use to another, unless only `bounds` differ.
struct TileGrid: Equatable, Sendable {
    struct Key: Hashable, Sendable {
        /// Each level has twice the resolution of the one below; level 0 has `contentsScale`.
        var level: Int
        var column: Int
        var row: Int

        var coarser: Key { Key(level: level - 1, column: column >> 1, row: row >> 1) }

        var finer: [Key] { (0..<4).map { Key(level: level + 1, column: 2 * column + $0 % 2, row: 2 * row + $0 / 2) } }
    }

    /// Beyond these, doubles could no longer place a tile's pixels.
    static let levels: ClosedRange<Int> = -40...20

    var bounds: Box
    private let pixelSize: Point
    private let contentsScale: Double
    private let pointsDown: Bool

    init(of layer: CATiledLayer) {
        func side(_ length: CGFloat) -> Double { length.native > 16 ? min(length.native, 4096).rounded() : 16 }
        bounds = Box(layer.bounds)
        pointsDown = layer.pointsDown
        pixelSize = Point(side(layer.tileSize.width), side(layer.tileSize.height))
        contentsScale = layer.contentsScale.isNormal ? abs(layer.contentsScale) : 1
    }

    /// The part of the layer that a tile shows.
    func area(of key: Key) -> Box {
        let size: Point = pixelSize / scale(atLevel: key.level)
        let corner: Point = Point(Double(key.column), Double(key.row)) * size
        return Box(minX: corner.x, minY: corner.y, maxX: corner.x + size.x, maxY: corner.y + size.y).intersection(
            bounds)
    }

    /// The tiles that cover the view, those nearest its middle first.
    func keys(for view: StageView, of layer: CATiledLayer) -> [Key] {
        let finest: Int = min(max(layer.levelsOfDetailBias, 0), Self.levels.upperBound)
        let coarsest: Int = min(max(finest - max(layer.levelsOfDetail, 1) + 1, Self.levels.lowerBound), 0)
        var level: Int = min(max(Box.ceiling(log2(view.scale / contentsScale) - 1e-6), coarsest), finest)
        let mostTiles: Int = max(layer.cacheByteLimit / (4 * Int(pixelSize.x * pixelSize.y)), 4)
        while cells(covering: view.area, atLevel: level).area > mostTiles {
            guard level > Self.levels.lowerBound else { return [] }
            level -= 1
        }
        let cells: IntRect = cells(covering: view.area, atLevel: level)
        guard !cells.isEmpty else { return [] }
        func distance(_ key: Key) -> Int {
            abs(2 * key.column + 1 - cells.minX - cells.maxX) + abs(2 * key.row + 1 - cells.minY - cells.maxY)
        }
        return (cells.minY..<cells.maxY)
            .flatMap { row in (cells.minX..<cells.maxX).map { Key(level: level, column: $0, row: row) } }
            .filter { !area(of: $0).isEmpty }
            .sorted { distance($0) < distance($1) }
    }

    /// Draws one tile, on any thread.
    func draw(_ key: Key, with layer: CALayer) -> CGImage? {
        let area: Box = area(of: key)
        let scale: Double = scale(atLevel: key.level)
        let size: Point = Point(area.width, area.height)
        let width: Int = Box.ceiling(size.x * scale - 1e-6)
        let height: Int = Box.ceiling(size.y * scale - 1e-6)
        guard let bitmap = Bitmap(width: max(width, 1), height: max(height, 1)) else { return nil }
        // A tile at the edge may hold a fraction of a pixel, and is stretched by that much so as to fill its bitmap.
        let stretch: Point = Point(Double(bitmap.width), Double(pointsDown ? bitmap.height : -bitmap.height)) / size
        let origin: Point = Point(-area.minX, pointsDown ? -area.minY : -area.maxY) * stretch
        let base: CGAffineTransform = CGAffineTransform(
            xAxis: Point(stretch.x, 0), yAxis: Point(0, stretch.y), origin: origin)
        let context: CGContext = CGContext(drawingIn: bitmap, base: base)
        layer.draw(in: context)
        context.finish()
        return CGImage(bitmap: bitmap)
    }

    private func scale(atLevel level: Int) -> Double { contentsScale * exp2(Double(level)) }

    private func cells(covering area: Box, atLevel level: Int) -> IntRect {
        let factor: Point = scale(atLevel: level) / pixelSize
        return IntRect(
            minX: -Box.ceiling(-area.minX * factor.x), minY: -Box.ceiling(-area.minY * factor.y),
            maxX: Box.ceiling(area.maxX * factor.x), maxY: Box.ceiling(area.maxY * factor.y))
    }
}
