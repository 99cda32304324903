import AcetateDevice

/// Runs SwiftPM with the stand-in compiler, in a build folder that a plain `swift build` does not use.
package struct PackageDriver {
    private let toolchain: Toolchain
    private let sdk: SDK

    package init() throws {
        toolchain = try Toolchain()
        sdk = try SDK.own(for: toolchain)
    }

    package var sdkFolder: URL { sdk.folder }

    package func run(_ request: PackageRequest) throws -> Never {
        let package: URL = try Self.package(around: request.packagePath)
        let scratch: URL =
            request.scratchPath.map { URL(filePath: $0).absoluteURL.standardizedFileURL }
            ?? package.appending(path: ".build/acetate")
        let programs: URL = try makeToolchain(in: scratch.appending(path: "toolchain/usr"))
        try BuildSettings(
            sdk: sdk.folder, toolchain: toolchain.root, package: package, scratch: scratch,
            exclusions: request.exclusions,
            resources: PackageFolder(package).resources.description.fingerprint
        ).bequeath()

        var simulator: SimulatorSettings = request.simulator
        if request.verb == "test" { simulator.testedPackage = package.path }
        for (name, value) in simulator.environment { setenv(name, value, 1) }
        for name in ["SWIFT_EXEC", "SWIFT_EXEC_MANIFEST"] { setenv(name, programs.appending(path: "swiftc").path, 1) }
        setenv("CC", programs.appending(path: "acetate-clang").path, 1)

        // SwiftPM builds again when a flag changes, and knows nothing else of the SDK or the exclusions.
        let flag: String = "-DACETATE_" + "\(sdk.contents.version) \(request.exclusions)".fingerprint
        let own: [String] = [
            "--package-path", package.path, "--scratch-path", scratch.path, "--manifest-cache", "local",
            "--build-system", "native", "-Xswiftc", "-DACETATE", "-Xswiftc", flag,
        ]
        try Tool(toolchain.program("swift"), [request.verb] + own + request.passedOn).takeOver()
    }

    private static func package(around path: String) throws -> URL {
        let start: URL = URL(filePath: path).absoluteURL.resolvingSymlinksInPath()
        let folders = sequence(first: start) { $0.path == "/" ? nil : $0.deletingLastPathComponent() }
        guard start.exists, let found = folders.first(where: { $0.appending(path: "Package.swift").exists }) else {
            throw DriverError("there is no Package.swift in \(start.path) or any folder above it")
        }
        return found
    }

    /// SwiftPM looks for the other tools and libraries beside the compiler, so links to them surround the stand-in.
    private func makeToolchain(in root: URL) throws -> URL {
        let programs: URL = root.appending(path: "bin")
        try root.appendingPathExtension("lock").whileLocked {
            try programs.makeFolder()
            for name in ["lib", "include", "share"] {
                try root.appending(path: name).link(to: toolchain.root.appending(path: name))
            }
            for name in try FileManager.default.contentsOfDirectory(atPath: toolchain.program("").path)
            where name != "swiftc" {
                try programs.appending(path: name).link(to: toolchain.program(name))
            }
            // A copy, since SwiftPM would follow a link.
            let standIn: URL = programs.appending(path: "swiftc")
            let version: URL = root.appending(path: "version.txt")
            guard version.text != sdk.contents.version else { return }
            try standIn.removeIfPresent()
            try FileManager.default.copyItem(at: sdk.folder.appending(path: DriverLocator.programName), to: standIn)
            try programs.appending(path: "acetate-clang").link(to: standIn)
            try version.update(to: sdk.contents.version)
        }
        return programs
    }
}
