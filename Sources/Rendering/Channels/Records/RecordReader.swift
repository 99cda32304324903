internal import CLZ4

/// Reads the records of a recording. The file is not mapped, because a mapped file that shrinks kills the process.
package final class RecordReader: Sendable {
    /// A whole record, whose body has yet to be read.
    package struct Record: Sendable {
        package let label: RecordLabel
        /// In the file.
        package let offset: Int
        let header: RecordFormat.Header

        /// Where the next one begins.
        package var end: Int { bodyOffset + Int(header.storedLength) }
        var bodyOffset: Int { offset + MemoryLayout<RecordFormat.Header>.size + Int(header.labelLength) }
    }

    /// No LZ4 block grows by more.
    private static let mostExpansion: Int = 255

    package let length: Int
    private let file: FileHandle

    package init(_ file: FileHandle) throws {
        self.file = file
        length = Int(try file.seekToEnd())
        let preamble: [UInt8] = (try? read(RecordFormat.preamble.count, at: 0)) ?? []
        guard preamble.starts(with: RecordFormat.signature) else { throw WireError("it is not a recording") }
        let version: UInt32 = preamble.suffix(4).withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) }
        guard version == RecordFormat.version else {
            throw WireError("its format is version \(version), and this Acetate reads version \(RecordFormat.version)")
        }
    }

    package func record(at offset: Int) throws(WireError) -> Record {
        let size: Int = MemoryLayout<RecordFormat.Header>.size
        let header: RecordFormat.Header = try read(size, at: offset).withUnsafeBytes {
            $0.loadUnaligned(as: RecordFormat.Header.self)
        }
        let label: [UInt8] = try read(Int(header.labelLength), at: offset + size, checksum: header.labelChecksum)
        let record: Record = Record(label: try RecordLabel(bytes: label), offset: offset, header: header)
        guard record.end <= length else { throw Self.cutShort }
        return record
    }

    package func body(of record: Record) throws(WireError) -> [UInt8] {
        let stored: [UInt8] = try read(
            Int(record.header.storedLength), at: record.bodyOffset, checksum: record.header.bodyChecksum)
        let length: Int = Int(record.header.plainLength)
        guard length != stored.count else { return stored }
        guard
            (stored.count...min(stored.count * Self.mostExpansion, max(stored.count, Int(Int32.max)))).contains(length)
        else { throw Self.damaged }
        let plain: [UInt8] = [UInt8](unsafeUninitializedCapacity: length) { buffer, count in
            let target: UnsafeMutableRawPointer? = UnsafeMutableRawPointer(buffer.baseAddress)
            count = max(Int(LZ4_decompress_safe(stored, target, Int32(stored.count), Int32(length))), 0)
        }
        guard plain.count == length else { throw Self.damaged }
        return plain
    }

    private static var cutShort: WireError { WireError("it is cut short") }
    private static var damaged: WireError { WireError("it is damaged") }

    private func read(_ count: Int, at offset: Int, checksum: UInt32? = nil) throws(WireError) -> [UInt8] {
        guard offset + count <= length else { throw Self.cutShort }
        let bytes: [UInt8] = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
            filled = max(pread(file.fileDescriptor, buffer.baseAddress, count, offset), 0)
        }
        guard bytes.count == count else { throw Self.cutShort }
        guard checksum == nil || checksum == bytes.withUnsafeBytes(RecordFormat.checksum) else { throw Self.damaged }
        return bytes
    }
}
