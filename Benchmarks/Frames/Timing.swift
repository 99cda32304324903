import Acetate

let screen: CGRect = CGRect(x: 0, y: 0, width: 1920, height: 1080)

/// Builds a tree, and returns what the app does before each frame.
typealias SceneBuilder = (_ root: CALayer) -> (_ frame: Int) -> Void

/// A stage, and what its app does before each frame.
typealias Run = (stage: Stage, change: (Int) -> Void)

/// Each run's median time for a frame in milliseconds, commit included, after one that is not counted.
///
/// The runs take turns in blocks of frames, so that a machine whose speed drifts slows them all alike.
func frameTimes(of runs: [Run], frames: Int = 60, from start: Double = 2) throws -> [Double] {
    var times: [[Double]] = runs.map { _ in [] }
    for first in stride(from: 0, to: frames, by: 10) {
        for (index, run) in runs.enumerated() {
            for frame in first..<first + 10 {
                let time: Double = try Stopwatch.milliseconds {
                    run.stage.perform {
                        CATransaction.setDisableActions(true)
                        run.change(frame)
                    }
                    _ = try run.stage.image(at: start + Double(frame) / 60)
                }
                times[index].append(time)
            }
        }
    }
    return times.map { Percentiles($0.dropFirst()).median }
}

func makeRun(threads: Int? = 1, optimizes: Bool = true, _ build: SceneBuilder) throws -> Run {
    let options: Stage.Options = Stage.Options(backgroundColor: .white, threadCount: threads, optimizes: optimizes)
    let stage: Stage = try Stage(size: screen.size, options: options)
    return (stage, stage.perform { build(stage.rootLayer) })
}

func measureScenes(named names: [String]) throws {
    print("scene: one thread, all cores, one thread with optimisations off")
    for (name, build) in Scenes.all where names.isEmpty || names.contains(name) {
        let times: [Double] = try frameTimes(
            of: [makeRun(build), makeRun(threads: nil, build), makeRun(optimizes: false, build)], frames: 40)
        let one: Double = times[0]
        let all: Double = times[1]
        let plain: Double = times[2]
        print(
            "\(name): "
                + String(format: "%.2f ms, %.2f ms (%.2f×), %.2f ms (%.2f×)", one, all, one / all, plain, plain / one))
    }
}

func measureBlurRadii() throws {
    let radii: [Double] = [2, 4, 8, 16, 32, 64, 128, 256]
    let runs: [Run] = try radii.map { radius in try makeRun { Scenes.backdrop($0, radius: radius, area: screen) } }
    let times: [Double] = try frameTimes(of: runs, frames: 20)
    for (radius, time) in zip(radii, times) {
        print(String(format: "radius %.0f: %.2f ms (%.2f×)", radius, time, time / times[0]))
    }
}

/// Scrolls two grids in perspective that differ only in how far they go on beyond the screen.
func measureMillionLayers() throws {
    let before: Double = Double(ResidentMemory.now)
    var stages: [Stage] = []
    for side in [1000, 316] {
        let stage: Stage = try Stage(size: screen.size, options: Stage.Options(backgroundColor: .white, threadCount: 1))
        stage.perform { Scenes.grid(stage.rootLayer, side: side) }
        _ = try stage.image()
        if stages.isEmpty {
            print(String(format: "model and scene: %.0f bytes a layer", (Double(ResidentMemory.now) - before) / 1e6))
        }
        stages.append(stage)
    }
    func compare(_ label: String, _ runs: [Run]) throws {
        let times: [Double] = try frameTimes(of: runs, frames: 200)
        let format: String = "%.3f ms with 1,000,000 layers, %.3f ms with 100,000 (%.2f×)"
        print("\(label): " + String(format: format, times[0], times[1], times[0] / times[1]))
    }
    try compare("scrolling", stages.map { ($0, { _ in }) })
    let changes: [Run] = stages.map { stage in
        stage.perform { stage.rootLayer.removeAllAnimations() }
        let layer: CALayer = stage.rootLayer.children[5 * Int(Double(stage.rootLayer.children.count).squareRoot()) + 5]
        return (stage, { layer.opacity = Float($0 % 2 + 1) / 2 })
    }
    try compare("one change, committed and drawn", changes)
}

/// A document at the size of a phone's screen, at 3× scale.
func measureDocument(at url: URL) throws {
    let runs: [Run] = try [1, nil].map { threads in
        let document: Document = try Document(contentsOf: url)
        document.size = CGSize(width: 390, height: 844)
        return (try document.makeStage(scale: 3, options: Stage.Options(threadCount: threads)), { _ in })
    }
    let times: [Double] = try frameTimes(of: runs, frames: 30, from: 3)
    print(
        "\(url.lastPathComponent): " + String(format: "%.2f ms on one thread, %.2f ms on all cores", times[0], times[1])
    )
}
