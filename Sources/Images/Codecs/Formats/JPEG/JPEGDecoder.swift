internal import CTurboJPEG
import Foundation

/// JPEG through TurboJPEG, which gives no access to metadata, so the segments before the first scan are read here.
struct JPEGDecoder: ImageDecoder {
    /// Shrinking inside the decoder only averages, so a better filter is left at least this much to do.
    private static let headroomPercent: Int = 200

    private(set) var properties: ImageProperties = ImageProperties(
        format: .jpeg, storedSize: ImageSize(width: 0, height: 0))
    private let bytes: Bytes
    private var scanOffset: Int = 2
    /// Adobe's programs store ink inverted, and mark the files that they write.
    private var hasAdobeMarker: Bool = false

    static func recognizes(_ bytes: Bytes) -> Bool { bytes.has("\u{FF}\u{D8}\u{FF}") }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        var profileParts: [Int: Bytes] = [:]
        var exif: Bytes?
        while let (marker, body) = try nextSegment() {
            switch marker {
            case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
                properties.bitsPerComponent = try body.byte(0)
                properties.storedSize = ImageSize(width: try body.big(3, 2), height: try body.big(1, 2))
                properties.colorModel = [1: .gray, 4: .cmyk][try body.byte(5)] ?? .rgb
                properties.variant = marker & 3 == 2 ? "progressive" : nil
            case 0xE1 where body.has("Exif\0") && exif == nil: exif = body
            case 0xE2 where body.has("ICC_PROFILE\0") && body.count > 14:
                profileParts[try body.byte(12)] = try body.suffix(from: 14)
            case 0xEE where body.has("Adobe"): hasAdobeMarker = true
            default: break
            }
        }
        properties.orientation = exif.map(TIFFDirectory.orientation) ?? .up
        if !profileParts.isEmpty {
            properties.iccProfile = profileParts.sorted { $0.key < $1.key }.reduce(into: Data()) { $0.append($1.value) }
        }
    }

    /// Nil at the first scan, or at the end of a partial file whose size is known.
    private mutating func nextSegment() throws -> (marker: Int, body: Bytes)? {
        do {
            // Stray bytes, padding and markers without a body may stand between segments.
            while try bytes.byte(scanOffset) != 0xFF || !Self.hasBody(marker: bytes.byte(scanOffset + 1)) {
                scanOffset += 1
            }
            let marker: Int = try bytes.byte(scanOffset + 1)
            if marker == 0xDA { return nil }
            let body: Bytes = try bytes.slice(scanOffset + 4, max(bytes.big(scanOffset + 2, 2) - 2, 0))
            scanOffset += body.count + 4
            return (marker, body)
        } catch  where properties.storedSize.width > 0 {
            scanOffset = bytes.count
            return nil
        }
    }

    private static func hasBody(marker: Int) -> Bool {
        (0xC0...0xCF).contains(marker) || (0xDA...0xFE).contains(marker)
    }

    var isTruncated: Bool {
        guard scanOffset < bytes.count else { return true }
        return !bytes.has("\u{FF}\u{D9}", at: bytes.count - 2)
            && bytes.firstIndex(of: [0xFF, 0xD9], from: scanOffset) == nil
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let full: ImageSize = properties.storedSize
        let least: ImageSize = ImageSize(
            width: minimum.width * Self.headroomPercent / 100, height: minimum.height * Self.headroomPercent / 100)
        // Other eighths are possible, but only these have vectorised transforms.
        let divisor: Int =
            [8, 4, 2].first { full.width / $0 >= least.width && full.height / $0 >= least.height } ?? 1
        let bitmap: Bitmap = try .blank(
            ImageSize(width: (full.width + divisor - 1) / divisor, height: (full.height + divisor - 1) / divisor))
        guard let handle = tjInitDecompress() else { throw ImageError.outOfMemory }
        defer { tjDestroy(handle) }
        let isCMYK: Bool = properties.colorModel == .cmyk
        let status: Int32 = tjDecompress2(
            handle, bytes.start, UInt(bytes.count), bitmap.rawBytes, Int32(bitmap.width), Int32(4 * bitmap.width),
            Int32(bitmap.height), (isCMYK ? TJPF_CMYK : TJPF_BGRA).rawValue, TJFLAG_LIMITSCANS)
        if status != 0 { try Self.throwUnlessHarmless(handle, lastPixel: isCMYK ? nil : bitmap.pixels.last) }
        if isCMYK, !hasAdobeMarker { bitmap.invert() }
        return Raster(
            bitmap: bitmap, layout: isCMYK ? .invertedCMYK : .opaque,
            extent: CGSize(width: Double(full.width) / Double(divisor), height: Double(full.height) / Double(divisor)))
    }

    /// Cameras and editors often leave oddities that draw a warning and harm no pixel. A fatal error that follows a
    /// warning is reported as a warning too, and shows in the last pixel never having been written.
    private static func throwUnlessHarmless(_ handle: UnsafeMutableRawPointer, lastPixel: Pixel?) throws {
        let message: String = String(cString: tjGetErrorStr2(handle))
        let harmless: [String] = ["extraneous bytes", "unknown JFIF", "Unknown Adobe", "Invalid SOS parameters"]
        if tjGetErrorCode(handle) == TJERR_WARNING.rawValue, lastPixel != 0, harmless.contains(where: message.contains)
        {
            return
        }
        throw ImageError(message.hasPrefix("Unsupported") ? .unsupported : .damaged, "unreadable JPEG: \(message)")
    }
}
