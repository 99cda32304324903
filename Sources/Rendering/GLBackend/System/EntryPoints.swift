/// Finds the functions of a library that is loaded at run time, so that a table of them can name each just once.
final class EntryPoints: Sendable {
    static let egl: EntryPoints = EntryPoints("libEGL.so.1", package: "libegl1")
    static let gles: EntryPoints = EntryPoints("libGLESv2.so.2", package: "libgles2")

    private let library: DynamicLibrary
    private let failure: Locked<GLError?> = Locked(nil)

    init(_ name: String, package: String) {
        let reason: String = DynamicLibrary.advice(toInstall: package, for: name, purpose: "OpenGL ES 3")
        library = DynamicLibrary(names: [name], orThrow: GLError(reason))
    }

    /// A function that is missing must not be called, and makes `check()` throw.
    subscript<Function>(name: String) -> Function {
        do {
            return try library.function(name)
        } catch {
            failure.withLock { $0 = error as? GLError }
            return unsafeBitCast({ abort() } as @convention(c) () -> Void, to: Function.self)
        }
    }

    func check() throws(GLError) {
        if let error = failure.withLock({ $0 }) { throw error }
    }
}
