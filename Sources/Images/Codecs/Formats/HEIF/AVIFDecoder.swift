import Foundation

/// AVIF stills and sequences through libavif, which leaves rotation and mirroring to its caller.
final class AVIFDecoder: ImageDecoder {
    let properties: ImageProperties
    private let bytes: Bytes
    /// Kept between the frames of a sequence, each of which builds on the one before.
    private let sequence: Locked<AVIFReader?> = Locked(nil)

    static func recognizes(_ bytes: Bytes) -> Bool { MediaBox.file(bytes, hasBrandIn: ["avif", "avis"]) }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        properties = try AVIFReader(bytes).properties()
    }

    var isTruncated: Bool { MediaBox.mediaIsTruncated(in: bytes) }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let bitmap: Bitmap = try sequence.withLock { kept in
            let reader: AVIFReader = try kept ?? AVIFReader(bytes)
            kept = properties.isAnimated ? reader : nil
            return try reader.frame(index, size: properties.storedSize)
        }
        return Raster(bitmap: bitmap, layout: properties.hasAlpha ? .straight : .opaque)
    }
}

/// An `avifDecoder`. Its structures are reached by offset.
final class AVIFReader: @unchecked Sendable {
    private typealias Release = @convention(c) (Handle) -> Void

    static let library: DynamicLibrary = DynamicLibrary(
        names: ["libavif.so.16", "libavif.so.15"], purpose: "AVIF", package: "libavif16 (libavif15 on Debian 12)")
    private static let isVersion1: Bool = library.loadedName == "libavif.so.16"

    /// libavif would allow millions, and finds each one's time by adding up all that come before.
    private static let mostFrames: Int32 = 20_000

    private let offsets: AVIFNumbers = AVIFNumbers(isVersion1: AVIFReader.isVersion1)
    private let bytes: Bytes
    private let decoder: Handle
    private let release: Release

    private var image: Handle { decoder[offsets.image, as: Handle.self] }

    init(_ bytes: Bytes) throws {
        let create: @convention(c) () -> Handle? = try Self.library.function("avifDecoderCreate")
        let setInput: @convention(c) (Handle, UnsafePointer<UInt8>, Int) -> Int32 =
            try Self.library.function("avifDecoderSetIOMemory")
        let parse: @convention(c) (Handle) -> Int32 = try Self.library.function("avifDecoderParse")
        release = try Self.library.function("avifDecoderDestroy")
        guard let decoder = create() else { throw ImageError.outOfMemory }
        self.decoder = decoder
        self.bytes = bytes
        // Early encoders left out boxes that are now required.
        decoder[offsets.strictFlags, as: UInt32.self] = 0
        try check(setInput(decoder, bytes.start, bytes.count))
        try check(parse(decoder))
    }

    deinit { release(decoder) }

    func properties() throws -> ImageProperties {
        let size: ImageSize = ImageSize(
            width: Int(image[offsets.width, as: UInt32.self]), height: Int(image[offsets.height, as: UInt32.self]))
        var properties: ImageProperties = ImageProperties(format: .avif, storedSize: size)
        properties.bitsPerComponent = Int(image[offsets.depth, as: UInt32.self])
        properties.hasAlpha = decoder[offsets.alphaPresent, as: Int32.self] != 0
        properties.orientation = orientation
        properties.iccProfile =
            image[offsets.profile, as: Handle?.self].map {
                Data(bytes: $0, count: image[offsets.profileLength, as: Int.self])
            }
            ?? ICCProfile.data(
                primaries: Int(image[offsets.primaries, as: UInt16.self]),
                transfer: Int(image[offsets.transfer, as: UInt16.self]))
        let count: Int32 = decoder[offsets.imageCount, as: Int32.self]
        guard count > 1 else { return properties }
        guard count <= Self.mostFrames else {
            throw ImageError(.tooLarge, "\(count) frames is over the limit of \(Self.mostFrames) for AVIF")
        }
        let getTiming: @convention(c) (Handle, Int32, Handle) -> Int32 =
            try Self.library.function("avifDecoderNthImageTiming")
        try Handle.withZeroed(AVIFNumbers.structureRoom) { timing in
            properties.setFrames(
                try (0..<count).map { index in
                    try check(getTiming(decoder, index, timing))
                    return timing[offsets.duration, as: Double.self]
                })
        }
        if Self.isVersion1 { properties.loopCount = max(Int(decoder[offsets.repetitionCount, as: Int32.self]) + 1, 0) }
        return properties
    }

    /// Anticlockwise quarter turns, then a mirror.
    private var orientation: CGImagePropertyOrientation {
        let flags: UInt32 = image[offsets.transformFlags, as: UInt32.self]
        let turns: UInt8 = flags & AVIFNumbers.rotationFlag == 0 ? 0 : image[offsets.rotation, as: UInt8.self] & 3
        let mirror: UInt8? = flags & AVIFNumbers.mirrorFlag == 0 ? nil : image[offsets.mirror, as: UInt8.self]
        return CGImagePropertyOrientation(
            swapsAxes: turns % 2 == 1, reversesX: (turns >= 2) != (mirror == 1),
            reversesY: (turns == 1 || turns == 2) != (mirror == 0))
    }

    func frame(_ index: Int, size: ImageSize) throws -> Bitmap {
        let decode: @convention(c) (Handle, Int32) -> Int32 = try Self.library.function("avifDecoderNthImage")
        let describe: @convention(c) (Handle, Handle) -> Void = try Self.library.function("avifRGBImageSetDefaults")
        let convert: @convention(c) (Handle, Handle) -> Int32 = try Self.library.function("avifImageYUVToRGB")
        try check(decode(decoder, Int32(index)))
        guard image[offsets.width, as: UInt32.self] == size.width, image[offsets.height, as: UInt32.self] == size.height
        else {
            throw ImageError(.damaged, "frame \(index) is not of the size that the header gives")
        }
        let bitmap: Bitmap = try .blank(size)
        try Handle.withZeroed(AVIFNumbers.structureRoom) { target in
            describe(target, image)
            target[offsets.targetDepth, as: UInt32.self] = 8
            target[offsets.targetFormat, as: UInt32.self] = AVIFNumbers.bgraFormat
            target[offsets.targetPixels, as: Handle.self] = Handle(bitmap.rawBytes)
            target[offsets.targetBytesPerRow, as: UInt32.self] = UInt32(4 * size.width)
            try check(convert(image, target))
        }
        return bitmap
    }

    private func check(_ status: Int32) throws {
        guard status != 0 else { return }
        if MediaBox.mediaIsTruncated(in: bytes) { throw ImageError.truncated }
        let describe: @convention(c) (Int32) -> UnsafePointer<CChar> = try Self.library.function("avifResultToString")
        throw ImageError(.damaged, "unreadable AVIF: \(String(cString: describe(status)))")
    }
}
