/// A context of our own that draws on the surface of a window.
///
/// SDL 2 cannot ask EGL for a context that is told of resets, and a context that shares with one of SDL's cannot
/// either. So SDL's is left idle, and only says which surface is the window's.
package final class WindowTarget {
    private let context: NativeContext

    /// The window's own context must be current, here and in `whileCurrent`.
    package init() throws(GLError) {
        try NativeContext.loadLibraries()
        guard let current = egl.getCurrentContext() else { throw GLError("the window's context is not EGL's") }
        let display: EGL.Handle = egl.getCurrentDisplay()
        var configID: Int32 = 0
        guard egl.queryContext(display, current, EGL.configID, &configID) != 0 else {
            throw egl.failure("cannot learn the format of the window")
        }
        context = try NativeContext(
            on: display, matching: [EGL.configID, configID], surface: egl.getCurrentSurface(EGL.draw))
    }

    /// A device whose frames can be presented here.
    package func makeDevice(textureByteLimit: Int) throws(GLError) -> GLDevice {
        try GLDevice(NativeContext(on: context.display, sharing: context.handle), byteLimit: textureByteLimit)
    }

    /// Runs `body` with the window as the default framebuffer, and throws if the driver has been reset.
    package func whileCurrent(_ body: () throws(GLError) -> Void) throws(GLError) {
        try context.whileCurrent(on: egl.getCurrentSurface(EGL.draw)) { () throws(GLError) in
            try body()
            try context.check()
        }
    }

    /// Ends the context, as a reset of the driver does. It must not outlive the window's display.
    package func close() { context.destroy() }
}
