import Acetate

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "speed" where arguments.count > 1:
    exit(try measureSpeed(of: arguments.dropFirst().map { URL(filePath: $0) }) ? 0 : 1)
case "memory": exit(try measureMemory() ? 0 : 1)
default:
    print("usage: ExportBenchmark speed DOCUMENT... | memory")
    exit(2)
}
