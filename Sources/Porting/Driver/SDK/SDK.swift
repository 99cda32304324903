import AcetateRewriter

/// A folder with Acetate's modules and its one shared library, for one toolchain. It may be moved.
struct SDK {
    struct Contents: Codable {
        /// Changes whenever the modules do.
        var version: String
        var summary: ModuleSummary
    }

    let folder: URL
    let contents: Contents

    static let contentsFile: String = "sdk.json"

    init(at folder: URL) throws {
        self.folder = folder
        contents = try JSONDecoder().decode(
            Contents.self, from: Data(contentsOf: folder.appending(path: Self.contentsFile)))
    }

    /// The SDK that this program is part of, or else one made from the build that it is part of.
    static func own(for toolchain: Toolchain) throws -> SDK {
        let folder: URL = Tool.ownProgram.deletingLastPathComponent()
        if folder.appending(path: contentsFile).exists { return try SDK(at: folder) }
        return try SDKAssembler(products: folder, toolchain: toolchain).currentSDK()
    }

    var compilerArguments: [String] {
        ["-I", folder.appending(path: "Modules").path, "-I", folder.appending(path: "include").path]
    }

    /// The library is named as a file, so that it comes before the Swift runtime, some of whose functions it hides.
    var linkerArguments: [String] {
        [
            folder.appending(path: "lib\(DriverLocator.libraryName).so").path, "-Xlinker", "-rpath", "-Xlinker",
            folder.path,
        ]
    }
}
