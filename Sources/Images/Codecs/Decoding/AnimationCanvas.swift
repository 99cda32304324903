/// Where and how one frame of a GIF, APNG or WebP animation is laid on those before it.
struct FramePatch {
    /// What becomes of the patch's area before the next frame.
    enum Disposal { case keep, clear, restore }

    var area: IntRect
    var blends: Bool
    var disposal: Disposal
    /// What clearing leaves.
    var background: Pixel = 0
}

/// Builds whole frames from patches. The next frame costs one patch; going backwards replays from the start.
struct AnimationCanvas {
    private var canvas: Bitmap?
    private var nextIndex: Int = 0

    /// A premultiplied copy of the frame, which the caller may change.
    mutating func frame(_ index: Int, of decoder: any ImageDecoder) throws -> Bitmap {
        if index < nextIndex { self = AnimationCanvas() }
        var under: Bitmap = try canvas ?? .blank(decoder.properties.storedSize)
        let firstIndex: Int = nextIndex
        // If a patch is damaged, the next call starts afresh rather than on a half-drawn canvas.
        self = AnimationCanvas()
        var shown: Bitmap = under
        for current in firstIndex...index {
            try StopCondition.check()
            let patch: FramePatch = decoder.patches[current]
            if patch.disposal == .restore, current < index { continue }
            if patch.disposal == .restore { shown = try under.duplicate() }
            try draw(patch, current, of: decoder, on: shown)
            guard patch.disposal != .restore else { continue }
            if current == index { under = try shown.duplicate() }
            guard patch.disposal == .clear, !patch.area.isEmpty else { continue }
            for y in patch.area.minY..<patch.area.maxY {
                under.surface.address(x: patch.area.minX, y: y).update(
                    repeating: patch.background, count: patch.area.width)
            }
        }
        canvas = under
        nextIndex = index + 1
        return shown
    }

    private func draw(_ patch: FramePatch, _ index: Int, of decoder: any ImageDecoder, on canvas: Bitmap) throws {
        guard !patch.area.isEmpty else { return }
        let size: ImageSize = ImageSize(width: patch.area.width, height: patch.area.height)
        let raster: Raster = try decoder.decode(frame: index, minimum: size)
        if raster.layout == .straight { raster.bitmap.premultiply() }
        let source: Surface = raster.bitmap.surface.placed(atX: patch.area.minX, y: patch.area.minY)
        guard patch.blends, raster.layout != .opaque else { return canvas.surface.copy(from: source) }
        let area: IntRect = source.bounds.intersection(canvas.surface.bounds)
        guard !area.isEmpty else { return }
        for y in area.minY..<area.maxY {
            let above: UnsafeMutablePointer<Pixel> = source.address(x: area.minX, y: y)
            let below: UnsafeMutablePointer<Pixel> = canvas.surface.address(x: area.minX, y: y)
            for x in 0..<area.width { below[x] = above[x] &+ below[x].scaled(by: ~above[x].alpha) }
        }
        withExtendedLifetime(raster) {}
    }
}
