import Foundation

/// The Swift toolchain that `swiftc` on the path belongs to.
package struct Toolchain {
    private struct TargetInfo: Decodable {
        struct Paths: Decodable {
            let runtimeResourcePath: String
        }

        let compilerVersion: String
        let paths: Paths
    }

    /// The folder `usr`.
    package let root: URL
    /// Differs between any two toolchains whose modules or libraries cannot be mixed.
    package let identity: String

    package init() throws {
        let folders: [Substring] = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        guard let compiler = folders.map({ "\($0)/swiftc" }).first(where: FileManager.default.isExecutableFile) else {
            throw DriverError("building a package needs Swift 6.3 or later, and swiftc is not on the path")
        }
        let info: TargetInfo = try JSONDecoder().decode(
            TargetInfo.self, from: Tool(URL(filePath: compiler), ["-print-target-info"]).output())
        if let version = info.compilerVersion.firstMatch(of: #/version (\d+\.\d+)/#)?.1,
            version.compare("6.3", options: .numeric) == .orderedAscending
        {
            throw DriverError("building a package needs Swift 6.3 or later, and \(compiler) is \(version)")
        }
        root = URL(filePath: info.paths.runtimeResourcePath).deletingLastPathComponent().deletingLastPathComponent()
        identity = "\(info.compilerVersion) in \(root.path)"
    }

    package func program(_ name: String) -> URL { root.appending(path: "bin/\(name)") }
}
