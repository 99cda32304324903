import Acetate

let screen: CGRect = CGRect(x: 0, y: 0, width: 1920, height: 1080)

/// Builds a tree, and returns what the app does before each frame.
typealias SceneBuilder = (_ root: CALayer) -> (_ frame: Int) -> Void

/// The median time of a frame in milliseconds, commit included, after one that is not counted.
func frameTime(of stage: Stage, frames: Int = 60, from start: Double = 0, change: (Int) -> Void = { _ in }) throws
    -> Double
{
    let times: [Double] = try (0..<frames).map { frame in
        let time: Duration = try ContinuousClock().measure {
            stage.perform {
                CATransaction.setDisableActions(true)
                change(frame)
            }
            _ = try stage.image(at: start + Double(frame) / 60)
        }
        return time / .milliseconds(1)
    }
    return times.dropFirst().sorted()[(frames - 1) / 2]
}

func frameTime(of build: SceneBuilder, threads: Int? = 1, optimizes: Bool = true, frames: Int = 60) throws -> Double {
    let stage: Stage = try Stage(
        size: screen.size, options: Stage.Options(backgroundColor: .white, threadCount: threads, optimizes: optimizes))
    let change: (Int) -> Void = stage.perform { build(stage.rootLayer) }
    return try frameTime(of: stage, frames: frames, from: 2, change: change)
}

func measureScenes(named names: [String]) throws {
    print("scene: one thread, all cores, one thread with optimisations off")
    for (name, build) in Scenes.all where names.isEmpty || names.contains(name) {
        let (one, all) = (try frameTime(of: build), try frameTime(of: build, threads: nil))
        let plain: Double = try frameTime(of: build, optimizes: false, frames: 8)
        print(
            "\(name): "
                + String(format: "%.2f ms, %.2f ms (%.2f×), %.2f ms (%.2f×)", one, all, one / all, plain, plain / one))
    }
}

func measureBlurRadii() throws {
    let radii: [Double] = [2, 4, 8, 16, 32, 64, 128, 256]
    let times: [Double] = try radii.map { radius in
        try frameTime(of: { Scenes.backdrop($0, radius: radius, area: screen) }, frames: 12)
    }
    for (radius, time) in zip(radii, times) {
        print(String(format: "radius %.0f: %.2f ms (%.2f×)", radius, time, time / times[0]))
    }
}

/// Scrolls two grids in perspective that differ only in how far they go on beyond the screen.
func measureMillionLayers() throws {
    let before: Double = try residentBytes()
    var stages: [Stage] = []
    for side in [1000, 316] {
        let stage: Stage = try Stage(size: screen.size, options: Stage.Options(backgroundColor: .white, threadCount: 1))
        stage.perform { Scenes.grid(stage.rootLayer, side: side) }
        _ = try stage.image()
        if stages.isEmpty {
            print(String(format: "model and scene: %.0f bytes a layer", (try residentBytes() - before) / 1e6))
        }
        stages.append(stage)
    }
    func compare(_ label: String, _ measure: (Stage) throws -> Double) throws {
        let rounds: [[Double]] = try (0..<5).map { _ in try stages.map(measure) }
        let best: [Double] = stages.indices.map { stage in rounds.map { $0[stage] }.min() ?? .nan }
        print(
            "\(label): "
                + String(
                    format: "%.3f ms with 1,000,000 layers, %.3f ms with 100,000 (%.2f×)", best[0], best[1],
                    best[0] / best[1]))
    }
    try compare("scrolling") { try frameTime(of: $0) }
    for stage in stages { stage.perform { stage.rootLayer.removeAllAnimations() } }
    try compare("one change, committed and drawn") { stage in
        let layer: CALayer = stage.rootLayer.children[5 * Int(Double(stage.rootLayer.children.count).squareRoot()) + 5]
        return try frameTime(of: stage) { layer.opacity = Float($0 % 2 + 1) / 2 }
    }
}

private func residentBytes() throws -> Double {
    let fields: [Substring] = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")
    return (Double(fields[1]) ?? .nan) * Double(getpagesize())
}

/// A document at the size of a phone's screen, at 3× scale.
func measureDocument(at url: URL) throws {
    let times: [Double] = try [1, nil].map { threads in
        let document: Document = try Document(contentsOf: url)
        document.size = CGSize(width: 390, height: 844)
        return try frameTime(
            of: document.makeStage(scale: 3, options: Stage.Options(threadCount: threads)), frames: 30, from: 3)
    }
    print(
        "\(url.lastPathComponent): " + String(format: "%.2f ms on one thread, %.2f ms on all cores", times[0], times[1])
    )
}
