// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized, AllPublicDeclarationsHaveDocumentation

internal import CZStream

// Apple's streaming interface, for raw DEFLATE alone.

public struct compression_algorithm: RawRepresentable, Equatable, Sendable {
    public var rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public struct compression_stream_operation: RawRepresentable, Equatable, Sendable {
    public var rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public struct compression_stream_flags: RawRepresentable, Equatable, Sendable {
    public var rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public struct compression_status: RawRepresentable, Equatable, Sendable {
    public var rawValue: Int32
    public init(rawValue: Int32) { self.rawValue = rawValue }
}

public let COMPRESSION_ZLIB: compression_algorithm = compression_algorithm(rawValue: 0x205)
public let COMPRESSION_STREAM_ENCODE: compression_stream_operation = compression_stream_operation(rawValue: 0)
public let COMPRESSION_STREAM_DECODE: compression_stream_operation = compression_stream_operation(rawValue: 1)
public let COMPRESSION_STREAM_FINALIZE: compression_stream_flags = compression_stream_flags(rawValue: 1)
public let COMPRESSION_STATUS_OK: compression_status = compression_status(rawValue: 0)
public let COMPRESSION_STATUS_END: compression_status = compression_status(rawValue: 1)
public let COMPRESSION_STATUS_ERROR: compression_status = compression_status(rawValue: -1)

/// Where a stream reads and writes next, and how much room each place has.
public struct compression_stream {
    public var dst_ptr: UnsafeMutablePointer<UInt8>
    public var dst_size: Int
    public var src_ptr: UnsafePointer<UInt8>
    public var src_size: Int
    public var state: UnsafeMutableRawPointer?

    public init(
        dst_ptr: UnsafeMutablePointer<UInt8>, dst_size: Int, src_ptr: UnsafePointer<UInt8>, src_size: Int,
        state: UnsafeMutableRawPointer?
    ) {
        self.dst_ptr = dst_ptr
        self.dst_size = dst_size
        self.src_ptr = src_ptr
        self.src_size = src_size
        self.state = state
    }
}

private final class Coder {
    let encodes: Bool
    let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)

    init?(encodes: Bool) {
        self.encodes = encodes
        stream.initialize(to: z_stream())
        let size: Int32 = Int32(MemoryLayout<z_stream>.size)
        // Negative window bits ask for no header, and Apple documents level 5.
        let status: Int32 =
            encodes
            ? deflateInit2_(stream, 5, Z_DEFLATED, -15, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, size)
            : inflateInit2_(stream, -15, ZLIB_VERSION, size)
        guard status == Z_OK else { return nil }
    }

    deinit {
        _ = encodes ? deflateEnd(stream) : inflateEnd(stream)
        stream.deallocate()
    }
}

/// Prepares a stream. Any algorithm but `COMPRESSION_ZLIB` is an error.
public func compression_stream_init(
    _ stream: UnsafeMutablePointer<compression_stream>, _ operation: compression_stream_operation,
    _ algorithm: compression_algorithm
) -> compression_status {
    let coder: Coder? = algorithm == COMPRESSION_ZLIB ? Coder(encodes: operation == COMPRESSION_STREAM_ENCODE) : nil
    stream.pointee.state = coder.map { Unmanaged.passRetained($0).toOpaque() }
    return coder == nil ? COMPRESSION_STATUS_ERROR : COMPRESSION_STATUS_OK
}

/// Goes on until the input is used up or the output is full.
public func compression_stream_process(_ stream: UnsafeMutablePointer<compression_stream>, _ flags: Int32)
    -> compression_status
{
    guard let state = stream.pointee.state else { return COMPRESSION_STATUS_ERROR }
    let coder: Coder = Unmanaged.fromOpaque(state).takeUnretainedValue()
    let input: UInt32 = UInt32(clamping: stream.pointee.src_size)
    let room: UInt32 = UInt32(clamping: stream.pointee.dst_size)
    coder.stream.pointee.next_in = UnsafeMutablePointer(mutating: stream.pointee.src_ptr)
    coder.stream.pointee.avail_in = input
    coder.stream.pointee.next_out = stream.pointee.dst_ptr
    coder.stream.pointee.avail_out = room
    let isLast: Bool = flags & 1 != 0
    let status: Int32 =
        coder.encodes ? deflate(coder.stream, isLast ? Z_FINISH : Z_NO_FLUSH) : inflate(coder.stream, Z_NO_FLUSH)
    let read: Int = Int(input - coder.stream.pointee.avail_in)
    let written: Int = Int(room - coder.stream.pointee.avail_out)
    stream.pointee.src_ptr += read
    stream.pointee.src_size -= read
    stream.pointee.dst_ptr += written
    stream.pointee.dst_size -= written
    if status == Z_STREAM_END { return COMPRESSION_STATUS_END }
    let waitsForMore: Bool = status == Z_BUF_ERROR && (!isLast || room == 0)
    return status == Z_OK || waitsForMore ? COMPRESSION_STATUS_OK : COMPRESSION_STATUS_ERROR
}

/// Frees what `compression_stream_init` made.
@discardableResult public func compression_stream_destroy(_ stream: UnsafeMutablePointer<compression_stream>)
    -> compression_status
{
    guard let state = stream.pointee.state.take() else { return COMPRESSION_STATUS_ERROR }
    Unmanaged<Coder>.fromOpaque(state).release()
    return COMPRESSION_STATUS_OK
}
