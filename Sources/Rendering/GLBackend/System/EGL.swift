let egl: EGL = EGL()

/// The part of EGL 1.4 that Acetate calls, with the numbers of Khronos's registry.
final class EGL: Sendable {
    typealias Handle = UnsafeMutableRawPointer?
    typealias Attributes = UnsafePointer<Int32>?

    let chooseConfig:
        @convention(c) (Handle, Attributes, UnsafeMutablePointer<Handle>, Int32, UnsafeMutablePointer<Int32>) -> UInt32 =
            EntryPoints.egl["eglChooseConfig"]
    let createContext: @convention(c) (Handle, Handle, Handle, Attributes) -> Handle = EntryPoints.egl[
        "eglCreateContext"]
    let destroyContext: @convention(c) (Handle, Handle) -> UInt32 = EntryPoints.egl["eglDestroyContext"]
    let getCurrentContext: @convention(c) () -> Handle = EntryPoints.egl["eglGetCurrentContext"]
    let getCurrentDisplay: @convention(c) () -> Handle = EntryPoints.egl["eglGetCurrentDisplay"]
    let getCurrentSurface: @convention(c) (Int32) -> Handle = EntryPoints.egl["eglGetCurrentSurface"]
    let getError: @convention(c) () -> Int32 = EntryPoints.egl["eglGetError"]
    let getProcAddress: @convention(c) (UnsafePointer<CChar>) -> Handle = EntryPoints.egl["eglGetProcAddress"]
    let initialize: @convention(c) (Handle, Handle, Handle) -> UInt32 = EntryPoints.egl["eglInitialize"]
    let makeCurrent: @convention(c) (Handle, Handle, Handle, Handle) -> UInt32 = EntryPoints.egl["eglMakeCurrent"]
    let queryContext: @convention(c) (Handle, Handle, Int32, UnsafeMutablePointer<Int32>) -> UInt32 =
        EntryPoints.egl["eglQueryContext"]

    static let configID: Int32 = 0x3028
    static let none: Int32 = 0x3038
    static let surfaceType: Int32 = 0x3033
    static let renderableType: Int32 = 0x3040
    static let openGLES3: Int32 = 0x40
    static let draw: Int32 = 0x3059
    static let read: Int32 = 0x305A
    static let clientVersion: Int32 = 0x3098
    static let resetNotification: Int32 = 0x3138
    static let loseContextOnReset: Int32 = 0x31BF
    static let devicePlatform: UInt32 = 0x313F
    static let surfacelessPlatform: UInt32 = 0x31DD

    /// A function of an extension, if the library knows of it.
    func extensionFunction<Function>(_ name: String, as type: Function.Type) -> Function? {
        getProcAddress(name).map { unsafeBitCast($0, to: type) }
    }

    /// Describes the call that has just failed.
    func failure(_ what: String) -> GLError { GLError("\(what) (EGL error 0x\(String(getError(), radix: 16)))") }
}
