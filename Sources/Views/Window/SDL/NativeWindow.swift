import CWindowLayouts

/// One of SDL's windows, which closes with its last reference. Only the display thread uses it.
final class NativeWindow {
    struct Request: Sendable {
        let title: String
        /// In points.
        let size: CGSize
        let options: StageWindow.Options
    }

    struct Flags: OptionSet {
        let rawValue: UInt32

        static let openGL: Flags = Flags(rawValue: 0x2)
        static let resizable: Flags = Flags(rawValue: 0x20)
        static let fullScreen: Flags = Flags(rawValue: 0x1001)
        static let highDensity: Flags = Flags(rawValue: 0x2000)
    }

    /// The most of the display, along each side, that a new window takes.
    private static let largestShare: Double = 0.95
    private static let centered: Int32 = 0x2FFF_0000

    let sdl: SDL
    let handle: SDL.Window
    /// The window system's units to a point: X11 counts in pixels, and Wayland in points.
    private let zoom: Double

    init(_ request: Request, on sdl: SDL, flags extraFlags: Flags = []) throws {
        let options: StageWindow.Options = request.options
        zoom = options.zoom.map(\.native) ?? (sdl.driverName == "x11" ? Self.desktopZoomOnX11() : 1)
        var size: Point = Point(request.size.width, request.size.height) * zoom
        guard size.isFinite, size.min() > 0, zoom > 0 else {
            throw StageError.unusableSize(request.size, scale: zoom)
        }
        var room: SDLRect = SDLRect(x: 0, y: 0, width: 4096, height: 4096)
        _ = sdl.usableBounds(0, &room)
        let fit: Double = (Point(Double(room.width), Double(room.height)) / size).min()
        if fit < 1 { size *= fit * Self.largestShare }
        size = size.rounded(.up)
        let flags: Flags = [
            extraFlags, .highDensity, options.isResizable ? .resizable : [], options.isFullScreen ? .fullScreen : [],
        ]
        guard
            let handle = sdl.createWindow(
                request.title, Self.centered, Self.centered, Int32(size.x), Int32(size.y), flags.rawValue)
        else { throw sdl.failure(to: "open a window") }
        self.sdl = sdl
        self.handle = handle
    }

    deinit { sdl.destroyWindow(handle) }

    var pixelBounds: IntRect { measure(with: sdl.pixelSize) }

    var metrics: WindowMetrics {
        let pixels: IntRect = pixelBounds
        let units: IntRect = measure(with: sdl.windowSize)
        let scale: Double = zoom * Double(pixels.width) / Double(units.width)
        return WindowMetrics(
            size: CGSize(width: Double(pixels.width) / scale, height: Double(pixels.height) / scale), scale: scale,
            zoom: zoom)
    }

    /// Of the display that the window is on; nil if it does not say.
    var refreshRate: Double? {
        var mode: SDLDisplayMode = SDLDisplayMode()
        guard sdl.displayMode(sdl.displayIndex(handle), &mode) == 0, mode.refreshRate > 0 else { return nil }
        return Double(mode.refreshRate)
    }

    private func measure(with function: (SDL.Window, SDL.Number, SDL.Number) -> Void) -> IntRect {
        var width: Int32 = 0
        var height: Int32 = 0
        function(handle, &width, &height)
        return IntRect(width: max(Int(width), 1), height: max(Int(height), 1))
    }

    /// Desktops announce their scale as the resource `Xft.dpi`, which SDL mixes up with the monitor's true density.
    private static func desktopZoomOnX11() -> Double {
        let library: DynamicLibrary = DynamicLibrary(names: ["libX11.so.6"], orThrow: WindowError.missingLibrary)
        guard let open: @convention(c) (SDL.Text?) -> OpaquePointer? = try? library.function("XOpenDisplay"),
            let close: @convention(c) (OpaquePointer) -> Int32 = try? library.function("XCloseDisplay"),
            let resource: @convention(c) (OpaquePointer, SDL.Text, SDL.Text) -> SDL.Text? =
                try? library.function("XGetDefault"),
            let display = open(nil)
        else { return 1 }
        defer { _ = close(display) }
        let density: Double = resource(display, "Xft", "dpi").map { strtod($0, nil) } ?? 0
        return (48...960).contains(density) ? density / 96 : 1
    }
}

/// A window's size, as its stage needs it.
package struct WindowMetrics: Equatable, Sendable {
    /// In points.
    let size: CGSize
    /// The pixels to a point.
    let scale: Double
    /// The units of the mouse's position to a point.
    let zoom: Double

    package init(size: CGSize, scale: Double, zoom: Double) {
        self.size = size
        self.scale = scale
        self.zoom = zoom
    }
}
