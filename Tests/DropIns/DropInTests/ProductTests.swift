import AcetateTestSupport
import Foundation
import Testing

/// Builds a package that depends on ours. The manifest is the real one, but the modules are empty, since only what
/// SwiftPM chooses to build decides `canImport`.
struct ProductTests {
    private static let names: [String] = ["CoreGraphics", "CoreText", "ImageIO", "QuartzCore", "UIKit"]

    @Test func applesNamesAreSeenOnlyByAPackageThatAsksForThem() throws {
        let folder: ScratchFolder = try ScratchFolder()
        try copyHollowProject(to: folder["Acetate"])
        #expect(try importableNames(asking: "Acetate", in: folder) == [])
        #expect(try importableNames(asking: "UIKit", in: folder) == Self.names)
    }

    private func write(_ text: String, to url: URL) throws {
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try text.write(to: url, atomically: false, encoding: .utf8)
    }

    private func copyHollowProject(to copy: URL) throws {
        let manifest: String = try String(
            contentsOf: SharedFiles.checkout.appending(path: "Package.swift"), encoding: .utf8)
        try write(manifest, to: copy.appending(path: "Package.swift"))
        for top in ["Sources", "Tests", "Benchmarks", "Examples"] {
            let original: URL = SharedFiles.checkout.appending(path: top)
            for path in try FileManager.default.subpathsOfDirectory(atPath: original.path) {
                let target: URL = copy.appending(path: "\(top)/\(path)")
                switch target.pathExtension {
                case "swift": try write("", to: copy.appending(path: "\(top)/\(hollowPath(path))"))
                case "c", "h", "modulemap":
                    try write(String(contentsOf: original.appending(path: path), encoding: .utf8), to: target)
                default: break
                }
            }
        }
    }

    /// About one file for each module, since each file costs a run of the compiler.
    private func hollowPath(_ path: String) -> String {
        let folders: ArraySlice<Substring> = path.split(separator: "/").dropLast().prefix(2)
        return (folders + [folders.joined() + ".swift"]).joined(separator: "/")
    }

    private func importableNames(asking product: String, in folder: ScratchFolder) throws -> [String] {
        try write(
            """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(
                name: "Client", dependencies: [.package(path: "../Acetate")],
                targets: [.target(name: "Client", dependencies: [.product(name: "\(product)", package: "Acetate")])])
            """, to: folder["Client/Package.swift"])
        let probes: [String] = Self.names.map { "#if canImport(\($0))\n#warning(\"sees \($0)\")\n#endif\n" }
        try write("// \(product)\n" + probes.joined(), to: folder["Client/Sources/Client/Client.swift"])

        let build: ToolRun = try ToolRun([
            "swift", "build", "--no-color-diagnostics", "--package-path", folder["Client"].path,
        ])
        let output: String = build.text
        try #require(build.status == 0, "\(output)")
        // A module that was built at all could be seen by a later build, whatever this one saw.
        return Self.names.filter { name in
            let isBuilt: Bool = FileManager.default.fileExists(
                atPath: folder["Client/.build/debug/Modules/\(name).swiftmodule"].path)
            #expect(isBuilt == output.contains("warning: sees \(name)"), "\(output)")
            return isBuilt
        }
    }
}
