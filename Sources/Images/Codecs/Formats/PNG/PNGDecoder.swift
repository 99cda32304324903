internal import CSPNG
import Foundation

/// PNG through libspng. It knows neither animation nor Apple's CgBI variant, so their pixel data is rewrapped for it
/// as ordinary PNG files.
struct PNGDecoder: ImageDecoder {
    private static let largestMetadata: Int = 1 << 26

    private(set) var properties: ImageProperties
    private(set) var patches: [FramePatch] = []
    let isTruncated: Bool
    private let bytes: Bytes
    private let chunks: [PNGChunk]
    private let header: Bytes
    /// CgBI has bare deflate data, red and blue swapped, and premultiplied colour.
    private let isCgBI: Bool
    private var frameChunks: [[PNGChunk]] = []
    private var colorChunks: PNGColorChunks?

    static func recognizes(_ bytes: Bytes) -> Bool { bytes.has(PNGChunk.signature) }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        chunks = PNGChunk.all(in: bytes)
        isCgBI = chunks.first?.name == "CgBI"
        isTruncated = chunks.last?.name != "IEND"
        guard let first = chunks.dropFirst(isCgBI ? 1 : 0).first else { throw ImageError.truncated }
        guard first.name == "IHDR" else { throw ImageError(.damaged, "it does not begin with an IHDR chunk") }
        header = try first.verifiedBody()
        properties = ImageProperties(
            format: .png, storedSize: ImageSize(width: try header.big(0, 4), height: try header.big(4, 4)))
        let colorType: Int = try header.byte(9)
        properties.bitsPerComponent = try header.byte(8)
        properties.colorModel = colorType & 2 == 0 ? .gray : .rgb
        properties.hasAlpha = colorType & 4 != 0 || body(of: "tRNS") != nil
        properties.variant = isCgBI ? "CgBI" : try header.byte(12) == 1 ? "interlaced" : nil
        properties.orientation = body(of: "eXIf").map(TIFFDirectory.orientation) ?? .up
        if let profile = body(of: "iCCP"), let nameEnd = profile.firstIndex(of: [0]) {
            properties.iccProfile = try? Deflate.decompress(
                profile.suffix(from: nameEnd + 2), limit: Self.largestMetadata
            ).data
        }
        if properties.iccProfile == nil {
            colorChunks = PNGColorChunks(chunks, isGray: properties.colorModel == .gray)
            properties.impliedProfile = colorChunks?.profile
        }
        if let control = body(of: "acTL") { try readAnimation(control) }
    }

    private func body(of name: String) -> Bytes? { chunks.first { $0.name == name }?.body }

    private mutating func readAnimation(_ control: Bytes) throws {
        var durations: [Double] = []
        let canvas: IntRect = IntRect(width: properties.storedSize.width, height: properties.storedSize.height)
        for chunk in chunks {
            if ["IDAT", "fdAT"].contains(chunk.name), !patches.isEmpty { frameChunks[patches.count - 1].append(chunk) }
            guard chunk.name == "fcTL" else { continue }
            let body: Bytes = try chunk.verifiedBody()
            let area: IntRect = try IntRect(
                x: body.big(12, 4), y: body.big(16, 4), width: body.big(4, 4), height: body.big(8, 4))
            guard area.maxX <= canvas.maxX, area.maxY <= canvas.maxY else {
                throw ImageError(.damaged, "frame \(patches.count) lies outside the image")
            }
            let ticks: Int = try body.big(20, 2)
            let rate: Int = try body.big(22, 2)
            let disposal: Int = try body.byte(24)
            durations.append(Double(ticks) / Double(rate == 0 ? 100 : rate))
            patches.append(
                FramePatch(
                    area: area, blends: try body.byte(25) == 1,
                    disposal: disposal == 1 ? .clear : disposal == 2 ? .restore : .keep))
            frameChunks.append([])
        }
        guard !patches.isEmpty else { return }
        properties.setFrames(durations)
        properties.loopCount = try control.big(4, 4)
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let size: ImageSize =
            patches.isEmpty
            ? properties.storedSize : ImageSize(width: patches[index].area.width, height: patches[index].area.height)
        let bitmap: Bitmap = try .blank(size)
        if patches.isEmpty, !isCgBI {
            try decode(bytes, as: SPNG_FMT_RGBA8, into: bitmap.rawBytes, count: bitmap.byteCount)
        } else {
            let data: [PNGChunk] = patches.isEmpty ? chunks.filter { $0.name == "IDAT" } : frameChunks[index]
            try decode(rewrapped(data, size: size), as: SPNG_FMT_RGBA8, into: bitmap.rawBytes, count: bitmap.byteCount)
        }
        if isCgBI { bitmap.limitColorToAlpha() } else { bitmap.swapRedAndBlue() }
        return Raster(bitmap: bitmap, layout: !properties.hasAlpha ? .opaque : isCgBI ? .premultiplied : .straight)
    }

    func decodeConverted(frame index: Int) throws -> Raster? {
        guard properties.bitsPerComponent == 16, patches.isEmpty, !isCgBI, let levels = colorChunks?.levelsOfDeepSamples
        else { return nil }
        let bitmap: Bitmap = try .blank(properties.storedSize)
        guard let deep = malloc(2 * bitmap.byteCount) else { throw ImageError.outOfMemory }
        defer { free(deep) }
        try decode(bytes, as: SPNG_FMT_RGBA16, into: deep, count: 2 * bitmap.byteCount)
        let pixels: UnsafeMutableBufferPointer<Pixel> = bitmap.pixels
        for place in pixels.indices {
            let samples: SIMD4<UInt16> = deep.loadUnaligned(fromByteOffset: 8 * place, as: SIMD4<UInt16>.self)
            pixels[place] = Pixel(
                alpha: UInt8(samples.w >> 8), red: levels[Int(samples.x)], green: levels[Int(samples.y)],
                blue: levels[Int(samples.z)])
        }
        try colorChunks?.gamutProfile.flatMap { ColorConversion.cached(profile: $0, model: .rgb) }?.apply(to: bitmap)
        return Raster(bitmap: bitmap, layout: properties.hasAlpha ? .straight : .opaque)
    }

    private func rewrapped(_ data: [PNGChunk], size: ImageSize) throws -> Bytes {
        var file: Data = Data()
        file.append(text: PNGChunk.signature)
        try file.appendPNGChunk("IHDR") {
            $0.appendBig(4, size.width, size.height)
            $0.append(try header.suffix(from: 8))
        }
        for name in ["PLTE", "tRNS"] {
            if let body = body(of: name) { file.appendPNGChunk(name) { $0.append(body) } }
        }
        try file.appendPNGChunk("IDAT") { stream in
            if isCgBI { stream.appendBig(2, 0x789C) }
            for chunk in data { stream.append(try chunk.verifiedBody().suffix(from: chunk.name == "fdAT" ? 4 : 0)) }
            if isCgBI { stream.appendBig(4, 0) }
        }
        file.appendPNGChunk("IEND") { _ in }
        return try Bytes(file)
    }

    private func decode(_ file: Bytes, as format: spng_format, into output: Handle, count: Int) throws {
        // The chunks' own checksums cover the same bytes, and CgBI has no Adler-32.
        guard let context = spng_ctx_new(Int32(SPNG_CTX_IGNORE_ADLER32.rawValue)) else { throw ImageError.outOfMemory }
        defer { spng_ctx_free(context) }
        func check(_ status: Int32) throws {
            if status != 0 { throw ImageError(.damaged, "damaged PNG: \(String(cString: spng_strerror(status)))") }
        }
        try check(spng_set_chunk_limits(context, Self.largestMetadata, Self.largestMetadata))
        let stream: MemoryStream = MemoryStream(reading: file)
        defer { withExtendedLifetime(stream) {} }
        let read: @convention(c) (OpaquePointer?, Handle?, Handle?, Int) -> Int32 = { _, stream, buffer, count in
            guard let stream, let buffer, MemoryStream.from(stream).read(into: buffer, count: count) == count else {
                return SPNG_IO_EOF.rawValue
            }
            return 0
        }
        try check(spng_set_png_stream(context, read, stream.context))
        try check(
            spng_decode_image(
                context, output, count, Int32(format.rawValue),
                Int32(SPNG_DECODE_TRNS.rawValue)))
        // libspng stops at the last pixel, before the checksum that covers it.
        if patches.isEmpty { _ = try chunks.last { $0.name == "IDAT" }?.verifiedBody() }
    }
}
