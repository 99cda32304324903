import CWindowLayouts

/// The functions of SDL 2. Only the display thread calls them, but for `pushEvent`.
struct SDL: Sendable {
    typealias Window = OpaquePointer
    typealias Text = UnsafePointer<CChar>
    typealias Number = UnsafeMutablePointer<Int32>

    let library: DynamicLibrary = DynamicLibrary(
        names: ["libSDL2-2.0.so.0"], orThrow: WindowError.missingLibrary)

    let start: @convention(c) (UInt32) -> Int32
    let quit: @convention(c) () -> Void
    let setHint: @convention(c) (Text, Text) -> Int32
    let lastError: @convention(c) () -> Text
    let videoDriver: @convention(c) () -> Text?
    let usableBounds: @convention(c) (Int32, UnsafeMutablePointer<SDLRect>) -> Int32
    let displayMode: @convention(c) (Int32, UnsafeMutablePointer<SDLDisplayMode>) -> Int32
    let waitEvent: @convention(c) (UnsafeMutablePointer<SDLEvent>) -> Int32
    let pushEvent: @convention(c) (UnsafeMutablePointer<SDLEvent>) -> Int32
    let startTextInput: @convention(c) () -> Void
    let stopTextInput: @convention(c) () -> Void

    let createWindow: @convention(c) (Text, Int32, Int32, Int32, Int32, UInt32) -> Window?
    let destroyWindow: @convention(c) (Window) -> Void
    let windowID: @convention(c) (Window) -> UInt32
    let displayIndex: @convention(c) (Window) -> Int32
    let setTitle: @convention(c) (Window, Text) -> Void
    let windowSize: @convention(c) (Window, Number, Number) -> Void
    /// Versions before 2.26 have no such function, and give a window's surface the size of the window.
    let pixelSize: @convention(c) (Window, Number, Number) -> Void

    let surface: @convention(c) (Window) -> UnsafeMutablePointer<SDLSurface>?
    let updateSurface: @convention(c) (Window, UnsafePointer<SDLRect>, Int32) -> Int32
    let convertPixels:
        @convention(c) (Int32, Int32, UInt32, UnsafeRawPointer, Int32, UInt32, UnsafeMutableRawPointer, Int32) -> Int32

    init() throws {
        guard library.loadedName != nil else { throw WindowError.missingLibrary }
        start = try library.function("SDL_Init")
        quit = try library.function("SDL_Quit")
        setHint = try library.function("SDL_SetHint")
        lastError = try library.function("SDL_GetError")
        videoDriver = try library.function("SDL_GetCurrentVideoDriver")
        usableBounds = try library.function("SDL_GetDisplayUsableBounds")
        displayMode = try library.function("SDL_GetCurrentDisplayMode")
        waitEvent = try library.function("SDL_WaitEvent")
        pushEvent = try library.function("SDL_PushEvent")
        startTextInput = try library.function("SDL_StartTextInput")
        stopTextInput = try library.function("SDL_StopTextInput")
        createWindow = try library.function("SDL_CreateWindow")
        destroyWindow = try library.function("SDL_DestroyWindow")
        windowID = try library.function("SDL_GetWindowID")
        displayIndex = try library.function("SDL_GetWindowDisplayIndex")
        setTitle = try library.function("SDL_SetWindowTitle")
        windowSize = try library.function("SDL_GetWindowSize")
        pixelSize = (try? library.function("SDL_GetWindowSizeInPixels")) ?? windowSize
        surface = try library.function("SDL_GetWindowSurface")
        updateSurface = try library.function("SDL_UpdateWindowSurfaceRects")
        convertPixels = try library.function("SDL_ConvertPixels")
    }

    var driverName: String? { videoDriver().map { String(cString: $0) } }

    /// The error for a call that has just failed.
    func failure(to action: String) -> WindowError { .failed("cannot \(action): \(String(cString: lastError()))") }

    /// Connects to the display. A hint that is set in the environment wins over these.
    func startVideo() throws {
        for (hint, value) in [
            ("SDL_NO_SIGNAL_HANDLERS", "1"), ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"), ("SDL_TOUCH_MOUSE_EVENTS", "0"),
            ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"), ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
            // SDL chooses between GLX and EGL as it starts, and GLX's contexts are of no use to ours.
            ("SDL_VIDEO_X11_FORCE_EGL", "1"), ("SDL_OPENGL_ES_DRIVER", "1"),
        ] {
            _ = setHint(hint, value)
        }
        let video: UInt32 = 0x20
        // With nothing to connect to, SDL falls back on drivers whose windows nobody can see.
        guard start(video) == 0, !["offscreen", "dummy", "evdev"].contains(driverName) else {
            quit()
            throw WindowError.noDisplay
        }
        // X11 takes rectangles through shared memory, where SDL's other way redraws the whole window with OpenGL.
        if driverName == "x11" { _ = setHint("SDL_FRAMEBUFFER_ACCELERATION", "0") }
        stopTextInput()
    }
}
