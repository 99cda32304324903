internal import CCodecLayouts

/// ASTC blocks, through Arm's astcenc.
enum ASTC {
    static let library: DynamicLibrary = DynamicLibrary(
        names: ["libastcenc.so", "libastcenc.so.5d", "libastcenc.so.4d", "libastcenc.so.3d"], purpose: "ASTC",
        package: "libastcenc-dev")

    static func recognizesFile(_ bytes: Bytes) -> Bool { bytes.has("\u{13}\u{AB}\u{A1}\u{5C}") }

    static func readFile(_ bytes: Bytes) throws -> Texture {
        let encoding: Texture.Encoding = try .astc(blockWidth: bytes.byte(4), blockHeight: bytes.byte(5))
        guard Texture.Encoding.astcKinds.contains(encoding), try bytes.byte(6) == 1 else {
            throw ImageError(.unsupported, "only two-dimensional ASTC blocks are supported")
        }
        var texture: Texture = try Texture(encoding: encoding, width: bytes.little(7, 3), height: bytes.little(10, 3))
        texture.levels = [try bytes.slice(16, texture.byteCount(ofLevel: 0))]
        return texture
    }

    static func decode(_ data: Bytes, blockWidth: Int, blockHeight: Int, into bitmap: Bitmap) throws {
        let configure: @convention(c) (Int32, Int32, Int32, Int32, Float, UInt32, Handle) -> Int32 =
            try library.function("astcenc_config_init")
        // Later versions take a parent context as a fourth argument.
        let create: @convention(c) (Handle, Int32, UnsafeMutablePointer<Handle?>, Handle?) -> Int32 =
            try library.function("astcenc_context_alloc")
        let decompress:
            @convention(c) (Handle?, UnsafePointer<UInt8>, Int, UnsafePointer<ASTCImage>, UnsafePointer<Int32>, Int32)
                ->
                Int32 = try library.function("astcenc_decompress_image")
        let release: @convention(c) (Handle?) -> Void = try library.function("astcenc_context_free")
        var context: Handle?
        try Handle.withZeroed(ASTCNumbers.settingsRoom) { settings in
            try check(
                configure(
                    ASTCNumbers.lowDynamicRange, Int32(blockWidth), Int32(blockHeight), 1, 0,
                    ASTCNumbers.decompressOnly, settings))
            try check(create(settings, 1, &context, nil))
        }
        defer { release(context) }
        var pixels: Handle? = Handle(bitmap.rawBytes)
        try withUnsafeMutablePointer(to: &pixels) { slices in
            var image: ASTCImage = ASTCImage(
                width: UInt32(bitmap.width), height: UInt32(bitmap.height), depth: 1,
                sampleType: ASTCNumbers.byteSamples, slices: slices)
            try check(decompress(context, data.start, data.count, &image, ASTCNumbers.bgraSwizzle, 0))
        }
    }

    private static func check(_ status: Int32) throws {
        guard status != 0 else { return }
        let describe: @convention(c) (Int32) -> UnsafePointer<CChar>? = try library.function("astcenc_get_error_string")
        throw ImageError(.unsupported, "astcenc failed: \(describe(status).map { String(cString: $0) } ?? "\(status)")")
    }
}
