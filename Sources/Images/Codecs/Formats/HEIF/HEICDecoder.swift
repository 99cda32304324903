internal import CCodecLayouts
import Foundation

/// The primary image of a HEIC file, through libheif. That applies the container's rotation itself, so the image
/// counts as upright and its EXIF orientation, which says the same, is ignored.
struct HEICDecoder: ImageDecoder {
    private typealias Output = UnsafeMutablePointer<Handle?>
    private typealias Release = @convention(c) (Handle?) -> Void

    private static let missingDecoder: ImageError = ImageError(
        .missingLibrary, "libheif has no decoder for it; install the package libheif-plugin-libde265")

    private static let library: DynamicLibrary = {
        let library: DynamicLibrary = DynamicLibrary(names: ["libheif.so.1"], purpose: "HEIC", package: "libheif1")
        let loadPlugins: (@convention(c) (Handle?) -> HEIFStatus)? =
            try? library.function("heif_init", as: (@convention(c) (Handle?) -> HEIFStatus).self)
        _ = loadPlugins?(nil)
        return library
    }()

    let properties: ImageProperties
    private let bytes: Bytes

    /// From version 1.16 libheif can be installed without the plug-in that decodes.
    static func requiredLibraryName() throws -> String {
        let hasDecoder: @convention(c) (Int32) -> Int32 = try library.function("heif_have_decoder_for_format")
        guard hasDecoder(HEIFNumbers.hevcCompression) != 0 else { throw missingDecoder }
        return try library.requiredName()
    }

    static func recognizes(_ bytes: Bytes) -> Bool {
        MediaBox.file(bytes, hasBrandIn: ["heic", "heix", "heim", "heis", "hevc", "mif1"])
    }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        properties = try Self.withPrimaryImage(in: bytes) { image in
            var properties: ImageProperties = ImageProperties(format: .heic, storedSize: try Self.size(of: image))
            properties.hasAlpha = try Self.number("has_alpha_channel", of: image) != 0
            properties.bitsPerComponent = try Self.number("get_luma_bits_per_pixel", of: image)
            properties.iccProfile = try Self.profile(of: image)
            return properties
        }
    }

    var isTruncated: Bool { MediaBox.mediaIsTruncated(in: bytes) }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        try Self.withPrimaryImage(in: bytes) { image in
            let bitmap: Bitmap = try (try? thumbnail(of: image, covering: minimum)) ?? Self.pixels(of: image)
            bitmap.swapRedAndBlue()
            guard properties.hasAlpha else { return Raster(bitmap: bitmap, layout: .opaque) }
            let isPremultiplied: Bool = try Self.number("is_premultiplied_alpha", of: image) != 0
            if isPremultiplied { bitmap.limitColorToAlpha() }
            return Raster(bitmap: bitmap, layout: isPremultiplied ? .premultiplied : .straight)
        }
    }

    /// The embedded thumbnail, if it is large enough and of the picture's shape.
    private func thumbnail(of image: Handle, covering minimum: ImageSize) throws -> Bitmap? {
        let list: @convention(c) (Handle, UnsafeMutablePointer<UInt32>, Int32) -> Int32 =
            try Self.library.function("heif_image_handle_get_list_of_thumbnail_IDs")
        let open: @convention(c) (Handle, UInt32, Output) -> HEIFStatus =
            try Self.library.function("heif_image_handle_get_thumbnail")
        let release: Release = try Self.library.function("heif_image_handle_release")
        var identifier: UInt32 = 0
        guard !properties.hasAlpha, minimum != properties.storedSize, list(image, &identifier, 1) == 1 else {
            return nil
        }
        let small: Handle = try Self.receive { open(image, identifier, $0) }
        defer { release(small) }
        let size: ImageSize = try Self.size(of: small)
        let expected: ImageSize = ImageScaling.fit(width: size.width, height: .max).applied(to: properties.storedSize)
        guard size.width >= minimum.width, size.height >= minimum.height, size.width < properties.storedSize.width,
            abs(size.height - expected.height) <= 1
        else { return nil }
        return try Self.pixels(of: small)
    }

    private static func withPrimaryImage<Result>(in bytes: Bytes, _ body: (Handle) throws -> Result) throws -> Result {
        let create: @convention(c) () -> Handle? = try library.function("heif_context_alloc")
        let read: @convention(c) (Handle, UnsafePointer<UInt8>, Int, Handle?) -> HEIFStatus =
            try library.function("heif_context_read_from_memory_without_copy")
        let open: @convention(c) (Handle, Output) -> HEIFStatus =
            try library.function("heif_context_get_primary_image_handle")
        let releaseContext: Release = try library.function("heif_context_free")
        let releaseImage: Release = try library.function("heif_image_handle_release")
        guard let context = create() else { throw ImageError.outOfMemory }
        defer { releaseContext(context) }
        try check(read(context, bytes.start, bytes.count, nil))
        let image: Handle = try receive { open(context, $0) }
        defer { releaseImage(image) }
        return try body(image)
    }

    private static func pixels(of image: Handle) throws -> Bitmap {
        typealias Measure = @convention(c) (Handle, Int32) -> Int32
        let decode: @convention(c) (Handle, Output, Int32, Int32, Handle?) -> HEIFStatus =
            try library.function("heif_decode_image")
        let plane: @convention(c) (Handle, Int32, UnsafeMutablePointer<Int32>) -> Handle? =
            try library.function("heif_image_get_plane_readonly")
        let (width, height): (Measure, Measure) =
            try (library.function("heif_image_get_width"), library.function("heif_image_get_height"))
        let release: Release = try library.function("heif_image_release")
        let channel: Int32 = HEIFNumbers.interleavedChannel
        let decoded: Handle = try receive {
            decode(image, $0, HEIFNumbers.rgbColorSpace, HEIFNumbers.interleavedRGBA, nil)
        }
        defer { release(decoded) }
        var stride: Int32 = 0
        guard let rows = plane(decoded, channel, &stride) else { throw ImageError.outOfMemory }
        let bitmap: Bitmap = try .blank(
            ImageSize(width: Int(width(decoded, channel)), height: Int(height(decoded, channel))))
        for y in 0..<bitmap.height {
            memcpy(bitmap.surface.address(x: 0, y: y), rows + y * Int(stride), 4 * bitmap.width)
        }
        return bitmap
    }

    private static func profile(of image: Handle) throws -> Data? {
        let length: @convention(c) (Handle) -> Int = try library.function(
            "heif_image_handle_get_raw_color_profile_size")
        let copy: @convention(c) (Handle, Handle) -> HEIFStatus =
            try library.function("heif_image_handle_get_raw_color_profile")
        if case let count = length(image), count > 0 {
            return try Bytes(capacity: count) { copy(image, $0).code == 0 ? count : 0 }.data
        }
        let describe: @convention(c) (Handle, Output) -> HEIFStatus =
            try library.function("heif_image_handle_get_nclx_color_profile")
        let release: Release = try library.function("heif_nclx_color_profile_free")
        guard let codes = try? receive({ describe(image, $0) }) else { return nil }
        defer { release(codes) }
        return ICCProfile.data(
            primaries: Int(codes[HEIFNumbers.ColorCodes.primaries, as: Int32.self]),
            transfer: Int(codes[HEIFNumbers.ColorCodes.transfer, as: Int32.self]))
    }

    private static func size(of image: Handle) throws -> ImageSize {
        try ImageSize(width: number("get_width", of: image), height: number("get_height", of: image))
    }

    private static func number(_ name: String, of image: Handle) throws -> Int {
        let get: @convention(c) (Handle) -> Int32 = try library.function("heif_image_handle_" + name)
        return Int(get(image))
    }

    private static func receive(_ call: (Output) -> HEIFStatus) throws -> Handle {
        var result: Handle?
        try check(call(&result))
        guard let result else { throw ImageError.outOfMemory }
        return result
    }

    private static func check(_ status: HEIFStatus) throws {
        guard status.code != 0 else { return }
        let message: String = status.message.map { String(cString: $0) } ?? "error \(status.code)"
        if status.subcode == HEIFNumbers.unsupportedCodec || status.code == HEIFNumbers.pluginFailure {
            throw missingDecoder
        }
        throw ImageError(.damaged, "unreadable HEIC: \(message)")
    }
}
