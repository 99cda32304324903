import Foundation

// Hands libFuzzer the parser that ACETATE_FUZZ names. Tests/Fuzzing/run builds and runs it.

typealias Trial = @convention(c) (UnsafePointer<UInt8>, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
func runFuzzer(
    _ count: UnsafeMutablePointer<Int32>,
    _ words: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>, _ trial: Trial
) -> Int32

if CommandLine.arguments.count == 3, CommandLine.arguments[1] == "commit-seeds" {
    try CommitSeeds.replaceDocuments(in: URL(filePath: CommandLine.arguments[2]), for: .chosen)
    exit(0)
}

var count: Int32 = CommandLine.argc
var words: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?> = CommandLine.unsafeArgv
exit(
    runFuzzer(&count, &words) { start, length in
        // A refusal is a right answer. Traps, sanitizer reports, time-outs and broken promises are the findings.
        try? Parser.chosen.read(Data(bytes: start, count: length))
        return 0
    })
