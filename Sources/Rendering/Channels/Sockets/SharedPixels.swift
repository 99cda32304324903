import CSockets

/// Pixels in memory that two processes share. It is sealed, since memory that shrank would kill whoever read it.
package enum SharedPixels {
    private enum Use { case writing, following, reading }

    private final class Mapping {
        let start: UnsafeMutableRawPointer
        private let length: Int

        init(_ file: FileHandle, length: Int, use: Use) throws(ChannelError) {
            let protection: Int32 = use == .writing ? PROT_READ | PROT_WRITE : PROT_READ
            // Older kernels refuse a shared mapping of memory that is sealed against writing, even to read it.
            let sharing: Int32 = use == .reading ? MAP_PRIVATE : MAP_SHARED
            guard let start = mmap(nil, length, protection, sharing, file.fileDescriptor, 0), start != MAP_FAILED
            else { throw .system("map shared memory") }
            self.start = start
            self.length = length
        }

        deinit { munmap(start, length) }
    }

    /// A smaller picture is not worth a mapping, of which a process may have only so many.
    package static let leastByteCount: Int = 128 << 10

    /// A copy of a picture that nobody can change any more.
    package static func seal(_ pixels: UnsafeRawBufferPointer, width: Int, height: Int) throws(ChannelError)
        -> FileHandle
    {
        let file: FileHandle = try makeFile(width: width, height: height)
        var count: Int = 0
        while count < pixels.count {
            let written: Int = write(file.fileDescriptor, pixels.baseAddress?.advanced(by: count), pixels.count - count)
            guard written > 0 else { throw .system("fill shared memory") }
            count += written
        }
        guard fcntl(file.fileDescriptor, acetate_add_seals, acetate_seal_writing) == 0 else {
            throw .system("seal shared memory")
        }
        return file
    }

    /// Memory whose maker goes on writing to it.
    package static func makeCanvas(width: Int, height: Int) throws(ChannelError) -> (pixels: Bitmap, file: FileHandle) {
        let file: FileHandle = try makeFile(width: width, height: height)
        return (try bitmap(in: file, width: width, height: height, use: .writing), file)
    }

    /// Another process's pixels, which must not be written to.
    ///
    /// - Parameter mayChange: Whether it may be a canvas.
    package static func map(_ file: FileHandle, width: Int, height: Int, mayChange: Bool) throws(ChannelError) -> Bitmap
    {
        let needed: Int32 = acetate_seal_shrinking | (mayChange ? 0 : acetate_seal_writing)
        let seals: Int32 = fcntl(file.fileDescriptor, acetate_get_seals)
        // Huge pages can run out, which is also fatal to a reader.
        guard seals >= 0, seals & needed == needed, acetate_is_ordinary_memory(file.fileDescriptor) else {
            throw .failed("its shared memory is not sealed against shrinking and writing")
        }
        var status: stat = stat()
        guard Bitmap.canHold(width: width, height: height), fstat(file.fileDescriptor, &status) == 0,
            status.st_size == Bitmap.paddedByteCount(width: width, height: height)
        else { throw .failed("shared memory of \(status.st_size) bytes is no picture of \(width)×\(height)") }
        return try bitmap(in: file, width: width, height: height, use: mayChange ? .following : .reading)
    }

    private static func makeFile(width: Int, height: Int) throws(ChannelError) -> FileHandle {
        let descriptor: Int32 = acetate_make_sealable_memory()
        guard descriptor >= 0 else { throw .system("make shared memory") }
        let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard ftruncate(descriptor, Bitmap.paddedByteCount(width: width, height: height)) == 0,
            fcntl(descriptor, acetate_add_seals, acetate_seal_shrinking | acetate_seal_growing) == 0
        else { throw .system("make shared memory") }
        return file
    }

    private static func bitmap(in file: FileHandle, width: Int, height: Int, use: Use) throws(ChannelError)
        -> Bitmap
    {
        let mapping: Mapping = try Mapping(
            file, length: Bitmap.paddedByteCount(width: width, height: height), use: use)
        return Bitmap(width: width, height: height, at: mapping.start, lender: mapping)
    }
}
