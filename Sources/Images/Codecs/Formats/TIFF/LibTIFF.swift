internal import CCodecLayouts
import Foundation

/// The calls into libtiff.
enum LibTIFF {
    private typealias Transfer = @convention(c) (Handle, Handle, Int) -> Int
    private typealias Seek = @convention(c) (Handle, Int, Int32) -> Int
    private typealias Query = @convention(c) (Handle) -> Int
    private typealias Release = @convention(c) (Handle?) -> Void
    private typealias Open =
        @convention(c) (
            UnsafePointer<CChar>, UnsafePointer<CChar>, Handle, Transfer, Transfer, Seek, Query, Query, Handle?,
            Handle?,
            Handle?
        ) -> Handle?

    static let library: DynamicLibrary = DynamicLibrary(
        names: ["libtiff.so.6"], purpose: "reading TIFF", package: "libtiff6")
    static let rgbPhotometric: Int32 = 2

    /// Reads R, G, B, A in stored order, or C, M, Y, K if `keepsInk`.
    static func read(_ bytes: Bytes, page: TIFFDirectory, keepsInk: Bool, into bitmap: Bitmap) throws {
        let close: Release = try library.function("TIFFClose")
        let turnTo: @convention(c) (Handle, Int) -> Int32 = try library.function("TIFFSetSubDirectory")
        let setField: Handle = try library.function("TIFFSetField")
        let read: @convention(c) (Handle, Int32, Int32, Handle, UInt32, Int32) -> Int32 =
            try library.function("TIFFReadRGBAImageOriented")
        let stream: MemoryStream = MemoryStream(reading: bytes)
        let listener: UnsafeMutablePointer<TIFFListener> = .allocate(capacity: 1)
        defer { listener.deallocate() }
        listener.pointee.context = stream.context
        listener.pointee.receive = { context, text in
            if let context, let text { MemoryStream.from(context).complain(text) }
        }
        let largestAllocation: Int = 4 * bitmap.byteCount + bytes.count + 1 << 26
        guard let file = try open(stream, telling: listener, largestAllocation: largestAllocation) else {
            throw stream.failure(.tiff)
        }
        defer { withExtendedLifetime(stream) { close(file) } }
        guard turnTo(file, page.offset) == 1 else { throw stream.failure(.tiff) }
        // libtiff writes outside a bitmap that is not of the size that it has read itself.
        guard try size(of: file) == bitmap.imageSize else {
            throw ImageError(.damaged, "its tags disagree about its size")
        }
        // Called RGB, four channels come through untouched, and the file's profile can be applied to them.
        if keepsInk { tiff_set_number(setField, file, UInt32(TIFFDirectory.Tag.photometric.rawValue), rgbPhotometric) }
        // Asking for the file's own orientation stops libtiff from applying half of it.
        guard read(file, Int32(bitmap.width), Int32(bitmap.height), bitmap.rawBytes, page.orientation.rawValue, 1) == 1
        else { throw stream.failure(.tiff) }
    }

    private static func size(of file: Handle) throws -> ImageSize {
        let getField: Handle = try library.function("TIFFGetField")
        func number(_ tag: TIFFDirectory.Tag) -> Int {
            var value: UInt32 = 0
            tiff_get_number(getField, file, UInt32(tag.rawValue), &value)
            return Int(value)
        }
        return ImageSize(width: number(.width), height: number(.height))
    }

    private static func open(
        _ stream: MemoryStream, telling listener: UnsafeMutablePointer<TIFFListener>, largestAllocation: Int
    ) throws -> Handle? {
        let makeOptions: @convention(c) () -> Handle? = try library.function("TIFFOpenOptionsAlloc")
        let freeOptions: Release = try library.function("TIFFOpenOptionsFree")
        let limit: @convention(c) (Handle?, Int) -> Void = try library.function("TIFFOpenOptionsSetMaxSingleMemAlloc")
        let onError: Handle = try library.function("TIFFOpenOptionsSetErrorHandlerExtR")
        let onWarning: Handle = try library.function("TIFFOpenOptionsSetWarningHandlerExtR")
        let open: Open = try library.function("TIFFClientOpenExt")
        guard let options = makeOptions() else { throw ImageError.outOfMemory }
        defer { freeOptions(options) }
        limit(options, largestAllocation)
        tiff_listen(onError, options, listener)
        tiff_listen(onWarning, options, nil)
        let seek: Seek = { context, offset, origin in
            let stream: MemoryStream = .from(context)
            stream.position = offset &+ (origin == SEEK_CUR ? stream.position : origin == SEEK_END ? stream.length : 0)
            return stream.position
        }
        return open(
            "the file", "rm", stream.context, { MemoryStream.from($0).read(into: $1, count: $2) }, { _, _, _ in -1 },
            seek, { _ in 0 }, { MemoryStream.from($0).length }, nil, nil, options)
    }
}
