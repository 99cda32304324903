internal import CDeflate
import Foundation

/// Whole-buffer compression, through libdeflate.
package enum Deflate {
    package enum Wrapper { case zlib, gzip }

    /// Deflate cannot shrink anything further than this, so a larger claimed size is a lie.
    package static let bestRatio: Int = 1032

    /// A zlib stream. `level` runs from 0 to 12.
    package static func compress(_ input: Bytes, level: Int) throws -> Bytes {
        guard let compressor = libdeflate_alloc_compressor(Int32(min(max(level, 0), 12))) else {
            throw ImageError.outOfMemory
        }
        defer { libdeflate_free_compressor(compressor) }
        let bound: Int = libdeflate_zlib_compress_bound(compressor, input.count)
        return try Bytes(capacity: bound) { libdeflate_zlib_compress(compressor, input.start, input.count, $0, bound) }
    }

    package static func decompress(_ input: Bytes, wrapper: Wrapper = .zlib, limit: Int) throws -> Bytes {
        guard let decompressor = libdeflate_alloc_decompressor() else { throw ImageError.outOfMemory }
        defer { libdeflate_free_decompressor(decompressor) }
        let capacity: Int = min(limit, input.count * bestRatio)
        return try Bytes(capacity: capacity) { memory in
            var count: Int = 0
            let inflate = wrapper == .zlib ? libdeflate_zlib_decompress : libdeflate_gzip_decompress
            guard inflate(decompressor, input.start, input.count, memory, capacity, &count) == LIBDEFLATE_SUCCESS else {
                throw ImageError(.damaged, "its compressed data is damaged or cut short")
            }
            return count
        }
    }

    /// The CRC-32 of `bytes`, continuing from `previous`.
    package static func checksum(_ bytes: some ContiguousBytes, after previous: Int = 0) -> Int {
        bytes.withUnsafeBytes {
            $0.isEmpty ? previous : Int(libdeflate_crc32(UInt32(previous), $0.baseAddress, $0.count))
        }
    }
}
