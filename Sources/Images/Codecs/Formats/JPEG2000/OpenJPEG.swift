import Foundation

/// One OpenJPEG codec, joined to a stream in memory.
final class OpenJPEG {
    typealias Release = @convention(c) (Handle?) -> Void
    /// A call that takes the codec and two more pointers, and returns whether it worked.
    private typealias Step = @convention(c) (Handle, Handle?, Handle?) -> Int32
    private typealias Transfer = @convention(c) (Handle, Int, Handle) -> Int
    private typealias Move = @convention(c) (Int, Handle) -> Int
    private typealias Complain = @convention(c) (UnsafePointer<CChar>, Handle) -> Void

    static let library: DynamicLibrary = DynamicLibrary(
        names: ["libopenjp2.so.7"], purpose: "JPEG 2000", package: "libopenjp2-7")

    let memory: MemoryStream
    let stream: Handle
    private let codec: Handle
    private let releaseCodec: Release
    private let releaseStream: Release

    /// Decodes `input`, or encodes if there is none.
    init(input: Bytes?, hasContainer: Bool) throws {
        let library: DynamicLibrary = Self.library
        let makeCodec: @convention(c) (Int32) -> Handle? =
            try library.function(input == nil ? "opj_create_compress" : "opj_create_decompress")
        let makeStream: @convention(c) (Int, Int32) -> Handle? = try library.function("opj_stream_create")
        releaseCodec = try library.function("opj_destroy_codec")
        releaseStream = try library.function("opj_stream_destroy")
        let format: Int32 = hasContainer ? OpenJPEGNumbers.jp2Container : OpenJPEGNumbers.bareCodestream
        guard let codec = makeCodec(format), let stream = makeStream(1 << 16, input == nil ? 0 : 1) else {
            throw ImageError.outOfMemory
        }
        self.codec = codec
        self.stream = stream
        memory = MemoryStream(reading: input)
        try connect()
    }

    deinit {
        releaseStream(stream)
        releaseCodec(codec)
    }

    func call(_ name: String, _ first: Handle?, _ second: Handle? = nil) throws {
        guard try Self.library.function(name, as: Step.self)(codec, first, second) != 0 else {
            throw memory.failure(.jpeg2000)
        }
    }

    /// The one call that takes the stream before the codec.
    func readHeader(into image: inout Handle?) throws {
        let read: @convention(c) (Handle, Handle, UnsafeMutablePointer<Handle?>) -> Int32 =
            try Self.library.function("opj_read_header")
        guard read(stream, codec, &image) != 0 else { throw memory.failure(.jpeg2000) }
    }

    private func connect() throws {
        func set(_ name: String, _ value: Handle?) throws {
            let setter: @convention(c) (Handle, Handle?, Handle?) -> Void =
                try Self.library.function("opj_stream_set_" + name)
            setter(stream, value, nil)
        }
        let read: Transfer = { buffer, count, context in
            let got: Int = MemoryStream.from(context).read(into: buffer, count: count)
            return got > 0 ? got : -1
        }
        let write: Transfer = { MemoryStream.from($2).write($0, count: $1) }
        let skip: Move = { distance, context in
            MemoryStream.from(context).position &+= distance
            return distance
        }
        let seek: Move = { position, context in
            MemoryStream.from(context).position = position
            return 1
        }
        let complain: Complain = { MemoryStream.from($1).complain($0) }
        try set("user_data", memory.context)
        try set("user_data_length", Handle(bitPattern: memory.length))
        try set("read_function", unsafeBitCast(read, to: Handle.self))
        try set("write_function", unsafeBitCast(write, to: Handle.self))
        try set("skip_function", unsafeBitCast(skip, to: Handle.self))
        try set("seek_function", unsafeBitCast(seek, to: Handle.self))
        try call("opj_set_error_handler", unsafeBitCast(complain, to: Handle.self), memory.context)
    }
}
