import AcetateImagePipeline

// Usage: ImageBenchmarks thumbnails|stream|pvrtc FOLDER-OF-JPEG-PHOTOS
let arguments: [String] = CommandLine.arguments
let benchmarks: [String: ([URL]) throws -> Bool] = [
    "thumbnails": compareThumbnails, "stream": streamRequests, "pvrtc": encodeTextures,
]
guard arguments.count == 3, let benchmark = benchmarks[arguments[1]] else {
    print("usage: ImageBenchmarks \(benchmarks.keys.sorted().joined(separator: "|")) FOLDER-OF-JPEG-PHOTOS")
    exit(2)
}
do {
    let names: [String] = try FileManager.default.contentsOfDirectory(atPath: arguments[2]).sorted()
    let photos: [URL] = names.map { URL(filePath: arguments[2]).appending(path: $0) }.filter {
        ImageFormat(pathExtension: $0.pathExtension) == .jpeg
    }
    let met: Bool = try !photos.isEmpty && benchmark(photos)
    print(met ? "Target met." : "Target missed.")
    exit(met ? 0 : 1)
} catch {
    print(error)
    exit(1)
}
