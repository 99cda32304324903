/// What the driver tells the stand-in compiler, through SwiftPM's environment.
struct BuildSettings: Codable {
    var sdk: URL
    var toolchain: URL
    var package: URL
    var scratch: URL
    var exclusions: [String]
    /// Changes with the package's undeclared resources. SwiftPM's cache of manifests heeds the environment.
    var resources: String

    private static let variable: String = "ACETATE_BUILD_SETTINGS"

    static func inherited() throws -> BuildSettings {
        guard let text = ProcessInfo.processInfo.environment[variable] else {
            throw DriverError("this compiler works only under 'acetate build', 'acetate test' and 'acetate run'")
        }
        return try JSONDecoder().decode(BuildSettings.self, from: Data(text.utf8))
    }

    func bequeath() throws {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        setenv(Self.variable, String(decoding: try encoder.encode(self), as: UTF8.self), 1)
    }

    /// A pattern may match the file or any folder that it is in, by name or by path from any folder above.
    func excludes(_ path: String) -> Bool {
        let inside: Substring = path.hasPrefix(package.path + "/") ? path.dropFirst(package.path.count) : path[...]
        return exclusions.contains { exclusion in
            let pattern: String = exclusion.split(separator: "/").filter { $0 != "." }.joined(separator: "/")
            return ["*/\(pattern)", "*/\(pattern)/*"].contains { (glob: String) in fnmatch(glob, String(inside), 0) == 0
            }
        }
    }
}
