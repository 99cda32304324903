import Foundation

/// Finds `acetate-swift`, the program that drives SwiftPM, and builds it first if need be.
///
/// It is apart from `acetate` because it links the toolchain's SwiftSyntax, and rendering must need no toolchain.
package struct DriverLocator {
    package static let programName: String = "acetate-swift"
    package static let libraryName: String = "AcetateSDK"
    /// The file in an SDK that names the toolchain that it is for.
    package static let identityFile: String = "toolchain.txt"

    private let folder: URL = Tool.ownProgram.deletingLastPathComponent()
    private let toolchain: Toolchain
    private let announce: (String) -> Void

    package init(toolchain: Toolchain, announce: @escaping (String) -> Void) {
        self.toolchain = toolchain
        self.announce = announce
    }

    package func locate() throws -> URL {
        let prefix: URL = folder.deletingLastPathComponent()
        let installed: URL = prefix.appending(path: "lib/acetate/sdk")
        if installed.appending(path: Self.identityFile).text == toolchain.identity {
            return installed.appending(path: Self.programName)
        }
        let shipped: URL = prefix.appending(path: "share/acetate/source")
        if shipped.exists { return try buildOnce(from: shipped) }
        let scratch: URL = prefix.deletingLastPathComponent()
        let checkout: URL = scratch.deletingLastPathComponent()
        guard checkout.appending(path: "Sources/Porting").exists else {
            throw DriverError("\(Tool.ownProgram.path) is neither installed nor in its checkout, so it has no SDK")
        }
        if !isCurrent(with: checkout) { try build(checkout, in: scratch, configuration: folder.lastPathComponent) }
        return folder.appending(path: Self.programName)
    }

    /// Whether the products beside this program are as new as the sources, and for this toolchain.
    private func isCurrent(with checkout: URL) -> Bool {
        let identity: String? = folder.appending(path: "acetate-sdk/\(Self.identityFile)").text
        let built: [Date] = [Self.programName, "lib\(Self.libraryName).so"].compactMap {
            folder.appending(path: $0).modificationDate
        }
        guard built.count == 2, let oldest = built.min(), identity ?? toolchain.identity == toolchain.identity else {
            return false
        }
        let checked: Date = max(oldest, folder.appending(path: "acetate-sdk.checked").modificationDate ?? oldest)
        let sources: URL = checkout.appending(path: "Sources")
        return ((try? FileManager.default.subpathsOfDirectory(atPath: sources.path)) ?? []).allSatisfy {
            sources.appending(path: $0).modificationDate ?? checked <= checked
        }
    }

    private func buildOnce(from source: URL) throws -> URL {
        let home: String? = ProcessInfo.processInfo.environment["XDG_CACHE_HOME"]
        let caches: URL = home.map { URL(filePath: $0) } ?? URL.homeDirectory.appending(path: ".cache")
        let key: String = "\(toolchain.identity) \(source.path) \(Tool.ownProgram.modificationDate ?? .distantPast)"
        let scratch: URL = caches.appending(path: "acetate/\(key.fingerprint)")
        let products: URL = scratch.appending(path: "release")
        if !products.appending(path: "acetate-sdk.checked").exists {
            // An installation has no tests or examples for the manifest to find.
            setenv("ACETATE_ONLY", "AcetateSimulator,AcetateSwiftExecutable", 1)
            try build(source, in: scratch, configuration: "release")
        }
        return products.appending(path: Self.programName)
    }

    private func build(_ source: URL, in scratch: URL, configuration: String) throws {
        announce("Building Acetate's SDK for this compiler. This is done once.")
        for product in [Self.libraryName, Self.programName] {
            let place: [String] = ["--package-path", source.path, "--scratch-path", scratch.path]
            try Tool(toolchain.program("swift"), ["build", "-c", configuration, "--product", product] + place).run()
        }
        try scratch.appending(path: "\(configuration)/acetate-sdk.checked").update(
            to: "\(Date.now.timeIntervalSince1970)")
    }
}
