import Acetate

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "scenes": try measureScenes(named: Array(arguments.dropFirst()))
case "blur": try measureBlurRadii()
case "million": try measureMillionLayers()
case "documents": for path in arguments.dropFirst() { try measureDocument(at: URL(filePath: path)) }
default:
    print("usage: FramesBenchmark scenes [NAME...] | blur | million | documents FILE...")
    exit(2)
}
