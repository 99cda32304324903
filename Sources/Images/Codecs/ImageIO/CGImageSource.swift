// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// How much of a source could be read.
public enum CGImageSourceStatus: Int32, Sendable {
    case statusUnexpectedEOF = -5
    case statusInvalidData, statusUnknownType, statusReadingHeader, statusIncomplete, statusComplete
}

/// An image file, behind Apple's functions. `ImageFile` does the same, and says why when it fails.
public final class CGImageSource: Sendable {
    let file: ImageFile?
    fileprivate let status: CGImageSourceStatus
    /// What the source was made with, for images whose own options do not say.
    private let shouldCache: Bool?
    private let shouldCacheImmediately: Bool?

    fileprivate init(_ bytes: Bytes, options: CFDictionary?) {
        shouldCache = options?.imageFlag(kCGImageSourceShouldCache)
        shouldCacheImmediately = options?.imageFlag(kCGImageSourceShouldCacheImmediately)
        do {
            let file: ImageFile = try ImageFile(bytes: bytes, name: nil)
            self.file = file
            status = file.isTruncated ? .statusUnexpectedEOF : .statusComplete
        } catch {
            file = nil
            status = (error as? ImageError)?.kind == .unknownFormat ? .statusUnknownType : .statusInvalidData
        }
    }

    fileprivate func fullImage(at index: Int, options: CFDictionary?) -> CGImage? {
        let isImmediate: Bool =
            options?.imageFlag(kCGImageSourceShouldCacheImmediately) ?? shouldCacheImmediately ?? false
        let caches: Bool = isImmediate || options?.imageFlag(kCGImageSourceShouldCache) ?? shouldCache ?? true
        let image: CGImage? = image(
            at: index, scaling: .original, timing: isImmediate ? .immediate : .deferred, upright: false)
        guard !caches, var frame = image?.deferred as? DeferredFrame else { return image }
        frame.isWorthCaching = false
        return CGImage(deferred: frame)
    }

    fileprivate func image(at index: Int, scaling: ImageScaling, timing: ImageDecodingOptions.Timing, upright: Bool)
        -> CGImage?
    {
        var options: ImageDecodingOptions = ImageDecodingOptions(scaling: scaling, timing: timing)
        // A texture's row order is a matter of storage, which Apple's callers do not expect to handle.
        options.appliesOrientation = upright || file?.decoder is TextureDecoder
        return try? file?.image(at: index, options: options)
    }
}

/// Reads a file. Nil if it cannot be opened; content that is not an image gives a source with no images.
/// `kCGImageSourceShouldCache` and `…ShouldCacheImmediately` in `options` become the defaults for its images.
public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
    (try? Bytes(contentsOf: url)).map { CGImageSource($0, options: options) }
}

/// Reads a file's contents, with the options of `CGImageSourceCreateWithURL`.
public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
    (try? Bytes(data)).map { CGImageSource($0, options: options) }
}

/// Reads what a provider holds, with the options of `CGImageSourceCreateWithURL`.
public func CGImageSourceCreateWithDataProvider(_ provider: CGDataProvider, _ options: CFDictionary?) -> CGImageSource?
{
    CGImageSourceCreateWithData(provider.bytes, options)
}

/// The types that can be read.
public func CGImageSourceCopyTypeIdentifiers() -> CFArray { ImageFormat.allCases.map(\.typeIdentifier) }

/// The type of the content.
public func CGImageSourceGetType(_ isrc: CGImageSource) -> CFString? { isrc.file?.properties.format.typeIdentifier }

/// The number of frames or pages.
public func CGImageSourceGetCount(_ isrc: CGImageSource) -> Int { isrc.file?.properties.frameCount ?? 0 }

/// Whether the source holds a whole image file.
public func CGImageSourceGetStatus(_ isrc: CGImageSource) -> CGImageSourceStatus { isrc.status }

/// A frame as stored, without its EXIF orientation. It is decoded when first drawn, unless
/// `kCGImageSourceShouldCacheImmediately` is set.
public func CGImageSourceCreateImageAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage? {
    isrc.fullImage(at: index, options: options)
}

/// A decoded frame no larger than `kCGImageSourceThumbnailMaxPixelSize`, turned upright if
/// `kCGImageSourceCreateThumbnailWithTransform` is set. A file need not have a thumbnail of its own.
public func CGImageSourceCreateThumbnailAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CGImage?
{
    isrc.image(
        at: index, scaling: options?.imageScaling(kCGImageSourceThumbnailMaxPixelSize) ?? .original, timing: .immediate,
        upright: options?.imageFlag(kCGImageSourceCreateThumbnailWithTransform) ?? false)
}

/// The file's size and an animation's loop count. `options` has no effect here.
public func CGImageSourceCopyProperties(_ isrc: CGImageSource, _ options: CFDictionary?) -> CFDictionary? {
    guard let file = isrc.file else { return nil }
    var result: CFDictionary = [kCGImagePropertyFileSize: NSNumber(value: file.byteCount)]
    if let key = file.properties.format.animationKey, file.properties.isAnimated {
        result[key] = [kCGImagePropertyGIFLoopCount: NSNumber(value: file.properties.loopCount)] as CFDictionary
    }
    return result
}

/// A frame's stored size, depth, colour, orientation and timing, from the header alone. `options` has no effect here.
public func CGImageSourceCopyPropertiesAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CFDictionary?
{
    guard let file = isrc.file, (0..<file.properties.frameCount).contains(index) else { return nil }
    let frame: ImageProperties = file.properties(ofFrame: index)
    var result: CFDictionary = [
        kCGImagePropertyPixelWidth: NSNumber(value: frame.storedSize.width),
        kCGImagePropertyPixelHeight: NSNumber(value: frame.storedSize.height),
        kCGImagePropertyDepth: NSNumber(value: frame.bitsPerComponent),
        kCGImagePropertyOrientation: NSNumber(value: file.decoder is TextureDecoder ? 1 : frame.orientation.rawValue),
        kCGImagePropertyColorModel: frame.colorModel.rawValue,
    ]
    if frame.hasAlpha { result[kCGImagePropertyHasAlpha] = NSNumber(value: true) }
    if let name = frame.profileName { result[kCGImagePropertyProfileName] = name }
    if let key = frame.format.animationKey, frame.isAnimated {
        result[key] =
            [
                kCGImagePropertyGIFDelayTime: NSNumber(value: frame.displayDuration(ofFrame: index)),
                kCGImagePropertyGIFUnclampedDelayTime: NSNumber(value: frame.frameDurations[index]),
            ] as CFDictionary
    }
    return result
}
