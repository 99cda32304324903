/// An EGL context for OpenGL ES 3. Any thread may use it, one at a time.
final class NativeContext: @unchecked Sendable {
    private typealias ResetStatus = @convention(c) () -> UInt32

    let display: EGL.Handle
    private(set) var handle: EGL.Handle = nil
    /// The driver's name for what draws.
    private(set) var renderer: String = ""
    private(set) var extensions: Set<Substring> = []
    private var resetStatus: ResetStatus?
    /// Held by whoever has the context current.
    let lock: NSRecursiveLock = NSRecursiveLock()

    /// - Parameter other: A context on the same display, whose textures and programs this one shares.
    /// - Parameter format: Pairs of attributes that choose its configuration.
    /// - Parameter surface: The window that it will draw on, if any. A context takes its defaults from its first.
    init(
        on display: EGL.Handle, sharing other: EGL.Handle = nil,
        matching format: [Int32] = [EGL.renderableType, EGL.openGLES3, EGL.surfaceType, 0], surface: EGL.Handle = nil
    ) throws(GLError) {
        self.display = display
        var config: EGL.Handle = nil
        var count: Int32 = 0
        guard egl.chooseConfig(display, format + [EGL.none], &config, 1, &count) != 0, count > 0 else {
            throw egl.failure("the driver does not offer OpenGL ES 3")
        }
        // Being told of resets is refused by some drivers, and where the shared context did not ask for it.
        for notification in [[EGL.resetNotification, EGL.loseContextOnReset], []] where handle == nil {
            handle = egl.createContext(display, config, other, [EGL.clientVersion, 3] + notification + [EGL.none])
        }
        guard handle != nil else { throw egl.failure("cannot make an OpenGL ES 3 context") }
        try whileCurrent(on: surface) {
            renderer = gl.string(GL.renderer)
            extensions = Set(gl.string(GL.extensions).split(separator: " "))
            if extensions.contains("GL_EXT_robustness"), gl.integer(GL.resetNotification) == GL.loseContextOnReset {
                resetStatus = egl.extensionFunction("glGetGraphicsResetStatusEXT", as: ResetStatus.self)
            }
        }
    }

    deinit { destroy() }

    static func loadLibraries() throws(GLError) {
        _ = (egl, gl)
        try EntryPoints.egl.check()
        try EntryPoints.gles.check()
    }

    /// Whether the processor does the drawing.
    var isSoftware: Bool {
        ["llvmpipe", "softpipe", "swrast", "swiftshader", "software"].contains(where: renderer.lowercased().contains)
    }

    /// Makes the context current for the length of `body`, and then puts back whichever was before.
    func whileCurrent<Result>(on surface: EGL.Handle = nil, _ body: () throws(GLError) -> Result) throws(GLError)
        -> Result
    {
        lock.lock()
        defer { lock.unlock() }
        guard handle != nil else { throw GLError("the OpenGL ES context was lost") }
        let before: EGL.Handle = egl.getCurrentContext()
        if before == handle { return try body() }
        let oldDisplay: EGL.Handle = egl.getCurrentDisplay()
        let draw: EGL.Handle = egl.getCurrentSurface(EGL.draw)
        let read: EGL.Handle = egl.getCurrentSurface(EGL.read)
        guard egl.makeCurrent(display, surface, surface, handle) != 0 else {
            throw egl.failure("the OpenGL ES context cannot be used")
        }
        defer { _ = egl.makeCurrent(oldDisplay ?? display, draw, read, before) }
        return try body()
    }

    /// Throws if the driver has been reset, or a call has failed. The context must be current.
    func check() throws(GLError) {
        guard resetStatus?() ?? 0 == 0 else {
            destroy()
            throw GLError("the OpenGL ES context was lost in a reset of the driver")
        }
        try gl.checkErrors()
    }

    /// Whether `check()` would notice a reset.
    var hearsOfResets: Bool { resetStatus != nil }

    var isLost: Bool { lock.withLock { handle == nil } }

    func destroy() {
        lock.withLock { if let old = handle.take() { _ = egl.destroyContext(display, old) } }
    }
}
