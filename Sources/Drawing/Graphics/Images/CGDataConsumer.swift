/// Bytes that can be added to.
public typealias CFMutableData = NSMutableData

/// Where the bytes of an encoded image go.
public final class CGDataConsumer {
    package enum Destination {
        case data(CFMutableData)
        case file(CFURL)
    }

    package let destination: Destination

    /// Appends to `data`.
    public init?(data: CFMutableData) { destination = .data(data) }

    /// Replaces a file, or is nil if `url` is not a file's.
    public init?(url: CFURL) {
        guard url.isFileURL else { return nil }
        destination = .file(url)
    }
}
