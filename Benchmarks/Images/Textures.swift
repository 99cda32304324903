import AcetateImagePipeline

/// Encodes the first photo, stretched to 2048×2048, as PVRTC.
func encodeTextures(from photos: [URL]) throws -> Bool {
    let square: Bitmap = try ImageFile(contentsOf: photos[0]).bitmap().resized(to: ImageSize(width: 2048, height: 2048))
    let times: [Double] = try [4, 2].map { bits in
        var options: ImageEncodingOptions = ImageEncodingOptions()
        var data: Data = Data()
        options.pvrtc.bitsPerPixel = bits
        let time: Double = try Stopwatch.milliseconds {
            data = try CGImage(bitmap: square).encoded(as: .pvr, options: options)
        }
        let decibels: Double = square.peakSignalToNoiseRatio(of: try ImageFile(data: data).bitmap())
        print(String(format: "%d bits a pixel: %.1f s, %.1f dB", bits, time / 1000, decibels))
        return time
    }
    return times.allSatisfy { $0 < 30_000 }
}
