import Foundation

/// A frame that stays compressed until its pixels are needed.
struct DeferredFrame: ConvertiblePixels {
    let file: ImageFile
    let index: Int
    let options: ImageDecodingOptions
    let size: ImageSize
    var isWorthCaching: Bool = true

    var width: Int { size.width }
    var height: Int { size.height }
    var hasAlpha: Bool { file.hasAlpha(inFrame: index) }
    var isGray: Bool { file.properties(ofFrame: index).colorModel == .gray }

    var isConverted: Bool {
        let frame: ImageProperties = file.properties(ofFrame: index)
        return frame.bitsPerComponent > 8 || frame.colorModel == .cmyk
            || (options.appliesColorProfile && frame.colorConversion != nil)
    }

    /// Whether loading the file in the default way gives these pixels.
    var isOriginal: Bool {
        index == 0 && size == file.properties.size
            && (options.appliesOrientation || file.properties.orientation == .up)
            && options.appliesColorProfile && !options.assumesPremultipliedTextures
            && (file.properties.format != .jpng || HybridDecoder.recognizes(file.bytes))
    }

    var commonFile: Data? {
        guard isOriginal, [.png, .jpeg, .webp].contains(file.properties.format) else { return nil }
        return Data(bytes: file.bytes.start, count: file.bytes.count)
    }

    func decode() throws -> Bitmap { try file.bitmap(at: index, options: options) }

    func decodeUnconverted() throws -> Bitmap {
        var unconverted: ImageDecodingOptions = options
        unconverted.appliesColorProfile = false
        return try file.bitmap(at: index, options: unconverted)
    }
}

extension CGImage {
    /// The file that a deferred image was loaded from, if loading that file in the default way gives these pixels.
    package var originalFile: ImageFile? {
        guard let frame = deferred as? DeferredFrame, frame.isOriginal else { return nil }
        return frame.file
    }
}
