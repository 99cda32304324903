// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// Collects images for one file, behind Apple's functions. `CGImage.write(to:)` does the same, and says why when it fails.
public final class CGImageDestination {
    fileprivate let format: ImageFormat
    private let capacity: Int
    private var deliver: ((Data) throws -> Void)?
    fileprivate var options: ImageEncodingOptions = ImageEncodingOptions()
    fileprivate var frames: [(image: CGImage?, duration: Double)] = []

    fileprivate init?(type: CFString, count: Int, deliver: @escaping (Data) throws -> Void) {
        guard let format = ImageFormat.allCases.first(where: { $0.typeIdentifier == type }), format.isWritable else {
            return nil
        }
        self.format = format
        self.deliver = deliver
        capacity = count
    }

    fileprivate func add(_ image: CGImage?, properties: CFDictionary, duration: Double = 0.1) {
        CGImageDestinationSetProperties(self, properties)
        let timing: CFDictionary = animationProperties(in: properties)
        let delay: Double? =
            timing.imageOption(kCGImagePropertyGIFUnclampedDelayTime)
            ?? timing.imageOption(kCGImagePropertyGIFDelayTime)
        let orientation: CGImagePropertyOrientation? = properties.imageOption(kCGImagePropertyOrientation)
            .flatMap { UInt32(exactly: $0) }.flatMap(CGImagePropertyOrientation.init)
        var prepared: CGImage? = try? image?.resized(properties.imageScaling(kCGImageDestinationImageMaxPixelSize))
        if let orientation { prepared = (try? prepared?.bitmap?.oriented(orientation)).map(CGImage.init(bitmap:)) }
        frames.append((prepared, delay ?? duration))
    }

    fileprivate func animationProperties(in properties: CFDictionary) -> CFDictionary {
        format.animationKey.flatMap { properties[$0] as? CFDictionary } ?? [:]
    }

    fileprivate func finish() -> Bool {
        let images: [CGImage] = frames.compactMap(\.image)
        guard let deliver, images.count == frames.count, capacity == 0 || images.count <= capacity else { return false }
        self.deliver = nil
        return (try? deliver(format.encode(frameDurations: frames.map(\.duration), options: options) { images[$0] }))
            != nil
    }
}

/// The types that can be written.
public func CGImageDestinationCopyTypeIdentifiers() -> CFArray {
    ImageFormat.allCases.filter(\.isWritable).map(\.typeIdentifier)
}

/// Prepares to write at most `count` images to a file. Nil if `type` cannot be written.
/// `options`, which Apple reserves, has no effect.
public func CGImageDestinationCreateWithURL(_ url: CFURL, _ type: CFString, _ count: Int, _ options: CFDictionary?)
    -> CGImageDestination?
{
    CGImageDestination(type: type, count: count) { try AtomicFile.write($0, to: url) }
}

/// Prepares to append a file of at most `count` images to `data`. Nil if `type` cannot be written.
/// `options`, which Apple reserves, has no effect.
public func CGImageDestinationCreateWithData(
    _ data: NSMutableData, _ type: CFString, _ count: Int, _ options: CFDictionary?
) -> CGImageDestination? {
    CGImageDestination(type: type, count: count) { data.append($0) }
}

/// Prepares to hand a file of at most `count` images to `consumer`. Nil if `type` cannot be written.
/// `options`, which Apple reserves, has no effect.
public func CGImageDestinationCreateWithDataConsumer(
    _ consumer: CGDataConsumer, _ type: CFString, _ count: Int, _ options: CFDictionary?
) -> CGImageDestination? {
    switch consumer.destination {
    case .data(let data): CGImageDestinationCreateWithData(data, type, count, options)
    case .file(let url): CGImageDestinationCreateWithURL(url, type, count, options)
    }
}

/// Sets the quality, or an animation's loop count.
public func CGImageDestinationSetProperties(_ idst: CGImageDestination, _ properties: CFDictionary?) {
    guard let properties else { return }
    if let quality = properties.imageOption(kCGImageDestinationLossyCompressionQuality) {
        idst.options.quality = quality
    }
    if let count = idst.animationProperties(in: properties).imageOption(kCGImagePropertyGIFLoopCount) {
        idst.options.loopCount = Int(min(max(count, 0), 65_535))
    }
}

/// Adds a frame. An orientation among its properties is applied to the pixels rather than recorded.
public func CGImageDestinationAddImage(_ idst: CGImageDestination, _ image: CGImage, _ properties: CFDictionary?) {
    idst.add(image, properties: properties ?? [:])
}

/// Adds a frame of `isrc`, upright and with its duration, unless `properties` says otherwise.
public func CGImageDestinationAddImageFromSource(
    _ idst: CGImageDestination, _ isrc: CGImageSource, _ index: Int, _ properties: CFDictionary?
) {
    var options: ImageDecodingOptions = ImageDecodingOptions()
    options.appliesOrientation = properties?[kCGImagePropertyOrientation] == nil
    idst.add(
        try? isrc.file?.image(at: index, options: options), properties: properties ?? [:],
        duration: isrc.file?.properties.displayDuration(ofFrame: index) ?? 0.1)
}

/// Encodes and writes the images, and returns whether that worked.
@discardableResult public func CGImageDestinationFinalize(_ idst: CGImageDestination) -> Bool { idst.finish() }
