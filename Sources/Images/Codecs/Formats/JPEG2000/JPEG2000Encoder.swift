internal import CCodecLayouts
import Foundation

enum JPEG2000Encoder: ImageEncoder {
    private typealias Parameter = OpenJPEGNumbers.Encoding

    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        let codec: OpenJPEG = try OpenJPEG(input: nil, hasContainer: true)
        let setDefaults: OpenJPEG.Release = try OpenJPEG.library.function("opj_set_default_encoder_parameters")
        let release: OpenJPEG.Release = try OpenJPEG.library.function("opj_image_destroy")
        let bitmap: Bitmap = try frames.bitmap(0)
        let image: Handle = try planes(of: bitmap.straightened(), count: bitmap.isOpaque ? 3 : 4)
        defer { release(image) }
        try Handle.withZeroed(OpenJPEGNumbers.parametersRoom) { parameters in
            setDefaults(parameters)
            let sideBits: Int = Int.bitWidth - min(bitmap.width, bitmap.height).leadingZeroBitCount
            parameters[Parameter.resolutionCount, as: Int32.self] = Int32(min(sideBits, 6))
            parameters[Parameter.layerCount, as: Int32.self] = 1
            parameters[Parameter.transformsColor, as: UInt8.self] = 1
            if options.quality >= 1 {
                parameters[Parameter.allocatesByRate, as: Int32.self] = 1
            } else {
                parameters[Parameter.allocatesByQuality, as: Int32.self] = 1
                parameters[Parameter.isIrreversible, as: Int32.self] = 1
                parameters[Parameter.firstLayerDecibels, as: Float.self] = 24 + Float(options.percentQuality) / 5
            }
            try codec.call("opj_setup_encoder", parameters, image)
        }
        try codec.call("opj_start_compress", image, codec.stream)
        try codec.call("opj_encode", codec.stream)
        try codec.call("opj_end_compress", codec.stream)
        return codec.memory.output
    }

    private static func planes(of bitmap: Bitmap, count: Int) throws -> Handle {
        let create: @convention(c) (Int32, UnsafePointer<UInt32>, Int32) -> Handle? =
            try OpenJPEG.library.function("opj_image_create")
        let width: UInt32 = UInt32(bitmap.width)
        let height: UInt32 = UInt32(bitmap.height)
        let sRGB: Int32 = OpenJPEGNumbers.sRGB
        // The first nine fields of a plane.
        let description: [UInt32] = [1, 1, width, height, 0, 0, 8, 8, 0]
        guard let handle = create(Int32(count), Array(repeatElement(description, count: count).joined()), sRGB) else {
            throw ImageError.outOfMemory
        }
        let image: UnsafeMutablePointer<OpenJPEGImage> = handle.assumingMemoryBound(to: OpenJPEGImage.self)
        image.pointee.maxX = width
        image.pointee.maxY = height
        for (index, shift) in [16, 8, 0, 24].prefix(count).enumerated() {
            image.pointee.planes[index].isAlpha = index == 3 ? 1 : 0
            let samples: UnsafeMutablePointer<Int32> = image.pointee.planes[index].samples
            for (place, pixel) in bitmap.pixels.enumerated() { samples[place] = Int32(pixel &>> shift & 0xFF) }
        }
        return handle
    }
}
