import AcetateImagePipeline

/// The rival, loaded at run time and held to one thread, with its cache of results off.
struct Vips {
    typealias Handle = UnsafeMutableRawPointer
    typealias Text = UnsafePointer<CChar>

    struct Pixels {
        let bytes: UnsafePointer<UInt8>
        let size: ImageSize
    }

    private let library: DynamicLibrary = DynamicLibrary(
        names: ["libvips.so.42"], purpose: "this benchmark", package: "libvips-tools")

    init() throws {
        typealias Setting = @convention(c) (Int32) -> Void
        _ = try library.function("vips_init", as: (@convention(c) (Text) -> Int32).self)("ImageBenchmarks")
        try library.function("vips_concurrency_set", as: Setting.self)(1)
        try library.function("vips_cache_set_max", as: Setting.self)(0)
    }

    /// The variadic functions get only pointers and integers, which Linux passes just as it does fixed arguments.
    func withThumbnail(
        of url: URL, side: Int, decodingFully: Bool = false,
        _ body: (Pixels) throws -> Void
    ) throws {
        typealias Thumbnail =
            @convention(c) (UnsafeRawPointer?, UnsafeMutablePointer<Handle?>, Int32, Text?) -> Int32
        typealias Measure = @convention(c) (Handle?) -> Int32
        let open: @convention(c) (Text, Text?) -> Handle? = try library.function("vips_image_new_from_file")
        let thumbnail: Thumbnail = try library.function(decodingFully ? "vips_thumbnail_image" : "vips_thumbnail")
        let render: @convention(c) (Handle?, UnsafeMutablePointer<Int>) -> Handle? = try library.function(
            "vips_image_write_to_memory")
        let (width, height): (Measure, Measure) = try (
            library.function("vips_image_get_width"), library.function("vips_image_get_height")
        )
        let release: @convention(c) (Handle) -> Void = try library.function("g_object_unref")
        let source: Handle? = decodingFully ? open(url.path, nil) : nil
        var image: Handle? = nil
        var length: Int = 0
        defer { for handle in [source, image].compactMap({ $0 }) { release(handle) } }
        _ = url.path.withCString { path in
            thumbnail(
                source.map(UnsafeRawPointer.init) ?? UnsafeRawPointer(path), &image, Int32(side),
                nil)
        }
        guard image != nil, let memory = render(image, &length) else {
            throw ImageError(.damaged, "libvips failed", source: url.path)
        }
        defer { free(memory) }
        let size: ImageSize = ImageSize(width: Int(width(image)), height: Int(height(image)))
        guard length == 3 * size.width * size.height else {
            throw ImageError(.unsupported, "not RGB", source: url.path)
        }
        try body(Pixels(bytes: memory.assumingMemoryBound(to: UInt8.self), size: size))
    }

    func bitmap(of url: URL, side: Int, decodingFully: Bool = false) throws -> Bitmap {
        var result: Bitmap = try .blank(ImageSize(width: 1, height: 1))
        try withThumbnail(of: url, side: side, decodingFully: decodingFully) { pixels in
            result = try .blank(pixels.size)
            for index in result.pixels.indices {
                let color: UnsafePointer<UInt8> = pixels.bytes + 3 * index
                result.pixels[index] = Pixel(alpha: 255, red: color[0], green: color[1], blue: color[2])
            }
        }
        return result
    }
}
