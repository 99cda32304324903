import AcetateImagePipeline

private let requestCount: Int = 10_000
private let cacheLimit: Int = 32 << 20
private let outstanding: Int = 32
private let sourceSide: Int = 640

/// Streams distinct requests through a pipeline, and compares the growth of the process's peak resident memory with
/// the cache limit plus the work in flight.
func streamRequests(from photos: [URL]) throws -> Bool {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-stream-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let sources: [CGImage] = try photos.map {
        try CGImage.load(contentsOf: $0, options: ImageDecodingOptions(scaling: .fit(sourceSide)))
    }
    let files: [URL] = (0..<100).map { folder.appending(path: "\($0).jpg") }
    for (index, file) in files.enumerated() { try sources[index % sources.count].write(to: file) }

    let pipeline: ImagePipeline = ImagePipeline(
        ImagePipeline.Configuration(memoryCache: ImageMemoryCache(costLimit: cacheLimit)))
    let before: Int = try startMeasuringMemory()
    var tasks: [ImageTask] = []
    var delivered: Int = 0
    var largestCost: Int = 0
    let time: Double = try Stopwatch.milliseconds {
        for index in 0..<requestCount + outstanding {
            if index < requestCount {
                tasks.append(
                    pipeline.load(
                        ImageRequest(url: files[index % files.count], scaling: .fit(120 + index / files.count))))
            }
            if index >= outstanding { delivered += try tasks.removeFirst().wait().cost }
            largestCost = max(largestCost, pipeline.memoryCache.totalCost)
        }
    }
    let growth: Int = ResidentMemory.peak - before
    // A decode holds at most two pictures of the source's size, and every outstanding request may hold its result.
    let inFlight: Int =
        4 * (pipeline.configuration.concurrentDecodes * 2 * sourceSide * sourceSide + outstanding * 220 * 220)
    print(
        "\(requestCount) requests, \(pipeline.decodeCount) decodes, \(delivered >> 20) MiB delivered in \(Int(time)) ms."
    )
    let figures: [Double] = [largestCost, growth, cacheLimit, inFlight].map { Double($0) / 0x1p20 }
    print(
        String(
            format: "Cache peaked at %.1f MiB and the process grew by %.1f; allowed: %.1f of cache and %.1f in flight.",
            arguments: figures))
    return largestCost <= cacheLimit && growth <= cacheLimit + inFlight
}

/// Gives freed memory back, resets the kernel's record of the peak, and returns the resident bytes.
private func startMeasuringMemory() throws -> Int {
    MemoryPressure.returnFreeMemoryToSystem()
    try FileHandle(forWritingTo: URL(filePath: "/proc/self/clear_refs")).write(contentsOf: Data("5".utf8))
    return ResidentMemory.now
}
