import AcetateImagePipeline

private let side: Int = 512
private let rounds: Int = 5

/// Times both from a file name to upright pixels in memory, in one process, on one thread, turn about. Only Acetate
/// converts colour. Quality is each one's PSNR against its own Lanczos shrink of the fully decoded photo, because the
/// two place the shorter side's pixels a fraction differently.
func compareThumbnails(of photos: [URL]) throws -> Bool {
    let vips: Vips = try Vips()
    var ratios: [Double] = []
    var losses: [Double] = []
    print("photo                              acetate   libvips   ratio   PSNR acetate, libvips")
    for photo in photos {
        var ours: Double = .infinity
        var theirs: Double = .infinity
        let options: ImageDecodingOptions = ImageDecodingOptions(scaling: .fit(side))
        for _ in 0..<rounds {
            ours = min(ours, try Stopwatch.milliseconds { _ = try CGImage.load(contentsOf: photo, options: options) })
            theirs = min(theirs, try Stopwatch.milliseconds { try vips.withThumbnail(of: photo, side: side) { _ in } })
        }
        let file: ImageFile = try ImageFile(contentsOf: photo)
        let quick: Bitmap = try file.bitmap(options: options)
        let ourQuality: Double = try file.bitmap().resized(to: quick.imageSize).peakSignalToNoiseRatio(of: quick)
        let theirIdeal: Bitmap = try vips.bitmap(of: photo, side: side, decodingFully: true)
        let theirQuality: Double = theirIdeal.peakSignalToNoiseRatio(of: try vips.bitmap(of: photo, side: side))
        ratios.append(theirs / ours)
        losses.append(theirQuality - ourQuality)
        let name: String = photo.lastPathComponent.padding(toLength: 32, withPad: " ", startingAt: 0)
        print(
            name
                + String(
                    format: "%7.1f ms%7.1f ms%7.2f×   %.1f dB, %.1f dB", ours, theirs, theirs / ours, ourQuality,
                    theirQuality))
    }
    let ratio: Double = exp(ratios.map(log).reduce(0, +) / Double(ratios.count))
    let loss: Double = losses.reduce(0, +) / Double(losses.count)
    print(
        String(
            format: "Geometric mean %.2f× as fast (target 1.2×); mean PSNR %+.1f dB (target -1.5 or better).", ratio,
            -loss))
    return ratio >= 1.2 && loss <= 1.5
}
