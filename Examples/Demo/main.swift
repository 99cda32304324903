import Acetate

// Renders the example into the folder named on the command line, as a still and as a video.
do {
    let folder = URL(filePath: CommandLine.arguments.dropFirst().first ?? "out")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let still: URL = folder.appending(path: "demo.png")
    let video: URL = folder.appending(path: "demo.mp4")

    let stage = try Stage(size: Orrery.size, scale: 1.5)
    stage.perform { Orrery.build(in: stage.rootLayer) }
    try stage.writeVideo(of: Clip(duration: Orrery.loopDuration, framesPerSecond: 30), to: video)
    try stage.writeImage(at: 2.3, to: still)
    print("Wrote \(video.absoluteURL.path) and \(still.absoluteURL.path)")
} catch {
    FileHandle.standardError.write(Data("demo: \(error)\n".utf8))
    exit(1)
}
