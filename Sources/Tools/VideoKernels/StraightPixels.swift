/// The channels of up to 257 premultiplied pixels, added up.
struct PixelSum {
    private var blueAndRed: UInt32 = 0
    private var greenAndAlpha: UInt32 = 0

    var isClear: Bool { greenAndAlpha >> 16 == 0 }

    @inline(__always) mutating func add(_ pixel: Pixel) {
        blueAndRed &+= pixel & 0x00FF_00FF
        greenAndAlpha &+= pixel >> 8 & 0x00FF_00FF
    }

    @inline(__always) mutating func add(_ other: PixelSum) {
        blueAndRed &+= other.blueAndRed
        greenAndAlpha &+= other.greenAndAlpha
    }

    /// The mean of the pixels' own colours, each counted as much as it shows, with an alpha of zero.
    @inline(__always) var straightColor: Pixel {
        guard !isClear else { return 0 }
        let factor: Float = 255 / Float(greenAndAlpha >> 16)
        func level(_ sum: UInt32) -> UInt32 { UInt32(min(Float(sum & 0xFFFF) * factor + 0.5, 255)) }
        return level(blueAndRed >> 16) << 16 | level(greenAndAlpha) << 8 | level(blueAndRed)
    }
}

extension Pixel {
    /// With alpha divided out.
    @inline(__always) var straightened: Pixel {
        if alpha == 255 { return self }
        var sum: PixelSum = PixelSum()
        sum.add(self)
        return sum.straightColor | self & 0xFF00_0000
    }
}

/// A frame with straight alpha, whose clear pixels have the colour of visible ones nearby.
///
/// Were they black, a lossy codec or an editor's scaling would smear that into the edges as a dark fringe. The colour
/// comes from a grid of small cells, so a change reaches only one cell further than itself.
final class StraightPixels {
    private static let cellSide: Int = 4

    let surface: Surface
    /// With a border of clear cells.
    private let cells: Plane<PixelSum>
    private let cellStorage: UnsafeMutablePointer<PixelSum>

    init(bounds: IntRect) {
        surface = Surface(start: .allocate(capacity: bounds.area), stride: bounds.width, bounds: bounds)
        let grid: IntRect = Self.cells(touching: bounds).outset(by: 1)
        cellStorage = .allocate(capacity: grid.area)
        cells = Plane(start: cellStorage, stride: grid.width, bounds: grid)
        cells.clear()
    }

    deinit {
        surface.start.deallocate()
        cellStorage.deallocate()
    }

    /// Follows `source` where it has changed, and returns where this has.
    func update(from source: Surface, in areas: [IntRect]) -> [IntRect] {
        for area in areas {
            forEachCell(touching: area) { column, row, pixels in
                var sum: PixelSum = PixelSum()
                for y in pixels.minY..<pixels.maxY { for x in pixels.minX..<pixels.maxX { sum.add(source[x, y]) } }
                cells[column, row] = sum
            }
        }
        return areas.map { area in
            let reach: IntRect = area.outset(by: Self.cellSide).intersection(surface.bounds)
            forEachCell(touching: reach) { column, row, pixels in
                let filler: Pixel = nearestColor(column: column, row: row)
                for y in pixels.minY..<pixels.maxY {
                    for x in pixels.minX..<pixels.maxX {
                        surface[x, y] = source[x, y].alpha == 0 ? filler : source[x, y].straightened
                    }
                }
            }
            return pixels(of: Self.cells(touching: reach))
        }
    }

    private func nearestColor(column: Int, row: Int) -> Pixel {
        var sum: PixelSum = cells[column, row]
        if sum.isClear {
            for y in row - 1...row + 1 { for x in column - 1...column + 1 { sum.add(cells[x, y]) } }
        }
        return sum.straightColor
    }

    private static func cells(touching area: IntRect) -> IntRect {
        IntRect(
            minX: area.minX / cellSide, minY: area.minY / cellSide, maxX: (area.maxX + cellSide - 1) / cellSide,
            maxY: (area.maxY + cellSide - 1) / cellSide)
    }

    private func pixels(of cells: IntRect) -> IntRect {
        let side: Int = Self.cellSide
        return IntRect(
            x: cells.minX * side, y: cells.minY * side, width: cells.width * side, height: cells.height * side
        )
        .intersection(surface.bounds)
    }

    @inline(__always) private func forEachCell(
        touching area: IntRect, _ body: (_ column: Int, _ row: Int, _ pixels: IntRect) -> Void
    ) {
        let grid: IntRect = Self.cells(touching: area)
        for row in grid.minY..<grid.maxY {
            for column in grid.minX..<grid.maxX {
                body(column, row, pixels(of: IntRect(x: column, y: row, width: 1, height: 1)))
            }
        }
    }
}

/// Turns pixels with straight alpha into the compositor's.
package func premultiply(_ pixels: UnsafeMutableBufferPointer<Pixel>) {
    for index in pixels.indices { pixels[index] = (pixels[index] | 0xFF00_0000).scaled(by: pixels[index].alpha) }
}
