import Foundation

/// An immutable run of bytes at a fixed address, which C libraries may keep pointing into.
///
/// Slices share storage and count from zero. Every read is checked, and one past the end means a truncated file.
package struct Bytes: @unchecked Sendable {
    private final class Storage {
        let start: UnsafeMutableRawPointer
        init(_ start: UnsafeMutableRawPointer) { self.start = start }
        deinit { free(start) }
    }

    private let storage: Storage
    /// Valid for as long as this value lives.
    package private(set) var start: UnsafePointer<UInt8>
    package private(set) var count: Int

    /// `fill` writes at most `capacity` bytes and returns how many it wrote.
    package init(capacity: Int, fill: (UnsafeMutableRawPointer) throws -> Int) throws {
        guard capacity >= 0, let memory = malloc(max(capacity, 1)) else { throw ImageError.outOfMemory }
        storage = Storage(memory)
        count = try fill(memory)
        start = UnsafePointer(memory.assumingMemoryBound(to: UInt8.self))
    }

    package init(_ source: some ContiguousBytes) throws {
        self = try source.withUnsafeBytes { buffer in
            try Bytes(capacity: buffer.count) { memory in
                UnsafeMutableRawBufferPointer(start: memory, count: buffer.count).copyMemory(from: buffer)
                return buffer.count
            }
        }
    }

    /// Reads a regular file whole. It is not mapped, because a mapped file that shrinks kills the process.
    package init(contentsOf url: URL) throws {
        guard url.isFileURL else { throw ImageError(.unreadable, "not a file URL") }
        let path: String = url.path
        let file: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard file >= 0 else { throw ImageError(.unreadable, systemMessage(about: path)) }
        defer { close(file) }
        var status: stat = stat()
        guard fstat(file, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw ImageError(.unreadable, "not a regular file")
        }
        let size: Int = Int(status.st_size)
        try self.init(capacity: size) { memory in
            var done: Int = 0
            while done < size {
                let got: Int = read(file, memory + done, size - done)
                if got == 0 { break }
                if got < 0, errno != EINTR { throw ImageError(.unreadable, systemMessage()) }
                done += max(got, 0)
            }
            return done
        }
    }

    package var data: Data { Data(bytes: start, count: count) }

    package func slice(_ offset: Int, _ length: Int) throws -> Bytes {
        try check(offset, length)
        var slice: Bytes = self
        slice.start = start + offset
        slice.count = length
        return slice
    }

    package func suffix(from offset: Int) throws -> Bytes { try slice(offset, count &- offset) }

    package func byte(_ offset: Int) throws -> Int { try little(offset, 1) }

    /// The unsigned little-endian number in `width` bytes.
    package func little(_ offset: Int, _ width: Int) throws -> Int { try number(offset, width, isBigEndian: false) }

    /// The unsigned big-endian number in `width` bytes.
    package func big(_ offset: Int, _ width: Int) throws -> Int { try number(offset, width, isBigEndian: true) }

    /// Numbers are capped far above any real offset, so that callers can add them without overflow.
    package func number(_ offset: Int, _ width: Int, isBigEndian: Bool) throws -> Int {
        try check(offset, width)
        var value: UInt64 = 0
        for index in 0..<width {
            value = value << 8 | UInt64(start[offset + (isBigEndian ? index : width - 1 - index)])
        }
        return Int(min(value, 1 << 48))
    }

    /// The bytes as Latin-1.
    package func text(_ offset: Int, _ length: Int) throws -> String {
        try check(offset, length)
        return String(String.UnicodeScalarView((0..<length).map { Unicode.Scalar(start[offset + $0]) }))
    }

    /// Whether the Latin-1 characters of `signature` stand at `offset`.
    package func has(_ signature: String, at offset: Int = 0) -> Bool {
        (try? text(offset, signature.unicodeScalars.count)) == signature
    }

    package func firstIndex(of pattern: [UInt8], from offset: Int = 0) -> Int? {
        var place: Int = offset
        while count - place >= pattern.count {
            guard let hit = memchr(start + place, Int32(pattern[0]), count - place - pattern.count + 1) else { break }
            place = UnsafeRawPointer(hit) - UnsafeRawPointer(start)
            if memcmp(hit, pattern, pattern.count) == 0 { return place }
            place += 1
        }
        return nil
    }

    private func check(_ offset: Int, _ length: Int) throws {
        guard offset >= 0, length >= 0, offset <= count, length <= count - offset else { throw ImageError.truncated }
    }
}

extension Bytes: ContiguousBytes {
    package func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try withExtendedLifetime(storage) { try body(UnsafeRawBufferPointer(start: start, count: count)) }
    }
}

/// What the last failed system call said.
package func systemMessage() -> String { String(cString: strerror(errno)) }
