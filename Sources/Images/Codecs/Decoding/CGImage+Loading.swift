import Foundation

extension CGImage {
    /// Loads a file of any supported format, upright and in sRGB. An animation gives its first frame.
    public static func load(contentsOf url: URL, options: ImageDecodingOptions = ImageDecodingOptions()) throws
        -> CGImage
    {
        try ImageFile(contentsOf: url).image(options: options)
    }

    /// Loads a file's contents from memory. Errors mention `name`.
    public static func load(data: Data, name: String? = nil, options: ImageDecodingOptions = ImageDecodingOptions())
        throws -> CGImage
    {
        try ImageFile(data: data, name: name).image(options: options)
    }

    /// Loads a hybrid image from two files of one size: its colour, and a mask whose grey levels are its alpha.
    public static func load(contentsOf url: URL, mask: URL, options: ImageDecodingOptions = ImageDecodingOptions())
        throws -> CGImage
    {
        let color: ImageFile = try ImageFile(contentsOf: url)
        let alpha: ImageFile = try ImageFile(contentsOf: mask)
        let decoder: HybridDecoder = try ImageError.naming(alpha.name) {
            try HybridDecoder(color: color.decoder, mask: alpha.decoder)
        }
        return try ImageFile(decoder: decoder, bytes: color.bytes, name: color.name).image(options: options)
    }

    /// A copy shrunk with a Lanczos filter, or this image if it is small enough already.
    public func resized(_ scaling: ImageScaling) throws -> CGImage {
        let size: ImageSize = ImageSize(width: width, height: height)
        let wanted: ImageSize = scaling.applied(to: size)
        guard wanted != size else { return self }
        return CGImage(
            bitmap: try requiredBitmap().resized(to: wanted), hasAlphaChannel: hasAlphaChannel, isGray: isGray)
    }

    /// The pixels, or the reason why a deferred image has none.
    package func requiredBitmap() throws -> Bitmap {
        // The image does not keep a failure's reason, so finding it takes a second try.
        guard let bitmap = try bitmap ?? deferred?.decode() else { throw ImageError.outOfMemory }
        return bitmap
    }
}
