/// Shows a tiled layer's tiles as ordinary layers, so that the compositor needs to know nothing of tiling.
final class TileMosaic {
    /// The place of one tile. It clips what stands in for the tile, which would otherwise show through its neighbours.
    private final class Cell {
        let layer: CALayer = CALayer()
        /// The tile that is shown or is fading in.
        var image: CGImage?
        var standIns: [CGImage] = []
        var fadeEnd: Double?
    }

    /// Has the same coordinates as the tiled layer.
    let layer: CALayer = CALayer()
    private var cells: [TileGrid.Key: Cell] = [:]

    /// - Parameter fade: How long a tile takes to appear where the user has been waiting for it.
    func show(_ keys: [TileGrid.Key], from cache: TileCache, at time: Double, fade: Double) {
        var old: [TileGrid.Key: Cell] = exchange(&cells, with: [:])
        for key in keys {
            guard let area = cache.grid?.area(of: key).cgRect else { continue }
            let known: Cell? = old.removeValue(forKey: key)
            let cell: Cell = known ?? Cell()
            cells[key] = cell
            if known == nil { layer.addSublayer(cell.layer) }
            cell.layer.bounds = area
            cell.layer.position = CGPoint(x: area.midX, y: area.midY)

            guard let tile = cache.tiles[key] else {
                wait(in: cell, showing: cache.standIns(for: key))
                continue
            }
            if known != nil, cell.image == nil, fade > 0 {
                fadeIn(tile, in: cell, over: fade)
                cell.fadeEnd = time + fade
            } else if cell.image !== tile.image || cell.fadeEnd.map({ $0 <= time || fade == 0 }) ?? false {
                cell.layer.sublayers = nil
                cell.layer.masksToBounds = false
                cell.layer.contents = tile.image
                cell.standIns = []
                cell.fadeEnd = nil
            }
            cell.image = tile.image
        }
        for cell in old.values { cell.layer.removeFromSuperlayer() }
    }

    private func wait(in cell: Cell, showing standIns: [TileCache.Tile]) {
        guard cell.image != nil || cell.standIns != standIns.map(\.image) else { return }
        cell.image = nil
        cell.standIns = standIns.map(\.image)
        cell.fadeEnd = nil
        cell.layer.contents = nil
        cell.layer.masksToBounds = true
        cell.layer.sublayers = standIns.map(Self.makeLayer)
    }

    /// The stand-ins vanish as the fade ends, with no need for another commit.
    private func fadeIn(_ tile: TileCache.Tile, in cell: Cell, over duration: Double) {
        func animateOpacity(of layer: CALayer, from start: Float) {
            let animation: CABasicAnimation = CABasicAnimation(keyPath: "opacity")
            animation.fromValue = start
            animation.toValue = 1
            animation.duration = duration
            layer.add(animation, forKey: nil)
        }
        for standIn in cell.layer.children {
            standIn.opacity = 0
            animateOpacity(of: standIn, from: 1)
        }
        let arrival: CALayer = Self.makeLayer(for: tile)
        animateOpacity(of: arrival, from: 0)
        cell.layer.addSublayer(arrival)
    }

    private static func makeLayer(for tile: TileCache.Tile) -> CALayer {
        let layer: CALayer = CALayer()
        layer.frame = tile.area.cgRect
        layer.contents = tile.image
        return layer
    }
}
