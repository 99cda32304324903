import Foundation

/// A library that is loaded on first use, so that nobody needs it, or takes on its licence, to build or run the rest.
package struct DynamicLibrary: @unchecked Sendable {
    /// The one of the candidate names that loaded.
    package private(set) var loadedName: String?
    private var handle: UnsafeMutableRawPointer?
    private let missing: ImageError

    package init(names: [String], purpose: String, package: String) {
        missing = ImageError(.missingLibrary, "\(purpose) needs \(names[0]); install the package \(package)")
        for name in names where handle == nil {
            handle = dlopen(name, RTLD_NOW | RTLD_LOCAL)
            if handle != nil { loadedName = name }
        }
    }

    /// A function, as the `@convention(c)` type that the caller expects.
    package func function<Function>(_ name: String, as type: Function.Type = Function.self) throws -> Function {
        guard let handle, let address = dlsym(handle, name) else { throw missing }
        return unsafeBitCast(address, to: type)
    }
}

/// A pointer that a library gave, or takes.
typealias Handle = UnsafeMutableRawPointer

/// Reaches into a library's structure by byte offset, for those too large to declare whole. The offsets are for
/// 64-bit processors.
extension UnsafeMutableRawPointer {
    subscript<Value: BitwiseCopyable>(offset: Int, as type: Value.Type) -> Value {
        get { loadUnaligned(fromByteOffset: offset, as: type) }
        nonmutating set { storeBytes(of: newValue, toByteOffset: offset, as: type) }
    }

    static func withZeroed<Result>(_ size: Int, _ body: (Handle) throws -> Result) throws -> Result {
        guard let memory = calloc(size, 1) else { throw ImageError.outOfMemory }
        defer { free(memory) }
        return try body(memory)
    }
}
