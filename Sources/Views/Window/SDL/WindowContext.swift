import AcetateGL

/// A window with an OpenGL ES 3 context of EGL's. Only the display thread uses it.
final class WindowContext {
    private typealias Use = @convention(c) (SDL.Window, OpaquePointer) -> Int32
    private typealias WindowAction = @convention(c) (SDL.Window) -> Void

    private enum Attribute: Int32 {
        case redBits, greenBits, blueBits
        case depthBits = 6
        case majorVersion = 17
        case minorVersion
        case profile = 21
    }

    private static let embeddedProfile: Int32 = 4

    let window: NativeWindow
    let target: WindowTarget
    private let handle: OpaquePointer
    private let use: Use
    private let swap: WindowAction
    private let show: WindowAction
    private let delete: @convention(c) (OpaquePointer) -> Void

    /// The window stays hidden until `reveal()`.
    init(_ request: NativeWindow.Request, on sdl: SDL) throws {
        let set: @convention(c) (Int32, Int32) -> Int32 = try sdl.library.function("SDL_GL_SetAttribute")
        let create: @convention(c) (SDL.Window) -> OpaquePointer? = try sdl.library.function("SDL_GL_CreateContext")
        let setInterval: @convention(c) (Int32) -> Int32 = try sdl.library.function("SDL_GL_SetSwapInterval")
        use = try sdl.library.function("SDL_GL_MakeCurrent")
        swap = try sdl.library.function("SDL_GL_SwapWindow")
        show = try sdl.library.function("SDL_ShowWindow")
        delete = try sdl.library.function("SDL_GL_DeleteContext")
        let wanted: [Attribute: Int32] = [
            .redBits: 8, .greenBits: 8, .blueBits: 8, .depthBits: 0, .majorVersion: 3, .minorVersion: 0,
            .profile: Self.embeddedProfile,
        ]
        for (attribute, value) in wanted { _ = set(attribute.rawValue, value) }
        let window: NativeWindow = try NativeWindow(request, on: sdl, flags: [.openGL, .hidden])
        guard let handle = create(window.handle) else { throw sdl.failure(to: "make an OpenGL ES 3 context") }
        do {
            target = try WindowTarget()
        } catch {
            delete(handle)
            throw error
        }
        self.window = window
        self.handle = handle
        _ = setInterval(1)
    }

    deinit {
        target.close()
        delete(handle)
    }

    func reveal() { show(window.handle) }

    /// Has `draw` fill the window's pixels, and shows them at the next refresh unless it returns false.
    func update(_ draw: (IntRect) throws(GLError) -> Bool) throws {
        guard use(window.handle, handle) == 0 else { throw window.sdl.failure(to: "use the window's context") }
        try target.whileCurrent { () throws(GLError) in
            if try draw(window.pixelBounds) { swap(window.handle) }
        }
    }
}

extension NativeWindow.Flags {
    fileprivate static let hidden: Self = Self(rawValue: 0x8)
}
