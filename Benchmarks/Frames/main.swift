import Acetate

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "scenes": try measureScenes(named: Array(arguments.dropFirst()))
case "blur": try measureBlurRadii()
case "million": try measureMillionLayers()
case "soak": exit(try soak(backend: arguments.last == "gl" ? .gl : .cpu) ? 0 : 1)
case "profiler": exit(try measureProfilerCost() ? 0 : 1)
case "documents": for path in arguments.dropFirst() { try measureDocument(at: URL(filePath: path)) }
default:
    print("usage: FramesBenchmark scenes [NAME...] | blur | million | profiler | soak [gl] | documents FILE...")
    exit(2)
}
