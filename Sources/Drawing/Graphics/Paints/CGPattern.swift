/// Draws one cell of a pattern; it receives the pattern's `info`.
public typealias CGPatternDrawPatternCallback = (UnsafeMutableRawPointer?, CGContext) -> Void
/// Told that a pattern no longer needs its `info`.
public typealias CGPatternReleaseInfoCallback = (UnsafeMutableRawPointer?) -> Void

/// The functions that a pattern calls.
public struct CGPatternCallbacks {
    /// Zero. Other values have no effect.
    public var version: UInt32
    /// Draws one cell.
    public var drawPattern: CGPatternDrawPatternCallback?
    /// Called when the pattern is freed.
    public var releaseInfo: CGPatternReleaseInfoCallback?

    /// Collects the functions.
    public init(
        version: UInt32 = 0, drawPattern: CGPatternDrawPatternCallback? = nil,
        releaseInfo: CGPatternReleaseInfoCallback? = nil
    ) {
        self.version = version
        self.drawPattern = drawPattern
        self.releaseInfo = releaseInfo
    }
}

/// How cells are fitted to pixels. Cells that are turned, or of more than 512 × 512 pixels, keep their exact places.
public enum CGPatternTiling: Int32, Sendable {
    /// Cells keep their size, and each starts on the nearest pixel, so their spacing varies by one.
    case noDistortion
    /// Cells are stretched by up to half a pixel, to a whole number of pixels.
    case constantSpacingMinimalDistortion
    /// The same as `constantSpacingMinimalDistortion`.
    case constantSpacing
}

/// A drawing that repeats on a grid. Its callback runs on the thread that paints with it.
public final class CGPattern: @unchecked Sendable {
    /// The most times that a cell is drawn for one paint.
    private static var mostCells: Double { 1024 }
    /// A step that covers more pixels than this is drawn cell by cell, where that takes few enough cells.
    private static var largestPlainTile: Double { 512 * 512 }

    private let info: UnsafeMutableRawPointer?
    private let bounds: CGRect
    private let matrix: CGAffineTransform
    private let step: Point
    private let tiling: CGPatternTiling
    private let isColored: Bool
    private let callbacks: CGPatternCallbacks

    /// `matrix` goes from the pattern's space to a context's default user space. A step of zero means the cell's
    /// size. A pattern that is not coloured is a stencil for the colour that it is set with.
    public init?(
        info: UnsafeMutableRawPointer?, bounds: CGRect, matrix: CGAffineTransform, xStep: CGFloat, yStep: CGFloat,
        tiling: CGPatternTiling, isColored: Bool, callbacks: UnsafePointer<CGPatternCallbacks>
    ) {
        step = Point(abs(xStep == 0 ? bounds.width : xStep).native, abs(yStep == 0 ? bounds.height : yStep).native)
        guard step.isFinite, !Box(bounds).isEmpty, Box(bounds).center.isFinite else { return nil }
        self.info = info
        self.bounds = bounds
        self.matrix = matrix
        self.tiling = tiling
        self.isColored = isColored
        self.callbacks = callbacks.pointee
    }

    deinit { callbacks.releaseInfo?(info) }

    /// The paint for `area` of a context's pixels, which `base` takes default user space to.
    func paint(over area: IntRect, base: CGAffineTransform, stencil: CGColor, profile: ColorProfile) -> DrawCommand
        .Paint?
    {
        let toPixels: CGAffineTransform = matrix.concatenating(base)
        guard let inverse = toPixels.inverse else { return nil }
        let size: Point = Point(
            toPixels.apply(toVector: Point(step.x, 0)).length, toPixels.apply(toVector: Point(0, step.y)).length)
        if size.x * size.y > Self.largestPlainTile, let cells = cells(touching: inverse.apply(to: Box(area))) {
            let context: CGContext = CGContext(recordingIn: area, height: 0, base: toPixels, profile: profile)
            draw(cells, in: context, stencil: stencil)
            return .group(context.finishGroup())
        }
        let period: Box = Box(minX: 0, minY: 0, maxX: step.x, maxY: step.y)
        if toPixels.keepsAxes, let grid = RepeatGrid(origin: toPixels.translation, period: toPixels.apply(to: period)) {
            return paint(over: area, on: grid, toPixels: toPixels, stencil: stencil, profile: profile).map {
                .image($0)
            }
        }
        guard size.isFinite, let cells = cells(touching: period),
            let tile = Bitmap(
                width: min(max(Box.ceiling(size.x - 0.01), 1), 2048),
                height: min(max(Box.ceiling(size.y - 0.01), 1), 2048))
        else { return nil }
        let scale: CGAffineTransform = CGAffineTransform(
            scaleX: Double(tile.width) / step.x, y: Double(tile.height) / step.y)
        draw(cells, in: CGContext(drawingIn: tile, base: scale, profile: profile), stencil: stencil)
        let placement: Projection = Projection(scale.inverted().concatenating(toPixels))
        return PlacedBitmap(repeating: tile, placement: placement, quality: .default).map(DrawCommand.Paint.image)
    }

    private func paint(
        over area: IntRect, on grid: RepeatGrid, toPixels: CGAffineTransform, stencil: CGColor, profile: ColorProfile
    ) -> PlacedBitmap? {
        let upright: CGAffineTransform = CGAffineTransform(toPixels.a, toPixels.b, toPixels.c, toPixels.d, 0, 0)
        let size: SIMD2<Int> = grid.nearestSize
        let stretch: Point = Point(size) / grid.period
        let toTile: CGAffineTransform = upright.concatenating(CGAffineTransform(scaleX: stretch.x, y: stretch.y))
        // The inset keeps rounding from bringing in the cells that only touch the tile.
        guard let covered = toTile.inverse?.apply(to: Box(IntRect(width: size.x, height: size.y)).outset(by: -1e-6)),
            let cells = cells(touching: covered)
        else { return nil }

        let ink: IntRect = upright.apply(to: Box(bounds)).touchedPixels
        if tiling == .noDistortion, !grid.isWhole, grid.period.min() >= 2, Double(ink.area) <= Self.largestPlainTile {
            guard let cell = Bitmap(width: ink.width, height: ink.height) else { return nil }
            let toCell: CGAffineTransform = upright.concatenating(
                CGAffineTransform(translationX: CGFloat(-ink.minX), y: CGFloat(-ink.minY)))
            draw([.zero], in: CGContext(drawingIn: cell, base: toCell, profile: profile), stencil: stencil)
            return grid.spread(cell, covering: ink, over: area)
        }
        guard let tile = Bitmap(width: size.x, height: size.y) else { return nil }
        draw(cells, in: CGContext(drawingIn: tile, base: toTile, profile: profile), stencil: stencil)
        return PlacedBitmap(repeating: tile, placement: grid.placement, quality: .none)
    }

    /// The origins of the cells that reach into `box`, or nil if there are too many.
    private func cells(touching box: Box) -> [Point]? {
        let cell: Box = Box(bounds)
        let first: Point = (Point(box.minX - cell.maxX, box.minY - cell.maxY) / step).rounded(.down) + 1
        let end: Point = (Point(box.maxX - cell.minX, box.maxY - cell.minY) / step).rounded(.up)
        let count: Point = end - first
        guard count.isFinite, count.min() >= 0, count.max() <= Self.mostCells, count.x * count.y <= Self.mostCells
        else { return nil }
        return (0..<Int(count.x * count.y)).map {
            (first + Point(Double($0 % Int(count.x)), Double($0 / Int(count.x)))) * step
        }
    }

    private func draw(_ cells: [Point], in context: CGContext, stencil: CGColor) {
        if !isColored {
            context.state.fillColor = stencil
            context.state.strokeColor = stencil
        }
        for origin in cells {
            context.saveGState()
            context.translateBy(x: origin.x, y: origin.y)
            context.clip(to: bounds)
            callbacks.drawPattern?(info, context)
            context.restoreGState()
        }
    }
}

extension CGColor {
    /// A colour that paints a pattern. The components are the base space's, if there is one, and then an alpha.
    public convenience init?(patternSpace space: CGColorSpace, pattern: CGPattern, components: UnsafePointer<CGFloat>) {
        guard space.model == .pattern else { return nil }
        let color: CGColor? = space.baseColorSpace.flatMap { CGColor(colorSpace: $0, components: components) }
        let values: SIMD4<Double> = color?.values ?? SIMD4(0, 0, 0, components[0].native)
        self.init(space: CGColorSpace(patternBase: space.baseColorSpace, pattern: pattern), values: values)
    }

    /// The pattern that the colour paints, if any.
    public var pattern: CGPattern? { space.pattern }
}
