import Foundation

extension CGImage {
    /// The image as a file's contents. JPEG has no alpha, so for it the image is laid on white.
    public func encoded(as format: ImageFormat, options: ImageEncodingOptions = ImageEncodingOptions()) throws -> Data {
        try format.encode(frameDurations: [0], options: options) { _ in self }
    }

    /// Writes the image in `format`, or else the one that the extension names. The file appears whole or not at all.
    public func write(
        to url: URL, as format: ImageFormat? = nil, options: ImageEncodingOptions = ImageEncodingOptions()
    ) throws {
        let data: Data = try ImageError.naming(url.relativePath) {
            try encoded(as: format ?? .forWriting(to: url), options: options)
        }
        try AtomicFile.write(data, to: url)
    }

    /// Writes a hybrid image as two files: a JPEG of its colour, and a grey PNG of its alpha.
    public func write(to url: URL, mask: URL, options: ImageEncodingOptions = ImageEncodingOptions()) throws {
        try InputFiles.checkDistinct(outputs: [url, mask])
        let parts: (color: Data, mask: Data) = try HybridEncoder.parts(of: requiredBitmap(), options: options)
        let colorFile: AtomicFile = try AtomicFile(url)
        let maskFile: AtomicFile = try AtomicFile(mask)
        try colorFile.append(parts.color)
        try maskFile.append(parts.mask)
        try colorFile.commit()
        try maskFile.commit()
    }
}
