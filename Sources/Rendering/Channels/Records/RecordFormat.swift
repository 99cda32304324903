internal import CDeflate

/// The layout of a recording: a signature, a version, and then records to the end of the file.
package enum RecordFormat {
    /// What stands before each record's label and body.
    struct Header: BitwiseCopyable {
        var labelLength: UInt32 = 0
        var storedLength: UInt32 = 0
        /// If it differs from `storedLength`, the body is an LZ4 block.
        var plainLength: UInt32 = 0
        var labelChecksum: UInt32 = 0
        var bodyChecksum: UInt32 = 0
    }

    package static let signature: [UInt8] = Array("ACETRACE".utf8)
    package static let version: UInt32 = 1

    package static var preamble: [UInt8] { withUnsafeBytes(of: version) { signature + $0 } }

    static func checksum(_ bytes: UnsafeRawBufferPointer) -> UInt32 {
        libdeflate_crc32(0, bytes.baseAddress, bytes.count)
    }
}
