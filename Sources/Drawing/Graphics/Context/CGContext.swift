/// Told that a context no longer needs the caller's memory: `releaseInfo`, and the memory.
public typealias CGBitmapContextReleaseDataCallback = (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Void

/// Draws into a bitmap. One thread uses a context at a time.
///
/// A call with a coordinate that is NaN or infinite is ignored.
public final class CGContext {
    /// A transparency layer that has not ended.
    struct Group {
        var commands: [DrawCommand] = []
        /// How many states were saved outside it.
        let savedCount: Int
    }

    /// The width in pixels.
    public let width: Int
    /// The height in pixels.
    public let height: Int
    /// From text space to user space. It is not part of the graphics state.
    public var textMatrix: CGAffineTransform = .identity

    package var state: GraphicsState
    var savedStates: [GraphicsState] = []
    /// The current path, in pixels.
    var pixelPath: PathData = PathData()
    var allowsAntialiasing: Bool = true
    var allowedGlyphPlacement: GlyphPlacement = GlyphPlacement()
    /// From default user space, in which shadows and patterns are measured, to pixels.
    let baseTransform: CGAffineTransform
    /// What the pixels' colours mean; nil for sRGB.
    let profile: ColorProfile?
    /// The pixels that may be drawn on.
    let extent: IntRect
    var groups: [Group] = []
    private var madeMemory: ContextMemory?
    private var makeMemory: (() -> ContextMemory?)?
    /// Not nil while the context records in place of drawing.
    private var recorded: [DrawCommand]?

    private init(
        memory: ContextMemory?, width: Int, height: Int, extent: IntRect, base: CGAffineTransform, profile: ColorProfile
    ) {
        madeMemory = memory
        self.width = width
        self.height = height
        self.extent = extent
        baseTransform = base
        self.profile = profile == .sRGB ? nil : profile
        state = GraphicsState(transform: base, clip: extent)
    }

    /// A context with its origin at the bottom left, over `data` or, if that is nil, over zeroed memory of its own.
    ///
    /// Components have 8 bits. Pixels are RGB with premultiplied or skipped alpha in either byte order, grey, or
    /// alpha alone. A `bytesPerRow` of zero is worked out if `data` is nil. The result is nil for any other layout,
    /// for a side over 32,767 pixels, and for more than 2²⁹ pixels.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace?, bitmapInfo: UInt32, releaseCallback: CGBitmapContextReleaseDataCallback? = nil,
        releaseInfo: UnsafeMutableRawPointer? = nil
    ) {
        guard Bitmap.canHold(width: width, height: height),
            let layout = PixelLayout(
                bitsPerComponent: bitsPerComponent, space: space, info: CGBitmapInfo(rawValue: bitmapInfo)),
            layout.isWritable
        else { return nil }
        let rowSize: Int = bytesPerRow == 0 && data == nil ? layout.byteCount(ofPixels: width) : bytesPerRow
        guard (layout.byteCount(ofPixels: width)...Int(Int32.max)).contains(rowSize) else { return nil }
        let bounds: IntRect = IntRect(width: width, height: height)
        let memory: ContextMemory? =
            data.map {
                ContextMemory(start: $0, bounds: bounds, bytesPerRow: rowSize, layout: layout) {
                    releaseCallback?(releaseInfo, data)
                }
            }
            ?? ContextMemory(bounds: bounds, bytesPerRow: rowSize, layout: layout)
        guard memory != nil else { return nil }
        self.init(
            memory: memory, width: width, height: height, extent: bounds, base: .flipping(height: height),
            profile: layout.profile)
    }

    /// A bitmap context with its origin at the bottom left, whose layout is given as a `CGBitmapInfo`.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace?, bitmapInfo: CGBitmapInfo
    ) {
        self.init(
            data: data, width: width, height: height, bitsPerComponent: bitsPerComponent, bytesPerRow: bytesPerRow,
            space: space, bitmapInfo: bitmapInfo.rawValue)
    }

    /// Draws straight into a bitmap, and only in the disjoint `regions`. `base` takes default user space to pixels with
    /// y down. `bitmap` is called once, when pixels are first needed, and must give one of this size.
    package convenience init(
        width: Int, height: Int, base: CGAffineTransform, regions: [IntRect], profile: ColorProfile = .sRGB,
        bitmap: @escaping () -> Bitmap?
    ) {
        self.init(
            memory: nil, width: width, height: height, extent: IntRect(around: regions), base: base, profile: profile)
        makeMemory = { bitmap().map { ContextMemory($0, regions: regions) } }
    }

    package convenience init(
        drawingIn bitmap: Bitmap, base: CGAffineTransform, regions: [IntRect]? = nil, profile: ColorProfile = .sRGB
    ) {
        self.init(
            width: bitmap.width, height: bitmap.height, base: base, regions: regions ?? [bitmap.surface.bounds],
            profile: profile
        ) { bitmap }
    }

    /// Records what would be drawn within `extent`, for `finish()` to hand over.
    package convenience init(
        recordingIn extent: IntRect, width: Int = 0, height: Int, base: CGAffineTransform, profile: ColorProfile = .sRGB
    ) {
        self.init(memory: nil, width: width, height: height, extent: extent, base: base, profile: profile)
        recorded = []
    }

    /// Ends any open transparency layers and lets go of the pixels, so that a context which a caller has kept draws
    /// no more. Returns what was recorded.
    @discardableResult package func finish() -> Recording {
        while !groups.isEmpty { endTransparencyLayer() }
        defer {
            madeMemory = nil
            makeMemory = nil
            recorded = nil
        }
        return Recording(commands: recorded ?? [])
    }

    /// What was recorded, ready to be a group's paint.
    func finishGroup() -> [DrawCommand] {
        var commands: [DrawCommand] = finish().commands
        for index in commands.indices { commands[index].prepare() }
        return commands
    }

    /// The pixels, top row first. A layer's context has none while it records.
    public var data: UnsafeMutableRawPointer? { memory?.exposeBytes() }
    /// The distance between rows of `data`.
    public var bytesPerRow: Int { memory?.bytesPerRow ?? 0 }
    /// The size of one component.
    public var bitsPerComponent: Int { layout.bitsPerComponent }
    /// The size of one pixel.
    public var bitsPerPixel: Int { layout.bitsPerPixel }
    /// The arrangement of a pixel.
    public var bitmapInfo: CGBitmapInfo { layout.info }
    /// Where alpha is in a pixel.
    public var alphaInfo: CGImageAlphaInfo { layout.alphaInfo }
    /// What the pixels' components mean; nil if there is only alpha.
    public var colorSpace: CGColorSpace? { layout.space }

    private var memory: ContextMemory? {
        if madeMemory == nil { madeMemory = makeMemory.take()?() }
        return madeMemory
    }

    private var layout: PixelLayout { madeMemory?.layout ?? .native }

    /// A copy of the pixels as they are now.
    public func makeImage() -> CGImage? { memory?.makeImage() }

    /// Does nothing, since a bitmap context draws at once.
    public func flush() {}

    /// Does nothing, since a bitmap context draws at once.
    public func synchronize() {}

    package var isAntialiased: Bool { state.shouldAntialias && allowsAntialiasing }

    /// The pixels in which a shape can show, or from which it can cast a shadow that shows.
    package var visibleArea: IntRect {
        let bounds: IntRect = state.clip.bounds
        return bounds.isEmpty ? .empty : state.shadow?.source(of: bounds).union(bounds) ?? bounds
    }

    /// Draws `shape`, which lies within `bounds`, under the current state.
    func draw(
        _ shape: consuming DrawCommand.Shape, within bounds: IntRect, paint: consuming DrawCommand.Paint,
        alpha: UInt8 = 255
    ) {
        var command: DrawCommand = DrawCommand(
            shape: shape, paint: paint, bounds: bounds.intersection(visibleArea), clip: state.clip,
            opacity: state.opacity.scaled(by: alpha), blend: state.blend, isAntialiased: isAntialiased,
            shadow: state.shadow)
        guard !command.bounds.isEmpty else { return }
        if groups.isEmpty, recorded != nil { return recorded?.append(command) ?? () }
        command.prepare()
        if groups.isEmpty { memory?.draw(command) } else { groups[groups.count - 1].commands.append(command) }
    }

    func draw(_ shape: consuming DrawCommand.Shape, within bounds: IntRect, color: CGColor) {
        guard let pattern = color.pattern else { return draw(shape, within: bounds, paint: .color(pixel(for: color))) }
        let area: IntRect = bounds.intersection(visibleArea)
        let base: CGAffineTransform = baseTransform.translatedBy(
            x: state.patternPhase.width, y: state.patternPhase.height)
        let stencil: CGColor = CGColor(
            space: color.space.baseColorSpace ?? .deviceGray,
            values: SIMD4(color.values.x, color.values.y, color.values.z, 1))
        guard !area.isEmpty,
            let paint = pattern.paint(over: area, base: base, stencil: stencil, profile: profile ?? .sRGB)
        else { return }
        draw(shape, within: area, paint: paint, alpha: color.alpha.level)
    }

    /// Paints masks with the fill colour.
    package func fill(_ stamps: [Stamp]) {
        let bounds: IntRect = stamps.reduce(IntRect.empty) { $0.union($1.bounds) }
        draw(.stamps(stamps), within: bounds, color: state.fillColor)
    }

    func pixel(for color: CGColor) -> Pixel { (profile.map(color.rgba(in:)) ?? color.rgba).pixel }
}

extension CGAffineTransform {
    /// Turns a bitmap upside down; it is its own inverse.
    package static func flipping(height: Int) -> CGAffineTransform {
        CGAffineTransform(1, 0, 0, -1, 0, CGFloat(height))
    }
}

extension CGFloat {
    /// From 0...1 to 0...255. NaN counts as zero.
    var level: UInt8 { RGBA.level(Float(native), 255) }
}

extension IntRect {
    package init(around rects: [IntRect]) { self = rects.reduce(IntRect.empty) { $0.union($1) } }
}
