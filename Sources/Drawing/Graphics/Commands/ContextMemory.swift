/// The memory that a bitmap context draws in.
///
/// The kernels know one layout. Memory that the caller has never seen is kept in that layout, whatever was asked
/// for, and is converted when the caller first asks for it. After that, and for the caller's own memory, the area
/// of each command goes through a conversion and back, unless the bytes allow a shortcut.
final class ContextMemory {
    let bounds: IntRect
    let bytesPerRow: Int
    /// What the caller asked for.
    let layout: PixelLayout
    private var storedLayout: PixelLayout
    private let start: UnsafeMutableRawPointer
    private let release: () -> Void
    /// The disjoint rectangles that may be painted.
    private let regions: [IntRect]
    private var commandPainter: CommandPainter
    /// Whether the rows are a surface as they stand.
    private var isSurface: Bool = false
    /// Whether they would be one with red and blue exchanged.
    private var isExchangedSurface: Bool = false

    init(
        start: UnsafeMutableRawPointer, bounds: IntRect, bytesPerRow: Int, layout: PixelLayout,
        regions: [IntRect]? = nil,
        release: @escaping () -> Void
    ) {
        self.start = start
        self.bounds = bounds
        self.bytesPerRow = bytesPerRow
        self.layout = layout
        storedLayout = layout
        self.regions = regions ?? [bounds]
        self.release = release
        commandPainter = CommandPainter(extent: IntRect(around: self.regions))
        store(as: layout)
    }

    /// Zeroed memory of its own, or nil if the system cannot give it.
    convenience init?(bounds: IntRect, bytesPerRow: Int, layout: PixelLayout) {
        guard let allocation = calloc(bytesPerRow * bounds.height + 64, 1) else { return nil }
        let start: UnsafeMutableRawPointer = allocation + (-Int(bitPattern: allocation) & 63)
        self.init(start: start, bounds: bounds, bytesPerRow: bytesPerRow, layout: layout) { free(allocation) }
        if layout.space?.model == .rgb { store(as: layout.hasAlpha ? .native : .nativeOpaque) }
    }

    convenience init(_ bitmap: Bitmap, regions: [IntRect]) {
        self.init(
            start: bitmap.surface.start, bounds: bitmap.surface.bounds, bytesPerRow: bitmap.width * 4, layout: .native,
            regions: regions
        ) {
            withExtendedLifetime(bitmap) {}
        }
    }

    deinit { release() }

    private func store(as layout: PixelLayout) {
        let isAligned: Bool = (Int(bitPattern: start) | bytesPerRow).isMultiple(of: 4)
        storedLayout = layout
        isSurface = isAligned && layout.isBGRA
        isExchangedSurface = isAligned && layout.isRGBA
    }

    /// The memory in the layout that was asked for.
    func exposeBytes() -> UnsafeMutableRawPointer {
        if storedLayout.info != layout.info {
            Painter.lend { convert(bounds, to: layout, using: $0) { _ in } }
            store(as: layout)
        }
        return start
    }

    func draw(_ command: DrawCommand) {
        // A byte that is skipped may hold anything, and only plain painting never reads it.
        let mayDrawInPlace: Bool = command.blend == .sourceOver || storedLayout.hasAlpha
        if mayDrawInPlace, isSurface { return drawInPlace(command) }
        if isExchangedSurface, command.blend == .sourceOver, command.shadow == nil,
            case .color(let color) = command.paint
        {
            var exchanged: DrawCommand = command
            exchanged.paint = .color(PixelLayout.exchangingRedAndBlue(color))
            return drawInPlace(exchanged)
        }
        Painter.lend { painter in
            for region in regions where region.intersects(command.reach) {
                convert(region.intersection(command.reach), to: storedLayout, mayStop: true, using: painter) {
                    commandPainter.draw(command, on: $0, using: painter)
                }
            }
        }
    }

    private func drawInPlace(_ command: DrawCommand) {
        let surface: Surface = Surface(
            start: start.assumingMemoryBound(to: Pixel.self), stride: bytesPerRow / 4, bounds: bounds)
        Painter.lend { painter in
            for region in regions { commandPainter.draw(command, on: surface.cropped(to: region), using: painter) }
        }
    }

    private func convert(
        _ area: IntRect, to newLayout: PixelLayout, mayStop: Bool = false, using painter: Painter,
        change: (Surface) -> Void
    ) {
        let left: UnsafeMutableRawPointer = start + layout.byteCount(ofPixels: area.minX)
        painter.forEachStrip(of: area) { strip in
            if mayStop, StopCondition.isMet { return }
            let rows: Range<Int> = strip.bounds.minY..<strip.bounds.maxY
            for y in rows {
                storedLayout.read(left + y * bytesPerRow, into: strip.address(x: area.minX, y: y), count: area.width)
            }
            change(strip)
            for y in rows {
                newLayout.write(strip.address(x: area.minX, y: y), into: left + y * bytesPerRow, count: area.width)
            }
        }
    }

    func makeImage() -> CGImage? {
        guard layout.profile == .sRGB else {
            return CGDataProvider(data: Data(bytes: exposeBytes(), count: bytesPerRow * bounds.height))
                .flatMap {
                    RawPixels(
                        width: bounds.width, height: bounds.height, layout: layout, bytesPerRow: bytesPerRow,
                        provider: $0)
                }
                .map { CGImage(deferred: $0) }
        }
        guard let bitmap = Bitmap(width: bounds.width, height: bounds.height) else { return nil }
        for y in 0..<bounds.height {
            storedLayout.read(start + y * bytesPerRow, into: bitmap.surface.address(x: 0, y: y), count: bounds.width)
        }
        if !layout.hasAlpha { bitmap.pixelsDidChange(isOpaque: true) }
        return CGImage(bitmap: bitmap, presentedAs: layout)
    }
}
