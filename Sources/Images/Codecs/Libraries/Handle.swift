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
