import Acetate

private let target: Double = 1.2
private let clip: Clip = Clip(duration: 3)
private let rounds: Int = 3

/// Processor seconds, on all threads.
private struct Cost {
    let own: Double
    let children: Double

    var total: Double { own + children }

    init(of work: () throws -> Void) rethrows {
        func seconds(_ whose: __rusage_who) -> Double {
            var usage: rusage = rusage()
            getrusage(whose.rawValue, &usage)
            return [usage.ru_utime, usage.ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6 }
        }
        let before: SIMD2<Double> = SIMD2(seconds(RUSAGE_SELF), seconds(RUSAGE_CHILDREN))
        try work()
        own = seconds(RUSAGE_SELF) - before.x
        children = seconds(RUSAGE_CHILDREN) - before.y
    }
}

func withScratchFolder<Result>(_ body: (URL) throws -> Result) throws -> Result {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-bench-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    return try body(folder)
}

/// Holds an export to MP4, from reading the document on, to x264 alone on the same frames.
func measureSpeed(of documents: [URL]) throws -> Bool {
    let ratios: [Double] = try documents.map { url in try withScratchFolder { try ratio(for: url, in: $0) } }
    let mean: Double = exp(ratios.map(log).reduce(0, +) / Double(ratios.count))
    print(String(format: "geometric mean %.2f; the target is at most %.1f", mean, target))
    return mean <= target
}

private func ratio(for url: URL, in folder: URL) throws -> Double {
    func export(to name: String, options: ExportOptions = ExportOptions()) throws {
        let document: Document = try Document(contentsOf: url)
        document.size = CGSize(width: 390, height: 844)
        try document.makeStage(scale: 3).export(clip, to: folder.appending(path: name), options: options)
    }
    // An encoder that keeps what it is given.
    var keeping: ExportOptions = ExportOptions(format: .mp4)
    keeping.program = folder.appending(path: "keep").path
    _ = FileManager.default.createFile(
        atPath: keeping.program, contents: Data("#!/bin/sh\nexec cat\n".utf8), attributes: [.posixPermissions: 0o755])
    try export(to: "frames.yuv", options: keeping)

    let arguments: [String] =
        "-v error -nostdin -y -f rawvideo -pixel_format yuv420p -video_size 1170x2532 -framerate 60 -i frames.yuv"
        .components(separatedBy: " ") + ["-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "alone.mp4"]
    func encodeAlone() throws {
        let process: Process = Process()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = [VideoWriter.defaultProgram] + arguments
        process.currentDirectoryURL = folder
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus == 0 else { throw CocoaError(.executableRuntimeMismatch) }
    }
    let runs: [(ours: Cost, alone: Cost)] = try (0..<rounds).map { _ in
        (try Cost { try export(to: "ours.mp4") }, try Cost(of: encodeAlone))
    }
    let (ours, alone): (Cost, Cost) = runs.sorted { $0.ours.total / $0.alone.total < $1.ours.total / $1.alone.total }[
        rounds / 2]
    let figures: String = String(
        format: "%.2f s in Acetate and %.2f s in ffmpeg; x264 alone %.2f s; ratio %.2f", ours.own, ours.children,
        alone.total, ours.total / alone.total)
    print("\(url.lastPathComponent): \(figures)")
    return ours.total / alone.total
}
