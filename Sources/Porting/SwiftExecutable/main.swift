import AcetateDriver

// One program with three names: `acetate` hands over to it, and SwiftPM then runs it as each compiler.
let name: String = URL(filePath: CommandLine.arguments[0]).lastPathComponent
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
do {
    switch (name, arguments.first) {
    case ("swiftc", _), ("acetate-clang", _):
        var compiler: StandInCompiler = try StandInCompiler(arguments: arguments)
        if name == "swiftc" { try compiler.runAsSwift() } else { try compiler.runAsClang() }
    case (_, "sdk"): print(try PackageDriver().sdkFolder.path)
    default:
        let request: PackageRequest = try PackageRequest(
            verb: arguments.first ?? "build", arguments: Array(arguments.dropFirst()))
        try PackageDriver().run(request)
    }
} catch {
    FileHandle.standardError.write(
        Data("acetate: \(error is CocoaError ? error.localizedDescription : "\(error)")\n".utf8))
    exit(error is PackageRequest.Mistake ? 2 : 1)
}
