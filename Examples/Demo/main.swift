import AcetateRendering

// Usage: AcetateDemo [FOLDER [DOCUMENT]]. Renders a CAML or Lottie document as a still and as a video.
do {
    let words: [String] = Array(CommandLine.arguments.dropFirst())
    let example: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Orrery.caml")
    let document = try Document(contentsOf: words.count > 1 ? URL(filePath: words[1]) : example)
    for warning in document.warnings { print("warning: \(warning)") }

    let folder = URL(filePath: words.first ?? "out")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let still: URL = folder.appending(path: "demo.png")
    let video: URL = folder.appending(path: "demo.mp4")

    let stage: Stage = try document.makeStage(scale: 1.5)
    let clip = Clip(duration: document.loopDuration ?? 8, framesPerSecond: document.framesPerSecond ?? 30)
    try stage.writeVideo(of: clip, to: video)
    try stage.writeImage(at: 0.3 * clip.duration, to: still)
    print("Wrote \(video.absoluteURL.path) and \(still.absoluteURL.path)")
} catch {
    FileHandle.standardError.write(Data("demo: \(error)\n".utf8))
    exit(1)
}
