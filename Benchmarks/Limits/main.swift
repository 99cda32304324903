import Acetate

// Each job runs in a process of its own, so that its peak memory is its own.
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch (arguments.first, arguments.dropFirst().first) {
case ("tenfold", _): exit(try measureGrowth() ? 0 : 1)
case ("refusals", _): try measureRefusals()
case ("stopping", _): try measureStopping()
case ("file", let path?):
    Cost.report { try render(Document(contentsOf: URL(filePath: path)).makeStage(options: oneThread)) }
case ("chain", let depth?): Cost.report { try renderChain(depth: Int(depth) ?? 0) }
default:
    print("usage: LimitsBenchmark tenfold | refusals | stopping")
    exit(2)
}
