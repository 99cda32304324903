internal import CTurboJPEG
import Foundation

enum JPEGEncoder: ImageEncoder {
    /// From this quality up, halving the resolution of colour would be the largest loss, so it is kept whole.
    private static let fullChromaQuality: Int = 90

    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        var bitmap: Bitmap = try frames.bitmap(0)
        if !bitmap.isOpaque {
            bitmap = try bitmap.duplicate()
            bitmap.flattenOntoWhite()
        }
        return try encodeColor(of: bitmap, options: options)
    }

    /// Alpha is ignored.
    static func encodeColor(of bitmap: Bitmap, options: ImageEncodingOptions) throws -> Data {
        guard let handle = tjInitCompress() else { throw ImageError.outOfMemory }
        defer { tjDestroy(handle) }
        var output: UnsafeMutablePointer<UInt8>?
        defer { tjFree(output) }
        var length: UInt = 0
        let sampling: TJSAMP = options.percentQuality >= fullChromaQuality ? TJSAMP_444 : TJSAMP_420
        let status: Int32 = tjCompress2(
            handle, bitmap.rawBytes, Int32(bitmap.width), 0, Int32(bitmap.height), TJPF_BGRX.rawValue, &output, &length,
            Int32(sampling.rawValue), Int32(options.percentQuality), TJFLAG_ACCURATEDCT)
        guard status == 0, let output else { throw ImageError(.unsupported, String(cString: tjGetErrorStr2(handle))) }
        return Data(bytes: output, count: Int(length))
    }
}
