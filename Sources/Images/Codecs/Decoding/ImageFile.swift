import Foundation

/// An image file in memory: its header has been read, and its frames can be decoded from any thread.
///
/// The format is recognised from the content, never from the name. Every failure is an `ImageError`.
public final class ImageFile: Sendable {
    /// So many pixels, or bytes, decode in a few tens of milliseconds in any format.
    private static let quickSize: Int = 1 << 17

    /// The path or address that errors name.
    public let name: String?
    package let bytes: Bytes
    let decoder: any ImageDecoder
    private let canvas: Locked<AnimationCanvas> = Locked(AnimationCanvas())

    /// Reads a file and its header.
    public convenience init(contentsOf url: URL) throws {
        let name: String = url.isFileURL ? url.relativePath : url.absoluteString
        try self.init(bytes: ImageError.naming(name) { try Bytes(contentsOf: url) }, name: name)
    }

    /// Reads a header from `data`. Errors mention `name`.
    public convenience init(data: Data, name: String? = nil) throws { try self.init(bytes: Bytes(data), name: name) }

    package convenience init(bytes: Bytes, name: String?) throws {
        let decoder: any ImageDecoder = try ImageError.naming(name) {
            guard let type = imageDecoders.first(where: { $0.recognizes(bytes) }) else {
                throw ImageError(.unknownFormat, bytes.count == 0 ? "the file is empty" : "not a known image format")
            }
            return try type.init(bytes)
        }
        self.init(decoder: decoder, bytes: bytes, name: name)
    }

    init(decoder: any ImageDecoder, bytes: Bytes, name: String?) {
        self.decoder = decoder
        self.bytes = bytes
        self.name = name
    }

    /// What the header says.
    public var properties: ImageProperties { decoder.properties }

    /// Whether the file is known to end early, in which case no frame can be decoded.
    public var isTruncated: Bool { decoder.isTruncated }

    /// The length of the file.
    public var byteCount: Int { bytes.count }

    /// The properties of one frame, which differ from the file's only among the pages of a TIFF.
    public func properties(ofFrame index: Int) -> ImageProperties {
        (0..<properties.frameCount).contains(index) ? decoder.properties(ofFrame: index) : properties
    }

    /// A whole frame or page, in sRGB. An animation's frames are cheapest in order.
    public func image(at index: Int = 0, options: ImageDecodingOptions = ImageDecodingOptions()) throws -> CGImage {
        // Only a deferred image keeps its file, which a compressed texture needs for the GPU's sake.
        guard options.timing == .deferred || (compressedTexture != nil && options.scaling == .original) else {
            return CGImage(
                bitmap: try bitmap(at: index, options: options), hasAlphaChannel: hasAlpha(inFrame: index),
                isGray: properties(ofFrame: index).colorModel == .gray)
        }
        let size: ImageSize = try checkedSize(ofFrame: index, options: options)
        let image: CGImage = CGImage(deferred: DeferredFrame(file: self, index: index, options: options, size: size))
        if options.timing == .immediate { _ = try image.requiredBitmap() }
        return image
    }

    /// An animation's frames are laid on a clear canvas.
    func hasAlpha(inFrame index: Int) -> Bool { properties(ofFrame: index).hasAlpha || properties.isAnimated }

    /// Throws a `CancellationError` if the current `StopCondition` is met.
    package func bitmap(at index: Int = 0, options: ImageDecodingOptions = ImageDecodingOptions()) throws -> Bitmap {
        let size: ImageSize = try checkedSize(ofFrame: index, options: options)
        let stored: ImageSize = properties(ofFrame: index).storedSize
        let isQuick: Bool = max(stored.width * stored.height, byteCount) <= Self.quickSize
        return try DecodingLog.noting {
            do {
                guard let condition = StopCondition.current, options.mayAbandonWork, !isQuick else {
                    return try decode(frame: index, size: size, options: options)
                }
                return try AbandonableWork.run(until: condition) {
                    try self.decode(frame: index, size: size, options: options)
                }
            } catch {
                // A library that was stopped blames the file.
                try StopCondition.check()
                throw error
            }
        }
    }

    private func decode(frame index: Int, size: ImageSize, options: ImageDecodingOptions) throws -> Bitmap {
        try StopCondition.check()
        let frame: ImageProperties = properties(ofFrame: index)
        let orientation: CGImagePropertyOrientation = options.appliesOrientation ? frame.orientation : .up
        let stored: ImageSize = orientation.swapsAxes ? size.transposed : size
        return try ImageError.naming(name) {
            if options.appliesColorProfile, let raster = try decoder.decodeConverted(frame: index) {
                return try raster.finished(size: stored, conversion: nil, orientation: orientation)
            }
            var raster: Raster =
                decoder.patches.isEmpty
                ? try decoder.decode(frame: index, minimum: stored)
                : Raster(bitmap: try canvas.withLock { try $0.frame(index, of: decoder) }, layout: .premultiplied)
            if options.assumesPremultipliedTextures, raster.layout == .straight,
                [.pvr, .ktx, .astc].contains(frame.format)
            {
                raster.bitmap.limitColorToAlpha()
                raster.layout = .premultiplied
            }
            // Some libraries make do with the part of the file that they were given.
            try StopCondition.check()
            let conversion: ColorConversion? = options.appliesColorProfile ? frame.colorConversion : nil
            return try raster.finished(size: stored, conversion: conversion, orientation: orientation)
        }
    }

    /// The size that decoding will give, having refused all that can be refused from the header.
    package func checkedSize(ofFrame index: Int, options: ImageDecodingOptions) throws -> ImageSize {
        try ImageError.naming(name) {
            guard (0..<properties.frameCount).contains(index) else {
                throw ImageError(.unsupported, "it has \(properties.frameCount) frames, so no frame \(index)")
            }
            let frame: ImageProperties = properties(ofFrame: index)
            try options.check(frame.storedSize)
            if decoder.isTruncated { throw ImageError.truncated }
            return options.scaling.applied(to: options.appliesOrientation ? frame.size : frame.storedSize)
        }
    }
}
