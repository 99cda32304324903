import CWindowLayouts

/// Shows the CPU's frames: it copies what changed into the window's own pixels, and sends the display only that.
final class SurfacePresenter: Presenter {
    /// SDL's XRGB8888. Premultiplied colour with its alpha ignored is the picture over black.
    private static let frameFormat: UInt32 = 0x1616_1804

    let window: NativeWindow

    init(window: NativeWindow) { self.window = window }

    func show(_ frame: StageFrame, changes: [IntRect]?) throws {
        let sdl: SDL = window.sdl
        guard let target = sdl.surface(window.handle)?.pointee, let pixels = target.pixels else {
            throw sdl.failure(to: "draw in the window")
        }
        let source: Surface = frame.frame.bitmap.surface
        let format: SDLPixelFormat = target.format.pointee
        let whole: IntRect = IntRect(width: Int(target.width), height: Int(target.height))
        // While the window is being resized, frames may still have the old size.
        if changes == nil, !source.bounds.contains(whole) { memset(pixels, 0, Int(target.bytesPerRow) * whole.height) }
        let areas: [IntRect] = (changes ?? [whole]).map { $0.intersection(whole) }.filter { !$0.isEmpty }
        withExtendedLifetime(frame) {
            for case let area in areas.map({ $0.intersection(source.bounds) }) where !area.isEmpty {
                let start: Int = area.minY * Int(target.bytesPerRow) + area.minX * Int(format.bytesPerPixel)
                _ = sdl.convertPixels(
                    Int32(area.width), Int32(area.height), Self.frameFormat, source.address(x: area.minX, y: area.minY),
                    Int32(source.stride * MemoryLayout<Pixel>.stride), format.code, pixels + start, target.bytesPerRow)
            }
        }
        let rects: [SDLRect] = areas.map {
            SDLRect(x: Int32($0.minX), y: Int32($0.minY), width: Int32($0.width), height: Int32($0.height))
        }
        // This fails only if the window has just changed size, and then all of it is shown again.
        _ = sdl.updateSurface(window.handle, rects, Int32(rects.count))
    }
}
