import AcetateBase

// This module defines functions of the C library. It is linked only into the SDK, which a program loads before that
// library, so Foundation, Dispatch and the program itself all call these.

/// The function that one of this module's hides.
func original<Function>(_ name: String, version: String? = nil) -> Function {
    let next: UnsafeMutableRawPointer? = UnsafeMutableRawPointer(bitPattern: -1)
    typealias VersionedLookup =
        @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CChar>, UnsafePointer<CChar>) ->
        UnsafeMutableRawPointer?
    let versioned: UnsafeMutableRawPointer? = version.flatMap {
        unsafeBitCast(dlsym(nil, "dlvsym"), to: VersionedLookup.self)(next, name, $0)
    }
    return unsafeBitCast(versioned ?? dlsym(next, name), to: Function.self)
}

/// On Linux, Dispatch would end the main thread here and serve its queue from others. Then timers would never fire in
/// a program with an asynchronous `main`, such as Swift Testing's.
@_cdecl("dispatch_main") public func runMainLoop() -> Never {
    while true { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
}
