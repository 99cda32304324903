import Foundation

// Memory is measured for the whole process, so each run takes one measurement.
let measurements: [String: () throws -> Void] = [
    "tiles": measureTiledLayer, "commit": measureCommits, "sampling": measureSampling, "thread": measureRenderThread,
]

guard CommandLine.arguments.count == 2, let measure = measurements[CommandLine.arguments[1]] else {
    print("usage: LayersBenchmark \(measurements.keys.sorted().joined(separator: "|"))")
    exit(2)
}
try measure()
