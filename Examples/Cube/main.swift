import Acetate

// Draws a cube with OpenGL ES among ordinary layers. Usage: CubeExample [FOLDER [IMAGE]]

/// Writes a picture of some layers as a PVRTC texture.
func writeTexture(to url: URL) throws {
    let stage = try Stage(size: CGSize(width: 256, height: 256))
    stage.perform {
        let face = CAGradientLayer()
        let label = CATextLayer()
        face.frame = stage.rootLayer.bounds
        face.colors = [
            CGColor(srgbRed: 1, green: 0.6, blue: 0.1, alpha: 1),
            CGColor(srgbRed: 0.8, green: 0.1, blue: 0.4, alpha: 1),
        ]
        face.borderWidth = 8
        face.borderColor = .white
        label.frame = face.bounds.insetBy(dx: 0, dy: 72)
        label.string = "PVR"
        label.fontSize = 90
        label.alignmentMode = .center
        stage.rootLayer.sublayers = [face, label]
    }
    try stage.writeImage(at: 0, to: url)
}

do {
    let arguments = Array(CommandLine.arguments.dropFirst())
    let folder = URL(filePath: arguments.first ?? "out")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let picture = arguments.count > 1 ? URL(filePath: arguments[1]) : folder.appending(path: "cube.pvr")
    if arguments.count < 2 { try writeTexture(to: picture) }

    let options = Stage.Options(backgroundColor: CGColor(gray: 0.92, alpha: 1), backend: .gl)
    let stage = try Stage(size: CGSize(width: 480, height: 360), options: options)
    let context = try GLContext(for: stage)
    let cube = try CubeLayer(context: context, texture: context.loadTexture(contentsOf: picture))
    stage.perform {
        cube.frame = CGRect(x: 80, y: 10, width: 320, height: 320)
        cube.shadowOpacity = 0.5
        cube.shadowRadius = 12
        cube.shadowOffset = CGSize(width: 0, height: 14)
        let spin = CABasicAnimation(keyPath: "turn")
        spin.fromValue = 0
        spin.toValue = 2 * Double.pi
        spin.duration = 4
        spin.repeatCount = .infinity
        cube.add(spin, forKey: "spin")

        let glass = CABackdropLayer()
        let blur = CAFilter(type: "gaussianBlur")
        blur.setValue(8, forKey: "inputRadius")
        glass.frame = CGRect(x: 40, y: 250, width: 400, height: 80)
        glass.filters = [blur]
        glass.cornerRadius = 24
        glass.backgroundColor = CGColor(gray: 1, alpha: 0.35)
        stage.rootLayer.sublayers = [cube, glass]
    }
    let still: URL = folder.appending(path: "cube.png")
    let video: URL = folder.appending(path: "cube.mp4")
    try stage.writeImage(at: 0.4, to: still)
    if let error = cube.error { throw error }
    try stage.writeVideo(of: Clip(duration: 4, framesPerSecond: 30), to: video)
    print("Wrote \(video.absoluteURL.path) and \(still.absoluteURL.path), drawn by \(context.renderer)")
} catch {
    FileHandle.standardError.write(Data("cube: \(error)\n".utf8))
    exit(1)
}
