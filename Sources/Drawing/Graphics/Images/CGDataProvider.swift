/// Told that a provider no longer needs the caller's bytes: `info`, the bytes and their number.
public typealias CGDataProviderReleaseDataCallback = (UnsafeMutableRawPointer?, UnsafeRawPointer, Int) -> Void

/// Bytes for an image or a font.
public final class CGDataProvider: Sendable {
    package let bytes: Data

    /// Provides `data`.
    public init?(data: CFData) { bytes = data }

    /// Provides a file's contents, or is nil if it cannot be read.
    public convenience init?(url: CFURL) {
        guard url.isFileURL, let data = try? Data(contentsOf: url) else { return nil }
        self.init(data: data)
    }

    /// Provides a file's contents, or is nil if it cannot be read.
    public convenience init?(filename: UnsafePointer<CChar>) {
        self.init(url: URL(filePath: String(cString: filename)))
    }

    /// Provides the caller's bytes without copying them, and calls `releaseData` when it is done with them.
    public convenience init?(
        dataInfo info: UnsafeMutableRawPointer?, data: UnsafeRawPointer, size: Int,
        releaseData: @escaping CGDataProviderReleaseDataCallback
    ) {
        guard size >= 0 else { return nil }
        let release: Data.Deallocator = .custom { _, _ in releaseData(info, data, size) }
        self.init(data: Data(bytesNoCopy: UnsafeMutableRawPointer(mutating: data), count: size, deallocator: release))
    }

    /// The bytes.
    public var data: CFData? { bytes }
}
