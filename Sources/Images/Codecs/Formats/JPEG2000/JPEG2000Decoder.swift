internal import CCodecLayouts
import Foundation

/// JPEG 2000, as a `.jp2` file or a bare codestream.
struct JPEG2000Decoder: ImageDecoder {
    private static let codestreamSignature: String = "\u{FF}\u{4F}\u{FF}\u{51}"

    private(set) var properties: ImageProperties
    let isTruncated: Bool
    private let bytes: Bytes
    private var waveletLevels: Int = 0

    static func recognizes(_ bytes: Bytes) -> Bool { bytes.has("\0\0\0\u{0C}jP  ") || bytes.has(codestreamSignature) }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        let boxes: [MediaBox] = bytes.has(Self.codestreamSignature) ? [] : MediaBox.all(in: bytes)
        guard let stream = boxes.isEmpty ? bytes : boxes.first(where: { $0.name == "jp2c" })?.body else {
            throw ImageError.truncated
        }
        isTruncated = try stream.suffix(from: max(stream.count - 64, 0)).firstIndex(of: [0xFF, 0xD9]) == nil
        let size: ImageSize = try ImageSize(
            width: stream.big(8, 4) - stream.big(16, 4), height: stream.big(12, 4) - stream.big(20, 4))
        properties = ImageProperties(format: .jpeg2000, storedSize: size)
        var planes: Int = try stream.big(40, 2)
        guard planes <= 5 else { throw ImageError(.unsupported, "it has \(planes) channels") }
        properties.bitsPerComponent = try stream.byte(42) & 0x7F + 1
        for box in boxes.filter({ $0.name == "jp2h" }).flatMap({ MediaBox.all(in: $0.body) }) {
            if box.name == "pclr" { planes = try box.body.byte(2) }
            guard box.name == "colr" else { continue }
            if try box.body.byte(0) != 1 {
                properties.iccProfile = try box.body.suffix(from: 3).data
            } else if try box.body.big(3, 4) == 12 {
                properties.colorModel = .cmyk
            }
        }
        if planes < 3 { properties.colorModel = .gray }
        properties.hasAlpha = properties.colorModel != .cmyk && (planes == 2 || planes > 3)
        var offset: Int = 2
        while let marker = try? stream.big(offset, 2), marker != 0xFF90 {
            if marker == 0xFF52 { waveletLevels = min((try? stream.byte(offset + 9)) ?? 0, 14) }
            offset += 2 + ((try? stream.big(offset + 2, 2)) ?? 0)
        }
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let full: ImageSize = properties.storedSize
        // A wavelet's small image sits half a pixel off centre, so one at least three times as large as needed is taken.
        let reduction: Int =
            (0...waveletLevels).last {
                full.width >> $0 >= 3 * minimum.width && full.height >> $0 >= 3 * minimum.height
            }
            ?? 0
        // Single tiles may have fewer levels than the header says.
        if reduction > 0, let raster = try? decode(halvings: reduction) { return raster }
        return try decode(halvings: 0)
    }

    private func decode(halvings: Int) throws -> Raster {
        let codec: OpenJPEG = try OpenJPEG(input: bytes, hasContainer: !bytes.has(Self.codestreamSignature))
        let setDefaults: OpenJPEG.Release = try OpenJPEG.library.function("opj_set_default_decoder_parameters")
        let release: OpenJPEG.Release = try OpenJPEG.library.function("opj_image_destroy")
        try Handle.withZeroed(OpenJPEGNumbers.parametersRoom) { parameters in
            setDefaults(parameters)
            parameters[OpenJPEGNumbers.Decoding.halvings, as: Int32.self] = Int32(halvings)
            try codec.call("opj_setup_decoder", parameters)
        }
        var image: Handle?
        defer { release(image) }
        try codec.readHeader(into: &image)
        try codec.call("opj_decode", codec.stream, image)
        guard let decoded = image?.load(as: OpenJPEGImage.self) else { throw ImageError.outOfMemory }
        return try interleave(decoded)
    }

    private func interleave(_ image: OpenJPEGImage) throws -> Raster {
        let planes: [OpenJPEGPlane] = Array(UnsafeBufferPointer(start: image.planes, count: Int(image.planeCount)))
        // The bytes of a pixel that each plane fills.
        var places: [Pixel] = [0x1_0000, 0x100, 1, 0x100_0000]
        if properties.colorModel == .gray { places = [0x1_0101, 0x100_0000] }
        if properties.colorModel == .cmyk { places = [1, 0x100, 0x1_0000, 0x100_0000] }
        guard let first = planes.first,
            planes.allSatisfy({ $0.samples != nil && $0.width > 0 && $0.height > 0 && (1...31).contains($0.precision) })
        else { throw ImageError(.damaged, "unreadable JPEG 2000: a channel is empty") }
        let bitmap: Bitmap = try .blank(ImageSize(width: Int(first.width), height: Int(first.height)))
        for (plane, place) in zip(planes, places) { Self.add(plane, at: place, relativeTo: first, to: bitmap) }
        if properties.colorModel == .cmyk {
            bitmap.invert()
            return Raster(bitmap: bitmap, layout: .invertedCMYK)
        }
        if planes.count >= 3, image.colorSpace == OpenJPEGNumbers.sYCC || planes[1].stepX > first.stepX {
            bitmap.convertFromYCbCr()
        }
        if !properties.hasAlpha { bitmap.makeOpaque() }
        return Raster(bitmap: bitmap, layout: properties.hasAlpha ? .straight : .opaque)
    }

    private static func add(_ plane: OpenJPEGPlane, at place: Pixel, relativeTo first: OpenJPEGPlane, to bitmap: Bitmap)
    {
        let largest: Int = 1 << Int(plane.precision) - 1
        let bias: Int = plane.isSigned == 0 ? 0 : largest / 2 + 1
        let factor: Int = (255 << 32) / largest
        let columns: [Int] = (0..<bitmap.width).map {
            min($0 * Int(first.stepX) / Int(plane.stepX), Int(plane.width) - 1)
        }
        for y in 0..<bitmap.height {
            let row: Int = min(y * Int(first.stepY) / Int(plane.stepY), Int(plane.height) - 1) * Int(plane.width)
            for (x, column) in columns.enumerated() {
                let sample: Int = min(max(Int(plane.samples[row + column]) + bias, 0), largest)
                bitmap.surface[x, y] |= Pixel(truncatingIfNeeded: (sample &* factor &+ 1 << 31) >> 32) &* place
            }
        }
    }
}
