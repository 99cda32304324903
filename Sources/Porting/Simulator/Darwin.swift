// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import CCookieStreams
import Foundation

// What code behind `#if os(iOS)` expects of the C library and of Core Foundation.

extension stat {
    /// When the file was last read.
    public var st_atimespec: timespec { st_atim }
    /// When its contents last changed.
    public var st_mtimespec: timespec { st_mtim }
    /// When its status last changed.
    public var st_ctimespec: timespec { st_ctim }
}

/// The seconds from 1970 to 2001.
public let kCFAbsoluteTimeIntervalSince1970: CFTimeInterval = Date.timeIntervalBetween1970AndReferenceDate

/// Core Foundation's number for an encoding.
public typealias CFStringEncoding = UInt32

/// The raw value of the same encoding as a `String.Encoding`.
public func CFStringConvertEncodingToNSStringEncoding(_ encoding: CFStringEncoding) -> UInt {
    let known: [CFStringEncoding: String.Encoding] = [
        0: .macOSRoman, 0x100: .utf16, 0x201: .isoLatin1, 0x500: .windowsCP1252, 0x600: .ascii, 0x0800_0100: .utf8,
    ]
    return known[encoding]?.rawValue ?? UInt(encoding) | 0x8000_0000
}

/// A stream whose bytes are read and written by the given functions.
public func funopen(
    _ cookie: UnsafeRawPointer?, _ read: ((UnsafeMutableRawPointer?, UnsafeMutablePointer<CChar>?, Int32) -> Int32)?,
    _ write: ((UnsafeMutableRawPointer?, UnsafePointer<CChar>?, Int32) -> Int32)?,
    _ seek: ((UnsafeMutableRawPointer?, Int64, Int32) -> Int64)?, _ close: ((UnsafeMutableRawPointer?) -> Int32)?
) -> UnsafeMutablePointer<FILE>! {
    let own: UnsafeMutableRawPointer? = UnsafeMutableRawPointer(mutating: cookie)
    let stream: UnsafeMutablePointer<CookieStream> = .allocate(capacity: 1)
    stream.initialize(
        to: CookieStream(
            read: { read?(own, $0, Int32(clamping: $1)) ?? -1 }, write: { write?(own, $0, Int32(clamping: $1)) ?? -1 },
            seek: { seek?(own, $0, $1) ?? -1 }, close: { close?(own) ?? 0 }))
    let functions: acetate_cookie_functions = acetate_cookie_functions { stream, bytes, count in
        Int(CookieStream.at(stream)?.read(bytes, count) ?? -1)
    } write: { stream, bytes, count in
        max(Int(CookieStream.at(stream)?.write(bytes, count) ?? 0), 0)
    } seek: { stream, offset, whence in
        guard let offset, let place = CookieStream.at(stream)?.seek(offset.pointee, whence), place >= 0 else {
            return -1
        }
        offset.pointee = place
        return 0
    } close: { stream in
        defer { stream?.deallocate() }
        return stream?.assumingMemoryBound(to: CookieStream.self).move().close() ?? 0
    }
    let mode: String = write == nil ? "r" : read == nil ? "w" : "r+"
    return acetate_open_cookie(stream, mode, functions)?.assumingMemoryBound(to: FILE.self)
}

private struct CookieStream {
    let read: (UnsafeMutablePointer<CChar>?, Int) -> Int32
    let write: (UnsafePointer<CChar>?, Int) -> Int32
    let seek: (Int64, Int32) -> Int64
    let close: () -> Int32

    static func at(_ address: UnsafeMutableRawPointer?) -> CookieStream? {
        address?.assumingMemoryBound(to: Self.self).pointee
    }
}

extension Data.WritingOptions {
    /// The old name of `atomic`.
    public static var atomicWrite: Self { .atomic }
}

/// For rewritten code: `dlsym`, where Darwin's handle for every library is -2, and Linux's is nil.
public func _darwinSymbol(_ handle: UnsafeMutableRawPointer?, _ name: UnsafePointer<CChar>) -> UnsafeMutableRawPointer!
{
    dlsym(Int(bitPattern: handle) == -2 ? nil : handle, name)
}
