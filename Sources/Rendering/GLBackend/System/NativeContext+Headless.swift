extension NativeContext {
    private typealias GetDisplay = @convention(c) (UInt32, EGL.Handle, EGL.Attributes) -> EGL.Handle
    private typealias QueryDevices =
        @convention(c) (Int32, UnsafeMutablePointer<EGL.Handle>, UnsafeMutablePointer<Int32>) -> UInt32

    /// A context that needs no window system, on a GPU if there is one.
    ///
    /// Displays are never terminated: EGL gives the same one to everyone in the process who asks.
    static func headless() throws(GLError) -> NativeContext {
        try loadLibraries()
        guard let getDisplay = egl.extensionFunction("eglGetPlatformDisplayEXT", as: GetDisplay.self) else {
            throw GLError("this EGL cannot work without a window")
        }
        // Mesa's platform chooses among its own drivers. Other vendors' are reached as devices.
        let platforms: [(UInt32, EGL.Handle)] =
            [(EGL.surfacelessPlatform, nil)] + devices().map { (EGL.devicePlatform, $0) }
        var software: NativeContext?
        var failure: GLError = GLError(
            "EGL found no driver; install one, such as the packages libegl-mesa0 and libgl1-mesa-dri")
        for (platform, device) in platforms {
            guard let display = getDisplay(platform, device, nil), egl.initialize(display, nil, nil) != 0 else {
                continue
            }
            do {
                let context: NativeContext = try NativeContext(on: display)
                guard context.isSoftware else { return context }
                software = software ?? context
            } catch {
                failure = error
            }
        }
        guard let software else { throw failure }
        return software
    }

    private static func devices() -> [EGL.Handle] {
        var devices: [EGL.Handle] = Array(repeating: nil, count: 16)
        var count: Int32 = 0
        let query: QueryDevices? = egl.extensionFunction("eglQueryDevicesEXT", as: QueryDevices.self)
        return query?(Int32(devices.count), &devices, &count) == 1 ? Array(devices.prefix(Int(count))) : []
    }
}
