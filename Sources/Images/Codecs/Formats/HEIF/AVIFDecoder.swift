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

/// An `avifDecoder`. Its structures are reached by offset; version 1 inserted a field into each.
private final class AVIFReader: @unchecked Sendable {
    private typealias Release = @convention(c) (Handle) -> Void

    private static let library: DynamicLibrary = DynamicLibrary(
        names: ["libavif.so.16", "libavif.so.15"], purpose: "AVIF", package: "libavif16 (libavif15 on Debian 12)")
    private static let isVersion1: Bool = library.loadedName == "libavif.so.16"

    /// libavif would allow millions, and finds each one's time by adding up all that come before.
    private static let mostFrames: Int32 = 20_000

    private enum Offset {
        // In avifDecoder.
        static let strictFlags: Int = 40
        static let image: Int = 48
        static let imageCount: Int = 60
        static let repetitionCount: Int = 136
        static let alphaPresent: Int = isVersion1 ? 140 : 136
        // In avifImage, after its width, height and depth.
        static let profile: Int = 88
        static let primaries: Int = 104
        static let transformFlags: Int = isVersion1 ? 116 : 112
        static let rotation: Int = isVersion1 ? 160 : 156
        // In avifRGBImage, after its width, height, depth and format.
        static let pixels: Int = isVersion1 ? 48 : 40
        // In avifImageTiming.
        static let duration: Int = 24
    }

    private let bytes: Bytes
    private let decoder: Handle
    private let release: Release

    private var image: Handle { decoder[Offset.image, as: Handle.self] }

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
        decoder[Offset.strictFlags, as: UInt32.self] = 0
        try check(setInput(decoder, bytes.start, bytes.count))
        try check(parse(decoder))
    }

    deinit { release(decoder) }

    func properties() throws -> ImageProperties {
        let size: ImageSize = ImageSize(width: Int(image[0, as: UInt32.self]), height: Int(image[4, as: UInt32.self]))
        var properties: ImageProperties = ImageProperties(format: .avif, storedSize: size)
        properties.bitsPerComponent = Int(image[8, as: UInt32.self])
        properties.hasAlpha = decoder[Offset.alphaPresent, as: Int32.self] != 0
        properties.orientation = orientation
        properties.iccProfile =
            image[Offset.profile, as: Handle?.self].map {
                Data(bytes: $0, count: image[Offset.profile + 8, as: Int.self])
            }
            ?? ICCProfile.data(
                primaries: Int(image[Offset.primaries, as: UInt16.self]),
                transfer: Int(image[Offset.primaries + 2, as: UInt16.self]))
        let count: Int32 = decoder[Offset.imageCount, as: Int32.self]
        guard count > 1 else { return properties }
        guard count <= Self.mostFrames else {
            throw ImageError(.tooLarge, "\(count) frames is over the limit of \(Self.mostFrames) for AVIF")
        }
        let getTiming: @convention(c) (Handle, Int32, Handle) -> Int32 =
            try Self.library.function("avifDecoderNthImageTiming")
        try Handle.withZeroed(256) { timing in
            properties.setFrames(
                try (0..<count).map { index in
                    try check(getTiming(decoder, index, timing))
                    return timing[Offset.duration, as: Double.self]
                })
        }
        if Self.isVersion1 { properties.loopCount = max(Int(decoder[Offset.repetitionCount, as: Int32.self]) + 1, 0) }
        return properties
    }

    /// Anticlockwise quarter turns, then a mirror.
    private var orientation: CGImagePropertyOrientation {
        let flags: UInt32 = image[Offset.transformFlags, as: UInt32.self]
        let turns: UInt8 = flags & 4 == 0 ? 0 : image[Offset.rotation, as: UInt8.self] & 3
        let mirror: UInt8? = flags & 8 == 0 ? nil : image[Offset.rotation + 1, as: UInt8.self]
        return CGImagePropertyOrientation(
            swapsAxes: turns % 2 == 1, reversesX: (turns >= 2) != (mirror == 1),
            reversesY: (turns == 1 || turns == 2) != (mirror == 0))
    }

    func frame(_ index: Int, size: ImageSize) throws -> Bitmap {
        let decode: @convention(c) (Handle, Int32) -> Int32 = try Self.library.function("avifDecoderNthImage")
        let describe: @convention(c) (Handle, Handle) -> Void = try Self.library.function("avifRGBImageSetDefaults")
        let convert: @convention(c) (Handle, Handle) -> Int32 = try Self.library.function("avifImageYUVToRGB")
        try check(decode(decoder, Int32(index)))
        guard image[0, as: UInt32.self] == size.width, image[4, as: UInt32.self] == size.height else {
            throw ImageError(.damaged, "frame \(index) is not of the size that the header gives")
        }
        let bitmap: Bitmap = try .blank(size)
        try Handle.withZeroed(256) { target in
            describe(target, image)
            let depth: UInt32 = 8
            let bgra: UInt32 = 4
            target[8, as: UInt32.self] = depth
            target[12, as: UInt32.self] = bgra
            target[Offset.pixels, as: Handle.self] = Handle(bitmap.rawBytes)
            target[Offset.pixels + 8, as: UInt32.self] = UInt32(4 * size.width)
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
