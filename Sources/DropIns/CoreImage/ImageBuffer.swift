// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// What a vImage function returns when it succeeds.
public let kvImageNoError: Int = 0
/// What it returns when the destination is larger than the source.
public let kvImageRoiLargerThanInputBuffer: Int = -21766

/// Rows of pixels in memory, as Accelerate describes them.
public struct vImage_Buffer {
    /// The first row.
    public var data: UnsafeMutableRawPointer!
    /// The number of rows.
    public var height: UInt
    /// The pixels in a row.
    public var width: UInt
    /// The bytes from one row to the next.
    public var rowBytes: Int

    /// Allocates the rows, which `free()` gives back.
    public init(width: Int, height: Int, bitsPerPixel: UInt32) throws {
        guard width > 0, height > 0 else { throw POSIXError(.EINVAL) }
        self.width = UInt(width)
        self.height = UInt(height)
        rowBytes = (width * Int(bitsPerPixel) + 127) / 128 * 16
        guard let memory = calloc(height, rowBytes) else { throw POSIXError(.ENOMEM) }
        data = memory
    }

    /// Frees the rows.
    public func free() { Glibc.free(data) }
}

/// Widens a plane of `Float16`s to `Float`s.
public func vImageConvert_Planar16FtoPlanarF(
    _ source: UnsafePointer<vImage_Buffer>, _ destination: UnsafePointer<vImage_Buffer>, _ flags: UInt32
) -> Int {
    let narrow: vImage_Buffer = source.pointee
    let wide: vImage_Buffer = destination.pointee
    guard wide.width <= narrow.width, wide.height <= narrow.height else { return kvImageRoiLargerThanInputBuffer }
    for row in 0..<Int(wide.height) {
        for column in 0..<Int(wide.width) {
            let value: Float16 = narrow.data.load(fromByteOffset: row * narrow.rowBytes + 2 * column, as: Float16.self)
            wide.data.storeBytes(of: Float(value), toByteOffset: row * wide.rowBytes + 4 * column, as: Float.self)
        }
    }
    return kvImageNoError
}
