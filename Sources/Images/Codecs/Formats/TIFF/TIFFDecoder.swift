import Foundation

/// TIFF. The tags are read here and the pixels by libtiff.
struct TIFFDecoder: ImageDecoder {
    private static let pageLimit: Int = 65_535

    private let bytes: Bytes
    private var pages: [TIFFDirectory] = []
    private(set) var isTruncated: Bool = false

    static func recognizes(_ bytes: Bytes) -> Bool { ["II*\0", "MM\0*", "II+\0", "MM\0+"].contains { bytes.has($0) } }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        var seen: Set<Int> = []
        var next: TIFFDirectory? = try TIFFDirectory(bytes)
        while let page = next, seen.insert(page.offset).inserted, seen.count <= Self.pageLimit {
            let isThumbnail: Bool = (page[.subfileType] ?? 0) & 1 == 1
            if pages.isEmpty || !isThumbnail { pages.append(page) }
            if page.isTruncated { isTruncated = true }
            do { next = try page.next() } catch {
                next = nil
                isTruncated = true
            }
        }
    }

    var properties: ImageProperties { properties(ofFrame: 0) }

    func properties(ofFrame index: Int) -> ImageProperties {
        let page: TIFFDirectory = pages[index]
        var properties: ImageProperties = ImageProperties(
            format: .tiff, storedSize: ImageSize(width: page[.width] ?? 0, height: page[.height] ?? 0))
        properties.frameCount = pages.count
        properties.orientation = page.orientation
        properties.bitsPerComponent = page[.bitsPerSample] ?? 1
        properties.colorModel = [0: .gray, 1: .gray, 5: .cmyk][page[.photometric] ?? 2] ?? .rgb
        properties.hasAlpha = (page[.extraSamples] ?? 0) != 0
        properties.iccProfile = (try? page.field(.iccProfile))?.values.data
        return properties
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let page: TIFFDirectory = pages[index]
        let properties: ImageProperties = properties(ofFrame: index)
        let keepsInk: Bool = properties.colorModel == .cmyk && page[.samplesPerPixel] == 4
        let bitmap: Bitmap = try .blank(properties.storedSize)
        try LibTIFF.read(bytes, page: page, keepsInk: keepsInk, into: bitmap)
        if keepsInk {
            bitmap.invert()
            return Raster(bitmap: bitmap, layout: .invertedCMYK)
        }
        bitmap.swapRedAndBlue()
        guard properties.hasAlpha else {
            bitmap.makeOpaque()
            return Raster(bitmap: bitmap, layout: .opaque)
        }
        // libtiff multiplies colour by unassociated alpha, but not interleaved grey.
        if properties.colorModel == .gray, page[.extraSamples] == 2, page[.planarConfiguration] != 2 {
            return Raster(bitmap: bitmap, layout: .straight)
        }
        bitmap.limitColorToAlpha()
        return Raster(bitmap: bitmap, layout: .premultiplied)
    }
}
